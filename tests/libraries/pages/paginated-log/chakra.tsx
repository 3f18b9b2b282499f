import { Button, ButtonGroup, Heading, IconButton, Pagination, Stack, Table, Text } from "@chakra-ui/react";
import { columns, useLog } from "./state";

export default function Page() {
  const log = useLog();
  return (
    <Stack as="main" gap="4" p="6">
      <Heading as="h1" size="2xl">Audit log</Heading>
      <Table.ScrollArea>
        <Table.Root>
          <Table.Header><Table.Row>{columns.map(({ key, title }) => <Table.ColumnHeader key={key}>{title}</Table.ColumnHeader>)}</Table.Row></Table.Header>
          <Table.Body>{log.rows.map((row) => <Table.Row key={row.id}>{columns.map(({ key }) => <Table.Cell key={key}>{row[key]}</Table.Cell>)}</Table.Row>)}</Table.Body>
        </Table.Root>
      </Table.ScrollArea>
      <Text color="fg.muted">{log.showing}</Text>
      <Pagination.Root count={log.total} pageSize={10} page={log.page} onPageChange={({ page }) => log.setPage(page)}>
        <ButtonGroup variant="ghost" size="sm" wrap="wrap">
          <Pagination.PrevTrigger asChild><Button>Previous</Button></Pagination.PrevTrigger>
          <Pagination.Items render={({ value }) => <IconButton variant={{ base: "ghost", _selected: "outline" }}>{value}</IconButton>} />
          <Pagination.NextTrigger asChild><Button>Next</Button></Pagination.NextTrigger>
        </ButtonGroup>
      </Pagination.Root>
    </Stack>
  );
}
