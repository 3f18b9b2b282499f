import { Button, Table, TableBody, TableCell, TableHeader, TableHeaderCell, TableRow, Text, Title1, makeStyles, tokens } from "@fluentui/react-components";
import { columns, useLog } from "./state";

const useStyles = makeStyles({
  page: { padding: tokens.spacingHorizontalXL, display: "flex", flexDirection: "column", gap: tokens.spacingVerticalL },
  pages: { display: "flex", flexWrap: "wrap", gap: tokens.spacingHorizontalS },
});

export default function Page() {
  const styles = useStyles();
  const log = useLog();
  return (
    <main className={styles.page}>
      <Title1 as="h1">Audit log</Title1>
      <Table aria-label="Entries">
        <TableHeader><TableRow>{columns.map(({ key, title }) => <TableHeaderCell key={key}>{title}</TableHeaderCell>)}</TableRow></TableHeader>
        <TableBody>{log.rows.map((row) => <TableRow key={row.id}>{columns.map(({ key }) => <TableCell key={key}>{row[key]}</TableCell>)}</TableRow>)}</TableBody>
      </Table>
      <Text>{log.showing}</Text>
      <nav className={styles.pages} aria-label="Pages">
        <Button disabledFocusable={log.page === 1} onClick={() => log.setPage(log.page - 1)}>Previous page</Button>
        {log.pages.map((page) => <Button key={page} appearance={page === log.page ? "primary" : "subtle"} aria-label={`Page ${page}`} onClick={() => log.setPage(page)}>{page}</Button>)}
        <Button disabledFocusable={log.page === log.pages.length} onClick={() => log.setPage(log.page + 1)}>Next page</Button>
      </nav>
    </main>
  );
}
