import { createContext, useContext, type ReactNode } from "react";

const Brand = createContext<string | null>(null);

export function AcmeProvider({ children }: { children: ReactNode }) {
  return <Brand value="acme">{children}</Brand>;
}

export function useBrand(): string {
  const brand = useContext(Brand);
  if (!brand) throw new Error("Components need an AcmeProvider.");
  return brand;
}
