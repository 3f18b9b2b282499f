"use client";

import { useRef, useState, type FormEvent } from "react";
import { Badge, Button, Card, Dialog, EmptyState, Heading, RadioGroup, Stack, Switch, Text, TextArea, TextField } from "@vektos/ds";
import { css, cva } from "@vektos/ds/css";
import { basket, formatMoney, freeDeliveryFrom, slots, voucher, type Item } from "../fixtures/data";

// The brief's colours and sizes are mapped to the nearest tokens, and buttons keep their own shape (AGENTS.md).
const tile = cva({
  base: { display: "grid", placeItems: "center", flex: "none", boxSize: "12", borderRadius: "md", fontSize: "2xl" },
  variants: { aisle: { produce: { bg: "success.subtle" }, dairy: { bg: "info.subtle" }, bakery: { bg: "warning.subtle" } } },
});
const coupon = css({ alignSelf: "flex-start", px: "3", py: "1", bg: "success.subtle", color: "success.text", borderWidth: "thin", borderStyle: "dashed", borderColor: "success.default", borderRadius: "sm", fontFamily: "mono", fontSize: "sm" });
const receipt = css({ p: "5", bg: "bg.surface", borderRadius: "sm", boxShadow: "sm", fontFamily: "mono" });
const receiptLine = css({ display: "flex", alignItems: "baseline", justifyContent: "space-between", gap: "3", py: "3", borderTopWidth: "thick", borderTopStyle: "dotted", borderColor: "border.default" });

function BasketLine({ item, onChange }: { item: Item; onChange: (by: number) => void }) {
  return (
    <Stack as="li" direction="row" align="center" gap="3" wrap>
      <span aria-hidden className={tile({ aisle: item.aisle })}>{item.emoji}</span>
      <Stack gap="1" flex="1" minWidth="24">
        <Text weight="medium">{item.name}</Text>
        <Stack direction="row" align="center" gap="2" wrap>
          <Text size="sm" numeric>{formatMoney(item.price)}</Text>
          {item.oldPrice !== undefined && (
            <>
              <Text size="sm" tone="muted" numeric><s>{formatMoney(item.oldPrice)}</s></Text>
              <Badge tone="warning">Offer</Badge>
            </>
          )}
        </Stack>
      </Stack>
      <Stack direction="row" align="center" gap="1" ml="auto">
        <Button variant="secondary" size="sm" aria-label={`Less ${item.name}`} onClick={() => onChange(-1)}>−</Button>
        <Text numeric align="center" minWidth="6" aria-live="polite">{item.quantity}</Text>
        <Button variant="secondary" size="sm" aria-label={`More ${item.name}`} onClick={() => onChange(1)}>+</Button>
      </Stack>
    </Stack>
  );
}

export default function Page() {
  const [items, setItems] = useState(basket);
  const [slotName, setSlotName] = useState("");
  const [address, setAddress] = useState("");
  const [note, setNote] = useState("");
  const [substitutions, setSubstitutions] = useState(true);
  const [code, setCode] = useState("");
  const [codeError, setCodeError] = useState<string>();
  const [applied, setApplied] = useState(false);
  const [tried, setTried] = useState(false);
  const [placed, setPlaced] = useState(false);
  const slotGroup = useRef<HTMLDivElement>(null);
  const addressField = useRef<HTMLInputElement>(null);

  // Summed in cents, so that a basket exactly on the threshold gets its free delivery.
  const subtotal = items.reduce((sum, item) => sum + Math.round(item.price * 100) * item.quantity, 0) / 100;
  const free = subtotal >= freeDeliveryFrom;
  const slot = slots.find(({ name }) => name === slotName);
  const delivery = free ? 0 : (slot?.fee ?? 0);
  const discount = applied ? Math.min(voucher.amount, subtotal + delivery) : 0;
  const total = subtotal + delivery - discount;

  const receiptLines = [
    ["Items", formatMoney(subtotal)],
    ["Delivery", slot || free ? formatMoney(delivery) : "—"],
    ["Voucher", formatMoney(discount > 0 ? -discount : 0)],
  ];

  function changeQuantity(name: string, by: number) {
    setItems(items.map((item) => (item.name === name ? { ...item, quantity: item.quantity + by } : item)).filter((item) => item.quantity > 0));
  }

  function applyVoucher(event: FormEvent) {
    event.preventDefault();
    if (code.trim().toUpperCase() !== voucher.code) return setCodeError("That code is not valid");
    setApplied(true);
    setCode("");
  }

  function placeOrder() {
    setTried(true);
    if (!slot) slotGroup.current?.scrollIntoView({ block: "center" });
    else if (!address.trim()) addressField.current?.focus();
    else setPlaced(true);
  }

  return (
    <main className={css({ minH: "100dvh", px: "4", py: "8", bg: "bg.canvas", color: "fg.default" })}>
      <Stack gap="6" maxWidth="5xl" mx="auto">
        <Heading level={1}>Checkout</Heading>
        <div className={css({ display: "flex", flexDirection: { base: "column", lg: "row" }, alignItems: { lg: "flex-start" }, gap: "6" })}>
          <Stack flex="1" minWidth="0">
            <Card as="section">
              <Stack>
                <Heading size="lg">Basket</Heading>
                {items.length === 0 ? (
                  <EmptyState title="Your basket is empty" headingLevel={3} />
                ) : (
                  <Stack as="ul">
                    {items.map((item) => <BasketLine key={item.name} item={item} onChange={(by) => changeQuantity(item.name, by)} />)}
                  </Stack>
                )}
                <Stack gap="2">
                  <Text size="sm" weight="medium" role="status">{free ? "Delivery is free" : `${formatMoney(freeDeliveryFrom - subtotal)} to free delivery`}</Text>
                  <svg aria-hidden className={css({ w: "full", h: "2", bg: "bg.subtle", borderRadius: "full" })}>
                    <rect width={`${Math.min(100, (subtotal / freeDeliveryFrom) * 100)}%`} height="100%" className={css({ fill: "success.default" })} />
                  </svg>
                </Stack>
              </Stack>
            </Card>

            <div ref={slotGroup}>
              <Card>
                <RadioGroup
                  label="Delivery slot"
                  value={slotName}
                  onValueChange={setSlotName}
                  error={tried && !slot ? "Choose a slot" : undefined}
                  options={slots.map(({ name, fee, full, greener }) => ({
                    value: name,
                    disabled: full,
                    label: (
                      <>
                        {name} · {formatMoney(free ? 0 : fee)} {full && <Badge>Full</Badge>} {greener && <Badge tone="success">Greener</Badge>}
                      </>
                    ),
                  }))}
                />
              </Card>
            </div>

            <Card as="section">
              <Stack>
                <Heading size="lg">Details</Heading>
                <TextField ref={addressField} label="Address" autoComplete="street-address" value={address} onValueChange={setAddress} error={tried && !address.trim() ? "Enter your address" : undefined} />
                <TextArea label="Note for the driver" rows={3} value={note} onValueChange={setNote} />
                <Switch label="Allow substitutions" checked={substitutions} onCheckedChange={setSubstitutions} />
              </Stack>
            </Card>

            <Card>
              <form onSubmit={applyVoucher}>
                <Stack gap="3">
                  <TextField
                    label="Voucher code"
                    value={code}
                    error={codeError}
                    onValueChange={(text) => {
                      setCode(text);
                      setCodeError(undefined);
                    }}
                  />
                  <Button type="submit" variant="secondary" alignSelf="flex-start">Apply</Button>
                  {applied && <span role="status" className={coupon}>{voucher.code} applied</span>}
                </Stack>
              </form>
            </Card>
          </Stack>

          <section className={css({ flex: "none", w: { lg: "xs" }, position: { lg: "sticky" }, top: "6" })}>
            <div className={receipt}>
              <Heading size="lg" mb="3">Summary</Heading>
              <dl>
                {receiptLines.map(([name, amount]) => (
                  <div key={name} className={receiptLine}>
                    <Text as="dt" size="sm">{name}</Text>
                    <Text as="dd" size="sm" mono numeric>{amount}</Text>
                  </div>
                ))}
                <div className={receiptLine}>
                  <Text as="dt" weight="semibold">Total</Text>
                  <Text as="dd" size="2xl" weight="semibold" mono numeric>{formatMoney(total)}</Text>
                </div>
              </dl>
            </div>
            <Button size="lg" width="full" mt="4" disabled={items.length === 0} onClick={placeOrder}>Place order</Button>
          </section>
        </div>
      </Stack>
      <Dialog open={placed} onOpenChange={setPlaced} title="Order placed" actions={<Button variant="secondary" onClick={() => setPlaced(false)}>Done</Button>}>
        <Text>Arriving {slotName}</Text>
        <Text size="xl" weight="semibold" numeric>Total {formatMoney(total)}</Text>
      </Dialog>
    </main>
  );
}
