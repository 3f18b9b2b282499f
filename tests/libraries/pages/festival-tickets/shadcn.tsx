"use client";

import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Card, CardContent, CardFooter } from "@/components/ui/card";
import { Checkbox } from "@/components/ui/checkbox";
import { Dialog, DialogClose, DialogContent, DialogDescription, DialogFooter, DialogHeader, DialogTitle, DialogTrigger } from "@/components/ui/dialog";
import { Input } from "@/components/ui/input";
import { Label } from "@/components/ui/label";
import { RadioGroup, RadioGroupItem } from "@/components/ui/radio-group";
import { festival } from "../fixtures/data";
import { options, useOrder } from "./state";

export default function Page() {
  const order = useOrder();
  return (
    <main>
      <header className="flex flex-col items-center gap-2 bg-linear-to-r from-chart-1 to-destructive px-4 py-12 text-primary-foreground">
        <Badge variant="secondary" className="-rotate-3">SELLING FAST</Badge>
        <h1 className="text-4xl font-bold">Lowtide Festival</h1>
        <p className="text-xl font-bold">{festival.dates} · {festival.place}</p>
      </header>
      <div className="mx-auto -mt-6 max-w-lg rounded-xl shadow-2xl">
        <Card>
          <CardContent className="grid gap-5">
            <fieldset>
              <legend className="mb-3 text-sm font-medium">Ticket</legend>
              <RadioGroup value={order.id} onValueChange={order.setId}>
                {options.map(({ id, label }) => <div key={id} className="flex items-center gap-3"><RadioGroupItem id={id} value={id} /><Label htmlFor={id}>{label}</Label></div>)}
              </RadioGroup>
            </fieldset>
            <div className="grid gap-2">
              <Label htmlFor="quantity">Quantity</Label>
              <Input id="quantity" type="number" min={1} max={6} value={order.quantity} onChange={(event) => order.setQuantity(event.target.value)} aria-invalid={!!order.error} aria-describedby="problem" />
              <p id="problem" className="text-sm text-destructive">{order.error}</p>
            </div>
            <dl>
              <dt className="text-muted-foreground">Total</dt>
              <dd className="text-6xl font-bold tabular-nums">{order.total}</dd>
            </dl>
            <Label><Checkbox checked={order.adult} onCheckedChange={(on) => order.setAdult(on === true)} />I am 18 or over</Label>
          </CardContent>
          <CardFooter>
            <Dialog>
              <DialogTrigger asChild><Button size="lg" className="w-full" disabled={!order.ready}>Get tickets</Button></DialogTrigger>
              <DialogContent>
                <DialogHeader><DialogTitle>Your tickets are held</DialogTitle><DialogDescription>{order.summary}</DialogDescription></DialogHeader>
                <DialogFooter><DialogClose asChild><Button variant="outline">Change order</Button></DialogClose></DialogFooter>
              </DialogContent>
            </Dialog>
          </CardFooter>
        </Card>
      </div>
    </main>
  );
}
