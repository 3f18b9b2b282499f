import { useMemo, useSyncExternalStore } from "react";

export type ReadonlyURLSearchParams = URLSearchParams;

interface Router {
  push(href: string, options?: { scroll?: boolean }): void;
  replace(href: string, options?: { scroll?: boolean }): void;
  prefetch(href: string): void;
  back(): void;
  forward(): void;
  refresh(): void;
}

function go(how: "pushState" | "replaceState", href: string): void {
  if (new URL(href, location.href).origin === location.origin) history[how](null, "", href);
}

const router: Router = {
  push: (href) => go("pushState", href),
  replace: (href) => go("replaceState", href),
  prefetch() {},
  back: () => history.back(),
  forward: () => history.forward(),
  refresh() {},
};

function subscribe(notify: () => void): () => void {
  navigation.addEventListener("currententrychange", notify);
  return () => navigation.removeEventListener("currententrychange", notify);
}

export function useRouter(): Router {
  return router;
}

export function usePathname(): string {
  return useSyncExternalStore(subscribe, () => location.pathname);
}

export function useSearchParams(): ReadonlyURLSearchParams {
  const search = useSyncExternalStore(subscribe, () => location.search);
  return useMemo(() => new URLSearchParams(search), [search]);
}

export function useParams<Params = Record<string, string | string[]>>(): Params {
  return {} as Params;
}

export function redirect(href: string): never {
  throw new Error(`The page redirects to ${href}.`);
}

export function notFound(): never {
  throw new Error("The page calls notFound().");
}

export function useSelectedLayoutSegments(): string[] {
  return usePathname().split("/").filter(Boolean);
}

export function useSelectedLayoutSegment(): string | null {
  return useSelectedLayoutSegments()[0] ?? null;
}

/** Style registries call it. There is no server here, and so nothing to insert. */
export function useServerInsertedHTML(_render: () => unknown): void {}
