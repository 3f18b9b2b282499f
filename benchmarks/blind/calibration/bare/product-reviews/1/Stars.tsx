import { useState } from "react";
import { Stack, Text } from "@vektos/ds";
import { css } from "@vektos/ds/css";

const scores = [1, 2, 3, 4, 5];
const shape = "M12 0l3.5 8.2 8.5.8-6.4 5.8 1.9 8.7L12 19l-7.5 4.5 1.9-8.7L0 9l8.5-.8z";

/** `fill` is the part that is gold, from 0 to 1. */
function Star({ fill, size }: { fill: number; size: number }) {
  return (
    <svg viewBox="0 0 24 24" width={size} height={size} className={css({ display: "block" })} aria-hidden>
      <path d={shape} className={css({ fill: "gray.300" })} />
      <path d={shape} className={css({ fill: "amber.400" })} style={{ clipPath: `inset(0 ${(1 - fill) * 100}% 0 0)` }} />
    </svg>
  );
}

export function Stars({ value, size }: { value: number; size: number }) {
  return (
    <Stack direction="row" gap="1" role="img" aria-label={`Rated ${Number(value.toFixed(1))} of 5`}>
      {scores.map((score) => <Star key={score} size={size} fill={Math.min(1, Math.max(0, value - score + 1))} />)}
    </Stack>
  );
}

const choice = css({ position: "relative", p: "1", borderRadius: "sm", "&:has(:focus-visible)": { outlineStyle: "solid", outlineWidth: "thick", outlineColor: "border.focus" } });
const radio = css({ position: "absolute", inset: "0", w: "full", h: "full", m: "0", opacity: 0, cursor: "pointer" });

export function StarPicker({ value, onChange, error }: { value: number; onChange: (value: number) => void; error?: string }) {
  const [pointed, setPointed] = useState(0);

  return (
    <div role="radiogroup" aria-labelledby="rating-label" aria-invalid={Boolean(error)} aria-describedby={error && "rating-error"}>
      <Text id="rating-label" size="sm" weight="medium">Rating</Text>
      <Stack direction="row" gap="0">
        {scores.map((score) => (
          <label key={score} className={choice} onPointerEnter={() => setPointed(score)} onPointerLeave={() => setPointed(0)}>
            <Star size={36} fill={score <= (pointed || value) ? 1 : 0} />
            <input type="radio" name="rating" className={radio} aria-label={score === 1 ? "1 star" : `${score} stars`} checked={value === score} onChange={() => onChange(score)} />
          </label>
        ))}
      </Stack>
      {error && <Text id="rating-error" role="alert" size="sm" tone="danger">{error}</Text>}
    </div>
  );
}
