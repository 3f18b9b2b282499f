// Mounts the app's providers round an adapter, and keeps what the adapter says.
import { Component, type ComponentType } from "react";
import { createRoot } from "react-dom/client";
import Themed, { Provider, useDesign } from "vektos:adapter";
import * as source from "vektos:theme";
import type { Children, Design } from "./adapter.ts";

/** The theme among a module's exports, by its name. A module of scales has none. */
function exportedTheme(scheme: string): unknown {
  const objects = Object.entries(source).filter(([, value]) => typeof value === "object");
  const names = [new RegExp(`^${scheme}(_?theme)?$|^theme_?${scheme}$`, "i"), /^(default|theme|system)$/, /^(?!.*dark).*(theme|system|config)/i];
  return names.map((name) => objects.find(([key]) => name.test(key))?.[1]).find(Boolean);
}

/** `isApp` says that the source's default export mounts the providers. */
export async function probe(scheme: string, isApp: boolean): Promise<Design> {
  const { promise, resolve, reject } = Promise.withResolvers<Design>();
  let design: Design | undefined;

  function Reader() {
    design = useDesign();
    return null;
  }
  class Boundary extends Component<Children> {
    override state = { failed: false };
    static getDerivedStateFromError = (error: unknown) => (reject(error), { failed: true });
    override render = () => (this.state.failed ? null : this.props.children);
  }

  const Providers = source.default as ComponentType<Children & { theme: string }>;
  const inside = <Themed><Reader /></Themed>;
  const theme = isApp ? undefined : exportedTheme(scheme);
  const root = createRoot(document.body.appendChild(document.createElement("div")));
  root.render(<Boundary>{isApp ? <Providers theme={scheme}>{inside}</Providers> : <Provider value={theme ?? { ...source }} isModule={!theme}>{inside}</Provider>}</Boundary>);

  // Providers change the mode in effects, so it is read once it has stayed the same for some turns.
  let [turns, quiet, last] = [0, 0, design];
  const timer = setInterval(() => {
    [turns, quiet, last] = [turns + 1, design === last ? quiet + 1 : 0, design];
    if (design && (quiet > 4 || turns > 200)) resolve(design);
    else if (turns > 200) reject(new Error("its providers never show their children"));
  }, 10);
  return promise.finally(() => (clearInterval(timer), root.unmount()));
}
