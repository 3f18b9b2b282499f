import { useState } from "react";
import { Badge, Button, Card, Checkbox, Dialog, EmptyState, Heading, Pagination, Select, Stack, Table, Text, TextField, Toast } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { orders as firstOrders } from "../fixtures/data";

const pageSize = 5;
const tones = { "On hold": "warning", Picking: "info", Packed: "success" } as const;
const statusOptions = ["All", ...Object.keys(tones)].map((value) => ({ value, label: value }));
const picker = css({ display: "grid", placeItems: "center", boxSize: "6", bg: "accent.subtle", color: "accent.text", borderRadius: "full", fontSize: "xs", fontWeight: "semibold" });

export function Orders() {
  const [orders, setOrders] = useState(firstOrders);
  const [search, setSearch] = useState("");
  const [status, setStatus] = useState("All");
  const [page, setPage] = useState(1);
  const [selected, setSelected] = useState<string[]>([]);
  const [asking, setAsking] = useState(false);
  const [released, setReleased] = useState(false);

  const query = search.trim().toLowerCase();
  const matches = orders.filter((order) => (status === "All" || order.status === status) && [order.id, order.customer].some((text) => text.toLowerCase().includes(query)));
  const pageCount = Math.max(1, Math.ceil(matches.length / pageSize));
  const current = Math.min(page, pageCount);

  function release() {
    setOrders(orders.map((order) => (selected.includes(order.id) ? { ...order, status: "Picking" } : order)));
    setSelected([]);
    setAsking(false);
    setReleased(true);
  }

  return (
    <Card as="section" size="sm">
      <Stack gap="2">
        <Stack direction="row" gap="2" align="end" wrap>
          <Heading size="md" mr="auto">Orders</Heading>
          <TextField label="Search orders" type="search" width="48" value={search} onValueChange={(value) => { setSearch(value); setPage(1); }} />
          <Select label="Status" width="32" options={statusOptions} value={status} onValueChange={(value) => { setStatus(value); setPage(1); }} />
        </Stack>
        {selected.length > 0 && (
          <div className={css({ display: "flex", alignItems: "center", justifyContent: "space-between", px: "3", py: "1", bg: "accent.subtle", borderRadius: "md" })}>
            <Text size="sm" weight="medium" role="status">{selected.length} selected</Text>
            <Button size="sm" onClick={() => setAsking(true)}>Release</Button>
          </div>
        )}
        {matches.length === 0 ? (
          <EmptyState headingLevel={3} title="No orders match" />
        ) : (
          <>
            <Table
              caption="Orders"
              rows={matches.slice((current - 1) * pageSize, current * pageSize)}
              rowKey={(row) => row.id}
              columns={[
                {
                  header: "Pick",
                  cell: (row) => row.status === "On hold" && (
                    <div className={css({ position: "relative" })}>
                      <Checkbox
                        label={<span className={css({ srOnly: true })}>Pick {row.id}</span>}
                        checked={selected.includes(row.id)}
                        onCheckedChange={(checked) => setSelected(checked ? [...selected, row.id] : selected.filter((id) => id !== row.id))}
                      />
                    </div>
                  ),
                },
                { header: "Order", cell: (row) => <Text mono numeric>{row.id}</Text> },
                { header: "Customer", cell: (row) => row.customer },
                { header: "Carrier", cell: (row) => row.carrier },
                { header: "Status", cell: (row) => <Badge tone={tones[row.status]}>{row.status}</Badge> },
                { header: "Picker", cell: (row) => <span className={picker}>{row.picker}</span> },
              ]}
            />
            <Pagination page={current} pageCount={pageCount} onPageChange={setPage} />
          </>
        )}
      </Stack>
      <Dialog
        open={asking}
        onOpenChange={setAsking}
        title="Release for picking?"
        description={`This takes ${selected.join(", ")} off hold.`}
        actions={
          <>
            <Button variant="secondary" onClick={() => setAsking(false)}>Cancel</Button>
            <Button onClick={release}>Release orders</Button>
          </>
        }
      />
      <Toast open={released} onOpenChange={setReleased} title="Orders released" />
    </Card>
  );
}
