import { defineConfig, defineSemanticTokens, defineTokens } from "@pandacss/dev";

/** Turns `{ sm: "4px" }` into Panda's `{ sm: { value: "4px" } }`. */
function scale<Value>(values: Record<string, Value>): Record<string, { value: Value }> {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }]));
}

/** Ten colours, lightest first, as the shades 50 to 900. */
function shades(...colors: string[]) {
  return scale(Object.fromEntries(colors.map((color, step) => [step === 0 ? 50 : step * 100, color])));
}

/** Lengths of 4 px a step. */
function steps(...counts: number[]) {
  return scale(Object.fromEntries(counts.map((count) => [count, `${count / 4}rem`])));
}

/** A colour with a value for each theme: a palette shade, or a hex value where no shade fits. */
function themed(light: string, dark: string, description: string) {
  const resolve = (color: string) => (color.startsWith("#") ? color : `{colors.${color}}`);
  return { value: { base: resolve(light), _dark: resolve(dark) }, description };
}

function status(hue: string, meaning: string) {
  return {
    default: themed(`${hue}.600`, `${hue}.400`, `Fills, borders and icons: ${meaning}`),
    subtle: themed(`${hue}.50`, `${hue}.900`, `Backgrounds: ${meaning}`),
    text: themed(`${hue}.700`, `${hue}.300`, `Text: ${meaning}`),
  };
}

const tokens = defineTokens({
  colors: {
    ...scale({ transparent: "transparent", currentColor: "currentColor", inherit: "inherit" }),
    // The palette only defines the semantic colours below. Pages never use it.
    gray: shades("#f6f8f8", "#edf1f1", "#dde3e4", "#c0c9cb", "#a0adb0", "#758387", "#526065", "#2a353a", "#171f23", "#0d1316"),
    mint: shades("#e6fbf3", "#c5f6e3", "#98eecf", "#68e4b9", "#3bd9a4", "#17b888", "#0b916c", "#086b52", "#0a4b3b", "#0b2f27"),
    blue: shades("#ecf4ff", "#d6e7ff", "#b3d2ff", "#8dbcff", "#62a0fb", "#3b82f0", "#2166d6", "#1a51ad", "#173c7a", "#122545"),
    red: shades("#fff0f0", "#ffdcdc", "#ffbfbf", "#ffa0a0", "#f87d7d", "#e5484d", "#c4232c", "#a51d25", "#75191e", "#3d171a"),
    amber: shades("#fff6e0", "#ffeab8", "#fdd987", "#f9c75a", "#f0ad2b", "#d48c0b", "#a26204", "#834e06", "#5c380a", "#35260d"),
    green: shades("#ebf9ec", "#d0f1d4", "#aae4b2", "#83d791", "#58c46f", "#34a350", "#22823d", "#1b6631", "#174a27", "#132d1b"),
  },
  spacing: steps(0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 16),
  sizes: {
    ...steps(0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24, 32, 40, 48, 64),
    ...scale({ xs: "20rem", sm: "24rem", md: "28rem", lg: "32rem", xl: "36rem", "2xl": "42rem", "3xl": "48rem" }),
    ...scale({ "4xl": "56rem", "5xl": "64rem", "6xl": "72rem", prose: "65ch" }),
    ...scale({ full: "100%", fit: "fit-content", min: "min-content", max: "max-content" }),
    // Plain layout rather than design values, but strictTokens refuses whatever is not declared.
    ...scale({ "100%": "100%", "100vh": "100vh", "100dvh": "100dvh" }),
  },
  fonts: scale({
    sans: 'Inter, ui-sans-serif, system-ui, -apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, sans-serif',
    mono: 'ui-monospace, "SF Mono", Menlo, Consolas, "Liberation Mono", monospace',
  }),
  fontSizes: scale({ xs: "0.75rem", sm: "0.875rem", md: "1rem", lg: "1.125rem", xl: "1.5rem", "2xl": "2rem" }),
  fontWeights: scale({ regular: "400", medium: "500", semibold: "600" }),
  lineHeights: scale({ none: "1", tight: "1.25", normal: "1.5" }),
  letterSpacings: scale({ tight: "-0.02em", normal: "0em", wide: "0.06em" }),
  radii: scale({ sm: "0.375rem", md: "0.625rem", lg: "1rem", full: "9999px" }),
  borders: scale({ none: "none" }),
  borderWidths: scale({ 0: "0px", thin: "1px", thick: "2px" }),
  shadows: scale({
    sm: "0 1px 2px rgb(13 19 22 / 0.06)",
    md: "0 12px 32px -8px rgb(13 19 22 / 0.28), 0 2px 6px rgb(13 19 22 / 0.08)",
  }),
  durations: scale({ fast: "120ms", normal: "200ms" }),
  zIndex: scale({ raised: 1, sticky: 10, dialog: 100, toast: 200, tooltip: 300 }),
});

const semanticTokens = defineSemanticTokens({
  colors: {
    bg: {
      canvas: themed("gray.50", "gray.900", "The page"),
      surface: themed("#ffffff", "gray.800", "Cards, fields and dialogs"),
      subtle: themed("gray.100", "gray.700", "Wells, tracks and hovered rows"),
      inverse: themed("gray.900", "gray.50", "A block that stands out; its text is fg.inverse"),
    },
    fg: {
      default: themed("gray.900", "gray.50", "Text and icons"),
      muted: themed("gray.600", "gray.400", "Secondary text and icons"),
      inverse: themed("#ffffff", "gray.900", "Text on bg.inverse and on a status fill"),
      onAccent: themed("mint.900", "gray.900", "Text on accent.default"),
    },
    border: {
      default: themed("gray.200", "gray.700", "Dividers and card outlines"),
      strong: themed("gray.500", "gray.500", "The outline of a control"),
      focus: themed("blue.600", "blue.300", "The focus ring"),
    },
    accent: {
      ...status("mint", "the brand and the main action"),
      default: themed("mint.400", "mint.300", "Brand fills; too light for text or a focus ring"),
    },
    danger: status("red", "errors and destructive actions"),
    warning: status("amber", "needs attention"),
    success: status("green", "done, or money in"),
    info: status("blue", "neutral notices"),
  },
});

export default defineConfig({
  presets: ["@pandacss/preset-base"],
  strictTokens: true,
  preflight: { scope: ".vektos" },
  // With a JSX framework named, Panda also extracts the layout props that pages put on components.
  jsxFramework: "react",
  importMap: ["@vektos/ds", "styled-system"],
  include: ["./src/**/*.{ts,tsx}"],
  outdir: "styled-system",
  conditions: { extend: { dark: '[data-theme="dark"] &', light: '[data-theme="light"] &' } },
  theme: {
    tokens,
    semanticTokens,
    breakpoints: { sm: "640px", md: "768px", lg: "1024px", xl: "1280px" },
    keyframes: { rise: { from: { translate: "0 {spacing.2}" } } },
  },
  globalCss: {
    ".vektos": {
      bg: "bg.canvas",
      color: "fg.default",
      fontFamily: "sans",
      lineHeight: "normal",
      colorScheme: { base: "light", _dark: "dark" },
      "--global-color-border": "{colors.border.default}",
      "--global-color-placeholder": "{colors.fg.muted}",
    },
    "body.vektos": { margin: "0", minHeight: "100dvh" },
    // The second selector is for checkboxes, radios and switches, whose real input is transparent.
    ".vektos :is(:focus-visible, [data-part$=control][data-focus-visible])": {
      outline: "{borderWidths.thick} solid {colors.border.focus}",
      outlineOffset: "{borderWidths.thick}",
    },
  },
});
