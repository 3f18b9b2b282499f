import type { HTMLAttributes } from "react";
import { cva } from "../../styled-system/css";
import { govern, type GovernedProps, type Withheld } from "../governed";

const card = cva({
  base: { display: "block", minWidth: "0", color: "fg.default", borderWidth: "thin", borderRadius: "lg" },
  variants: {
    variant: {
      surface: { bg: "bg.surface", borderColor: "border.default", boxShadow: "sm" },
      subtle: { bg: "bg.subtle", borderColor: "transparent" },
      accent: { bg: "accent.subtle", borderColor: "accent.default/40" },
    },
    size: {
      sm: { p: "4" },
      md: { p: { base: "4", sm: "6" } },
      lg: { p: { base: "6", sm: "8" } },
    },
  },
});

export interface CardProps extends Omit<HTMLAttributes<HTMLElement>, Withheld>, GovernedProps {
  /**
   * `subtle` for a well inside another card, `accent` for the one figure that a page is about.
   * @default "surface"
   */
  variant?: "surface" | "subtle" | "accent";
  /**
   * How much padding it has.
   * @default "md"
   */
  size?: "sm" | "md" | "lg";
  /** @default "div" */
  as?: "div" | "section" | "article" | "aside" | "li";
}

/**
 * A padded surface for content that belongs together.
 *
 * @example
 * <Card as="section">
 *   <Heading>Savings</Heading>
 *   <Text tone="muted">3.1% a year, paid monthly</Text>
 * </Card>
 */
export function Card({ as: Element = "div", variant = "surface", size = "md", ...rest }: CardProps) {
  return <Element {...govern(rest, card.raw({ variant, size }))} />;
}
