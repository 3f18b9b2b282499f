"use client";

import { Alert, AlertTitle } from "@/components/ui/alert";
import { Button } from "@/components/ui/button";
import { Dialog, DialogContent, DialogDescription, DialogFooter, DialogHeader, DialogTitle } from "@/components/ui/dialog";
import { Input } from "@/components/ui/input";
import { Label } from "@/components/ui/label";
import { RadioGroup, RadioGroupItem } from "@/components/ui/radio-group";
import { Select, SelectContent, SelectItem, SelectTrigger, SelectValue } from "@/components/ui/select";
import { balance, choices, payees, useTransfer } from "./state";

export default function Page() {
  const form = useTransfer();
  return (
    <main className="mx-auto flex max-w-xl flex-col gap-4 p-6">
      <h1 className="text-2xl font-semibold">Send money</h1>
      <p className="text-muted-foreground">{balance}</p>
      {form.sent && <Alert><AlertTitle>Transfer sent</AlertTitle></Alert>}
      <form className="grid gap-3" noValidate onSubmit={form.review}>
        <Label htmlFor="recipient">Recipient</Label>
        <Select value={form.recipient} onValueChange={form.setRecipient}>
          <SelectTrigger id="recipient" aria-invalid={!!form.errors.recipient}><SelectValue placeholder="Select" /></SelectTrigger>
          <SelectContent>{payees.map(({ value, label }) => <SelectItem key={value} value={value}>{label}</SelectItem>)}</SelectContent>
        </Select>
        <p className="text-sm text-destructive">{form.errors.recipient}</p>
        <Label htmlFor="amount">Amount</Label>
        <Input id="amount" value={form.amount} onChange={(event) => form.setAmount(event.target.value)} aria-invalid={!!form.errors.amount} />
        <p className="text-sm text-destructive">{form.errors.amount}</p>
        <Label htmlFor="reference">Reference</Label>
        <Input id="reference" />
        <Label id="speed">Speed</Label>
        <RadioGroup aria-labelledby="speed" value={form.speed} onValueChange={form.setSpeed}>{choices.map(({ value, label }) => <Label key={value}><RadioGroupItem value={value} />{label}</Label>)}</RadioGroup>
        <Button type="submit">Review transfer</Button>
      </form>
      <Dialog open={form.open} onOpenChange={form.back}>
        <DialogContent>
          <DialogHeader><DialogTitle>Confirm transfer</DialogTitle><DialogDescription>{form.summary}</DialogDescription></DialogHeader>
          <DialogFooter><Button variant="outline" onClick={form.back}>Go back</Button><Button onClick={form.send}>Send now</Button></DialogFooter>
        </DialogContent>
      </Dialog>
    </main>
  );
}
