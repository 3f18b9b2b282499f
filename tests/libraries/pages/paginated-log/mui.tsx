import { Pagination, Stack, Table, TableBody, TableCell, TableContainer, TableHead, TableRow, Typography } from "@mui/material";
import { columns, useLog } from "./state";

export default function Page() {
  const log = useLog();
  return (
    <Stack component="main" spacing={2} sx={{ p: 3 }}>
      <Typography variant="h4" component="h1">Audit log</Typography>
      <TableContainer>
        <Table aria-label="Entries">
          <TableHead><TableRow>{columns.map(({ key, title }) => <TableCell key={key}>{title}</TableCell>)}</TableRow></TableHead>
          <TableBody>{log.rows.map((row) => <TableRow key={row.id}>{columns.map(({ key }) => <TableCell key={key}>{row[key]}</TableCell>)}</TableRow>)}</TableBody>
        </Table>
      </TableContainer>
      <Typography>{log.showing}</Typography>
      <Pagination count={log.pages.length} page={log.page} onChange={(_, page) => log.setPage(page)} />
    </Stack>
  );
}
