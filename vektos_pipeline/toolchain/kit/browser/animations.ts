// Animations and transitions end at once, so that nothing is measured half-way. They are not
// switched off, because libraries wait for the event that says that one is over.

// A toast may keep its time with the animation of an empty bar, and close when that ends.
const SHORTEST_COUNTDOWN_MS = 2000;
// An inherited colour starts a transition in each child once its parent's has ended.
const MOST_IN_A_ROW = 20;

const getAnimations = document.getAnimations.bind(document);
const countdowns = new WeakSet<Animation>();

const lengthOf = (animation: Animation) => Number(animation.effect?.getComputedTiming().endTime ?? 0);

export function runningAnimations(): Animation[] {
  return getAnimations().filter((animation) => animation.playState === "running" && !countdowns.has(animation));
}

export function endAnimations(): void {
  for (let round = 0, running; round < MOST_IN_A_ROW && (running = runningAnimations()).length > 0; round++) running.forEach(end);
}

function end(animation: Animation): void {
  const isEmpty = (animation.effect as KeyframeEffect | null)?.target?.hasChildNodes() === false;
  if (lengthOf(animation) === Infinity || animation.playbackRate === 0) animation.cancel();
  else if (animation instanceof CSSAnimation && isEmpty && lengthOf(animation) >= SHORTEST_COUNTDOWN_MS) {
    countdowns.add(animation);
    Object.assign(animation, { playbackRate: 0, currentTime: 0 });
  } else animation.finish();
}

/** Lets `ms` of the page's time pass for the animations that keep time. */
export function advanceCountdowns(ms: number): void {
  for (const animation of getAnimations()) {
    if (!countdowns.has(animation) || animation.playState !== "running") continue;
    const now = Number(animation.currentTime) + ms;
    Object.assign(animation, { playbackRate: now < lengthOf(animation) ? 0 : 1, currentTime: now });
  }
}
