"use client";

import { Field } from "@ark-ui/react/field";
import type { ComponentProps, ReactNode } from "react";
import { css } from "../../styled-system/css";
import { govern, type GovernedProps, type Withheld } from "../governed";
import { fieldControl, FieldFrame, fieldRoot } from "../internal/FieldFrame";
import { Icon } from "../internal/Icon";

const select = css(fieldControl, { pr: "10", appearance: "none", textOverflow: "ellipsis" });
const chevron = css({ position: "absolute", insetY: "0", right: "3", display: "grid", alignItems: "center", color: "fg.muted", pointerEvents: "none" });

export interface SelectOption {
  value: string;
  label: string;
  disabled?: boolean;
}

export interface SelectProps extends Omit<ComponentProps<"select">, Withheld | "children" | "multiple">, GovernedProps {
  /** Shown above the field, and its accessible name. */
  label: ReactNode;
  /** The choices, each `{ value, label, disabled? }`. */
  options: readonly SelectOption[];
  /** Shown while the value is `""`. */
  placeholder?: string;
  /** A hint below the field. */
  description?: ReactNode;
  /** What is wrong and how to fix it. Marks the field as invalid. */
  error?: ReactNode;
  /** Called with the chosen option's value. */
  onValueChange?: (value: string) => void;
}

/**
 * One choice from a list, in the platform's own picker.
 *
 * @example
 * <Select label="Currency" options={[{ value: "EUR", label: "Euro" }, { value: "GBP", label: "Pound" }]} />
 */
export function Select({ label, options, placeholder, description, error, onValueChange, onChange, ...rest }: SelectProps) {
  const { className, style, ...input } = govern(rest, fieldRoot);
  return (
    <FieldFrame label={label} description={description} error={error} control={{ ...input, className, style }}>
      <div className={css({ position: "relative" })}>
        <Field.Select
          {...input}
          className={select}
          onChange={(event) => {
            onChange?.(event);
            onValueChange?.(event.target.value);
          }}
        >
          {placeholder && <option value="">{placeholder}</option>}
          {options.map((option) => (
            <option key={option.value} value={option.value} disabled={option.disabled}>
              {option.label}
            </option>
          ))}
        </Field.Select>
        <span className={chevron}>
          <Icon name="down" />
        </span>
      </div>
    </FieldFrame>
  );
}
