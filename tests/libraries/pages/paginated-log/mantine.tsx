import { Pagination, Stack, Table, Text, Title } from "@mantine/core";
import { columns, useLog } from "./state";

export default function Page() {
  const log = useLog();
  return (
    <Stack component="main" p="lg">
      <Title order={1}>Audit log</Title>
      <Table striped>
        <Table.Thead><Table.Tr>{columns.map(({ key, title }) => <Table.Th key={key}>{title}</Table.Th>)}</Table.Tr></Table.Thead>
        <Table.Tbody>{log.rows.map((row) => <Table.Tr key={row.id}>{columns.map(({ key }) => <Table.Td key={key}>{row[key]}</Table.Td>)}</Table.Tr>)}</Table.Tbody>
      </Table>
      <Text size="sm" c="dimmed">{log.showing}</Text>
      <Pagination total={log.pages.length} value={log.page} onChange={log.setPage} getItemProps={(page) => ({ "aria-label": `Page ${page}` })} getControlProps={(control) => ({ "aria-label": `${control} page` })} />
    </Stack>
  );
}
