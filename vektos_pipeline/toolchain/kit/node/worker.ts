// Keeps the tools warm. Reads one JSON request a line, and answers each with one JSON line.
import { flushCompileCache } from "node:module";
import { createInterface } from "node:readline";
import type { Site } from "./site.ts";

// Each is loaded when it is first asked for: Panda alone takes a second.
const operations = {
  prepare: async () => (await import("./prepare.ts")).prepare,
  declare: async () => (await import("./declarations.ts")).declare,
  check: async () => (await import("./typecheck.ts")).check,
  lint: async () => (await import("./lint.ts")).lint,
  bundle: async () => (await import("./bundle.ts")).bundle,
  preamble: async () => (await import("./preamble.ts")).preamble,
  trace: async () => (await import("./bundle.ts")).trace,
  traceInSystem: async () => (await import("./bundle.ts")).traceInSystem,
};

// Tools and teams' configs print; only answers may reach stdout.
const answer = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);

const site = JSON.parse(process.argv[2] ?? "") as Site;

for await (const line of createInterface({ input: process.stdin })) {
  const { operation, input } = JSON.parse(line) as { operation: keyof typeof operations; input: never };
  try {
    const perform = await operations[operation]();
    const result = (await perform(site, input)) ?? null;
    // Node would do this as it exits, but the worker is killed.
    flushCompileCache();
    answer(`${JSON.stringify({ result }, wellFormed)}\n`);
  } catch (error) {
    answer(`${JSON.stringify({ error: error instanceof Error ? error.message : String(error) }, wellFormed)}\n`);
  }
}
process.exit(0);

/** Half of a surrogate pair cannot be stored as UTF-8. */
function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === "string" ? value.toWellFormed() : value;
}
