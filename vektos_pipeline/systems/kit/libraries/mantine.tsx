import * as mantine from "@mantine/core";
import { useEffect } from "react";
import { ANY_JOB, BACKGROUND, firstMatch, leaves, LINE, TEXT, useDark, words, type Children, type Design, type Role, type Token } from "./adapter.ts";

export const packages = ["@mantine/core", "@mantine/dates", "@mantine/notifications", "@mantine/modals", "@mantine/charts", "@mantine/dropzone"];

export function Provider({ value, children }: Children & { value: mantine.MantineThemeOverride }) {
  return <mantine.MantineProvider theme={value}>{children}</mantine.MantineProvider>;
}

/** The one that the app starts in. Shades do no harm in an app that does not follow the reader's. */
let firstScheme: mantine.MantineColorScheme | undefined;

export default function Themed({ children }: Children) {
  const [{ colorScheme, setColorScheme }, dark] = [mantine.useMantineContext(), useDark()];
  firstScheme ??= colorScheme;
  useEffect(() => setColorScheme(dark ? "dark" : "light"), [setColorScheme, dark]);
  return children;
}

// Before version 9 its name had a slip of the pen.
const STYLE_PROPS = mantine.STYLE_PROPS_DATA ?? (mantine as unknown as Record<string, typeof mantine.STYLE_PROPS_DATA>).STYlE_PROPS_DATA;

/** The word in a variable's name, the token category, and the theme's key. */
const SCALES = [
  ["spacing", "spacing", "spacing"],
  ["radius", "radii", "radius"],
  ["font-size", "fontSizes", "fontSizes"],
  ["line-height", "lineHeights", "lineHeights"],
  ["shadow", "shadows", "shadows"],
];
const ROLES: [RegExp, Role[]][] = [
  [/^(text|dimmed|bright|placeholder|anchor)$|-(text|color)$/, TEXT],
  [/^(body|default)$|-(light|hover)$/, [...BACKGROUND, "border"]],
  [/-border$/, LINE],
];
/** The props that components resolve by the theme as style props are, with the property that each sets. */
const OWN_PROPS = { color: "color", gap: "gap", rowGap: "rowGap", columnGap: "columnGap", spacing: "gap", verticalSpacing: "gap", horizontalSpacing: "gap", gutter: "gap", padding: "padding", radius: "borderRadius", shadow: "boxShadow" };
const CATEGORIES: Record<string, string> = { color: "colors", textColor: "colors", radius: "radii", fontSize: "fontSizes", lineHeight: "lineHeights", border: "borders" };

function tokensOf(theme: mantine.MantineTheme, variables: Record<string, string>): Token[] {
  const token = (category: string, name: string, variable: string, path?: string): Token => ({ category, name, value: variables[variable], variable, path });
  const shades = leaves(theme.colors).map(([name]) => {
    const [family] = name.split(".");
    return { ...token("colors", name, `--mantine-color-${name.replace(".", "-")}`, `theme.colors.${name}`), palette: firstScheme === "auto" && family in mantine.DEFAULT_THEME.colors };
  });
  // `red` is the shade that suits the scheme. The rest have no name in a prop, so they go by their variable.
  const families = Object.keys(theme.colors).map((name) => ({ ...token("colors", name, `--mantine-color-${name}-filled`), roles: ANY_JOB }));
  const taken = new Set([...shades, ...families].map(({ variable }) => variable));
  const others = Object.keys(variables).filter((name) => /^--mantine-(primary-)?color-(?!scheme)/.test(name) && !taken.has(name));
  return [
    ...shades,
    ...families,
    ...others.map((variable) => {
      const name = variable.replace("--mantine-color-", "");
      return { ...token("colors", /^(dimmed|bright|white|black)$/.test(name) ? name : `var(${variable})`, variable), roles: firstMatch(name, ROLES) ?? ANY_JOB };
    }),
    ...SCALES.flatMap(([word, category, key]) => Object.keys(theme[key as "spacing"]).map((name) => token(category, name, `--mantine-${word}-${name}`, `theme.${key}.${name}`))),
  ].filter(({ value }) => value !== undefined);
}

export function useDesign(): Design {
  const theme = mantine.useMantineTheme();
  const scheme = useDark() ? "dark" : "light";
  const resolved = [mantine.defaultCssVariablesResolver(theme), mantine.useMantineContext().cssVariablesResolver?.(theme)];
  const scaled = resolved.flatMap((each) => Object.entries({ ...each?.variables, ...each?.[scheme] }));
  const variables = Object.fromEntries(scaled.map(([name, value]) => [name, String(value).replace(/calc\(([^()]+) \* var\(--mantine-scale\)\)/g, "$1")]));
  const styleProps = Object.entries(STYLE_PROPS);
  const headings = words("h1 h2 h3 h4 h5 h6");
  // A `variant` beyond the listed ones exists only where the theme gives it a look.
  const addsVariants = theme.variantColorResolver !== mantine.defaultVariantColorsResolver || Object.values(theme.components).some((each) => each.classNames || each.styles || each.vars);
  return {
    library: {
      name: "Mantine",
      advice: 'Style with style props, as in `c="dimmed" p="md"`, or in CSS with the `--mantine-*` variables. Write no raw design value.',
      packages: ["@mantine/emotion"],
      style_props: [...styleProps.map(([name]) => name), ...Object.keys(OWN_PROPS)],
      slot_props: ["styles"],
      functions: { createStyles: "slots" },
      members: { "theme#|@mantine/core#useMantineTheme\\(\\)\\.": "theme." },
      token_objects: ["theme.colors.", "theme.spacing.", "theme.radius.", "theme.fontSizes.", "theme.shadows."],
      internal_classes: ["mantine-*-*"],
      primitives: words("Box Flex Grid Grid.Col SimpleGrid Stack Group Center Container Paper Space AspectRatio ScrollArea* Text Title Image Divider Skeleton UnstyledButton AppShell*"),
      closed_props: addsVariants ? [] : ["variant"],
    },
    tokens: tokensOf(theme, variables),
    variables,
    private_variables: "^--mantine-",
    breakpoints: Object.keys(theme.breakpoints),
    properties: {
      ...Object.fromEntries(styleProps.map(([name, { type }]) => [name, CATEGORIES[type] ?? (/^[mp]/.test(name) && !/^(m[ia][wh]|pos)$/.test(name) ? "spacing" : "")])),
      ...Object.fromEntries(words("spacing verticalSpacing horizontalSpacing gutter").map((name) => [name, "spacing"])),
      radius: "radii",
      shadow: "shadows",
    },
    shorthands: { ...Object.fromEntries(styleProps.map(([name, { property }]) => [name, String(property)])), ...OWN_PROPS },
    keywords: { fz: headings, lh: headings },
    kinds: { heading: "Title", link: "Anchor", "radio-group": "Radio", toast: "Notification" },
  };
}
