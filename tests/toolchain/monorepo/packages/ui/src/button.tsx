import { cn } from "@acme/utils";
import type { ComponentProps } from "react";
import { useBrand } from "./provider";

export interface ButtonProps extends ComponentProps<"button"> {
  tone?: "brand" | "plain";
}

export function Button({ tone = "brand", className, ...rest }: ButtonProps) {
  const colors = tone === "brand" && "bg-primary text-primary-foreground";
  return <button data-brand={useBrand()} className={cn("rounded-md px-4 py-2", colors, className)} {...rest} />;
}
