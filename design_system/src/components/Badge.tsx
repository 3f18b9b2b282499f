import type { ComponentProps } from "react";
import { cva } from "../../styled-system/css";
import { govern, type GovernedProps, type Withheld } from "../governed";

const badge = cva({
  base: {
    display: "inline-flex",
    alignItems: "center",
    gap: "1",
    width: "fit",
    minHeight: "6",
    px: "2",
    borderRadius: "full",
    fontSize: "xs",
    fontWeight: "semibold",
    whiteSpace: "nowrap",
  },
  variants: {
    tone: {
      neutral: { bg: "bg.subtle", color: "fg.muted" },
      accent: { bg: "accent.subtle", color: "accent.text" },
      info: { bg: "info.subtle", color: "info.text" },
      success: { bg: "success.subtle", color: "success.text" },
      warning: { bg: "warning.subtle", color: "warning.text" },
      danger: { bg: "danger.subtle", color: "danger.text" },
    },
  },
});

export interface BadgeProps extends Omit<ComponentProps<"span">, Withheld>, GovernedProps {
  /** @default "neutral" */
  tone?: "neutral" | "accent" | "info" | "success" | "warning" | "danger";
}

/**
 * A status in a word or two.
 *
 * @example
 * <Badge tone="warning">Pending</Badge>
 */
export function Badge({ tone = "neutral", ...rest }: BadgeProps) {
  return <span {...govern(rest, badge.raw({ tone }))} />;
}
