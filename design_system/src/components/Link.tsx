import { ark } from "@ark-ui/react/factory";
import type { ComponentProps } from "react";
import { cva } from "../../styled-system/css";
import { govern, type GovernedProps, type Withheld } from "../governed";

const link = cva({
  base: {
    borderRadius: "sm",
    fontWeight: "medium",
    textDecorationLine: "underline",
    textUnderlineOffset: "var(--spacing-1)",
    _hover: { color: "fg.default" },
  },
  variants: { tone: { accent: { color: "accent.text" }, muted: { color: "fg.muted" } } },
});

export interface LinkProps extends Omit<ComponentProps<"a">, Withheld>, GovernedProps {
  /** Where it leads. */
  href: string;
  /** @default "accent" */
  tone?: "accent" | "muted";
}

/**
 * Goes somewhere. It takes the size of the text around it.
 *
 * @example
 * <Link href="/statements">View statements</Link>
 */
export function Link({ tone = "accent", ...rest }: LinkProps) {
  return <ark.a {...govern(rest, link.raw({ tone }))} />;
}
