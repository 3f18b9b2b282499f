import { Heading, Pagination, Stack, Text } from "@primer/react";
import { DataTable, Table } from "@primer/react/experimental";
import { columns, useLog } from "./state";

export default function Page() {
  const log = useLog();
  return (
    <Stack as="main" padding="spacious">
      <Heading as="h1">Audit log</Heading>
      <Table.Container>
        <Table.Title id="entries">Entries</Table.Title>
        <DataTable aria-labelledby="entries" data={log.rows} columns={columns.map(({ key, title }) => ({ field: key, header: title }))} />
      </Table.Container>
      <Text>{log.showing}</Text>
      <Pagination pageCount={log.pages.length} currentPage={log.page} showPages={{ narrow: false }} onPageChange={(event, page) => { event.preventDefault(); log.setPage(page); }} />
    </Stack>
  );
}
