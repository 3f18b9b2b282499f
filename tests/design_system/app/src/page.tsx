import { Button } from "@vektos/ds";
import { css, cva } from "@vektos/ds/css";

const frame = css({ p: { base: "4", md: "8" }, mt: "-2", width: "1/2", color: "fg.muted!", bg: "accent.default/20" });

// A variant and a prop that only share a style property's name.
const note = cva({ variants: { color: { loud: { color: "danger.text" } } }, defaultVariants: { color: "loud" } });
const Chart = ({ width }: { width: number }) => <canvas width={width} />;

export function Page() {
  return (
    <main className={frame}>
      <p className={note()}>Overdue</p>
      <Chart width={300} />
      <Button ml="12">Pay</Button>
    </main>
  );
}
