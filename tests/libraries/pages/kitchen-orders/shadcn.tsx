"use client";

import { Button } from "@/components/ui/button";
import { Dialog, DialogClose, DialogContent, DialogDescription, DialogFooter, DialogHeader, DialogTitle } from "@/components/ui/dialog";
import { Input } from "@/components/ui/input";
import { Label } from "@/components/ui/label";
import { ToggleGroup, ToggleGroupItem } from "@/components/ui/toggle-group";
import { cn } from "@/lib/utils";
import styles from "./kitchen.module.css";
import { levelOf, stations, useKitchen } from "./state";

// The theme has no green and no amber, so these are the nearest that it has.
const strips = { fresh: "bg-chart-2/30", slow: "bg-chart-1/40", late: "bg-destructive text-primary-foreground" };

export default function Page() {
  const { served, setServed, open, ...kitchen } = useKitchen();

  return (
    <main>
      <header className={styles.bar}>
        <h1 className={styles.title}>Kitchen</h1>
        <span className={styles.count}>{served.length} served</span>
        <Button variant="secondary" size="lg" disabled={served.length === 0} onClick={() => setServed(served.slice(0, -1))}>Recall last</Button>
      </header>
      <div className="flex items-center gap-4 px-5 pt-5">
        <span id="station" className="text-xl font-bold">Station</span>
        <ToggleGroup type="single" size="lg" aria-labelledby="station" value={kitchen.station} onValueChange={(station) => station && kitchen.setStation(station)}>
          {stations.map((station) => <ToggleGroupItem key={station} value={station}>{station}</ToggleGroupItem>)}
        </ToggleGroup>
      </div>
      <div className={styles.tickets}>
        {open.map((order) => (
          <section key={order.number} className={styles.ticket}>
            <h2 className={styles.number}>Ticket {order.number}</h2>
            <p className={cn("px-3 py-2 text-3xl font-extrabold", strips[levelOf(order.minutes)])}>{order.minutes} min{levelOf(order.minutes) === "late" && " · Late"}</p>
            {order.allergy && <p className="bg-destructive px-3 py-2 text-xl font-extrabold text-primary-foreground uppercase">Allergy: {order.allergy}</p>}
            {order.dishes.map((dish) => (
              <label key={dish} className={styles.dish}>
                <input type="checkbox" />
                <span>{dish}</span>
              </label>
            ))}
            <button className={styles.serve} aria-label={`Serve ticket ${order.number}`} onClick={() => setServed([...served, order.number])}>
              Serve
            </button>
            <Button variant="secondary" size="lg" aria-label={`Void ticket ${order.number}`} onClick={() => kitchen.ask(order.number)}>Void</Button>
          </section>
        ))}
      </div>
      <Dialog open={kitchen.voiding !== undefined} onOpenChange={() => kitchen.ask()}>
        <DialogContent>
          <DialogHeader><DialogTitle>Void this ticket?</DialogTitle><DialogDescription>It will not count as served.</DialogDescription></DialogHeader>
          <div className="grid gap-2">
            <Label htmlFor="reason">Reason</Label>
            <Input id="reason" value={kitchen.reason} onChange={(event) => kitchen.setReason(event.target.value)} aria-invalid={!!kitchen.error} aria-describedby="problem" />
            <p id="problem" className="text-sm text-destructive">{kitchen.error}</p>
          </div>
          <DialogFooter>
            <DialogClose asChild><Button variant="outline" size="lg">Cancel</Button></DialogClose>
            <Button variant="destructive" size="lg" onClick={kitchen.confirm}>Void order</Button>
          </DialogFooter>
        </DialogContent>
      </Dialog>
    </main>
  );
}
