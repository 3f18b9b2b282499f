"use client";

import { Fragment } from "react";
import { X } from "lucide-react";
import { Button } from "@/components/ui/button";
import { Card, CardContent, CardHeader, CardTitle } from "@/components/ui/card";
import { Label } from "@/components/ui/label";
import { Select, SelectContent, SelectItem, SelectTrigger, SelectValue } from "@/components/ui/select";
import { Switch } from "@/components/ui/switch";
import { cn } from "@/lib/utils";
import { days } from "../fixtures/data";
import { ARC, areas, useWeek } from "./state";

const shades = ["bg-primary/5", "bg-primary/20", "bg-primary/35", "bg-primary/50", "bg-primary text-primary-foreground"];

export default function Page() {
  const week = useWeek();
  return (
    <main className="mx-auto flex max-w-4xl flex-col gap-6 p-4">
      <h1 className="text-2xl font-semibold">Busy hours</h1>
      <div className="flex flex-wrap items-center gap-3">
        <Label htmlFor="area">Area</Label>
        <Select value={week.area} onValueChange={week.setArea}>
          <SelectTrigger id="area" className="w-40"><SelectValue /></SelectTrigger>
          <SelectContent>{areas.map((area) => <SelectItem key={area} value={area}>{area}</SelectItem>)}</SelectContent>
        </Select>
        <Switch id="quiet" checked={week.marksQuiet} onCheckedChange={week.setMarksQuiet} />
        <Label htmlFor="quiet">Mark quiet times</Label>
        {week.marksQuiet && <p className="text-sm text-muted-foreground">{week.quiet}</p>}
      </div>
      <div className="grid items-start gap-6 md:grid-cols-3">
        <div className="text-xs md:col-span-2">
          <div className="grid grid-cols-8 items-center gap-0.75 text-center">
            <span />
            {days.map((day) => <span key={day}>{day.slice(0, 3)}</span>)}
            {week.rows.map(({ time, squares }) => (
              <Fragment key={time}>
                <span>{time}</span>
                {squares.map(({ id, percent, shade, dotted }) => (
                  <button key={id} type="button" aria-label={`${id}, ${percent}%`} aria-pressed={id === week.chosen?.id} onClick={() => week.pick(id)} className={cn("h-9.5 rounded-sm aria-pressed:ring-2 aria-pressed:ring-foreground", shades[shade])}>
                    {dotted && "• "}{percent}%
                  </button>
                ))}
              </Fragment>
            ))}
          </div>
          <div className="mt-2 flex items-center justify-end gap-1">
            Quiet{shades.map((shade) => <span key={shade} className={cn("h-3 w-6", shade)} />)}Packed
          </div>
        </div>
        <div className="grid gap-4">
          <Card aria-live="polite">
            <CardHeader><CardTitle>{week.chosen?.title ?? "Pick a time"}</CardTitle></CardHeader>
            {week.chosen && (
              <CardContent className="grid justify-items-center gap-2">
                <svg viewBox="0 0 100 55" className="w-40" fill="none" strokeWidth={10} aria-hidden>
                  <path d={ARC} className="stroke-muted" />
                  <path d={ARC} className="stroke-primary" pathLength={100} strokeDasharray={`${week.chosen.percent} 100`} />
                </svg>
                <p>{week.chosen.percent}% full</p>
                <Button onClick={week.book}>Book this time</Button>
              </CardContent>
            )}
          </Card>
          <Card>
            <CardHeader><CardTitle>Your bookings</CardTitle></CardHeader>
            <CardContent>
              {week.bookings.length === 0 && <p className="text-sm text-muted-foreground">No bookings yet</p>}
              {week.bookings.map((booking) => (
                <div key={booking} className="flex items-center justify-between text-sm">
                  {booking}
                  <Button variant="ghost" size="icon" aria-label="Cancel booking" onClick={() => week.cancel(booking)}><X /></Button>
                </div>
              ))}
            </CardContent>
          </Card>
        </div>
      </div>
    </main>
  );
}
