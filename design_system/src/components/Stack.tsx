import type { HTMLAttributes } from "react";
import { cva } from "../../styled-system/css";
import { govern, type GovernedProps, type Withheld } from "../governed";

const stack = cva({
  base: { display: "flex", minWidth: "0" },
  variants: {
    direction: { column: { flexDirection: "column" }, row: { flexDirection: "row" } },
    gap: {
      "0": { gap: "0" },
      "1": { gap: "1" },
      "2": { gap: "2" },
      "3": { gap: "3" },
      "4": { gap: "4" },
      "5": { gap: "5" },
      "6": { gap: "6" },
      "8": { gap: "8" },
      "10": { gap: "10" },
      "12": { gap: "12" },
      "16": { gap: "16" },
    },
    align: {
      start: { alignItems: "flex-start" },
      center: { alignItems: "center" },
      end: { alignItems: "flex-end" },
      baseline: { alignItems: "baseline" },
      stretch: { alignItems: "stretch" },
    },
    justify: {
      start: { justifyContent: "flex-start" },
      center: { justifyContent: "center" },
      end: { justifyContent: "flex-end" },
      between: { justifyContent: "space-between" },
    },
    wrap: { true: { flexWrap: "wrap" } },
  },
});

export interface StackProps extends Omit<HTMLAttributes<HTMLElement>, Withheld>, GovernedProps {
  /** @default "column" */
  direction?: "column" | "row";
  /**
   * The space between children, as a spacing token.
   * @default "4"
   */
  gap?: "0" | "1" | "2" | "3" | "4" | "5" | "6" | "8" | "10" | "12" | "16";
  /**
   * Across the direction.
   * @default "stretch"
   */
  align?: "start" | "center" | "end" | "baseline" | "stretch";
  /**
   * Along the direction.
   * @default "start"
   */
  justify?: "start" | "center" | "end" | "between";
  /** Lets a row break into several lines on a narrow screen. */
  wrap?: boolean;
  /** @default "div" */
  as?: "div" | "section" | "header" | "footer" | "nav" | "ul" | "ol" | "li" | "dl";
}

/**
 * Lays its children out in a column or a row, evenly spaced.
 *
 * @example
 * <Stack direction="row" gap="3" justify="end" wrap>
 *   <Button variant="secondary">Back</Button>
 *   <Button>Continue</Button>
 * </Stack>
 */
export function Stack({ as: Element = "div", direction = "column", gap = "4", align, justify, wrap, ...rest }: StackProps) {
  return <Element {...govern(rest, stack.raw({ direction, gap, align, justify, wrap }))} />;
}
