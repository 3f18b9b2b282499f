"use client";

import { Field } from "@ark-ui/react/field";
import type { ComponentProps, ReactNode } from "react";
import { css } from "../../styled-system/css";
import { govern, type GovernedProps, type Withheld } from "../governed";
import { fieldControl, FieldFrame, fieldRoot } from "../internal/FieldFrame";

const textArea = css(fieldControl, { py: "2", resize: "vertical" });

export interface TextAreaProps extends Omit<ComponentProps<"textarea">, Withheld | "children">, GovernedProps {
  /** Shown above the field, and its accessible name. */
  label: ReactNode;
  /** A hint below the field. */
  description?: ReactNode;
  /** What is wrong and how to fix it. Marks the field as invalid. */
  error?: ReactNode;
  /** Called with the new text on each change. */
  onValueChange?: (value: string) => void;
}

/**
 * Several lines of text with their label, hint and error.
 *
 * @example
 * <TextArea label="What happened?" rows={4} />
 */
export function TextArea({ label, description, error, onValueChange, onChange, ...rest }: TextAreaProps) {
  const { className, style, ...input } = govern(rest, fieldRoot);
  return (
    <FieldFrame label={label} description={description} error={error} control={{ ...input, className, style }}>
      <Field.Textarea
        rows={3}
        {...input}
        className={textArea}
        onChange={(event) => {
          onChange?.(event);
          onValueChange?.(event.target.value);
        }}
      />
    </FieldFrame>
  );
}
