import { Field } from "@ark-ui/react/field";
import type { CSSProperties, ReactNode } from "react";
import { css } from "../../styled-system/css";

export const fieldLabel = css({ fontSize: "sm", fontWeight: "medium", color: "fg.default" });
export const fieldDescription = css({ fontSize: "sm", color: "fg.muted" });
export const fieldError = css({ fontSize: "sm", fontWeight: "medium", color: "danger.text" });

export const fieldRoot = css.raw({ display: "flex", flexDirection: "column", gap: "1", minWidth: "0" });

/** The box that text fields, text areas and selects share. */
export const fieldControl = css.raw({
  width: "full",
  minHeight: "10",
  px: "3",
  bg: "bg.surface",
  color: "fg.default",
  borderWidth: "thin",
  borderColor: "border.strong",
  borderRadius: "md",
  _invalid: { borderColor: "danger.default" },
  _disabled: { bg: "bg.subtle", color: "fg.muted", cursor: "not-allowed" },
});

/**
 * Lays the real input of a checkbox, radio or switch over its drawing, so that pointers, touch
 * exploration and test tools all hit it. The marks beat the inline styles with which Ark hides it.
 */
export const overlaidInput = css({
  inset: "0",
  boxSize: "full!",
  margin: "0!",
  clip: "auto!",
  opacity: 0,
  cursor: "inherit",
});

interface FieldFrameProps {
  label: ReactNode;
  description: ReactNode;
  error: ReactNode;
  control: { id?: string; required?: boolean; disabled?: boolean; className: string; style?: CSSProperties };
  children: ReactNode;
}

/** A label, a description and an error around one control, all tied to it for assistive technology. */
export function FieldFrame({ label, description, error, control, children }: FieldFrameProps) {
  const { id, required, disabled, className, style } = control;
  return (
    <Field.Root id={id} required={required} disabled={disabled} invalid={!!error} className={className} style={style}>
      <Field.Label className={fieldLabel}>{label}</Field.Label>
      {children}
      {description && <Field.HelperText className={fieldDescription}>{description}</Field.HelperText>}
      <Field.ErrorText className={fieldError}>{error}</Field.ErrorText>
    </Field.Root>
  );
}
