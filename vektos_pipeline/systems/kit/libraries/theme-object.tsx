// The general path, for a library with no adapter: the object that some provider is given as `theme`.
import { Component, createContext, useContext } from "react";
import { leaves, type Children, type Design } from "./adapter.ts";

interface Fiber {
  return: Fiber | null;
  memoizedProps?: { theme?: unknown; isModule?: boolean } | null;
}

const Found = createContext<Fiber["memoizedProps"]>(null);
const isObject = (value: unknown) => typeof value === "object" && value !== null;

function Holder({ children }: Children & { theme: object; isModule: boolean }) {
  return children;
}

/** With `isModule`, the value is all that a module exports: `colors`, `spacing` and so on. */
export function Provider({ value, isModule, children }: Children & { value: object; isModule: boolean }) {
  return <Holder theme={value} isModule={isModule}>{children}</Holder>;
}

/** Each library has a context of its own for the theme, so the tree above is searched instead. */
export default class Themed extends Component<Children> {
  override render() {
    let fiber = (this as unknown as { _reactInternals: Fiber | null })["_reactInternals"];
    while (fiber && !isObject(fiber.memoizedProps?.theme)) fiber = fiber.return;
    return <Found.Provider value={fiber?.memoizedProps}>{this.props.children}</Found.Provider>;
  }
}

export function useDesign(): Design {
  const { theme, isModule } = useContext(Found) ?? {};
  const root = isModule ? "" : "theme.";
  return {
    library: {
      name: "theme object",
      advice: "Take every design value from the theme, by the paths that the tokens are listed under.",
      packages: ["styled-components", "@emotion/react", "@emotion/styled"],
      members: isModule
        ? { "[^#]*(theme|token)[^#]*#": "" }
        : { "theme#|props#theme\\.|[^#]*#useTheme\\(\\)\\.(theme\\.)?|[^#]*theme[^#]*#(\\w*[tT]heme|default)\\.": root },
      token_objects: Object.entries(theme ?? {}).filter(([, group]) => typeof group === "object").map(([key]) => `${root}${key}.`),
    },
    // Without a category, it is told from the name and the value.
    tokens: leaves(theme).map(([name, value]) => ({ category: "", name, value, path: root + name })),
  };
}
