import { css } from "../../styled-system/css";

const CIRCLE = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18Z";
const EYE = "M2 12c2.4-4.3 5.7-6.5 10-6.5s7.6 2.2 10 6.5c-2.4 4.3-5.7 6.5-10 6.5S4.4 16.3 2 12Zm10-2.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5Z";

const drawings = {
  check: "m5 12.5 4.5 4.5L19 7.5",
  close: "m6 6 12 12M18 6 6 18",
  down: "m6 9 6 6 6-6",
  left: "m15 6-6 6 6 6",
  right: "m9 6 6 6-6 6",
  show: EYE,
  hide: `${EYE}M4 4l16 16`,
  tray: "M3 13 6 5h12l3 8v6H3Zm0 0h5l1.5 3h5l1.5-3h5",
  info: `${CIRCLE}M12 11v5m0-8v.01`,
  success: `${CIRCLE}m-3.5 9.3 2.5 2.5 4.5-5`,
  warning: "M12 3.5 21.5 20h-19ZM12 10v4m0 3v.01",
  danger: `${CIRCLE}M12 8v5m0 3v.01`,
};

const icon = css({ boxSize: "5", flexShrink: 0, fill: "transparent", stroke: "currentColor" });

/** A decorative icon in the colour of the text around it. */
export function Icon({ name }: { name: keyof typeof drawings }) {
  return (
    <svg aria-hidden viewBox="0 0 24 24" strokeWidth={2} strokeLinecap="round" strokeLinejoin="round" className={icon}>
      <path d={drawings[name]} />
    </svg>
  );
}
