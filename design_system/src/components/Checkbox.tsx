"use client";

import { Checkbox as Ark } from "@ark-ui/react/checkbox";
import { useId, type ComponentProps, type ReactNode } from "react";
import { css, sva } from "../../styled-system/css";
import { govern, type GovernedProps, type Withheld } from "../governed";
import { fieldDescription, fieldError, overlaidInput } from "../internal/FieldFrame";
import { Icon } from "../internal/Icon";

const checkbox = sva({
  slots: ["root", "target", "control"],
  base: {
    root: { display: "flex", gap: "2", cursor: "pointer", _disabled: { opacity: 0.5, cursor: "not-allowed" } },
    target: { position: "relative", display: "grid", placeItems: "center", flexShrink: 0, boxSize: "6" },
    control: {
      display: "grid",
      placeContent: "center",
      boxSize: "5",
      bg: "bg.surface",
      color: "fg.onAccent",
      borderWidth: "thin",
      borderColor: "border.strong",
      borderRadius: "sm",
      "& svg": { boxSize: "4" },
      _checked: { bg: "accent.default" },
      _invalid: { borderColor: "danger.default" },
    },
  },
});

export interface CheckboxProps extends Omit<ComponentProps<"input">, Withheld | "type" | "children">, GovernedProps {
  /** Shown beside the box, and its accessible name. */
  label: ReactNode;
  /** A hint below the label. */
  description?: ReactNode;
  /** What is wrong and how to fix it. Marks the box as invalid. */
  error?: ReactNode;
  /** Called with the new state. */
  onCheckedChange?: (checked: boolean) => void;
}

/**
 * A yes or no that counts when its form is submitted.
 *
 * @example
 * <Checkbox label="Save this recipient" defaultChecked />
 */
export function Checkbox({ label, description, error, onCheckedChange, ...rest }: CheckboxProps) {
  const { className, style, id, checked, defaultChecked, ...input } = govern(rest, checkbox.raw().root);
  const classes = checkbox();
  const notes = useId();
  return (
    <Ark.Root
      ids={{ hiddenInput: id }}
      checked={checked}
      defaultChecked={defaultChecked}
      disabled={input.disabled}
      readOnly={input.readOnly}
      invalid={!!error}
      onCheckedChange={(change) => onCheckedChange?.(change.checked === true)}
      className={className}
      style={style}
    >
      <span className={classes.target}>
        <Ark.Control className={classes.control}>
          <Ark.Indicator>
            <Icon name="check" />
          </Ark.Indicator>
        </Ark.Control>
        <Ark.HiddenInput aria-describedby={description || error ? notes : undefined} {...input} className={overlaidInput} />
      </span>
      <span>
        <Ark.Label>{label}</Ark.Label>
        <span id={notes} className={css({ display: "grid" })}>
          {description && <span className={fieldDescription}>{description}</span>}
          {error && <span className={fieldError}>{error}</span>}
        </span>
      </span>
    </Ark.Root>
  );
}
