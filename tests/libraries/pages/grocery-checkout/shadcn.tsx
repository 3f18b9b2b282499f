"use client";

import { Minus, Plus } from "lucide-react";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Card, CardContent, CardFooter, CardHeader, CardTitle } from "@/components/ui/card";
import { Dialog, DialogContent, DialogDescription, DialogHeader, DialogTitle } from "@/components/ui/dialog";
import { Input } from "@/components/ui/input";
import { Label } from "@/components/ui/label";
import { Progress } from "@/components/ui/progress";
import { RadioGroup, RadioGroupItem } from "@/components/ui/radio-group";
import { Switch } from "@/components/ui/switch";
import { Textarea } from "@/components/ui/textarea";
import { cn } from "@/lib/utils";
import { formatMoney } from "../fixtures/data";
import { useCheckout } from "./state";

const tints = { produce: "bg-chart-2/20", dairy: "bg-primary/10", bakery: "bg-chart-1/20" };

export default function Page() {
  const order = useCheckout();
  return (
    <main className="mx-auto grid max-w-5xl items-start gap-6 p-4 md:grid-cols-[1fr_340px]">
      <h1 className="text-2xl font-semibold md:col-span-2">Checkout</h1>
      <div className="grid gap-4">
        <h2 className="text-lg font-semibold">Basket</h2>
        <ul className="divide-y">
          {order.items.map((item) => (
            <li key={item.name} className="flex items-center gap-3 py-3">
              <span aria-hidden className={cn("grid size-14 shrink-0 place-items-center rounded-lg text-2xl", tints[item.aisle])}>{item.emoji}</span>
              <div className="flex-1">
                <p className="font-medium">{item.name} {item.oldPrice && <Badge>Offer</Badge>}</p>
                <p className="text-sm text-muted-foreground">{formatMoney(item.price)} {item.oldPrice && <s>{formatMoney(item.oldPrice)}</s>}</p>
              </div>
              <Button variant="outline" size="icon" aria-label={`Less ${item.name}`} onClick={() => order.add(item.name, -1)}><Minus /></Button>
              <span className="tabular-nums">{item.quantity}</span>
              <Button variant="outline" size="icon" aria-label={`More ${item.name}`} onClick={() => order.add(item.name, 1)}><Plus /></Button>
            </li>
          ))}
        </ul>
        <Progress value={order.percent} aria-labelledby="to-go" className="h-1.5" />
        <p id="to-go" className="text-sm">{order.toGo}</p>
        <Label id="slot">Delivery slot</Label>
        <RadioGroup aria-labelledby="slot" aria-describedby="slot-problem" value={order.slot} onValueChange={order.setSlot}>
          {order.slots.map(({ name, label, full, greener }, index) => (
            <div key={name} className="flex items-center gap-3">
              <RadioGroupItem id={`slot-${index}`} value={name} disabled={full} />
              <Label htmlFor={`slot-${index}`}>{label}{full && <Badge variant="outline">Full</Badge>}{greener && <Badge variant="secondary">Greener</Badge>}</Label>
            </div>
          ))}
        </RadioGroup>
        <p id="slot-problem" className="text-sm text-destructive">{order.slotError}</p>
        <div className="grid gap-2">
          <Label htmlFor="address">Address</Label>
          <Input id="address" value={order.address} onChange={(event) => order.setAddress(event.target.value)} aria-invalid={!!order.addressError} aria-describedby="address-problem" />
          <p id="address-problem" className="text-sm text-destructive">{order.addressError}</p>
          <Label htmlFor="note">Note for the driver</Label>
          <Textarea id="note" rows={3} />
        </div>
        <Label><Switch defaultChecked />Allow substitutions</Label>
        <div className="grid gap-2">
          <Label htmlFor="code">Voucher code</Label>
          <div className="flex gap-2">
            <Input id="code" value={order.code} onChange={(event) => order.setCode(event.target.value)} aria-invalid={!!order.codeError} aria-describedby="code-problem" />
            <Button variant="outline" onClick={order.apply}>Apply</Button>
          </div>
          <p id="code-problem" className="text-sm text-destructive">{order.codeError}</p>
          {order.coupon && <p className="w-fit rounded-md border border-dashed border-primary px-3 py-2 font-mono text-sm">{order.coupon}</p>}
        </div>
      </div>
      <Card className="md:sticky md:top-4">
        <CardHeader><CardTitle><h2>Summary</h2></CardTitle></CardHeader>
        <CardContent>
          <dl className="divide-y divide-dotted">
            {order.lines.map(({ name, amount }) => <div key={name} className="flex justify-between py-2"><dt>{name}</dt><dd className="font-mono">{amount}</dd></div>)}
            <div className="flex items-baseline justify-between py-2"><dt>Total</dt><dd className="font-mono text-3xl">{order.total}</dd></div>
          </dl>
        </CardContent>
        <CardFooter><Button size="lg" className="w-full" onClick={order.place}>Place order</Button></CardFooter>
      </Card>
      <Dialog open={order.placed} onOpenChange={order.setPlaced}>
        <DialogContent>
          <DialogHeader><DialogTitle>Order placed</DialogTitle><DialogDescription>Arriving {order.slot}. The total is {order.total}.</DialogDescription></DialogHeader>
        </DialogContent>
      </Dialog>
    </main>
  );
}
