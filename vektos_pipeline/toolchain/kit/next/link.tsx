import type { ComponentProps, ReactElement } from "react";
import { useRouter } from "./navigation.ts";

export interface LinkProps {
  href: string | { pathname?: string; query?: Record<string, string | number | boolean>; hash?: string };
  replace?: boolean;
  scroll?: boolean;
  prefetch?: boolean | null;
  passHref?: boolean;
}

function format(href: LinkProps["href"]): string {
  if (typeof href === "string") return href;
  const query = new URLSearchParams(Object.entries(href.query ?? {}).map(([name, value]) => [name, String(value)]));
  return `${href.pathname ?? ""}${query.size > 0 ? `?${query}` : ""}${href.hash?.replace(/^#?/, "#") ?? ""}`;
}

export default function Link(props: LinkProps & Omit<ComponentProps<"a">, "href">): ReactElement {
  const { href, replace, scroll: _scroll, prefetch: _prefetch, passHref: _passHref, onClick, ...rest } = props;
  const router = useRouter();
  return (
    <a
      {...rest}
      href={format(href)}
      onClick={(event) => {
        onClick?.(event);
        if (event.defaultPrevented) return;
        event.preventDefault();
        router[replace ? "replace" : "push"](format(href));
      }}
    />
  );
}
