"use client";

import { Field } from "@ark-ui/react/field";
import { useState, type ComponentProps, type ReactNode } from "react";
import { css, cva } from "../../styled-system/css";
import { govern, type GovernedProps, type Withheld } from "../governed";
import { fieldControl, FieldFrame, fieldRoot } from "../internal/FieldFrame";
import { IconButton } from "../internal/IconButton";

const field = cva({ variants: { revealable: { true: { pr: "10" } } } });

export interface TextFieldProps extends Omit<ComponentProps<"input">, Withheld | "type" | "children">, GovernedProps {
  /** Shown above the field, and its accessible name. */
  label: ReactNode;
  /** A hint below the field. */
  description?: ReactNode;
  /** What is wrong and how to fix it. Marks the field as invalid. */
  error?: ReactNode;
  /**
   * `password` adds a button that reads "Show password" or "Hide password".
   * @default "text"
   */
  type?: "text" | "email" | "password" | "search" | "tel" | "url" | "number" | "date";
  /** Called with the new text on each change. */
  onValueChange?: (value: string) => void;
}

/**
 * One line of text with its label, hint and error.
 *
 * @example
 * <TextField label="Email" type="email" description="We send receipts here." />
 */
export function TextField({ label, description, error, type = "text", onValueChange, onChange, ...rest }: TextFieldProps) {
  const [revealed, setRevealed] = useState(false);
  const { className, style, ...input } = govern(rest, fieldRoot);
  const revealable = type === "password";
  return (
    <FieldFrame label={label} description={description} error={error} control={{ ...input, className, style }}>
      <div className={css({ position: "relative" })}>
        <Field.Input
          {...input}
          type={revealable && revealed ? "text" : type}
          className={css(fieldControl, field.raw({ revealable }))}
          onChange={(event) => {
            onChange?.(event);
            onValueChange?.(event.target.value);
          }}
        />
        {revealable && (
          <div className={css({ position: "absolute", top: "1", right: "1" })}>
            <IconButton
              icon={revealed ? "hide" : "show"}
              label={revealed ? "Hide password" : "Show password"}
              disabled={input.disabled}
              onClick={() => setRevealed(!revealed)}
            />
          </div>
        )}
      </div>
    </FieldFrame>
  );
}
