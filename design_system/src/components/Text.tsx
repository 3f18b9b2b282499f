import type { HTMLAttributes } from "react";
import { cva } from "../../styled-system/css";
import { govern, type GovernedProps, type Withheld } from "../governed";

const text = cva({
  variants: {
    size: {
      xs: { fontSize: "xs" },
      sm: { fontSize: "sm" },
      md: { fontSize: "md" },
      lg: { fontSize: "lg" },
      xl: { fontSize: "xl", lineHeight: "tight", letterSpacing: "tight" },
      "2xl": { fontSize: "2xl", lineHeight: "tight", letterSpacing: "tight" },
    },
    weight: { regular: { fontWeight: "regular" }, medium: { fontWeight: "medium" }, semibold: { fontWeight: "semibold" } },
    tone: {
      default: { color: "fg.default" },
      muted: { color: "fg.muted" },
      accent: { color: "accent.text" },
      info: { color: "info.text" },
      success: { color: "success.text" },
      warning: { color: "warning.text" },
      danger: { color: "danger.text" },
    },
    align: { start: { textAlign: "start" }, center: { textAlign: "center" }, end: { textAlign: "end" } },
    numeric: { true: { fontVariantNumeric: "tabular-nums", whiteSpace: "nowrap" } },
    mono: { true: { fontFamily: "mono" } },
  },
});

export interface TextProps extends Omit<HTMLAttributes<HTMLElement>, Withheld>, GovernedProps {
  /** Inherited by default. */
  size?: "xs" | "sm" | "md" | "lg" | "xl" | "2xl";
  /** Inherited by default. */
  weight?: "regular" | "medium" | "semibold";
  /** Its colour, inherited by default. */
  tone?: "default" | "muted" | "accent" | "info" | "success" | "warning" | "danger";
  /** Inherited by default. */
  align?: "start" | "center" | "end";
  /** For amounts and dates: digits of equal width, never broken across lines. */
  numeric?: boolean;
  /** For account numbers and references. */
  mono?: boolean;
  /** @default "p" */
  as?: "p" | "span" | "div" | "strong" | "dt" | "dd" | "li";
}

/**
 * Body text, captions and figures.
 *
 * @example
 * <Text size="2xl" weight="semibold" numeric>€12,480.55</Text>
 */
export function Text({ as: Element = "p", size, weight, tone, align, numeric, mono, ...rest }: TextProps) {
  return <Element {...govern(rest, text.raw({ size, weight, tone, align, numeric, mono }))} />;
}
