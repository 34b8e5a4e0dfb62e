/** A timer set further ahead would fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function deadlineIn(seconds: number): AbortSignal {
  return AbortSignal.timeout(Math.min(Math.ceil(seconds * 1000), LONGEST_TIMER_MS));
}
