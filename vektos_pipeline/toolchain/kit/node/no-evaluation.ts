// Stands in for ts-evaluator, with which Panda would run a page's expressions here, in Node.
// Panda still reads literals, constants, spreads and both sides of a condition.

export function evaluate(): { success: false } {
  return { success: false };
}
