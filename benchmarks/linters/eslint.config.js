import panda from "@pandacss/eslint-plugin";

import a11y from "./a11y.config.js";

export default [
  a11y,
  {
    files: a11y.files,
    plugins: { "@pandacss": panda },
    rules: {
      "@pandacss/no-escape-hatch": "error",
      "@pandacss/no-hardcoded-color": "error",
      "@pandacss/no-invalid-nesting": "error",
      "@pandacss/no-invalid-token-paths": "error",
    },
  },
];
