"use client";

import type { ComponentProps } from "react";
import { Progress as Primitive } from "radix-ui";
import { cn } from "@/lib/utils";

export function Progress({ className, value, ...props }: ComponentProps<typeof Primitive.Root>) {
  return <Primitive.Root data-slot="progress" value={value} className={cn("relative h-2 w-full overflow-hidden rounded-full bg-primary/20", className)} {...props}><Primitive.Indicator className="size-full bg-primary transition-all" style={{ transform: `translateX(-${100 - (value ?? 0)}%)` }} /></Primitive.Root>;
}
