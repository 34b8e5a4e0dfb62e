import type { CaseResult } from './results.js';

type Span = [least: number, most: number];

export interface Estimate {
  runs: Span;
  tokens: Span;
  costUsd: Span;
}

/** Assumptions, since no vendor tells a price in advance. Dollars for a million tokens. */
export const ASSUMED_PRICE = { input: 3, output: 15 };
/** What a run reads beyond its request, and what it writes: when it answers at once, and when it investigates. */
const QUICK_RUN = { input: 0, output: 1000 };
const THOROUGH_RUN = { input: 100_000, output: 8000 };
/** For a request that depends on answers yet to come: forge's, the two verifiers' and the judge's. */
const LATER_REQUEST_TOKENS = 4000;
const MOST_LATER_RUNS = 4;
const BYTES_PER_TOKEN = 4;

/** What is left to pay for, from a pass in which every request that had no kept answer was left waiting. */
export function estimateCost(results: readonly CaseResult[]): Estimate {
  const unpaid = results.flatMap(({ calls }) => calls.filter(({ failure }) => failure !== null));
  const unjudged = results.filter(
    ({ status, calls }) => status === 'waiting' && !calls.some(({ role }) => role === 'judge'),
  );
  const known = unpaid.reduce((sum, { spent }) => sum + spent.bytes, 0) / BYTES_PER_TOKEN;
  const bound = (later: number, run: typeof QUICK_RUN): Record<keyof Estimate, number> => {
    const runs = unpaid.length + later;
    const input = known + later * LATER_REQUEST_TOKENS + runs * run.input;
    const output = runs * run.output;
    return {
      runs,
      tokens: Math.round(input + output),
      costUsd: (input * ASSUMED_PRICE.input + output * ASSUMED_PRICE.output) / 1e6,
    };
  };
  // Only a bug is sure to be judged.
  const least = bound(unjudged.filter(({ fixed_by }) => fixed_by !== null).length, QUICK_RUN);
  const most = bound(unjudged.length * MOST_LATER_RUNS, THOROUGH_RUN);
  return {
    runs: [least.runs, most.runs],
    tokens: [least.tokens, most.tokens],
    costUsd: [least.costUsd, most.costUsd],
  };
}
