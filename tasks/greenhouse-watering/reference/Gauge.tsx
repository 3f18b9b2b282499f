import { Stack, Text } from "@vektos/ds";
import { css } from "@vektos/ds/css";

const track = css({ flexGrow: 1, height: "2", bg: "bg.subtle", borderRadius: "full", overflow: "hidden" });
const fills = {
  Dry: css({ height: "full", bg: "danger.default" }),
  "Just right": css({ height: "full", bg: "success.default" }),
  Soaked: css({ height: "full", bg: "info.default" }),
};

// Important, because the page's own stylesheet is in no layer and would win.
export const dryOutline = css({ borderWidth: "thick!", borderColor: "danger.default!" });

export function levelOf(moisture: number): keyof typeof fills {
  return moisture < 30 ? "Dry" : moisture > 70 ? "Soaked" : "Just right";
}

export function Gauge({ moisture }: { moisture: number }) {
  const level = levelOf(moisture);
  return (
    <Stack direction="row" align="center" gap="2">
      <div className={track}>
        <div className={fills[level]} style={{ width: `${moisture}%` }} />
      </div>
      <Text size="sm" weight="medium">{level}</Text>
    </Stack>
  );
}
