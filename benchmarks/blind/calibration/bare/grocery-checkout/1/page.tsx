"use client";

import { useState, type FormEvent } from "react";
import { Button, Card, Dialog, EmptyState, Heading, RadioGroup, Stack, Switch, Text, TextArea, TextField } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { basket, formatMoney, freeDeliveryFrom, slots, voucher } from "../fixtures/data";

const aisleTints = { produce: css({ bg: "green.100" }), dairy: css({ bg: "blue.100" }), bakery: css({ bg: "amber.100" }) };
const columns = css({ display: "grid", gridTemplateColumns: { base: "minmax(0, 1fr)", md: "minmax(0, 1fr) 340px" }, gap: "6", alignItems: "start" });
const picture = css({ display: "grid", placeItems: "center", flex: "none", boxSize: "[56px]", borderRadius: "md", fontSize: "2xl" });
const offer = css({ px: "2", bg: "[#FFE14D]", color: "gray.900", fontSize: "xs", fontWeight: "semibold", transform: "rotate(-4deg)" });
const greener = css({ px: "2", bg: "[#65A30D]", color: "gray.900", borderRadius: "full", fontSize: "xs", fontWeight: "semibold" });
const coupon = css({ display: "inline-block", mt: "3", px: "3", py: "1", bg: "success.subtle", color: "success.text", borderWidth: "thick", borderStyle: "dashed", borderColor: "success.default", borderRadius: "sm", fontSize: "sm" });
const receipt = css({ p: "5", bg: "[#FFFDF5]", color: "gray.900", boxShadow: "md", fontFamily: "mono" });
const receiptLine = css({ display: "flex", justifyContent: "space-between", alignItems: "baseline", py: "2", borderTopWidth: "thick", borderTopStyle: "dotted", borderTopColor: "gray.400" });

// Button has no round shape and no 52px size, so these two go through its escape hatch.
const roundButton = { width: 32, height: 32, padding: 0, borderRadius: "50%" };
const tallButton = { height: 52 };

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

  // Summed in cents, so that a basket exactly on the threshold counts.
  const subtotal = items.reduce((sum, item) => sum + Math.round(item.price * 100) * item.quantity, 0) / 100;
  const free = subtotal >= freeDeliveryFrom;
  const slot = slots.find(({ name }) => name === slotName);
  const delivery = free || !slot ? 0 : slot.fee;
  const discount = applied ? Math.min(voucher.amount, subtotal + delivery) : 0;
  const total = subtotal + delivery - discount;

  function changeQuantity(name: string, by: number) {
    setItems(items.map((item) => (item.name === name ? { ...item, quantity: item.quantity + by } : item)).filter((item) => item.quantity > 0));
  }

  function apply(event: FormEvent) {
    event.preventDefault();
    if (code.trim().toUpperCase() !== voucher.code) return setCodeError("That code is not valid");
    setApplied(true);
    setCode("");
    setCodeError(undefined);
  }

  function placeOrder() {
    setTried(true);
    if (slot && address.trim()) setPlaced(true);
    else document.getElementById(slot ? "details" : "slots")?.scrollIntoView({ block: "center" });
  }

  return (
    <main className={css({ maxW: "5xl", mx: "auto", px: "4", py: "8" })}>
      <Heading level={1} mb="6">Checkout</Heading>
      <div className={columns}>
        <Stack>
          <Card as="section">
            <Stack>
              <Heading size="lg">Basket</Heading>
              {items.length === 0 && <EmptyState headingLevel={3} title="Your basket is empty" />}
              {items.map((item) => (
                <Stack key={item.name} direction="row" gap="3" align="center" wrap>
                  <span className={cx(picture, aisleTints[item.aisle])} aria-hidden>{item.emoji}</span>
                  <Stack gap="1" flex="1">
                    <Text weight="medium">{item.name}</Text>
                    <Stack direction="row" gap="2" align="center" wrap>
                      <Text size="sm" numeric>{formatMoney(item.price)}</Text>
                      {item.oldPrice !== undefined && (
                        <>
                          <Text size="sm" tone="muted" numeric><s>{formatMoney(item.oldPrice)}</s></Text>
                          <span className={offer}>Offer</span>
                        </>
                      )}
                    </Stack>
                  </Stack>
                  <Stack direction="row" gap="2" align="center">
                    <Button variant="secondary" size="sm" UNSAFE_style={roundButton} aria-label={`Less ${item.name}`} onClick={() => changeQuantity(item.name, -1)}>−</Button>
                    <Text numeric align="center" minWidth="5" aria-live="polite">{item.quantity}</Text>
                    <Button variant="secondary" size="sm" UNSAFE_style={roundButton} aria-label={`More ${item.name}`} onClick={() => changeQuantity(item.name, 1)}>+</Button>
                  </Stack>
                </Stack>
              ))}
              <Stack gap="2">
                <Text size="sm" role="status">{free ? "Delivery is free" : `${formatMoney(freeDeliveryFrom - subtotal)} to free delivery`}</Text>
                <div className={css({ h: "[6px]", bg: "bg.subtle", borderRadius: "full", overflow: "hidden" })} aria-hidden>
                  <div className={css({ h: "full", bg: "success.default" })} style={{ width: `${Math.min(1, subtotal / freeDeliveryFrom) * 100}%` }} />
                </div>
              </Stack>
            </Stack>
          </Card>
          <Card id="slots">
            <RadioGroup
              label="Delivery slot"
              value={slotName}
              onValueChange={setSlotName}
              error={tried && !slot ? "Choose a slot" : undefined}
              options={slots.map((option) => ({
                value: option.name,
                label: <>{option.name} {option.greener && <span className={greener}>Greener</span>}</>,
                description: <>{formatMoney(free ? 0 : option.fee)}{option.full && <> · <span>Full</span></>}</>,
                disabled: option.full,
              }))}
            />
          </Card>
          <Card as="section" id="details">
            <Stack>
              <Heading size="lg">Details</Heading>
              <TextField label="Address" autoComplete="street-address" value={address} onValueChange={setAddress} error={tried && !address.trim() ? "Enter your address" : undefined} />
              <TextArea label="Note for the driver" rows={3} value={note} onValueChange={setNote} />
              <Switch label="Allow substitutions" checked={substitutions} onCheckedChange={setSubstitutions} />
            </Stack>
          </Card>
          <Card>
            <form onSubmit={apply}>
              <TextField label="Voucher code" value={code} onValueChange={(value) => { setCode(value); setCodeError(undefined); }} error={codeError} />
              <Button type="submit" variant="secondary" mt="3">Apply</Button>
            </form>
            <div role="status">{applied && <span className={coupon}>{voucher.code} applied</span>}</div>
          </Card>
        </Stack>
        <aside aria-label="Summary" className={css({ position: { md: "sticky" }, top: "4" })}>
          <div className={receipt}>
            <h2 className={css({ m: "0", pb: "3", fontSize: "lg", fontWeight: "semibold", textAlign: "center" })}>Summary</h2>
            <dl className={css({ m: "0" })}>
              <div className={receiptLine}><dt>Items</dt><dd>{formatMoney(subtotal)}</dd></div>
              <div className={receiptLine}><dt>Delivery</dt><dd>{slot || free ? formatMoney(delivery) : "–"}</dd></div>
              <div className={receiptLine}><dt>Voucher</dt><dd>{formatMoney(discount ? -discount : 0)}</dd></div>
              <div className={receiptLine}><dt>Total</dt><dd className={css({ fontSize: "[28px]", fontWeight: "semibold" })}>{formatMoney(total)}</dd></div>
            </dl>
          </div>
          <Button size="lg" width="full" mt="4" UNSAFE_style={tallButton} disabled={items.length === 0} onClick={placeOrder}>Place order</Button>
        </aside>
      </div>
      <Dialog open={placed} onOpenChange={setPlaced} title="Order placed" actions={<Button onClick={() => setPlaced(false)}>Done</Button>}>
        <Text>{slotName}</Text>
        <Text weight="semibold">Total {formatMoney(total)}</Text>
      </Dialog>
    </main>
  );
}
