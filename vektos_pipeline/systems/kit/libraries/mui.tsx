import * as colors from "@mui/material/colors";
import * as styles from "@mui/material/styles";
import { useEffect } from "react";
import { ANY_JOB, firstMatch, leaves, LINE, pixels, TEXT, useDark, words, type Children, type Design, type Role, type Token } from "./adapter.ts";

export const packages = ["@mui/material", "@mui/system", "@mui/lab"];

export function Provider({ value, children }: Children & { value: styles.Theme }) {
  return <styles.ThemeProvider theme={value}>{children}</styles.ThemeProvider>;
}

export default function Themed({ children }: Children) {
  const hasDark = Boolean(schemesOf(styles.useTheme()).dark);
  return <>{hasDark && <ModeSwitch />}{children}</>;
}

function ModeSwitch() {
  const [{ setMode }, dark] = [styles.useColorScheme(), useDark()];
  useEffect(() => setMode(dark ? "dark" : "light"), [setMode, dark]);
  return null;
}

const schemesOf = (theme: object) => (theme as { colorSchemes?: Partial<Record<"light" | "dark", styles.ColorSystem>> }).colorSchemes ?? {};

const ROLES: [RegExp, Role[]][] = [
  // MUI has no focus colour and no inverse ones. Pages swap these: `bgcolor: "text.primary", color: "background.paper"`.
  [/^text\./, [...TEXT, "border", "focus", "background"]],
  [/^background\./, ["background", "border", ...TEXT]],
  [/\.contrastText$/, [...TEXT, "border"]],
  [/^divider$/, LINE],
];
// Settings, channels, and what `cssVariables` adds for single components.
const NO_COLOR = /^mode$|^[A-Z]|Channel$|Opacity$|^contrastThreshold$|^tonalOffset/;
const STEPS = [0.25, 0.5, 0.75, 1, 1.25, 1.5, 2, 2.5, 3, 3.5, 4, 5, 6, 7, 8, 10, 12, 16, 20];
const SIDES = ["", "Top", "Right", "Bottom", "Left"];

function tokensOf(theme: styles.Theme, dark: boolean): Token[] {
  const { palette } = schemesOf(theme)[dark ? "dark" : "light"] ?? theme;
  const variables = new Map(leaves(theme.vars).map(([path, use]) => [path, /--[\w-]+/.exec(String(use))?.[0]]));
  const token = (category: string, name: string, value: string | number, path: string): Token => ({ category, name, value, variable: variables.get(path), path: `theme.${path}` });
  const typography = leaves(theme.typography);
  const unit = /[\d.]+(px|r?em)/.exec(theme.spacing(1))?.[0] ?? "8px";
  const times = (step: number, length: string) => length.replace(/[\d.]+/, (size) => String(step * Number(size)));
  return [
    ...leaves(palette).map(([name, value]) => {
      const found = token(NO_COLOR.test(name) ? "other" : "colors", name, value, `palette.${name}`);
      return { ...found, palette: name.startsWith("grey."), roles: firstMatch(name, ROLES) ?? ANY_JOB };
    }),
    ...leaves({ ...colors }).map(([path, value]) => ({ category: "colors", name: path.replace(/\.(\w+)/, "[$1]"), value: String(value), path, palette: true })),
    ...STEPS.map((step) => token("spacing", String(step), times(step, unit), `spacing(${step})`)),
    token("radii", "1", theme.shape.borderRadius, "shape.borderRadius"),
    ...[0.5, 1.5, 2, 3, 4].map((step) => ({ category: "radii", name: String(step), value: times(step, pixels(theme.shape.borderRadius)) })),
    ...theme.shadows.map((shadow, level) => token("shadows", String(level), shadow, `shadows.${level}`)),
    ...leaves(theme.zIndex).map(([name, value]) => token("zIndex", name, value, `zIndex.${name}`)),
    ...typography.flatMap(([name, value]) => {
      if (name.startsWith("fontWeight")) return token("fontWeights", name, value, `typography.${name}`);
      return name.endsWith(".fontSize") && value !== "inherit" ? token("fontSizes", name, value, `typography.${name}`) : [];
    }),
  ];
}

export function useDesign(): Design {
  const theme = styles.useTheme();
  const families = Object.keys(theme.palette).filter((name) => Object.hasOwn(Object(theme.palette[name as "primary"]), "main"));
  return {
    library: {
      name: "MUI",
      advice: 'Style with `sx`, and write every design value as a name from the theme, as in `sx={{ color: "text.secondary", p: 2 }}`.',
      packages: ["@mui/styles", "@emotion/react", "@emotion/styled", "@emotion/cache", "@emotion/css", "tss-react"],
      // Before version 9, Box, Stack, Grid and Typography take the keys of `sx` as props.
      style_props: ["spacing", "rowSpacing", "columnSpacing", ...Object.keys(theme.unstable_sxConfig)],
      titles_name_children: true,
      themed_props: ["sx"],
      functions: { styled: "styled", css: "styled", keyframes: "styled", makeStyles: "slots" },
      members: {
        "(theme#|props#theme\\.|@mui/[\\w/]+#(useTheme|default)\\(\\)\\.|[^#]*theme[^#]*#(theme|default)\\.)(vars\\.)?": "theme.",
        "@mui/material/colors#|@mui/material#colors\\.": "",
      },
      token_objects: ["theme.palette."],
      multiples: ["spacing", "radii", "borders"],
      internal_classes: ["Mui*-*"],
      primitives: words("Box Stack Grid Grid2 GridLegacy Container Paper Typography *Icon Avatar Skeleton Divider ButtonBase CardMedia"),
    },
    tokens: tokensOf(theme, useDark()),
    variables: Object.fromEntries(leaves(theme.vars).flatMap(([, use]) => [...String(use).matchAll(/^var\((--[\w-]+), (.*)\)$/g)].map(([, name, value]) => [name, value]))),
    breakpoints: theme.breakpoints.keys,
    properties: {
      bgcolor: "colors",
      ...Object.fromEntries(words("spacing rowSpacing columnSpacing").map((name) => [name, "spacing"])),
      // `sx` takes a number for pixels in these, where Panda takes it for a step.
      ...Object.fromEntries(words("top right bottom left inset outlineOffset").map((name) => [name, "sizes"])),
      ...Object.fromEntries([...SIDES.map((side) => `border${side}`), "outline"].map((name) => [name, "borders"])),
    },
    shorthands: { bgcolor: "backgroundColor", spacing: "gap", rowSpacing: "rowGap", columnSpacing: "columnGap" },
    keywords: {
      color: [...families, ...words("textPrimary textSecondary textDisabled action disabled")],
      fontWeight: words("light regular medium bold normal lighter bolder"),
      fontSize: words("small medium large smaller larger"),
    },
    kinds: { badge: "Chip", dialog: "Dialog", heading: "Typography", "text-area": "TextField", toast: "Snackbar" },
  };
}
