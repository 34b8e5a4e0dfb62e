import { isAncestor } from '../git/ancestry.js';
import { short } from '../model/change.js';
import { REVIEWERS } from '../model/mode.js';
import { rfdName } from '../model/names.js';
import type { ReviewOutcome, ReviewRecord, Status } from '../model/record.js';
import { NO_USAGE } from '../model/usage.js';
import type { Classify } from '../paths/classify.js';
import type { Route } from '../plan/route.js';
import type { SynthesisInput } from './input.js';

/** How much of a change was reviewed, whatever was found. */
export interface Assessment {
  status: Status;
  outcomes: ReviewOutcome[];
  unseen: string[];
  notes: string[];
}

export async function assessReviews(input: SynthesisInput, classify: Classify): Promise<Assessment> {
  const { plan, change, checks } = input;
  const reviews = await Promise.all(input.reviews.map((review) => measuredAgainstPush(review, input)));
  const outcomes = reviewOutcomes(plan.route, reviews);
  if (plan.reusesAll) return { status: 'complete', outcomes, unseen: [], notes: [] };

  const reviewable = change.files
    .filter(({ path, content }) => content !== 'binary' && !classify(path).generated)
    .filter(({ path }) => plan.route.mode !== 'skip-mode' || !classify(path).docs)
    .map(({ path }) => path);
  const unseen = unseenFiles(reviewable, reviews);
  if (reviews.length > 0) return { status: overallStatus(plan.route, outcomes), outcomes, unseen, notes: [] };
  return checks === undefined
    ? {
        status: overallStatus(plan.route, outcomes),
        outcomes,
        unseen,
        notes: ['No model reviewed this change.'],
      }
    : {
        status: 'incomplete',
        outcomes,
        unseen,
        notes: ['No model reviewed this change: only the rule checks ran.'],
      };
}

/** A manual review of the same commit from a later base must not pass for a review of the whole push. */
async function measuredAgainstPush(
  review: ReviewRecord,
  { git, plan }: SynthesisInput,
): Promise<ReviewRecord> {
  const { base } = review.range;
  if (review.status !== 'complete' || base === null || base === plan.range.base || base === plan.pushed.base)
    return review;
  const isWider = plan.range.base !== null && (await isAncestor(git, base, plan.range.base));
  const note = `It covers only the changes since ${short(base)}. Run it again over the whole range.`;
  return isWider ? review : { ...review, status: 'incomplete', notes: [note] };
}

/** What became of each reviewer. One that the route called for and that left no RFD has failed. */
function reviewOutcomes(route: Route, reviews: readonly ReviewRecord[]): ReviewOutcome[] {
  return REVIEWERS.map((reviewer) => {
    const review = reviews.find((each) => each.reviewer === reviewer);
    if (review !== undefined) {
      const reason = review.status === 'complete' ? '' : (review.notes[0] ?? '');
      return { reviewer, status: review.status, reason, rfd: rfdName(review), usage: review.usage };
    }
    const absent = { reviewer, rfd: null, usage: NO_USAGE };
    if (route.reviewers.includes(reviewer)) {
      return {
        ...absent,
        status: 'failed',
        reason: 'It left no review of this commit. See its log, then run it again.',
      };
    }
    return {
      ...absent,
      status: 'skipped',
      reason: route.skipped.find((each) => each.reviewer === reviewer)?.reason ?? '',
    };
  });
}

/** Goes by the reviewers that were called for; where none was, by those that somebody ran anyway. */
function overallStatus(route: Route, outcomes: readonly ReviewOutcome[]): Status {
  const counted = outcomes.filter(({ reviewer, rfd }) =>
    route.reviewers.length > 0 ? route.reviewers.includes(reviewer) : rfd !== null,
  );
  const [first = 'skipped', ...others] = new Set(counted.map(({ status }) => status));
  const hasAnyReview = outcomes.some(({ status }) => status === 'complete');
  return others.length > 0 || (first === 'failed' && hasAnyReview) ? 'incomplete' : first;
}

/** The files that needed a review and that none of the reviews saw. */
function unseenFiles(reviewable: readonly string[], reviews: readonly ReviewRecord[]): string[] {
  const accounted = new Set(
    reviews.flatMap(({ files }) => files.filter(({ unseen }) => !unseen).map(({ path }) => path)),
  );
  return reviewable.filter((path) => !accounted.has(path));
}
