import { createDarkTheme, createLightTheme, FluentProvider, teamsDarkTheme, teamsLightTheme, useFluentProvider_unstable, webDarkTheme, webLightTheme, type BrandVariants, type Theme } from "@fluentui/react-components";
import { useRef } from "react";
import { firstMatch, leaves, LINE, TEXT, useDark, words, type Children, type Design, type Role } from "./adapter.ts";

export const packages = ["@fluentui/react-components"];

export function Provider({ value, children }: Children & { value: Theme }) {
  return <FluentProvider theme={value}>{children}</FluentProvider>;
}

/** Fluent has no hook for the theme, but a provider's state holds the one that it inherits. */
const useTheme = () => ({ ...webLightTheme, ...useFluentProvider_unstable({}, useRef(null)).theme });
const STEPS = Array.from({ length: 16 }, (_, index) => 10 * (index + 1));

/** The dark twin of a light theme: Fluent's own, or one made from the same brand ramp. */
function darkOf(light: Theme): Theme {
  const twins = [[webLightTheme, webDarkTheme], [teamsLightTheme, teamsDarkTheme]];
  const twin = twins.find(([known]) => known.colorBrandBackground === light.colorBrandBackground);
  // A theme made from the steps' own numbers shows which token holds which step.
  const traced = leaves(createLightTheme(Object.fromEntries(STEPS.map((step) => [step, step])) as unknown as BrandVariants));
  const known = traced.flatMap(([name, step]) => (typeof step === "number" && name.startsWith("color") ? [{ step, color: light[name as keyof Theme] }] : []));
  const nearest = (wanted: number) => known.toSorted((a, b) => Math.abs(a.step - wanted) - Math.abs(b.step - wanted))[0].color;
  const dark = twin?.[1] ?? createDarkTheme(Object.fromEntries(STEPS.map((step) => [step, nearest(step)])) as BrandVariants);
  return { ...light, ...Object.fromEntries(leaves(dark).filter(([name]) => /^(color|shadow)/.test(name))) };
}

export default function Themed({ children }: Children) {
  const own = useTheme();
  const dark = useDark();
  return <FluentProvider theme={dark ? darkOf(own) : own} style={dark ? { minHeight: "100vh" } : undefined}>{children}</FluentProvider>;
}

const CATEGORIES: [RegExp, string][] = [
  [/^color/, "colors"],
  [/^spacing/, "spacing"],
  [/^borderRadius/, "radii"],
  [/^strokeWidth/, "borderWidths"],
  [/^fontSize/, "fontSizes"],
  [/^fontWeight/, "fontWeights"],
  [/^fontFamily/, "fonts"],
  [/^lineHeight/, "lineHeights"],
  [/^shadow/, "shadows"],
  [/^duration/, "durations"],
  [/^curve/, "easings"],
];
const ROLES: [RegExp, Role[]][] = [
  [/Foreground/, [...TEXT, "border"]],
  [/Stroke|Border/, LINE],
  [/Background|Stencil/, ["background", "border"]],
];

export function useDesign(): Design {
  return {
    library: {
      name: "Fluent UI",
      advice: "Style with `makeStyles`, and take every design value from `tokens`, as in `color: tokens.colorNeutralForeground2`.",
      packages: ["@griffel/react"],
      functions: { makeStyles: "slots", makeStaticStyles: "slots", makeResetStyles: "styled", shorthands: "shorthands" },
      members: { "@fluentui/[\\w-]+#tokens\\.(?!zIndex)": "tokens." },
      token_objects: ["tokens."],
      internal_classes: ["fui-*"],
      primitives: words("Text Body? Body?Strong* Caption? Caption?Strong* Subtitle? Subtitle?Strong* Title? LargeTitle Display Image Divider Skeleton* FluentProvider"),
    },
    tokens: leaves(useTheme()).map(([name, value]) => ({
      category: firstMatch(name, CATEGORIES) ?? "other",
      name,
      value: String(value),
      variable: `--${name}`,
      path: `tokens.${name}`,
      roles: firstMatch(name, ROLES),
    })),
    kinds: { alert: "MessageBar", heading: "Title1", "text-field": "Input" },
  };
}
