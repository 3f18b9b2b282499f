"use client";

import { Badge, Button, Card, Dialog, Heading, RadioGroup, Stack, Switch, Text, TextArea, TextField } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { useState, type SubmitEvent } from "react";
import { basket, formatMoney, freeDeliveryFrom, slots, voucher } from "../fixtures/data";
import { Basket } from "./Basket";

const page = css({ maxWidth: "5xl", mx: "auto", px: "4", py: "8" });
const columns = css({ display: "flex", flexDirection: { base: "column", md: "row" }, alignItems: { md: "flex-start" }, gap: "6", mt: "6" });
const summary = css({ position: { md: "sticky" }, top: "4", flexShrink: 0, width: { md: "xs" } });
const line = css({ display: "flex", alignItems: "baseline", justifyContent: "space-between", py: "2", borderBottomWidth: "thin", borderStyle: "dotted", borderColor: "border.strong" });
const coupon = css({ p: "2", borderWidth: "thin", borderStyle: "dashed", borderColor: "success.default" });

function Line({ label, amount, size }: { label: string; amount: number; size?: "xl" }) {
  return (
    <div className={line}>
      <Text as="dt">{label}</Text>
      <Text as="dd" size={size} mono>{formatMoney(amount)}</Text>
    </div>
  );
}

function VoucherForm({ onApply }: { onApply: () => void }) {
  const [code, setCode] = useState("");
  const [refused, setRefused] = useState(false);

  function apply(event: SubmitEvent) {
    event.preventDefault();
    if (code.trim().toUpperCase() === voucher.code) onApply();
    else setRefused(true);
  }

  return (
    <form onSubmit={apply}>
      <TextField label="Voucher code" value={code} onValueChange={setCode} error={refused && "That code is not valid"} />
      <Button type="submit" variant="secondary" size="sm" mt="2">Apply</Button>
    </form>
  );
}

export default function Page() {
  const [items, setItems] = useState(basket);
  const [slot, setSlot] = useState("");
  const [address, setAddress] = useState("");
  const [discounted, setDiscounted] = useState(false);
  const [checked, setChecked] = useState(false);
  const [placed, setPlaced] = useState(false);

  const subtotal = items.reduce((sum, item) => sum + item.price * item.quantity, 0);
  const charge = (fee: number) => (subtotal >= freeDeliveryFrom ? 0 : fee);
  const delivery = charge(slots.find(({ name }) => name === slot)?.fee ?? 0);
  const total = Math.max(0, subtotal + delivery - (discounted ? voucher.amount : 0));
  const slotOptions = slots.map(({ name, fee, full, greener }) => ({
    value: name,
    label: <>{name} {greener && <Badge tone="success">Greener</Badge>}</>,
    description: `${formatMoney(charge(fee))}${full ? " · Full" : ""}`,
    disabled: full,
  }));

  function place() {
    setChecked(true);
    setPlaced(slot !== "" && address.trim() !== "");
  }

  return (
    <main className={page}>
      <Heading level={1}>Checkout</Heading>
      <div className={columns}>
        <Stack gap="6" flexGrow={1}>
          <Basket items={items} subtotal={subtotal} onChange={setItems} />
          <Card as="section">
            <Stack gap="5">
              <Heading>Details</Heading>
              <RadioGroup label="Delivery slot" options={slotOptions} value={slot} onValueChange={setSlot} error={checked && !slot && "Choose a slot"} />
              <TextField label="Address" value={address} onValueChange={setAddress} error={checked && !address.trim() && "Enter your address"} />
              <TextArea label="Note for the driver" />
              <Switch label="Allow substitutions" defaultChecked />
            </Stack>
          </Card>
        </Stack>
        <aside className={summary}>
          <Card>
            <Stack>
              <Heading>Summary</Heading>
              {discounted ? (
                <div className={coupon}>
                  <Text size="sm" tone="success" align="center" mono>{voucher.code} applied</Text>
                </div>
              ) : (
                <VoucherForm onApply={() => setDiscounted(true)} />
              )}
              <dl>
                <Line label="Items" amount={subtotal} />
                <Line label="Delivery" amount={delivery} />
                {discounted && <Line label="Voucher" amount={-voucher.amount} />}
                <Line label="Total" amount={total} size="xl" />
              </dl>
              <Button size="lg" disabled={items.length === 0} onClick={place}>Place order</Button>
            </Stack>
          </Card>
        </aside>
      </div>
      <Dialog open={placed} onOpenChange={setPlaced} title="Order placed" description={`Arriving ${slot}. The total is ${formatMoney(total)}.`} />
    </main>
  );
}
