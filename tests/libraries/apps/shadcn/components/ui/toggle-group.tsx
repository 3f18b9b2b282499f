"use client";

import type { ComponentProps } from "react";
import { ToggleGroup as Primitive } from "radix-ui";
import { cn } from "@/lib/utils";

export function ToggleGroup({ className, size = "default", ...props }: ComponentProps<typeof Primitive.Root> & { size?: "default" | "lg" }) {
  return <Primitive.Root data-slot="toggle-group" data-size={size} className={cn("group/toggles flex w-fit items-center rounded-md", className)} {...props} />;
}

export function ToggleGroupItem({ className, ...props }: ComponentProps<typeof Primitive.Item>) {
  return <Primitive.Item data-slot="toggle-group-item" className={cn("inline-flex h-9 items-center justify-center border border-input px-3 text-sm font-medium outline-none group-data-[size=lg]/toggles:h-10 first:rounded-l-md last:rounded-r-md hover:bg-muted focus-visible:ring-[3px] focus-visible:ring-ring/50 data-[state=on]:bg-accent data-[state=on]:text-accent-foreground", className)} {...props} />;
}
