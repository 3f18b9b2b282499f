import parser from "@typescript-eslint/parser";
import a11y from "eslint-plugin-jsx-a11y";

// The system's components, so that jsx-a11y checks them as the elements that they render.
const components = { Button: "button", Link: "a", TextField: "input" };

export default {
  files: ["**/*.{ts,tsx,js,jsx}"],
  languageOptions: { parser },
  linterOptions: { noInlineConfig: true },
  plugins: { "jsx-a11y": a11y },
  settings: { "jsx-a11y": { components } },
  rules: a11y.flatConfigs.recommended.rules,
};
