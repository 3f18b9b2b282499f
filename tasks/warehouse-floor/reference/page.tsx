"use client";

import { Badge, Button, Card, Checkbox, Dialog, Heading, Link, Pagination, Select, Stack, Table, Text, TextField, Toast } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { useState, type ReactNode } from "react";
import { doors, figures, orders as given, sections } from "../fixtures/data";
import { Aisles, Parcels, Trend } from "./charts";

const frame = css({ display: "flex", flexDirection: { base: "column", md: "row" }, gap: "3", p: "3" });
const menu = css({ display: "flex", flexDirection: { md: "column" }, flexWrap: "wrap", flexShrink: 0, width: { md: "48" } });
const entry = css({ px: "3", py: "2", borderLeftWidth: "thick", borderColor: "transparent", "&:has([aria-current])": { bg: "accent.subtle", borderColor: "accent.default" } });
const content = css({ display: "flex", flexDirection: "column", gap: "3", flex: "1", minWidth: "0" });
const four = css({ display: "grid", gridTemplateColumns: { base: "1fr 1fr", lg: "repeat(4, 1fr)" }, gap: "2" });
const two = css({ display: "grid", gridTemplateColumns: { base: "1fr", lg: "1fr 1fr" }, gap: "3" });
const track = css({ height: "1", mt: "2", bg: "bg.surface", borderRadius: "full" });
const load = css({ height: "full", bg: "info.default", borderRadius: "full" });
const initials = css({ display: "grid", placeItems: "center", width: "8", height: "8", bg: "bg.subtle", borderRadius: "full", fontSize: "xs" });

const PAGE_SIZE = 5;
const tones = { "On hold": "warning", Picking: "info", Packed: "success", Loading: "info", Free: "success", Delayed: "danger" } as const;
const statusOptions = ["All", "On hold", "Picking", "Packed"].map((status) => ({ value: status, label: status }));

function Panel({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Card as="section" size="sm">
      <Heading size="md" mb="2">{title}</Heading>
      {children}
    </Card>
  );
}

function Orders() {
  const [orders, setOrders] = useState(given);
  const [view, setView] = useState({ search: "", status: "All", page: 1 });
  const [ticked, setTicked] = useState<string[]>([]);
  const [asking, setAsking] = useState(false);
  const [released, setReleased] = useState(false);

  const found = orders.filter(({ id, customer, status }) => `${id} ${customer}`.toLowerCase().includes(view.search.toLowerCase()) && ["All", status].includes(view.status));
  const tick = (id: string, checked: boolean) => setTicked(checked ? [...ticked, id] : ticked.filter((other) => other !== id));

  function release() {
    setOrders(orders.map((order) => (ticked.includes(order.id) ? { ...order, status: "Picking" } : order)));
    setTicked([]);
    setAsking(false);
    setReleased(true);
  }

  return (
    <Stack as="section" gap="2">
      <Heading size="md">Orders</Heading>
      <div className={two}>
        <TextField label="Search orders" type="search" value={view.search} onValueChange={(search) => setView({ ...view, search, page: 1 })} />
        <Select label="Status" options={statusOptions} value={view.status} onValueChange={(status) => setView({ ...view, status, page: 1 })} />
      </div>
      {ticked.length > 0 && (
        <Card variant="accent" size="sm">
          <Stack direction="row" justify="between" align="center">
            <Text>{ticked.length} selected</Text>
            <Button size="sm" onClick={() => setAsking(true)}>Release</Button>
          </Stack>
        </Card>
      )}
      <Table
        caption="Orders"
        rows={found.slice((view.page - 1) * PAGE_SIZE, view.page * PAGE_SIZE)}
        rowKey={({ id }) => id}
        columns={[
          { header: "Order", cell: ({ id, status }) => (status === "On hold" ? <Checkbox label={<><span className={css({ srOnly: true })}>Pick </span>{id}</>} checked={ticked.includes(id)} onCheckedChange={(checked) => tick(id, checked)} /> : id) },
          { header: "Customer", cell: ({ customer }) => customer },
          { header: "Carrier", cell: ({ carrier }) => carrier },
          { header: "Status", cell: ({ status }) => <Badge tone={tones[status]}>{status}</Badge> },
          { header: "Picker", cell: ({ picker }) => <span className={initials}>{picker}</span> },
        ]}
      />
      <Pagination page={view.page} pageCount={Math.max(1, Math.ceil(found.length / PAGE_SIZE))} onPageChange={(page) => setView({ ...view, page })} />
      <Dialog open={asking} onOpenChange={setAsking} title="Release these orders?" description={ticked.join(", ")} actions={<Button onClick={release}>Release orders</Button>} />
      <Toast open={released} onOpenChange={setReleased} title="Orders released" />
    </Stack>
  );
}

export default function Page() {
  return (
    <div className={frame}>
      <nav className={menu} aria-label="Sections">
        {sections.map(({ name, href }, index) => (
          <div key={href} className={entry}>
            <Link href={href} tone={index === 0 ? "accent" : "muted"} aria-current={index === 0 ? "page" : undefined}>{name}</Link>
          </div>
        ))}
      </nav>
      <main className={content}>
        <Heading level={1} size="xl">Warehouse floor</Heading>
        <div className={four}>
          {figures.map(({ name, value, change, good, trend }) => (
            <Card key={name} size="sm">
              <Text size="xs" tone="muted">{name}</Text>
              <Text size="xl" weight="semibold" numeric>{value}</Text>
              <Stack direction="row" gap="2" justify="between">
                <Text size="xs" tone={good ? "success" : "danger"}>{change}</Text>
                <Trend points={trend} />
              </Stack>
            </Card>
          ))}
        </div>
        <div className={two}>
          <Panel title="Parcels by hour"><Parcels /></Panel>
          <Stack gap="3">
            <Panel title="Aisle congestion"><Aisles /></Panel>
            <Panel title="Dock doors">
              <div className={four}>
                {doors.map(({ name, state, full }) => (
                  <Card key={name} variant="subtle" size="sm">
                    <Text size="sm" weight="medium">{name}</Text>
                    <Badge tone={tones[state]}>{state}</Badge>
                    <div className={track} role="img" aria-label={`${full}% full`}>
                      <div className={load} style={{ width: `${full}%` }} />
                    </div>
                  </Card>
                ))}
              </div>
            </Panel>
          </Stack>
        </div>
        <Orders />
      </main>
    </div>
  );
}
