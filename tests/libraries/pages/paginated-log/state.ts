import { useState } from "react";
import { entries } from "../fixtures/data";

export const columns = [
  { key: "id", title: "Id" },
  { key: "time", title: "Time" },
  { key: "actor", title: "Actor" },
  { key: "event", title: "Event" },
] as const;

export function useLog() {
  const [page, setPage] = useState(1);
  const total = entries.length;
  const rows = entries.slice((page - 1) * 10, page * 10);
  const showing = `Showing ${(page - 1) * 10 + 1} to ${Math.min(page * 10, total)} of ${total}`;
  const pages = Array.from({ length: Math.ceil(total / 10) }, (_, index) => index + 1);
  return { page, setPage, pages, total, rows, showing };
}
