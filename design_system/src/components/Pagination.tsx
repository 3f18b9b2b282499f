"use client";

import { Pagination as Ark } from "@ark-ui/react/pagination";
import type { ComponentProps } from "react";
import { css } from "../../styled-system/css";
import { govern, type GovernedProps, type Withheld } from "../governed";
import { Icon } from "../internal/Icon";

const bar = css.raw({ display: "flex", flexWrap: "wrap", alignItems: "center", gap: "1" });

const item = css({
  display: "grid",
  placeItems: "center",
  minWidth: "8",
  height: "8",
  px: "1",
  borderRadius: "sm",
  color: "fg.default",
  fontSize: "sm",
  fontWeight: "medium",
  fontVariantNumeric: "tabular-nums",
  cursor: "pointer",
  "&:hover:not([aria-current])": { bg: "bg.subtle" },
  _currentPage: { bg: "bg.inverse", color: "fg.inverse" },
  _disabled: { opacity: 0.4, cursor: "not-allowed" },
});

const translations = {
  rootLabel: "Pagination",
  prevTriggerLabel: "Previous page",
  nextTriggerLabel: "Next page",
  itemLabel: ({ page }: { page: number }) => `Page ${page}`,
};

export interface PaginationProps extends Omit<ComponentProps<"nav">, Withheld | "children">, GovernedProps {
  /** The current page, from 1. */
  page: number;
  /** How many pages there are. */
  pageCount: number;
  /** Called with the page to show. */
  onPageChange: (page: number) => void;
}

/**
 * Moves through pages of records, with buttons named "Previous page", "Page 2" and "Next page".
 *
 * @example
 * <Pagination page={2} pageCount={8} onPageChange={console.log} />
 */
export function Pagination({ page, pageCount, onPageChange, ...rest }: PaginationProps) {
  return (
    <Ark.Root
      {...govern(rest, bar)}
      ids={{ root: rest.id }}
      page={page}
      count={pageCount}
      pageSize={1}
      translations={translations}
      onPageChange={(change) => onPageChange(change.page)}
    >
      <Ark.PrevTrigger className={item}>
        <Icon name="left" />
      </Ark.PrevTrigger>
      <Ark.Context>
        {({ pages }) =>
          pages.map((entry, index) =>
            entry.type === "page" ? (
              <Ark.Item key={entry.value} {...entry} className={item}>
                {entry.value}
              </Ark.Item>
            ) : (
              <Ark.Ellipsis key={`gap-${index}`} index={index} className={css({ px: "1", color: "fg.muted" })}>
                …
              </Ark.Ellipsis>
            ),
          )
        }
      </Ark.Context>
      <Ark.NextTrigger className={item}>
        <Icon name="right" />
      </Ark.NextTrigger>
    </Ark.Root>
  );
}
