// React DOM and axe are most of the code in every page. The browser gets them apart, and so compiles them once.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import type { Plugin } from "esbuild";
import { literally, once, type Site } from "./site.ts";

export const reactDomFolder = once((site) => path.dirname(createRequire(path.join(site.app, "page.js")).resolve("react-dom/package.json")));

/** React 19 has moved it to the first of these. */
const rendererFile = once((site) => ["react-dom-client", "react-dom"].map((name) => path.join(reactDomFolder(site), `cjs/${name}.development.js`)).find(existsSync));

/** The script that runs before each page. It only defines two functions, which the page calls. */
export function preamble(site: Site): string {
  const file = rendererFile(site);
  const axe = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
  return `window.loadAxe = function () {${axe}\n}; window.loadReactDom = function (exports, require, process) {${file ? readFileSync(file, "utf8") : ""}\n};`;
}

/** Stands in for the renderer's module with a call of the preamble's function. */
export function sharedReactDom(site: Site): Plugin {
  return {
    name: "shared-react-dom",
    setup(bundler) {
      const file = rendererFile(site);
      if (!file) return;
      const imports = new Set(readFileSync(file, "utf8").match(/(?<=\brequire\()["'][^"']+["']/g));
      const modules = [...imports].map((name) => `${name}: () => require(${name})`);
      const contents = `const modules = {${modules}}; loadReactDom(exports, (name) => modules[name](), { env: { NODE_ENV: "development" } });`;
      bundler.onLoad({ filter: new RegExp(`^${literally(file)}$`) }, () => ({ contents, resolveDir: path.dirname(file) }));
    },
  };
}
