import { css, cva } from "@vektos/ds/css";

export const scores = [1, 2, 3, 4, 5];

const outline = "M12 2l3.1 6.3 6.9 1-5 4.9 1.2 6.8-6.2-3.2L5.8 21 7 14.2 2 9.3l6.9-1z";
const star = cva({
  base: { display: "block", flex: "none" },
  variants: { size: { sm: { boxSize: "4" }, md: { boxSize: "6" }, lg: { boxSize: { base: "6", sm: "10" } } } },
});

/** `filled` runs from 0 to 1. */
export function Star({ filled, size }: { filled: number; size: "sm" | "md" | "lg" }) {
  // The outline spans x = 2 to 22, and the inner svg crops the gold copy to the filled part of that.
  return (
    <svg aria-hidden viewBox="0 0 24 24" className={star({ size })}>
      <path d={outline} className={css({ fill: "bg.subtle", stroke: "border.strong" })} />
      {filled > 0 && (
        <svg width={filled >= 1 ? 24 : 2 + filled * 20} height={24}>
          <path d={outline} className={css({ fill: "warning.default", stroke: "warning.default" })} />
        </svg>
      )}
    </svg>
  );
}

export function Stars({ value, size }: { value: number; size: "sm" | "md" }) {
  return (
    <span role="img" aria-label={`Rated ${Number(value.toFixed(1))} of 5`} className={css({ display: "inline-flex" })}>
      {scores.map((score) => <Star key={score} size={size} filled={Math.min(1, Math.max(0, value - score + 1))} />)}
    </span>
  );
}
