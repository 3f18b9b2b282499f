"use client";

import { useState } from "react";
import { Badge, Button, Checkbox, Dialog, EmptyState, Pagination, Select, Stack, Table, Text, TextField, Toast } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { orders as firstOrders } from "../fixtures/data";

const pageSize = 5;
const statusTone = { "On hold": "warning", Picking: "info", Packed: "success" } as const;
const statusOptions = ["All", ...Object.keys(statusTone)].map((name) => ({ value: name, label: name }));
const picker = css({ display: "grid", placeItems: "center", boxSize: "6", bg: "accent.subtle", color: "accent.text", borderRadius: "full", fontSize: "xs", fontWeight: "medium" });

export function Orders() {
  const [orders, setOrders] = useState(firstOrders);
  const [search, setSearch] = useState("");
  const [status, setStatus] = useState("All");
  const [wantedPage, setWantedPage] = useState(1);
  const [selected, setSelected] = useState<string[]>([]);
  const [confirming, setConfirming] = useState(false);
  const [released, setReleased] = useState(false);

  const query = search.trim().toLowerCase();
  const matches = orders.filter((order) => (status === "All" || order.status === status) && [order.id, order.customer].some((text) => text.toLowerCase().includes(query)));
  const pageCount = Math.max(1, Math.ceil(matches.length / pageSize));
  const page = Math.min(wantedPage, pageCount);

  function release() {
    setOrders(orders.map((order) => (selected.includes(order.id) ? { ...order, status: "Picking" } : order)));
    setSelected([]);
    setConfirming(false);
    setReleased(true);
  }

  return (
    <>
      <div className={css({ display: "grid", gridTemplateColumns: { base: "1fr", sm: "2fr 1fr" }, gap: "2" })}>
        <TextField
          label="Search orders"
          type="search"
          value={search}
          onValueChange={(text) => {
            setSearch(text);
            setWantedPage(1);
          }}
        />
        <Select
          label="Status"
          options={statusOptions}
          value={status}
          onValueChange={(value) => {
            setStatus(value);
            setWantedPage(1);
          }}
        />
      </div>
      {selected.length > 0 && (
        <div className={css({ display: "flex", alignItems: "center", justifyContent: "space-between", px: "3", py: "2", bg: "accent.subtle", borderRadius: "md" })}>
          <Text role="status" size="sm" weight="medium">{selected.length} selected</Text>
          <Button size="sm" onClick={() => setConfirming(true)}>Release</Button>
        </div>
      )}
      {matches.length === 0 ? (
        <EmptyState title="No orders match" headingLevel={3} />
      ) : (
        <Stack gap="2">
          <Table
            caption="Orders"
            rows={matches.slice((page - 1) * pageSize, page * pageSize)}
            rowKey={(order) => order.id}
            columns={[
              {
                header: "Pick",
                cell: (order) =>
                  order.status === "On hold" && (
                    <Checkbox
                      label={<span className={css({ srOnly: true })}>Pick {order.id}</span>}
                      checked={selected.includes(order.id)}
                      onCheckedChange={(on) => setSelected(on ? [...selected, order.id] : selected.filter((id) => id !== order.id))}
                    />
                  ),
              },
              { header: "Order", cell: (order) => <Text mono numeric>{order.id}</Text> },
              { header: "Customer", cell: (order) => order.customer },
              { header: "Carrier", cell: (order) => order.carrier },
              { header: "Status", cell: (order) => <Badge tone={statusTone[order.status]}>{order.status}</Badge> },
              { header: "Picker", cell: (order) => <span className={picker}>{order.picker}</span> },
            ]}
          />
          <Pagination page={page} pageCount={pageCount} onPageChange={setWantedPage} />
        </Stack>
      )}
      <Dialog
        open={confirming}
        onOpenChange={setConfirming}
        title="Release for picking?"
        description={`${selected.join(", ")} will come off hold.`}
        actions={
          <>
            <Button variant="secondary" onClick={() => setConfirming(false)}>Cancel</Button>
            <Button onClick={release}>Release orders</Button>
          </>
        }
      />
      <Toast open={released} onOpenChange={setReleased} title="Orders released" />
    </>
  );
}
