// The pages router's `useRouter`.
import { usePathname, useRouter as useNavigation, useSearchParams } from "./navigation.ts";

type Href = string | { pathname?: string; query?: Record<string, string> };

const format = (href: Href) => (typeof href === "string" ? href : `${href.pathname ?? location.pathname}?${new URLSearchParams(href.query)}`);
const events = { on() {}, off() {} };

export function useRouter() {
  const [router, pathname, search] = [useNavigation(), usePathname(), useSearchParams()];
  return {
    ...router,
    push: async (href: Href) => router.push(format(href)),
    replace: async (href: Href) => router.replace(format(href)),
    pathname,
    route: pathname,
    asPath: pathname + location.search,
    query: Object.fromEntries(search),
    isReady: true,
    events,
  };
}
