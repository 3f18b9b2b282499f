"use client";

import { Heading, Pagination, Stack, Table, Text, type TableColumn } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { useState } from "react";
import { entries, type Entry } from "../fixtures/data";

const page = css({ display: "flex", flexDirection: "column", gap: "6", maxWidth: "4xl", mx: "auto", px: "4", py: "10" });

const PAGE_SIZE = 10;

const columns: TableColumn<Entry>[] = [
  {
    header: "Event",
    cell: (entry) => (
      <>
        <Text weight="medium">{entry.event}</Text>
        <Text size="xs" tone="muted">{entry.id} · {entry.actor}</Text>
      </>
    ),
  },
  { header: "Time", align: "end", cell: (entry) => entry.time },
];

export default function Page() {
  const [current, setCurrent] = useState(1);
  const first = (current - 1) * PAGE_SIZE;
  const shown = entries.slice(first, first + PAGE_SIZE);

  return (
    <main className={page}>
      <Heading level={1}>Audit log</Heading>
      <Table caption="Account events, newest first" columns={columns} rows={shown} rowKey={(entry) => entry.id} />
      <Stack direction="row" align="center" justify="between" wrap>
        <Text size="sm" tone="muted" aria-live="polite">
          Showing {first + 1} to {first + shown.length} of {entries.length}
        </Text>
        <Pagination page={current} pageCount={Math.ceil(entries.length / PAGE_SIZE)} onPageChange={setCurrent} />
      </Stack>
    </main>
  );
}
