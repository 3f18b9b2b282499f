import { ark } from "@ark-ui/react/factory";
import type { ComponentProps } from "react";
import { cva } from "../../styled-system/css";
import { govern, type GovernedProps, type Withheld } from "../governed";

const button = cva({
  base: {
    display: "inline-flex",
    alignItems: "center",
    justifyContent: "center",
    gap: "2",
    borderWidth: "thin",
    borderColor: "transparent",
    borderRadius: "md",
    fontWeight: "semibold",
    lineHeight: "tight",
    cursor: "pointer",
    _disabled: { opacity: 0.5, cursor: "not-allowed" },
  },
  variants: {
    variant: {
      primary: { bg: "accent.default", color: "fg.onAccent", boxShadow: "sm", _hover: { bg: "accent.default/85" } },
      secondary: { bg: "bg.surface", color: "fg.default", borderColor: "border.strong", _hover: { bg: "bg.subtle" } },
      ghost: { color: "fg.default", _hover: { bg: "bg.subtle" } },
      danger: { bg: "danger.default", color: "fg.inverse", boxShadow: "sm", _hover: { bg: "danger.default/90" } },
    },
    size: {
      sm: { minHeight: "8", px: "3", fontSize: "sm" },
      md: { minHeight: "10", px: "4", fontSize: "sm" },
      lg: { minHeight: "12", px: "6", fontSize: "md" },
    },
  },
});

export interface ButtonProps extends Omit<ComponentProps<"button">, Withheld>, GovernedProps {
  /**
   * `primary` for the one main action, `secondary` for its alternatives, `ghost` for minor actions,
   * `danger` for one that destroys something.
   * @default "primary"
   */
  variant?: "primary" | "secondary" | "ghost" | "danger";
  /** @default "md" */
  size?: "sm" | "md" | "lg";
}

/**
 * Does something. It submits a form only with `type="submit"`.
 *
 * @example
 * <Button variant="secondary" onClick={() => window.print()}>Print statement</Button>
 */
export function Button({ variant = "primary", size = "md", ...rest }: ButtonProps) {
  return <ark.button type="button" {...govern(rest, button.raw({ variant, size }))} />;
}
