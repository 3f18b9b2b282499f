import * as chakra from "@chakra-ui/react";
import { useEffect } from "react";
import { leaves, LINE, useDark, useRootClass, words, type Children, type Design, type Library, type Token } from "./adapter.ts";

export const packages = ["@chakra-ui/react"];

/** What version 2 has in place of a system. */
interface Version2 {
  useTheme(): Record<string, object> & { __cssMap: Record<string, { var: string }> };
  useColorMode(): { setColorMode(mode: string): void };
  propNames: string[];
  pseudoPropNames: string[];
}

const isVersion2 = chakra.createSystem === undefined;

export function Provider({ value, children }: Children & { value: chakra.SystemContext }) {
  return <chakra.ChakraProvider value={value} {...(isVersion2 && { theme: value })}>{children}</chakra.ChakraProvider>;
}

function useDarkClass(dark: boolean): void {
  useRootClass("dark", dark);
  useRootClass("light", !dark);
}

function useColorMode(dark: boolean): void {
  const { setColorMode } = (chakra as unknown as Version2).useColorMode();
  useEffect(() => setColorMode(dark ? "dark" : "light"), [setColorMode, dark]);
}

const useSwitch = isVersion2 ? useColorMode : useDarkClass;

export default function Themed({ children }: Children) {
  useSwitch(useDark());
  return children;
}

const LIBRARY: Library = {
  name: "Chakra UI",
  advice: 'Style with style props, and write every design value as a token\'s name, as in `<Box p="4">`.',
  packages: ["@emotion/react", "@emotion/styled"],
  functions: { chakra: "factory", useColorModeValue: "either" },
  internal_classes: ["chakra-*"],
  primitives: words("Box Flex Grid GridItem SimpleGrid *Stack Group Wrap WrapItem Center AbsoluteCenter Square Circle Container Bleed Float Spacer AspectRatio Span Text Heading Image Separator Divider Skeleton* *Icon"),
};
const SHADE = /^(\w+)\.\d+$/;

function familyOf(name: string): string | undefined {
  return SHADE.exec(name)?.[1] ?? (["white", "black"].includes(name) ? name : undefined);
}

function tokensOf(system: chakra.SystemContext, dark: boolean): Token[] {
  const all = system.tokens.allTokens.filter(({ extensions: { virtual, negative, category } }) => category && category !== "breakpoints" && !virtual && !negative);
  const conditions = ["base", dark ? "_dark" : "_light"];
  const inEffect = new Map(conditions.flatMap((condition) => all.filter((token) => token.extensions.condition === condition).map((token) => [token.name, token])));
  // A team's shades are all it has for its brand, until the family has semantic colours such as `brand.solid`.
  const semantic = new Set(all.filter(({ extensions }) => extensions.conditions).map(({ extensions }) => extensions.prop.split(".")[0]));
  return [...inEffect.values()].map(({ value, extensions: { category, prop, cssVar, conditions: themed } }) => {
    const family = category === "colors" && !themed ? familyOf(prop) : undefined;
    const palette = family !== undefined && (semantic.has(family) || /^(white|black)/.test(family));
    return { category: category!, name: prop, value: String(value), variable: cssVar?.var, palette, roles: prop.startsWith("border") ? LINE : undefined };
  });
}

/** The category of each property's tokens. A utility names it, or asks the theme for it. */
function propertiesOf(system: chakra.SystemContext): Record<string, string> {
  const categoryOf = (name: string) => {
    const values = system._config.utilities?.[system.utility.resolveShorthand(name)]?.values;
    const asked: string[] = [];
    if (typeof values === "function") values((category: string) => (asked.push(category), {}));
    return typeof values === "string" ? values : (asked[0] ?? "");
  };
  return Object.fromEntries([...system.properties].filter((name) => !system.conditions.has(name)).map((name) => [name, categoryOf(name)]));
}

function useSystem(): Design {
  const system = chakra.useChakraContext();
  const properties = propertiesOf(system);
  return {
    library: { ...LIBRARY, style_props: Object.keys(properties), themed_props: ["css"], renamed_props: { colorScheme: "colorPalette" } },
    tokens: tokensOf(system, useDark()),
    breakpoints: system.breakpoints.keys().slice(1),
    conditions: system.conditions.keys(),
    properties,
    shorthands: Object.fromEntries(system.utility.shorthands),
    keywords: { colors: system.tokens.allTokens.filter(({ extensions }) => extensions.virtual).map(({ extensions }) => extensions.prop) },
    kinds: { badge: "Badge", dialog: "Dialog" },
  };
}

/** Version 2 has no semantic colours to speak of, so its shades are there to be used. */
function useTheme(): Design {
  const { __cssMap: variables, ...theme } = (chakra as unknown as Version2).useTheme();
  const [mode, semantic] = [useDark() ? "_dark" : "_light", theme.semanticTokens as Record<string, object>];
  const written = new Map([...leaves(semantic), ...words("colors space sizes radii shadows fonts fontSizes fontWeights lineHeights letterSpacings zIndices borders").flatMap((scale) => leaves(theme[scale], [scale]))]);
  const tokens = Object.entries(variables).flatMap(([path, { var: variable }]) => {
    const [scale, ...name] = path.split(".");
    const value = written.get(path) ?? written.get(`${path}.${mode}`) ?? written.get(`${path}.default`);
    const alias = variables[`${scale}.${value}`];
    const category = { space: "spacing", zIndices: "zIndex" }[scale] ?? scale;
    return value === undefined ? [] : { category, name: name.join("."), value: alias && alias.var !== variable && scale === "colors" ? `var(${alias.var})` : String(value), variable, path: `theme.${path}` };
  });
  const conditions = (chakra as unknown as Version2).pseudoPropNames;
  return {
    library: { ...LIBRARY, style_props: [...(chakra as unknown as Version2).propNames.filter((name) => !conditions.includes(name)), "spacing"], themed_props: ["sx", "__css"] },
    tokens,
    breakpoints: Object.keys(theme.breakpoints).filter((name) => name !== "base"),
    conditions,
    properties: { spacing: "spacing" },
    shorthands: { spacing: "gap" },
    kinds: { badge: "Badge" },
  };
}

export const useDesign = isVersion2 ? useTheme : useSystem;
