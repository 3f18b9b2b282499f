import { useState } from "react";
import { formatMoney, tickets } from "../fixtures/data";

export const options = tickets.map(({ id, name, price }) => ({ id, label: `${name}, ${formatMoney(price)}` }));

export function useOrder() {
  const [id, setId] = useState<string>(tickets[0].id);
  const [quantity, setQuantity] = useState("1");
  const [adult, setAdult] = useState(false);
  const ticket = tickets.find((each) => each.id === id) ?? tickets[0];
  const error = /^[1-6]$/.test(quantity) ? "" : "Choose 1 to 6 tickets";
  const total = formatMoney(error ? 0 : ticket.price * Number(quantity));
  return { id, setId, quantity, setQuantity, adult, setAdult, error, total, ready: adult && !error, summary: `${quantity} × ${ticket.name}, ${total} in all` };
}
