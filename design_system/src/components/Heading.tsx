import type { ComponentProps } from "react";
import { cva } from "../../styled-system/css";
import { govern, type GovernedProps, type Withheld } from "../governed";

const heading = cva({
  base: { fontWeight: "semibold", lineHeight: "tight" },
  variants: {
    size: {
      md: { fontSize: "md" },
      lg: { fontSize: "lg" },
      xl: { fontSize: "xl", letterSpacing: "tight" },
      "2xl": { fontSize: { base: "xl", sm: "2xl" }, letterSpacing: "tight" },
    },
  },
});

const sizeOfLevel = { 1: "2xl", 2: "lg", 3: "md", 4: "md" } as const;

export interface HeadingProps extends Omit<ComponentProps<"h2">, Withheld>, GovernedProps {
  /**
   * Its place in the page's outline: `1` renders an `h1`.
   * @default 2
   */
  level?: 1 | 2 | 3 | 4;
  /** Follows the level by default. */
  size?: "md" | "lg" | "xl" | "2xl";
}

/**
 * The title of a page or a section.
 *
 * @example
 * <Heading level={1}>Accounts</Heading>
 */
export function Heading({ level = 2, size = sizeOfLevel[level], ...rest }: HeadingProps) {
  const Element = `h${level}` as const;
  return <Element {...govern(rest, heading.raw({ size }))} />;
}
