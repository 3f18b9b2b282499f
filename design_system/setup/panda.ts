import { defineConfig, type Config } from "@pandacss/dev";
import system from "../panda.config";
import { tokensOnly } from "./tokens-only";

/** The Panda config for an app whose own sources match `include`. */
export function vektosConfig(include: string[]): Config {
  return defineConfig({
    ...system,
    include: [...include, "./node_modules/@vektos/ds/src/**/*.{ts,tsx}"],
    plugins: [tokensOnly()],
  });
}
