// Makes the page's world the same each time: a clock that moves only when told to, and seeded chance.
// So a finding never depends on how busy the machine is, and waiting costs no real time.
import { install } from "@sinonjs/fake-timers";
import { advanceCountdowns, endAnimations, runningAnimations } from "./animations.ts";

const FRAME_MS = 16;
// More than React needs to render, commit, and run the effects and updates that follow.
const TASKS_TO_SETTLE = 8;

// The end of one animation may start another.
const ROUNDS_OF_ANIMATION = 3;

const realFrame = requestAnimationFrame.bind(window);
const realTimers = { setTimeout, clearTimeout };

const clock = install({
  now: Date.UTC(2026, 0, 15, 12),
  toFake: [
    "Date",
    "Intl",
    "performance",
    "setTimeout",
    "clearTimeout",
    "setInterval",
    "clearInterval",
    "requestAnimationFrame",
    "cancelAnimationFrame",
    "requestIdleCallback",
    "cancelIdleCallback",
  ],
});

let seed = 1;
Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;

// Nobody reads the console, and a page could flood it.
for (const method of Object.keys(console)) Object.assign(console, { [method]: method === "createTask" ? undefined : () => {} });
Object.assign(window, { name: "", process: { env: {} }, print() {}, open: () => null });

function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

async function tick(ms: number): Promise<void> {
  try {
    clock.tick(ms);
  } catch (error) {
    reportError(error);
  }
  for (let task = 0; task < TASKS_TO_SETTLE; task++) await nextTask();
}

/** Lets `ms` of the page's time pass, and then the browser draw and its observers fire. */
export async function advance(ms: number): Promise<void> {
  await tick(0);
  for (let left = ms; left > 0; ) {
    const step = clock.countTimers() > 0 ? Math.min(left, FRAME_MS) : left;
    endAnimations();
    advanceCountdowns(step);
    await tick(step);
    left -= step;
  }
  for (let round = 0; round < ROUNDS_OF_ANIMATION; round++) {
    endAnimations();
    await new Promise(realFrame);
    await tick(0);
    if (runningAnimations().length === 0) break;
  }
  endAnimations();
}

/** Does `work`, which needs real timers, while the page's time stands still. */
export async function withRealTimers<Result>(work: () => Promise<Result>): Promise<Result> {
  const fake = { setTimeout, clearTimeout };
  Object.assign(window, realTimers);
  try {
    return await work();
  } finally {
    Object.assign(window, fake);
  }
}
