import { useState, type FormEvent } from "react";
import { card, formatMoney, waysToPay } from "../fixtures/data";

export function useCard(announce: (text: string) => void) {
  const [frozen, setFrozen] = useState(card.frozen);
  const [ways, setWays] = useState(waysToPay);
  const [limit, setLimit] = useState(card.monthlyLimit);
  const [draft, setDraft] = useState(String(limit));
  const [error, setError] = useState<string>();
  const toggle = (id: string) => setWays(ways.map((way) => (way.id === id ? { ...way, enabled: !way.enabled } : way)));
  function save(event?: FormEvent) {
    event?.preventDefault();
    const amount = Number(draft);
    if (!(amount >= 1 && amount <= card.maximumLimit)) return setError("Enter a limit from €1 to €10,000");
    setError(undefined);
    setLimit(amount);
    announce("Limit updated");
  }
  const details = `${card.holder}, ending in ${card.lastDigits}, expires ${card.expires}`;
  const spent = `${formatMoney(card.spentThisMonth)} spent of ${formatMoney(limit)}`;
  return { details, spent, percent: Math.round((100 * card.spentThisMonth) / limit), frozen, setFrozen, ways, toggle, draft, setDraft, error, save };
}
