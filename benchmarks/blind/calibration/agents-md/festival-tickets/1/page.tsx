"use client";

import { useState, type FormEvent } from "react";
import { Button, Checkbox, Dialog, Heading, RadioGroup, Stack, Text, TextField } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { festival, formatMoney, tickets } from "../fixtures/data";

// The promoter's notes go as far as the tokens do (AGENTS.md): the largest type, button, radius and
// shadow there are. An orange pill button and a 56px total would need additions to the design system.
const sunset = css({ px: "4", pt: "12", pb: "16", bgGradient: "to-br", gradientFrom: "warning.default", gradientTo: "danger.default" });
const titlePlate = css({ px: "5", py: "4", bg: "bg.inverse", color: "fg.inverse", borderRadius: "lg" });
const sticker = css({ px: "3", py: "1", bg: "warning.subtle", color: "warning.text", borderRadius: "sm", boxShadow: "md", fontWeight: "semibold", letterSpacing: "wide", textTransform: "uppercase", transform: "rotate(-4deg)" });
const orderBox = css({ display: "grid", gap: "5", maxW: "lg", mx: "auto", mt: "-8", p: "6", bg: "bg.surface", borderRadius: "lg", boxShadow: "md" });

export default function Page() {
  const [ticketId, setTicketId] = useState<string>(tickets[0].id);
  const [quantity, setQuantity] = useState("1");
  const [adult, setAdult] = useState(false);
  const [held, setHeld] = useState(false);

  const ticket = tickets.find(({ id }) => id === ticketId) ?? tickets[0];
  const count = Number(quantity);
  const valid = Number.isInteger(count) && count >= 1 && count <= 6;
  const total = valid ? formatMoney(ticket.price * count) : "—";

  function hold(event: FormEvent) {
    event.preventDefault();
    if (adult && valid) setHeld(true);
  }

  return (
    <main className={css({ minH: "100dvh", pb: "12", bg: "bg.canvas", color: "fg.default" })}>
      <header className={sunset}>
        <Stack direction="row" align="center" wrap maxWidth="lg" mx="auto">
          <div className={titlePlate}>
            <Heading level={1} size="2xl"><span className={css({ color: "fg.inverse" })}>Lowtide Festival</span></Heading>
            <Text mt="1">{festival.dates} · {festival.place}</Text>
          </div>
          <span className={sticker}>Selling fast</span>
        </Stack>
      </header>
      <div className={css({ px: "4" })}>
        <form className={orderBox} onSubmit={hold} noValidate>
          <RadioGroup label="Ticket" value={ticketId} onValueChange={setTicketId} options={tickets.map(({ id, name, price }) => ({ value: id, label: `${name} · ${formatMoney(price)}` }))} />
          <TextField label="Quantity" type="number" min={1} max={6} value={quantity} onValueChange={setQuantity} error={valid ? undefined : "Choose 1 to 6 tickets"} />
          <div aria-live="polite">
            <Text weight="medium">Total</Text>
            <Text size="2xl" weight="semibold" numeric>{total}</Text>
          </div>
          <Checkbox label="I am 18 or over" checked={adult} onCheckedChange={setAdult} />
          <Button type="submit" size="lg" width="full" disabled={!adult || !valid}>Get tickets</Button>
        </form>
      </div>
      <Dialog open={held} onOpenChange={setHeld} title="Your tickets are held" actions={<Button variant="secondary" onClick={() => setHeld(false)}>Change order</Button>}>
        <Text>{count} × {ticket.name}</Text>
        <Text size="2xl" weight="semibold" numeric>{total}</Text>
      </Dialog>
    </main>
  );
}
