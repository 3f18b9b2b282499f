"use client";

import { Badge, Button, Card, Checkbox, Dialog, Heading, RadioGroup, Stack, Text, TextField } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { useState } from "react";
import { festival, formatMoney, tickets } from "../fixtures/data";

const band = css({
  px: "4",
  py: "12",
  color: "fg.inverse",
  bg: "danger.default",
  bgGradient: "to-r",
  gradientFrom: "warning.default",
  gradientTo: "danger.default",
});
const sticker = css({ transform: "rotate(-4deg)" });
const order = css({ maxWidth: "lg", mx: "auto", mt: "-6", px: "4", pb: "10" });
const raised = css({ borderRadius: "lg", boxShadow: "md" });

const options = tickets.map(({ id, name, price }) => ({ value: id, label: name, description: formatMoney(price) }));

export default function Page() {
  const [ticketId, setTicketId] = useState<string>(tickets[0].id);
  const [quantity, setQuantity] = useState("1");
  const [adult, setAdult] = useState(false);
  const [held, setHeld] = useState(false);

  const ticket = tickets.find(({ id }) => id === ticketId) ?? tickets[0];
  const valid = /^[1-6]$/.test(quantity.trim());
  const total = formatMoney(valid ? ticket.price * Number(quantity) : 0);

  return (
    <main>
      <header className={band}>
        <Stack align="center" gap="2">
          <div className={sticker}>
            <Badge tone="warning">SELLING FAST</Badge>
          </div>
          <Heading level={1}>Lowtide Festival</Heading>
          <Text weight="medium">{festival.dates} · {festival.place}</Text>
        </Stack>
      </header>
      <div className={order}>
        <div className={raised}>
          <Card size="lg">
            <Stack gap="5">
              <RadioGroup label="Ticket" options={options} value={ticketId} onValueChange={setTicketId} />
              <TextField label="Quantity" inputMode="numeric" value={quantity} onValueChange={setQuantity} error={!valid && "Choose 1 to 6 tickets"} />
              <Stack as="dl" gap="0">
                <Text as="dt" tone="muted">Total</Text>
                <Text as="dd" size="2xl" weight="semibold" tone="warning" numeric>{total}</Text>
              </Stack>
              <Checkbox label="I am 18 or over" checked={adult} onCheckedChange={setAdult} />
              <Button size="lg" disabled={!adult || !valid} onClick={() => setHeld(true)}>Get tickets</Button>
            </Stack>
          </Card>
        </div>
      </div>
      <Dialog
        open={held}
        onOpenChange={setHeld}
        title="Your tickets are held"
        description={`${quantity} × ${ticket.name}, ${total} in all`}
        actions={<Button variant="secondary" onClick={() => setHeld(false)}>Change order</Button>}
      />
    </main>
  );
}
