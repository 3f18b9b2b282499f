"use client";

import { RadioGroup as Ark } from "@ark-ui/react/radio-group";
import { useId, type ComponentProps, type ReactNode } from "react";
import { css, sva } from "../../styled-system/css";
import { govern, type GovernedProps, type Withheld } from "../governed";
import { fieldDescription, fieldError, fieldLabel, overlaidInput } from "../internal/FieldFrame";

const radioGroup = sva({
  slots: ["root", "options", "option", "target", "control"],
  base: {
    root: { display: "grid", gap: "2" },
    options: { display: "flex" },
    option: { display: "flex", gap: "2", cursor: "pointer", _disabled: { opacity: 0.5, cursor: "not-allowed" } },
    target: { position: "relative", display: "grid", placeItems: "center", flexShrink: 0, boxSize: "6" },
    control: {
      display: "grid",
      placeContent: "center",
      boxSize: "5",
      bg: "bg.surface",
      color: "fg.onAccent",
      borderWidth: "thin",
      borderColor: "border.strong",
      borderRadius: "full",
      _checked: {
        bg: "accent.default",
        _after: { content: '""', boxSize: "2", bg: "currentColor", borderRadius: "full", _highContrast: { borderWidth: "thick" } },
      },
    },
  },
  variants: {
    orientation: {
      vertical: { options: { flexDirection: "column", gap: "3" } },
      horizontal: { options: { flexWrap: "wrap", columnGap: "6", rowGap: "2" } },
    },
  },
});

export interface RadioOption {
  value: string;
  label: ReactNode;
  description?: ReactNode;
  disabled?: boolean;
}

export interface RadioGroupProps extends Omit<ComponentProps<"div">, Withheld | "defaultValue" | "children">, GovernedProps {
  /** The question, and the group's accessible name. */
  label: ReactNode;
  /** The choices, each `{ value, label, description?, disabled? }`. */
  options: readonly RadioOption[];
  /** The chosen value, when the page holds it. */
  value?: string;
  /** The value chosen at first, when the group holds it. */
  defaultValue?: string;
  /** Called with the chosen option's value. */
  onValueChange?: (value: string) => void;
  /** The name under which a form submits the value. */
  name?: string;
  /** What is wrong and how to fix it. Marks the group as invalid. */
  error?: ReactNode;
  /** Disables every option. */
  disabled?: boolean;
  /** @default "vertical" */
  orientation?: "vertical" | "horizontal";
}

/**
 * One choice from a few, all in view.
 *
 * @example
 * <RadioGroup
 *   label="Speed"
 *   defaultValue="standard"
 *   options={[{ value: "standard", label: "Standard" }, { value: "instant", label: "Instant" }]}
 * />
 */
export function RadioGroup({ label, options, error, orientation = "vertical", onValueChange, ...rest }: RadioGroupProps) {
  const classes = radioGroup({ orientation });
  const id = useId();
  return (
    <Ark.Root
      aria-describedby={error ? `${id}-error` : undefined}
      {...govern(rest, radioGroup.raw().root)}
      ids={{ root: rest.id }}
      orientation={orientation}
      invalid={!!error}
      onValueChange={(change) => change.value !== null && onValueChange?.(change.value)}
    >
      <Ark.Label className={fieldLabel}>{label}</Ark.Label>
      <div className={classes.options}>
        {options.map((option, index) => (
          <Ark.Item key={option.value} value={option.value} disabled={option.disabled} className={classes.option}>
            <span className={classes.target}>
              <Ark.ItemControl className={classes.control} />
              <Ark.ItemHiddenInput aria-describedby={option.description ? `${id}-${index}` : undefined} className={overlaidInput} />
            </span>
            <span className={css({ display: "grid" })}>
              <Ark.ItemText>{option.label}</Ark.ItemText>
              {option.description && (
                <span id={`${id}-${index}`} className={fieldDescription}>
                  {option.description}
                </span>
              )}
            </span>
          </Ark.Item>
        ))}
      </div>
      {error && (
        <span id={`${id}-error`} className={fieldError}>
          {error}
        </span>
      )}
    </Ark.Root>
  );
}
