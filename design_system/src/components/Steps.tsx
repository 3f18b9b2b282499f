import type { ComponentProps } from "react";
import { css, sva } from "../../styled-system/css";
import { govern, type GovernedProps, type Withheld } from "../governed";
import { Icon } from "../internal/Icon";

const list = css.raw({ display: "flex", flexDirection: { base: "column", sm: "row" }, gap: "3" });

const step = sva({
  slots: ["item", "marker"],
  base: {
    item: {
      display: "flex",
      alignItems: "center",
      gap: "2",
      fontSize: "sm",
      fontWeight: "medium",
      sm: {
        "&:not(:last-child)": {
          flexGrow: 1,
          _after: { content: '""', flexGrow: 1, minWidth: "2", ml: "1", borderTopWidth: "thick", borderColor: "border.default" },
        },
      },
    },
    marker: {
      display: "grid",
      placeItems: "center",
      flexShrink: 0,
      boxSize: "8",
      borderWidth: "thin",
      borderColor: "transparent",
      borderRadius: "full",
      fontWeight: "semibold",
    },
  },
  variants: {
    state: {
      complete: { item: { color: "fg.default" }, marker: { bg: "accent.default", color: "fg.onAccent" } },
      current: { item: { color: "fg.default", fontWeight: "semibold" }, marker: { bg: "bg.inverse", color: "fg.inverse" } },
      upcoming: { item: { color: "fg.muted" }, marker: { borderColor: "border.strong" } },
    },
  },
});

export interface StepsProps extends Omit<ComponentProps<"ol">, Withheld | "children">, GovernedProps {
  /** The steps' names, in order. */
  steps: readonly string[];
  /** The current step, from 1. One past the last marks them all complete. */
  current: number;
}

/**
 * Shows how far along a flow is. The page's own buttons move it.
 *
 * @example
 * <Steps steps={["Details", "Review", "Done"]} current={2} />
 */
export function Steps({ steps, current, ...rest }: StepsProps) {
  return (
    <ol aria-label="Progress" {...govern(rest, list)}>
      {steps.map((name, index) => {
        const number = index + 1;
        const state = number < current ? "complete" : number === current ? "current" : "upcoming";
        const classes = step({ state });
        return (
          <li key={name} aria-current={state === "current" ? "step" : undefined} className={classes.item}>
            <span aria-hidden className={classes.marker}>
              {state === "complete" ? <Icon name="check" /> : number}
            </span>
            {name}
            {state === "complete" && <span className={css({ srOnly: true })}>(complete)</span>}
          </li>
        );
      })}
    </ol>
  );
}
