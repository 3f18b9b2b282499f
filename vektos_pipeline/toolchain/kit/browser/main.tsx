// What the browser runs: the page in its wrappers, and `window.vektos`, by which Python drives it.
import "./axe.ts";
import { advance } from "./world.ts";
import "vektos:styles";
import { Suspense, use, useMemo, useSyncExternalStore, type ReactNode } from "react";
import { createRoot, type Root } from "react-dom/client";
import wrappers from "vektos:wrappers";
import Page from "vektos:page";
import { useSearchParams } from "../next/navigation.ts";
import { inspector } from "./inspector.ts";
import { PageBoundary } from "./places.ts";
import { applyTheme, type Shell, type Theme } from "./theme.ts";

let root: Root | undefined;

/** Gives the page the props that Next.js does, and awaits it if it is a server component. */
function Route(): ReactNode {
  const search = useSearchParams();
  const content = useMemo(() => {
    const props = { params: Promise.resolve({}), searchParams: Promise.resolve(Object.fromEntries(search)) };
    return Page.constructor?.name === "AsyncFunction" ? <Awaited result={Page(props) as Promise<ReactNode>} /> : <Page {...props} />;
  }, [search]);
  return <Suspense>{content}</Suspense>;
}

function Awaited({ result }: { result: Promise<ReactNode> }): ReactNode {
  return use(result);
}

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

function watchPreference(changed: () => void): () => void {
  prefersDark.addEventListener("change", changed);
  return () => prefersDark.removeEventListener("change", changed);
}

/** The theme changes while a page is open too, when what a step has opened is audited. */
function Wrapped(): ReactNode {
  const theme = useSyncExternalStore(watchPreference, () => prefersDark.matches) ? "dark" : "light";
  const page = useMemo(() => <PageBoundary><Route /></PageBoundary>, []);
  return wrappers.reduceRight((inner, { Wrapper, themed }) => <Wrapper {...(themed && { theme })}>{inner}</Wrapper>, page);
}

function render(): void {
  root?.unmount();
  root = createRoot(document.getElementById("vektos-root")!);
  root.render(<Wrapped />);
}

/** Shows the page afresh, as on a first visit. */
async function mount(shell: Shell, theme: Theme): Promise<void> {
  localStorage.clear();
  sessionStorage.clear();
  document.body.className = shell.body_class;
  applyTheme(shell, theme);
  render();
  await advance(100);
  // A provider may have set its own default.
  applyTheme(shell, theme);
}

// The document is never left. A link or form that would load this site again starts the page anew.
navigation.addEventListener("navigate", (event) => {
  if (event.destination.sameDocument) return;
  event.preventDefault();
  if (new URL(event.destination.url).origin !== location.origin || event.downloadRequest !== null) return;
  setTimeout(() => {
    history.pushState(null, "", event.destination.url);
    render();
  });
});

const vektos = { mount, applyTheme, advance, ...inspector };
Object.defineProperty(window, "vektos", { value: Object.freeze(vektos) });
