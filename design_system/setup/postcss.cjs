/** Runs Panda, then fails the build on the report that tokens-only.ts leaves in its output. */
module.exports = (options) => ({
  postcssPlugin: "@vektos/ds",
  plugins: [
    ...require("@pandacss/dev/postcss")(options).plugins,
    {
      postcssPlugin: "@vektos/ds/tokens-only",
      AtRule: {
        "vektos-wrong-values": (report) => {
          throw new Error(`These values are not @vektos/ds tokens:\n${decodeURIComponent(report.params.slice(1, -1))}`);
        },
      },
    },
  ],
});
module.exports.postcss = true;
