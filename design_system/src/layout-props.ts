import type { SystemProperties } from "../styled-system/types";

/** The only style props a component takes: they place it and cannot change how it looks. */
export const layoutProps = [
  "margin", "marginTop", "marginRight", "marginBottom", "marginLeft",
  "marginX", "marginY", "marginInline", "marginBlock", "marginInlineStart", "marginInlineEnd",
  "m", "mt", "mr", "mb", "ml", "mx", "my", "ms", "me",
  "width", "minWidth", "maxWidth", "w", "minW", "maxW",
  "flex", "flexGrow", "flexShrink", "flexBasis", "alignSelf", "justifySelf", "order",
  "gridArea", "gridColumn", "gridRow",
] as const;

/** Margins, width, and flex and grid placement. Values are tokens, and may be responsive. */
export type LayoutProps = Pick<SystemProperties, (typeof layoutProps)[number]>;
