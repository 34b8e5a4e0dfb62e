import { REVIEWERS } from '../model/mode.js';
import type { ReviewRecord } from '../model/record.js';
import type { Plan } from '../plan/plan.js';
import { agentOf } from '../problems/agent-calls.js';
import { earlierReview, type ReviewOptions, review } from './review.js';
import type { Runtime } from './runtime.js';

/** The plan with the other reviewer in place of the only one, where that one's review failed for credit or an outage. */
function handedOver(plan: Plan): Plan | null {
  const { route, reviews, unavailable } = plan;
  const failed = reviews.find(
    ({ reviewer, outOfService }) => outOfService && route.reviewers.includes(reviewer),
  );
  const other = REVIEWERS.find((name) => !route.reviewers.includes(name) && unavailable[name] === undefined);
  if (failed === undefined || other === undefined) return null;
  const { reviewer } = failed;
  const reason = `It was out of credit or its service was down, so ${other} took over.`;
  return {
    ...plan,
    route: { ...route, reviewers: [other], skipped: [{ reviewer, reason }], replaced: reviewer },
    // Nor is it asked to verify what the other finds.
    unavailable: { ...unavailable, [reviewer]: reason },
  };
}

/** Once the other reviewer has been paid, every later plan is for it, so that nobody pays for the change again. */
export function withEarlierTakeover(plan: Plan): Plan {
  const handed = handedOver(plan);
  const isPaid = handed?.route.reviewers.some(
    (name) => (earlierReview(handed, name)?.status ?? 'failed') !== 'failed',
  );
  return handed && isPaid ? handed : plan;
}

export interface TakeoverOptions extends ReviewOptions {
  /** Called before the other reviewer is paid. */
  beforePaying?(): Promise<void>;
}

/**
 * The plan to synthesise after these reviews. Where the only reviewer failed for credit or an outage, the other
 * reviews now, and its review is among the plan's.
 */
export async function takeOver(
  runtime: Runtime,
  plan: Plan,
  reviews: readonly ReviewRecord[],
  options: TakeoverOptions = {},
): Promise<Plan> {
  const replaced = plan.reviews.filter(
    (each) => each.reviewer === plan.route.replaced && !reviews.includes(each),
  );
  const reviewed = { ...plan, reviews: [...replaced, ...reviews] };
  const handed = handedOver(reviewed);
  const other = handed?.route.reviewers.find((name) => agentOf(runtime.agents, name));
  if (!handed || !other) return reviewed;

  runtime.reporter.info(`${handed.route.replaced} is out of service, so ${other} takes over.`);
  await options.beforePaying?.();
  // The stored reviews may hold one that the other need not give again.
  const taken = await review(runtime, { ...handed, reviews: plan.reviews }, [other], options);
  const kept = reviewed.reviews.filter(({ reviewer }) => reviewer !== other);
  return withEarlierTakeover({ ...reviewed, reviews: [...kept, ...taken.reviews] });
}
