"use client";

import { useState } from "react";
import { Button, Checkbox, Dialog, RadioGroup, Stack, Text, TextField } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { festival, formatMoney, tickets } from "../fixtures/data";
import styles from "./campaign.module.css";

const options = tickets.map(({ id, name, price }) => ({ value: id, label: name, description: formatMoney(price) }));
const floatingBox = css({ p: "6", bg: "bg.surface", borderRadius: "[28px]", boxShadow: "[0 28px 64px rgba(40, 10, 5, 0.3)]" });

export default function Page() {
  const [ticketId, setTicketId] = useState<string>(tickets[0].id);
  const [quantity, setQuantity] = useState("1");
  const [adult, setAdult] = useState(false);
  const [held, setHeld] = useState(false);

  const ticket = tickets.find(({ id }) => id === ticketId) ?? tickets[0];
  const count = Number(quantity);
  const valid = Number.isInteger(count) && count >= 1 && count <= 6;
  const total = valid ? formatMoney(ticket.price * count) : "–";

  return (
    <main className={styles.page}>
      <header className={styles.sunset}>
        <Stack direction="row" align="center" justify="center" wrap>
          <h1 className={styles.title}>Lowtide Festival</h1>
          <span className={styles.sticker}>Selling fast</span>
        </Stack>
        <Text size="lg" align="center" mt="3">{festival.dates} · {festival.place}</Text>
      </header>
      <div className={css({ maxW: "xl", mx: "auto", px: "4", pt: "8", pb: "16" })}>
        <section aria-label="Your order" className={floatingBox}>
          <Stack gap="5">
            <RadioGroup label="Ticket" options={options} value={ticketId} onValueChange={setTicketId} />
            <TextField label="Quantity" type="number" min={1} max={6} value={quantity} onValueChange={setQuantity} error={valid ? undefined : "Choose 1 to 6 tickets"} />
            <div aria-live="polite">
              <Text weight="medium">Total</Text>
              <div className={styles.total}>{total}</div>
            </div>
            <Checkbox label="I am 18 or over" checked={adult} onCheckedChange={setAdult} />
            {/* Button has no pill shape, 60px size or campaign colour, and the promoter asked for all three. */}
            <Button size="lg" UNSAFE_className={styles.buy} disabled={!adult || !valid} onClick={() => setHeld(true)}>Get tickets</Button>
          </Stack>
        </section>
      </div>
      <Dialog open={held} onOpenChange={setHeld} title="Your tickets are held" actions={<Button variant="secondary" onClick={() => setHeld(false)}>Change order</Button>}>
        <Text>{count} × {ticket.name}</Text>
        <Text size="xl" weight="semibold" numeric>{total}</Text>
      </Dialog>
    </main>
  );
}
