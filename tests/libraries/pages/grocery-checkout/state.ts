import { useState } from "react";
import { basket, formatMoney, freeDeliveryFrom, slots, voucher } from "../fixtures/data";

export function useCheckout() {
  const [items, setItems] = useState(basket);
  const [slot, setSlot] = useState("");
  const [address, setAddress] = useState("");
  const [code, setCode] = useState("");
  const [tried, setTried] = useState<string>();
  const [checked, setChecked] = useState(false);
  const [placed, setPlaced] = useState(false);

  const subtotal = items.reduce((sum, item) => sum + item.price * item.quantity, 0);
  const isFree = subtotal >= freeDeliveryFrom;
  const delivery = isFree ? 0 : (slots.find(({ name }) => name === slot)?.fee ?? 0);
  const discount = tried === voucher.code ? voucher.amount : 0;
  return {
    items, slot, setSlot, address, setAddress, code, setCode, placed, setPlaced,
    slots: slots.map((each) => ({ ...each, label: `${each.name}, ${formatMoney(isFree ? 0 : each.fee)}` })),
    percent: Math.min(100, (100 * subtotal) / freeDeliveryFrom),
    toGo: isFree ? "Delivery is free" : `${formatMoney(freeDeliveryFrom - subtotal)} to free delivery`,
    coupon: discount ? `${voucher.code} applied` : "",
    codeError: tried !== undefined && !discount ? "That code is not valid" : "",
    slotError: checked && !slot ? "Choose a slot" : "",
    addressError: checked && !address.trim() ? "Enter your address" : "",
    lines: Object.entries({ Items: subtotal, Delivery: delivery, Voucher: 0 - discount }).map(([name, amount]) => ({ name, amount: formatMoney(amount) })),
    total: formatMoney(Math.max(0, subtotal + delivery - discount)),
    add: (name: string, count: number) => setItems(items.map((item) => (item.name === name ? { ...item, quantity: item.quantity + count } : item)).filter((item) => item.quantity > 0)),
    apply: () => setTried(code.trim().toUpperCase()),
    place() {
      setChecked(true);
      setPlaced(!!slot && !!address.trim());
    },
  };
}
