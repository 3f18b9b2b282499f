// What a package really exports and defines, found by running it rather than by reading its types.
// Usage: node oracle.mjs BUNDLE.cjs, where the bundle exports `ui` and perhaps `tokens`.
import { createRequire } from "node:module";

const { ui, tokens } = createRequire(import.meta.url)(process.argv[2]);

const RENDERED = new Set(["react.forward_ref", "react.memo", "react.lazy"]);

function componentsIn(holder, path) {
  return Object.entries(holder).flatMap(([name, value]) => {
    if (!/^[A-Z]/.test(name) || Object(value) !== value || value.Provider || path.length > 2) return [];
    const renders = typeof value === "function" || RENDERED.has(value.$$typeof?.description);
    return [...(renders ? [[...path, name].join(".")] : []), ...componentsIn(value, [...path, name])];
  });
}

/** The names in a Tailwind or Panda theme, without their scale's. */
function leaves(node, path) {
  if (Object(node) !== node || Array.isArray(node) || "value" in node) return [path.filter((key) => key !== "DEFAULT")];
  return Object.entries(node).flatMap(([key, child]) => leaves(child, [...path, key]));
}

const { scales = [], separator } = tokens ?? {};
const names = scales.flatMap((scale) => leaves(scale, []).map((path) => path.join(separator) || "DEFAULT"));
console.log(JSON.stringify({ components: componentsIn(ui, []), tokens: names }));
