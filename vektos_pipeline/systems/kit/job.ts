// How every script here talks to Python. The answer goes to a file, because configurations print.
import { readFileSync, writeFileSync } from "node:fs";
import { Worker } from "node:worker_threads";

const PROCESSOR_SECONDS = 10;

/** From now on, the job fails with `error` once it has run for far longer than any theme needs. */
export function limitTime(error: string): void {
  const workerData = { answerFile: process.argv[2], seconds: PROCESSOR_SECONDS, error };
  new Worker(new URL("watchdog.ts", import.meta.url), { workerData }).unref();
}

/** Runs `work` on the JSON from stdin, and writes `{ result }` or `{ error }` to the path in argv. */
export async function runJob<Request>(work: (request: Request) => unknown): Promise<never> {
  let answer: object;
  try {
    answer = { result: await work(JSON.parse(readFileSync(0, "utf8"))) };
  } catch (error) {
    answer = { error: error instanceof Error ? error.message : String(error) };
  }
  writeFileSync(process.argv[2], JSON.stringify(answer));
  // A configuration may have left a timer or a watcher running.
  process.exit(0);
}
