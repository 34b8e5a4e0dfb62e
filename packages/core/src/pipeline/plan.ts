import { MODES, REVIEWERS } from '../model/mode.js';
import { parseRfdName } from '../model/names.js';
import { reviewsOf } from '../model/record.js';
import type { Plan, PlanInput } from '../plan/plan.js';
import { planReview } from '../plan/plan.js';
import type { Runtime } from './runtime.js';

/** What a front asks to have reviewed. */
export interface ReviewRequest extends Omit<PlanInput, 'git' | 'config' | 'records' | 'force'> {
  /** Pay again for what is already reviewed. */
  force?: boolean | undefined;
  /** Rebuild the plan that the stored reviews were made to. They tell what a request cannot, such as a manual mode. */
  asReviewed?: boolean;
}

/** Decides who reviews what. The route action, both reviewers, forge and the commands all come to the same plan. */
export async function plan(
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
  return { ...planned, route: { ...planned.route, reviewers }, reviews: stored };
}
