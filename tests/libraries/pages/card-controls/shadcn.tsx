"use client";

import { Alert, AlertTitle } from "@/components/ui/alert";
import { Button } from "@/components/ui/button";
import { Card, CardDescription, CardHeader, CardTitle } from "@/components/ui/card";
import { Input } from "@/components/ui/input";
import { Label } from "@/components/ui/label";
import { Switch } from "@/components/ui/switch";
import { toast } from "sonner";
import { useCard } from "./state";

export default function Page() {
  const card = useCard(toast.success);
  return (
    <main className="mx-auto flex max-w-xl flex-col gap-4 p-6">
      <h1 className="text-2xl font-semibold">Card controls</h1>
      <Card><CardHeader><CardTitle>{card.details}</CardTitle><CardDescription>{card.spent}</CardDescription></CardHeader></Card>
      {card.frozen && <Alert variant="destructive"><AlertTitle>Your card is frozen</AlertTitle></Alert>}
      <Label><Switch checked={card.frozen} onCheckedChange={card.setFrozen} />Freeze card</Label>
      {card.ways.map((way) => <div key={way.id} className="flex items-center gap-2"><Switch id={way.id} checked={way.enabled} disabled={card.frozen} onCheckedChange={() => card.toggle(way.id)} /><Label htmlFor={way.id}>{way.name}</Label></div>)}
      <form className="grid gap-2" noValidate onSubmit={card.save}>
        <Label htmlFor="limit">Monthly limit</Label>
        <Input id="limit" type="number" value={card.draft} onChange={(event) => card.setDraft(event.target.value)} aria-invalid={!!card.error} aria-describedby="problem" />
        <p id="problem" className="text-sm text-destructive">{card.error}</p>
        <Button type="submit">Save limit</Button>
      </form>
    </main>
  );
}
