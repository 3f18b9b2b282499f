"use client";

import { Switch as Ark } from "@ark-ui/react/switch";
import { useId, type ComponentProps, type ReactNode } from "react";
import { css, sva } from "../../styled-system/css";
import { govern, type GovernedProps, type Withheld } from "../governed";
import { fieldDescription, overlaidInput } from "../internal/FieldFrame";

const toggle = sva({
  slots: ["root", "control", "thumb"],
  base: {
    root: {
      display: "flex",
      alignItems: "center",
      justifyContent: "space-between",
      gap: "4",
      cursor: "pointer",
      _disabled: { cursor: "not-allowed" },
    },
    control: {
      display: "flex",
      alignItems: "center",
      width: "10",
      height: "6",
      bg: "bg.subtle",
      color: "fg.muted",
      borderWidth: "thin",
      borderColor: "border.strong",
      borderRadius: "full",
      _checked: { bg: "accent.default", color: "fg.onAccent", borderColor: "accent.default" },
      // Only the control fades: the description often says why it is disabled.
      _disabled: { opacity: 0.4 },
    },
    thumb: {
      boxSize: "4",
      ml: "1",
      bg: "currentColor",
      borderRadius: "full",
      _motionSafe: { transitionProperty: "common", transitionDuration: "fast" },
      _checked: { transform: "translateX(calc(var(--spacing-4) - var(--border-widths-thick)))" },
      // Forced colours drop backgrounds, which would hide the thumb.
      _highContrast: { borderWidth: "thick" },
    },
  },
});

export interface SwitchProps extends Omit<ComponentProps<"input">, Withheld | "type" | "children">, GovernedProps {
  /** Shown beside the switch, and its accessible name. */
  label: ReactNode;
  /** What the setting does, below the label. */
  description?: ReactNode;
  /** Called with the new state. */
  onCheckedChange?: (checked: boolean) => void;
}

/**
 * A setting that takes effect at once, as a row with its label at the start.
 *
 * @example
 * <Switch label="Online payments" description="Pay in apps and on websites." defaultChecked />
 */
export function Switch({ label, description, onCheckedChange, ...rest }: SwitchProps) {
  const { className, style, id, checked, defaultChecked, ...input } = govern(rest, toggle.raw().root);
  const classes = toggle();
  const hint = useId();
  return (
    <Ark.Root
      ids={{ hiddenInput: id }}
      checked={checked}
      defaultChecked={defaultChecked}
      disabled={input.disabled}
      readOnly={input.readOnly}
      onCheckedChange={(change) => onCheckedChange?.(change.checked)}
      className={className}
      style={style}
    >
      <span className={css({ display: "grid" })}>
        <Ark.Label className={css({ fontWeight: "medium" })}>{label}</Ark.Label>
        {description && (
          <span id={hint} className={fieldDescription}>
            {description}
          </span>
        )}
      </span>
      <span className={css({ position: "relative", flexShrink: 0 })}>
        <Ark.Control className={classes.control}>
          <Ark.Thumb className={classes.thumb} />
        </Ark.Control>
        <Ark.Context>
          {(state) => (
            <Ark.HiddenInput
              role="switch"
              aria-checked={state.checked}
              aria-describedby={description ? hint : undefined}
              {...input}
              className={overlaidInput}
            />
          )}
        </Ark.Context>
      </span>
    </Ark.Root>
  );
}
