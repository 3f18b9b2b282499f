export default {
  rules: {
    "color-named": "never",
    "color-no-hex": true,
    "function-disallowed-list": ["rgb", "rgba", "hsl", "hsla", "oklch"],
    "unit-disallowed-list": [["px", "rem", "em"], { ignoreMediaFeatureNames: { px: ["/width/"] } }],
  },
};
