import { css } from "@vektos/ds/css";
import { latency, latencyTarget } from "../fixtures/data";

export type Region = keyof typeof latency;

const height = 160;
const guideStep = 200;

const series = [
  { name: "p50", stroke: css({ stroke: "blue.300" }) },
  { name: "p95", stroke: css({ stroke: "blue.500" }) },
  { name: "p99", stroke: css({ stroke: "blue.800" }) },
] as const;

const styles = {
  frame: css({ pl: "8", pt: "2" }),
  plot: css({ display: "block", width: "full", overflow: "visible" }),
  guide: css({ stroke: "border.default" }),
  target: css({ stroke: "red.600" }),
  tick: css({ fill: "fg.muted", fontSize: "[11px]" }),
  axis: css({ display: "flex", justifyContent: "space-between", mt: "1", color: "fg.muted", fontSize: "[11px]" }),
  key: css({ display: "flex", flexWrap: "wrap", gap: "3", m: "0", p: "0", listStyle: "none", fontSize: "[11px]" }),
  keyItem: css({ display: "flex", alignItems: "center", gap: "1" }),
};

// One scale for every region, so that they can be compared.
const highest = Math.max(latencyTarget, ...Object.values(latency).flatMap((figures) => figures.p99));
const ceiling = Math.ceil(highest / guideStep) * guideStep;
const guides = Array.from({ length: ceiling / guideStep + 1 }, (_, index) => index * guideStep);

function y(ms: number) {
  return height - (ms / ceiling) * height;
}

function points(values: number[]) {
  return values.map((ms, index) => `${(index / (values.length - 1)) * 100},${y(ms)}`).join(" ");
}

export function LatencyChart({ region }: { region: Region }) {
  const figures = latency[region];
  const ranges = series.map(({ name }) => `${name} ${Math.min(...figures[name])} to ${Math.max(...figures[name])} ms`).join(", ");

  return (
    <>
      <div className={styles.frame}>
        <svg className={styles.plot} height={height} role="img" aria-label={`${region}, last eight hours: ${ranges}`}>
          {guides.map((ms) => (
            <g key={ms}>
              <line className={styles.guide} x1="0" x2="100%" y1={y(ms)} y2={y(ms)} />
              <text className={styles.tick} x={-6} y={y(ms) + 4} textAnchor="end">{ms}</text>
            </g>
          ))}
          <line className={styles.target} x1="0" x2="100%" y1={y(latencyTarget)} y2={y(latencyTarget)} strokeWidth={1.5} strokeDasharray="5 4" />
          {/* Only the lines stretch with the panel; the labels keep their size. */}
          <svg width="100%" height={height} viewBox={`0 0 100 ${height}`} preserveAspectRatio="none">
            {series.map(({ name, stroke }) => (
              <polyline key={name} className={stroke} points={points(figures[name])} fill="none" strokeWidth={2} vectorEffect="non-scaling-stroke" />
            ))}
          </svg>
        </svg>
        <div className={styles.axis} aria-hidden>
          <span>{figures.p99.length - 1} hours ago</span>
          <span>This hour</span>
        </div>
      </div>
      <ul className={styles.key}>
        {series.map(({ name, stroke }) => (
          <li key={name} className={styles.keyItem}>
            <svg width={16} height={4} aria-hidden>
              <line className={stroke} x2={16} y1={2} y2={2} strokeWidth={3} />
            </svg>
            {name}
          </li>
        ))}
        <li className={styles.keyItem}>
          <svg width={16} height={4} aria-hidden>
            <line className={styles.target} x2={16} y1={2} y2={2} strokeWidth={1.5} strokeDasharray="4 2" />
          </svg>
          Target {latencyTarget} ms
        </li>
      </ul>
    </>
  );
}
