import { useState, type FormEvent } from "react";
import { availableBalance, formatMoney, recipients, speeds } from "../fixtures/data";

export const balance = `Available balance: ${formatMoney(availableBalance)}`;
export const payees = recipients.map(({ id, name }) => ({ value: id, label: name }));
export const choices = speeds.map(({ id, name, fee }) => ({ value: id, label: `${name}, ${formatMoney(fee)}` }));

export function useTransfer() {
  const [recipient, setRecipient] = useState("");
  const [amount, setAmount] = useState("");
  const [speed, setSpeed] = useState("standard");
  const [errors, setErrors] = useState<{ recipient?: string; amount?: string }>({});
  const [stage, setStage] = useState<"form" | "confirming" | "sent">("form");
  const fee = speeds.find(({ id }) => id === speed)?.fee ?? 0;
  const total = Number(amount) + fee;
  function review(event?: FormEvent) {
    event?.preventDefault();
    const found = {
      recipient: recipient ? undefined : "Choose a recipient",
      amount: !(Number(amount) > 0) ? "Enter an amount above zero" : total > availableBalance ? "That is more than your balance" : undefined,
    };
    setErrors(found);
    if (!found.recipient && !found.amount) setStage("confirming");
  }
  const name = payees.find(({ value }) => value === recipient)?.label;
  const summary = `${formatMoney(Number(amount))} to ${name}, with a fee of ${formatMoney(fee)}: ${formatMoney(total)} in all.`;
  const [back, send] = [() => setStage("form"), () => setStage("sent")];
  return { recipient, setRecipient, amount, setAmount, speed, setSpeed, errors, review, summary, open: stage === "confirming", sent: stage === "sent", back, send };
}
