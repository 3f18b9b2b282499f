import { ThemeProvider, useTheme } from "@primer/react";
import { useEffect } from "react";
import { useDark, words, type Children, type Design } from "./adapter.ts";

export const packages = ["@primer/react", "@primer/styled-react"];

export function Provider({ children }: Children) {
  return <ThemeProvider>{children}</ThemeProvider>;
}

export default function Themed({ children }: Children) {
  const [{ setColorMode }, dark] = [useTheme(), useDark()];
  useEffect(() => setColorMode(dark ? "night" : "day"), [setColorMode, dark]);
  // Primer leaves the page behind its components to the app.
  return <div style={dark ? { minHeight: "100vh", display: "flow-root", background: "var(--bgColor-default)" } : undefined}>{children}</div>;
}

/** Primer's tokens are the custom properties of `@primer/primitives`, which the app imports. */
export function useDesign(): Design {
  return {
    library: {
      name: "Primer",
      advice: "Style with CSS modules, and write every design value as a token: `var(--fgColor-muted)`, `var(--base-size-8)`.",
      internal_classes: ["prc-*"],
      primitives: words("Box Stack Stack.Item Text Heading Truncate Avatar Skeleton* PageLayout* SplitPageLayout* BaseStyles *Icon"),
    },
    tokens: [],
    private_variables: "^--(?!(fg|bg|border)Color-|border(Radius|Width)-|shadow-|space-|base-(size|text)-|text-\\w+-(size|weight)|fontStack-|focus-outlineColor|data-)",
    categories: { "base-size-*": "spacing", "*text-*size*": "fontSizes" },
    kinds: { alert: "Banner", badge: "Label", switch: "ToggleSwitch" },
  };
}
