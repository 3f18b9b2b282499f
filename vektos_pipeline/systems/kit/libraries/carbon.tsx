import * as layout from "@carbon/layout";
import { GlobalTheme, usePrefix, useTheme } from "@carbon/react";
import * as themes from "@carbon/themes";
import { ANY_JOB, firstMatch, leaves, LINE, TEXT, useDark, useRootClass, words, type Children, type Design, type Role } from "./adapter.ts";

export const packages = ["@carbon/react", "@carbon/ibm-products"];

type Name = "white" | "g10" | "g90" | "g100";

export function Provider({ value, children }: Children & { value: Name }) {
  return <GlobalTheme theme={value}>{children}</GlobalTheme>;
}

const DARK: Record<Name, Name> = { white: "g100", g10: "g90", g90: "g90", g100: "g100" };

/** Carbon's Sass puts each theme under a class. `GlobalTheme` only tells components which one it is. */
export default function Themed({ children }: Children) {
  const [own, dark] = [(useTheme().theme ?? "white") as Name, useDark()];
  useRootClass(`${usePrefix()}--${DARK[own]}`, dark);
  return <GlobalTheme theme={dark ? DARK[own] : own}>{[children]}</GlobalTheme>;
}

const ROLES: [RegExp, Role[]][] = [
  [/^(text|link|icon)/, TEXT],
  [/^(background|layer|field)/, ["background", "border"]],
  [/^border/, LINE],
];

export function useDesign(): Design {
  const [prefix, name] = [usePrefix(), (useTheme().theme ?? "white") as Name];
  const token = (category: string, key: string, value: unknown) => {
    const dashed: string = themes.formatTokenName(key);
    return { category, name: dashed, value: String(value), variable: `--${prefix}-${dashed}`, roles: firstMatch(key, ROLES) ?? ANY_JOB };
  };
  const colors = leaves(themes.themes[name]).filter(([key, value]) => /^(#|rgba?\()/.test(String(value)) && !/^(ai|chat|syntax)[A-Z]/.test(key));
  const steps = leaves({ ...layout }).filter(([key]) => /^spacing\d+$/.test(key));
  return {
    library: {
      name: "Carbon",
      advice: "Style with Sass or CSS, and write every design value as a token: `$spacing-05`, or `var(--cds-text-secondary)`.",
      internal_classes: [`${prefix}--*`],
      primitives: words("Grid FlexGrid Row Column Stack HStack VStack Section Content Layer Theme AspectRatio Heading Text"),
    },
    tokens: [...colors.map(([key, value]) => token("colors", key, value)), ...steps.map(([key, value]) => token("spacing", key, value))],
    themed_in_css: true,
    private_variables: `^--${prefix}-(?!(layer|field|border)(-[a-z]+)*$)`,
    breakpoints: Object.keys(layout.breakpoints),
    kinds: { alert: "InlineNotification", badge: "Tag", card: "Tile", "radio-group": "RadioButtonGroup", steps: "ProgressIndicator", switch: "Toggle", toast: "ToastNotification" },
  };
}
