import { definePlugin, type Config } from "@pandacss/dev";
import { layoutProps } from "../src/layout-props";

/** For each style property and shorthand that takes tokens, the names it takes. */
type Scales = ReadonlyMap<string, ReadonlySet<string>>;

const SYSTEM_IMPORT = /import\s*\{([^}]*)\}\s*from\s*["']@vektos\/ds["']/g;
const CONDITION = /^(?:base$|_|@|(?:sm|md|lg|xl)(?:$|[A-Z]))|&/;
const DELIBERATE = /^(?:\[.*\]|var\(--.*\)|auto|inherit|initial|unset|revert|revert-layer)$/;

/** Finds the values that are no tokens. `strictTokens` only changes types, which bundlers do not read. */
export function tokensOnly() {
  let scales: Scales = new Map();
  let components = new Set<string>();
  const problemsByFile = new Map<string, string[]>();

  return definePlugin({
    name: "vektos-tokens-only",
    hooks: {
      "context:created": ({ ctx }) => {
        scales = scalesOf(ctx.config);
      },
      "parser:before": ({ content }) => {
        components = new Set([...content.matchAll(SYSTEM_IMPORT)].flatMap((match) => match[1]?.match(/\w+/g) ?? []));
      },
      "parser:after": ({ filePath, result }) => {
        // Panda reads every component's props as styles, but another library's `width` is not ours to judge.
        const styles = (result?.toArray() ?? []).flatMap<unknown>(({ type, name = "", data }) =>
          type === "css" || type === "cva" || type === "sva" ? data : components.has(name) ? data.map(placement) : [],
        );
        problemsByFile.set(filePath, [...new Set(wrongValues(styles, "", scales))]);
      },
      // Panda swallows what a hook throws, so the report travels in the CSS to postcss.cjs, which can throw.
      "cssgen:done": ({ artifact, content }) => {
        const lines = [...problemsByFile].flatMap(([file, problems]) => problems.map((problem) => `${file}: ${problem}`));
        if (artifact !== "styles.css" || lines.length === 0) return content;
        return `${content}\n@vektos-wrong-values "${encodeURIComponent(lines.join("\n"))}";`;
      },
    },
  });
}

function placement(props: Record<string, unknown>) {
  return Object.fromEntries(layoutProps.map((name) => [name, props[name]]));
}

function* wrongValues(value: unknown, property: string, scales: Scales): Generator<string> {
  if (Array.isArray(value)) {
    for (const item of value) yield* wrongValues(item, property, scales);
  } else if (typeof value === "object" && value !== null) {
    for (const [key, inner] of Object.entries(value)) {
      // A recipe's variant may share a property's name; these two places hold its choices, not styles.
      if (key === "defaultVariants" || (property === "compoundVariants" && key !== "css")) continue;
      yield* wrongValues(inner, CONDITION.test(key) ? property : key, scales);
    }
  } else if (typeof value === "string" || typeof value === "number") {
    const names = scales.get(property);
    const plain = String(value).replace(/\s*!(?:important)?$/, "");
    const token = plain.replace(/^-/, "").replace(/\/\d+$/, "");
    if (names && !names.has(plain) && !names.has(token) && !DELIBERATE.test(plain)) yield `${property}: ${JSON.stringify(value)}`;
  }
}

function scalesOf({ theme, utilities = {} }: Config): Scales {
  const namesIn = (category: string) =>
    [theme?.tokens, theme?.semanticTokens].flatMap((tokens) => tokenNames(Reflect.get(tokens ?? {}, category) ?? {}));
  const scales = new Map<string, ReadonlySet<string>>();
  for (const [property, utility] of Object.entries(utilities)) {
    const { values, shorthand = [] } = utility as { values?: unknown; shorthand?: string | string[] };
    const tokens = typeof values === "string" ? namesIn(values) : [];
    // A function adds keywords, such as `1/2`, to the scales that it asks for.
    const lookUp = (category: string) => {
      tokens.push(...namesIn(category));
      return {};
    };
    const keywords = typeof values === "function" ? Object.keys(values(lookUp)) : [];
    if (tokens.length === 0) continue;
    for (const name of [property, shorthand].flat()) scales.set(name, new Set([...tokens, ...keywords]));
  }
  return scales;
}

function tokenNames(group: object): string[] {
  return Object.entries(group).flatMap(([name, entry]) =>
    "value" in entry ? [name] : tokenNames(entry).map((inner) => `${name}.${inner}`),
  );
}
