import type { Reviewer } from '../model/mode.js';
import { MODES, REVIEWERS } from '../model/mode.js';
import { parseRfdName } from '../model/names.js';
import type { ReviewRecord } from '../model/record.js';
import { reviewsOf } from '../model/record.js';
import { joinReviews, progressOf, startsBy } from '../plan/catch-up.js';
import type { Plan, PlanInput } from '../plan/plan.js';
import { planReview } from '../plan/plan.js';
import type { Runtime } from './runtime.js';
import { withEarlierTakeover } from './takeover.js';

/** What a front asks to have reviewed. */
export interface ReviewRequest extends Omit<PlanInput, 'git' | 'config' | 'records' | 'force'> {
  /** Pay again for what is already reviewed. */
  force?: boolean | undefined;
  /** Rebuild the plan that the stored reviews were made to. They tell what a request cannot, such as a manual mode. */
  asReviewed?: boolean | undefined;
  /** The range may hold earlier pushes that a reviewer has been through already. */
  catchesUp?: boolean | undefined;
  /** Whose own part is planned. */
  reviewer?: Reviewer | undefined;
}

/** Decides who reviews what. The route action, both reviewers, forge and the commands all come to the same plan. */
export async function plan(runtime: Runtime, request: ReviewRequest): Promise<Plan> {
  return withEarlierTakeover(await planPushes(runtime, request));
}

async function planPushes(runtime: Runtime, request: ReviewRequest): Promise<Plan> {
  const whole = await planRange(runtime, request);
  if (request.force || request.mode || whole.route.reviewers.length === 0) return whole;
  if (request.asReviewed) return withJoinedReviews(runtime, request, whole);
  const { catchesUp, reviewer } = request;
  return catchesUp && reviewer ? (await restFor(runtime, request, whole, reviewer)).rest : whole;
}

async function restFor(
  runtime: Runtime,
  request: ReviewRequest,
  whole: Plan,
  reviewer: Reviewer,
): Promise<{ done: ReviewRecord[]; rest: Plan }> {
  const { reviews: done, rest: range } = await progressOf(runtime.records, whole, reviewer);
  if (range === whole.range) return { done, rest: whole };
  const rest = await planReview({ ...request, ...runtime, config: runtime.promptConfig, range, force: true });
  return { done, rest: { ...rest, reviews: whole.reviews } };
}

/** Each reviewer answers for what its own reviews of the earlier pushes left. */
async function withJoinedReviews(runtime: Runtime, request: ReviewRequest, whole: Plan): Promise<Plan> {
  const reviews: ReviewRecord[] = [];
  const route = { ...whole.route, skipped: [...whole.route.skipped] };
  for (const reviewer of REVIEWERS) {
    const { done, rest } = await restFor(runtime, request, whole, reviewer);
    const atHead = whole.reviews.find((review) => review.reviewer === reviewer && !isMoot(review, rest));
    const isNeeded = rest.route.reviewers.includes(reviewer);
    const last = atHead ?? (isNeeded ? undefined : done.pop());
    if (last !== undefined) {
      const isPart =
        rest !== whole &&
        last.range.base !== whole.range.base &&
        (last !== atHead || (await startsBy(runtime.git, last, rest.range.base)));
      reviews.push(isPart ? await joinReviews(runtime.git, done, last, whole.range) : last);
    } else if (!isNeeded && route.reviewers.includes(reviewer)) {
      route.reviewers = route.reviewers.filter((name) => name !== reviewer);
      route.skipped.push({ reviewer, reason: 'None of these pushes called for it by itself.' });
    }
  }
  return { ...whole, route, reviews };
}

async function planRange(
  { git, records, promptConfig: config }: Runtime,
  request: ReviewRequest,
): Promise<Plan> {
  const { range, branch, asReviewed } = request;
  const { rfds, damaged } = await records.ofCommit(range.head);
  const stored = reviewsOf(rfds);
  const own = stored.filter((review) => review.branch === branch);
  const paid = own.filter(({ status }) => status !== 'failed');
  // Once a reviewer has been paid for the whole push, the other and forge reuse nothing, whatever has turned up since.
  const isBegun = paid.length > 0 && paid.every((review) => review.range.base === range.base);
  const input = { ...request, git, records, config, force: request.force === true || isBegun };
  if (!asReviewed) return { ...(await planReview(input)), reviews: request.force ? [] : stored };

  // A reviewer that was ruled out may have been run by hand since.
  const unavailable = Object.fromEntries(
    Object.entries(request.unavailable).filter(([name]) => !own.some(({ reviewer }) => reviewer === name)),
  );
  const routed = await planReview({ ...input, unavailable });
  const [deepest] = own
    .filter((review) => review.range.base === range.base)
    .sort((a, b) => MODES.indexOf(b.mode) - MODES.indexOf(a.mode));
  const planned =
    deepest === undefined || deepest.mode === routed.route.mode
      ? routed
      : await planReview({ ...input, unavailable, mode: deepest.mode });
  // A review that cannot be read may hold a blocker, whether or not the route called for it.
  const unread = damaged.map(({ name }) => parseRfdName(name)?.author);
  const reviewers = REVIEWERS.filter(
    (name) => planned.route.reviewers.includes(name) || unread.includes(name),
  );
  const reviews = stored.filter((review) => !isMoot(review, planned));
  return { ...planned, route: { ...planned.route, reviewers }, reviews };
}

/** It failed on a range that has shrunk since, and what is left does not call for it. No rerun would replace it. */
function isMoot({ status, reviewer, range }: ReviewRecord, { route, pushed, ...left }: Plan): boolean {
  const isOfThisRange = range.base === pushed.base || range.base === left.range.base;
  return status === 'failed' && !isOfThisRange && !route.reviewers.includes(reviewer);
}
