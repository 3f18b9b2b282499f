import { Content, Heading, PaginationNav, Stack, Table, TableBody, TableCell, TableHead, TableHeader, TableRow } from "@carbon/react";
import { columns, useLog } from "./state";

export default function Page() {
  const log = useLog();
  return (
    <Content><Stack gap={6}>
      <Heading>Audit log</Heading>
      <Table aria-label="Entries">
        <TableHead><TableRow>{columns.map(({ key, title }) => <TableHeader key={key}>{title}</TableHeader>)}</TableRow></TableHead>
        <TableBody>{log.rows.map((row) => <TableRow key={row.id}>{columns.map(({ key }) => <TableCell key={key}>{row[key]}</TableCell>)}</TableRow>)}</TableBody>
      </Table>
      <p>{log.showing}</p>
      <PaginationNav size="md" totalItems={log.pages.length} itemsShown={5} page={log.page - 1} onChange={(index) => log.setPage(index + 1)} />
    </Stack></Content>
  );
}
