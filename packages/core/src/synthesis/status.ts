import { AGENT_NAMES } from '../agents/agent.js';
import type { ChangedFile } from '../model/change.js';
import { short } from '../model/change.js';
import { REVIEWERS } from '../model/mode.js';
import { rfdName } from '../model/names.js';
import type { OmittedFile, ReviewOutcome, ReviewRecord, Status } from '../model/record.js';
import { haveOneModel } from '../model/record.js';
import { NO_USAGE } from '../model/usage.js';
import type { Classify } from '../paths/classify.js';
import { reachesBack } from '../plan/plan.js';
import type { Route } from '../plan/route.js';
import { isAsset } from '../review/packet/material.js';
import type { SynthesisInput } from './input.js';

/** How much of a change was reviewed, whatever was found. */
export interface Assessment {
  status: Status;
  outcomes: ReviewOutcome[];
  unseen: string[];
  omitted: OmittedFile[];
  notes: string[];
}

export async function assessReviews(input: SynthesisInput, classify: Classify): Promise<Assessment> {
  const { plan, change, checks } = input;
  const reviews = await Promise.all(input.reviews.map((review) => measuredAgainstPush(review, input)));
  const outcomes = reviewOutcomes(plan.route, reviews);
  const reused = plan.reused.flatMap(({ omitted = [] }) => omitted);
  if (plan.reusesAll) return { status: 'complete', outcomes, unseen: [], omitted: byPath(reused), notes: [] };

  const needless = change.files.flatMap((file) => {
    const reason = whyNoReviewIsNeeded(file, plan.route, classify);
    return reason === null ? [] : { path: file.path, reason };
  });
  const files = reviews.flatMap((review) => review.files).filter(({ unseen }) => !unseen);
  const accounted = new Set([...needless, ...files].map(({ path }) => path));
  const unseen = change.files.map(({ path }) => path).filter((path) => !accounted.has(path));
  const left =
    reviews.length > 0
      ? files.filter(({ included, sampled }) => included === 'omitted' || sampled)
      : needless;
  const assessment = {
    status: overallStatus(plan.route, outcomes),
    outcomes,
    unseen,
    omitted: byPath([...reused, ...left]),
  };
  if (reviews.length > 0)
    return { ...assessment, notes: [...takeoverNotes(input), ...oneVendorNotes(input)] };
  return checks === undefined || unseen.length === 0
    ? { ...assessment, notes: ['No model reviewed this change.'] }
    : {
        ...assessment,
        status: 'incomplete',
        notes: ['No model reviewed this change: only the rule checks ran.'],
      };
}

function takeoverNotes({ plan: { route }, reviews }: SynthesisInput): string[] {
  return reviews
    .filter(({ reviewer }) => reviewer === route.replaced)
    .map(
      ({ reviewer, notes }) =>
        `${route.reviewers[0]} took over from ${reviewer}, whose review failed. ${notes[0]}`,
    );
}

/** A reviewer that moved may have taken part as the verifier alone. */
function oneVendorNotes({ reviews, agents }: SynthesisInput): string[] {
  const [vendor] = [
    ...reviews.flatMap(({ movedTo }) => movedTo ?? []),
    ...REVIEWERS.flatMap((reviewer) => agents[reviewer]?.vendor ?? []),
  ];
  if (haveOneModel(reviews))
    return ['Both reviewers ran on the same model, so their agreement does not count.'];
  return vendor === undefined
    ? []
    : [`Both reviewers are on ${AGENT_NAMES[vendor]}. Two models of one vendor may share their blind spots.`];
}

/** As far as can be told without a review's own list of files. */
function whyNoReviewIsNeeded(
  { path, content }: ChangedFile,
  route: Route,
  classify: Classify,
): string | null {
  const traits = classify(path);
  if (traits.origin !== null && traits.origin.claimedFor === undefined) return traits.origin.reason;
  if (content === 'binary' && isAsset(path, traits)) return 'binary asset';
  return route.mode === 'skip-mode' && traits.docs ? 'a small change to documentation' : null;
}

/** Each file once, although both reviews list it. */
function byPath(files: readonly OmittedFile[]): OmittedFile[] {
  return [...new Map(files.map(({ path, reason }) => [path, { path, reason }])).values()];
}

/** A manual review of the same commit from a later base must not pass for a review of the whole push. */
async function measuredAgainstPush(
  review: ReviewRecord,
  { git, plan }: SynthesisInput,
): Promise<ReviewRecord> {
  if (review.status !== 'complete' || (await reachesBack(git, review, plan))) return review;
  const note = `It covers only the changes since ${short(`${review.range.base}`)}. Run it again over the whole range.`;
  return { ...review, status: 'incomplete', notes: [note] };
}

/** What became of each reviewer. One that the route called for and that left no RFD has failed. */
function reviewOutcomes(route: Route, reviews: readonly ReviewRecord[]): ReviewOutcome[] {
  return REVIEWERS.map((reviewer) => {
    const review = reviews.find((each) => each.reviewer === reviewer);
    const excuse = route.skipped.find((each) => each.reviewer === reviewer)?.reason ?? '';
    if (review !== undefined) {
      const left = { reviewer, rfd: rfdName(review), usage: review.usage };
      if (reviewer === route.replaced) return { ...left, status: 'skipped', reason: excuse };
      return {
        ...left,
        status: review.status,
        reason: review.status === 'complete' ? '' : (review.notes[0] ?? ''),
      };
    }
    const absent = { reviewer, rfd: null, usage: NO_USAGE };
    if (route.reviewers.includes(reviewer)) {
      return {
        ...absent,
        status: 'failed',
        reason: 'It left no review of this commit. See its log, then run it again.',
      };
    }
    return { ...absent, status: 'skipped', reason: excuse };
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
