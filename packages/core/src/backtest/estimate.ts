import { DEFAULT_MODELS } from '../agents/agent.js';
import { estimatedCost, type Prices, priceOf } from '../agents/prices.js';
import type { Member } from './requests.js';
import type { CaseResult } from './results.js';

type Span = [least: number, most: number];

type Bound = Record<'runs' | 'tokens' | 'costUsd', number>;

export interface Estimate {
  runs: Span;
  tokens: Span;
  costUsd: Span;
  /** The models whose prices it goes by. */
  pricedAs: string[];
}

/** Assumptions. What a run reads beyond its request, and what it writes: when it answers at once, and when it investigates. */
const QUICK_RUN = { input: 0, output: 1000 };
const THOROUGH_RUN = { input: 100_000, output: 8000 };
/** For a request that depends on answers yet to come: forge's, the two verifiers' and the judge's. */
const LATER_REQUEST_TOKENS = 4000;
const MOST_LATER_RUNS = 4;
const BYTES_PER_TOKEN = 4;

/**
 * What is left to pay for, from a pass in which every request that had no kept answer was left waiting.
 * It counts on no cache, and prices an unknown model as its vendor's default.
 */
export function estimateCost(
  results: readonly CaseResult[],
  members: readonly Member[],
  prices: Prices,
): Estimate {
  const unpaid = results.flatMap(({ calls }) => calls.filter(({ failure }) => failure !== null));
  const unjudged = results.filter(
    ({ status, calls }) => status === 'waiting' && !calls.some(({ role }) => role === 'judge'),
  );
  const pricedAs = ({ vendor, model }: Member): string =>
    model !== undefined && priceOf(model, prices) ? model : DEFAULT_MODELS[vendor];

  /** Which agent gets a later request is not known yet, so `pick` takes the cheapest or the dearest. */
  const bound = (later: number, run: typeof QUICK_RUN, pick: typeof Math.min): Bound => {
    const costOf = (member: Member, request: number): number =>
      estimatedCost(
        pricedAs(member),
        { ...run, input: request + run.input, cached: 0, written: 0 },
        prices,
      ) ?? 0;
    const total: Bound = {
      runs: later + unpaid.length,
      tokens: later * LATER_REQUEST_TOKENS + (later + unpaid.length) * (run.input + run.output),
      costUsd: later * pick(...members.map((member) => costOf(member, LATER_REQUEST_TOKENS))),
    };
    for (const call of unpaid) {
      const request = Math.round(call.spent.bytes / BYTES_PER_TOKEN);
      total.tokens += request;
      total.costUsd += costOf(call, request);
    }
    return total;
  };
  // Only a bug is sure to be judged.
  const least = bound(unjudged.filter(({ fixed_by }) => fixed_by !== null).length, QUICK_RUN, Math.min);
  const most = bound(unjudged.length * MOST_LATER_RUNS, THOROUGH_RUN, Math.max);
  return {
    runs: [least.runs, most.runs],
    tokens: [least.tokens, most.tokens],
    costUsd: [least.costUsd, most.costUsd],
    pricedAs: [...new Set(members.map(pricedAs))],
  };
}
