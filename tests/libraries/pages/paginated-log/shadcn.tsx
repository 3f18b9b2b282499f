"use client";

import { Pagination, PaginationContent, PaginationItem, PaginationLink, PaginationNext, PaginationPrevious } from "@/components/ui/pagination";
import { Table, TableBody, TableCell, TableHead, TableHeader, TableRow } from "@/components/ui/table";
import { columns, useLog } from "./state";

export default function Page() {
  const log = useLog();
  return (
    <main className="mx-auto flex max-w-xl flex-col gap-4 p-6">
      <h1 className="text-2xl font-semibold">Audit log</h1>
      <Table>
        <TableHeader><TableRow>{columns.map(({ key, title }) => <TableHead key={key}>{title}</TableHead>)}</TableRow></TableHeader>
        <TableBody>{log.rows.map((row) => <TableRow key={row.id}>{columns.map(({ key }) => <TableCell key={key}>{row[key]}</TableCell>)}</TableRow>)}</TableBody>
      </Table>
      <p className="text-sm text-muted-foreground">{log.showing}</p>
      <Pagination>
        <PaginationContent>
          <PaginationItem><PaginationPrevious href="#" aria-disabled={log.page === 1} onClick={() => log.setPage(Math.max(log.page - 1, 1))} /></PaginationItem>
          {log.pages.map((page) => <PaginationItem key={page}><PaginationLink href="#" aria-label={`Page ${page}`} isActive={page === log.page} onClick={() => log.setPage(page)}>{page}</PaginationLink></PaginationItem>)}
          <PaginationItem><PaginationNext href="#" aria-disabled={log.page === log.pages.length} onClick={() => log.setPage(Math.min(log.page + 1, log.pages.length))} /></PaginationItem>
        </PaginationContent>
      </Pagination>
    </main>
  );
}
