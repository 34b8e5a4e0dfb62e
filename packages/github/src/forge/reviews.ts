import { context } from '@actions/github';
import { skippedByToken, tokensAt } from '@ironworks/core/change/skip-tokens.js';
import { isAncestor } from '@ironworks/core/git/ancestry.js';
import type { Git } from '@ironworks/core/git/git.js';
import type { Reviewer } from '@ironworks/core/model/mode.js';
import type { RfdRecord } from '@ironworks/core/model/record.js';
import { synthesesOf } from '@ironworks/core/model/record.js';
import type { ReviewRequest } from '@ironworks/core/pipeline/plan.js';
import { review } from '@ironworks/core/pipeline/review.js';
import { takeOver } from '@ironworks/core/pipeline/takeover.js';
import { withUnsettledPushes } from '@ironworks/core/plan/catch-up.js';
import type { Plan } from '@ironworks/core/plan/plan.js';
import { reachesBack } from '@ironworks/core/plan/plan.js';
import { USUAL_VENDOR } from '@ironworks/core/problems/agent-calls.js';
import type { ActionResult } from '../action/run-action.js';
import { nothingToDo } from '../action/run-action.js';
import type { ChangeRequest } from '../events.js';
import { MERGE_QUEUE } from '../events.js';
import type { Job } from '../job.js';
import { planJob, reviewOptions, withAgents } from '../job.js';
import { GitHubRecords } from '../records/github-records.js';
import type { Target } from '../target.js';
import { onDefaultBranch } from '../target.js';
import { vetPushedWords } from './authors.js';
import type { ForgeEvent } from './event.js';
import type { Forge } from './forge.js';
import { awaitedReviewer, hasEnded, hasLaterRun, listReviewerRuns } from './running.js';

/** A change whose reviews are all in. */
export interface Reviewed {
  target: Target;
  /** With its reviews. Null where it gets no synthesis. */
  plan: Plan | null;
  /** Explains a missing synthesis. */
  whyNone: string;
}

/** Collects the reviews of a change, and gives those that no reviewer's job will. A later run may have to finish it. */
export async function gatherReviews(
  forge: Forge,
  event: ForgeEvent,
): Promise<Reviewed | { leftToLater: ActionResult }> {
  const { request, wasSkipped } = event;
  const isQueuesPush = request.kind === 'push' && request.actor === MERGE_QUEUE && wasSkipped;
  // No reviewer's job ran for a queued commit, nor for a pull request whose pushes start the reviewers.
  const reviewsHere = isQueuesPush || request.kind === 'queue' || (request.kind === 'pull' && wasSkipped);
  const range = isQueuesPush
    ? await withUnsettledPushes(forge.recordsFor(event.target), event.target.range, event.target)
    : event.target.range;
  const pushed = await withOwningBranch({ ...event.target, range });
  const runs = await listReviewerRuns(forge.client, pushed);
  // In this order, every reviewer that the list shows as done has its RFD in the clone.
  await forge.look(pushed);
  const { job, planned, expected = planned.route.reviewers } = await planAsReviewed(forge, pushed, request);
  const { target } = job;
  const missing = planned.route.reviewers.filter(
    (name) => !planned.reviews.some(({ reviewer }) => reviewer === name),
  );
  const awaited = awaitedReviewer(runs, expected, planned.reviews);
  if (awaited)
    return {
      leftToLater: nothingToDo(`${awaited} is still running. Forge starts again when it ends.`, 'waiting'),
    };
  // Where pushes start the reviewers, the push's own run knows who brought a file.
  if (request.pusher !== undefined || (request.kind === 'pull' && !reviewsHere))
    await vetPushedWords(forge, target, request);
  if (
    missing.some((name) => hasEnded(runs, name, 'cancelled')) &&
    (await hasLaterRun(forge.client, target))
  ) {
    return { leftToLater: nothingToDo('This push is reviewed together with a later one.') };
  }

  const whyNone = planned.route.reasons.join(' ');
  if (planned.empty) return { target, plan: null, whyNone };
  if (job.tokens.has('forge')) return { target, plan: null, whyNone: skippedByToken('forge') };
  // A reviewer plans when its run starts, and may have found less to do than is due now. No rerun would tell it so.
  const isLeftToForge = (name: Reviewer): boolean =>
    reviewsHere ||
    (request.kind !== 'manual' &&
      hasEnded(runs, name, 'success') &&
      forge.settings.agents.some(
        ({ vendor, reviewer }) => reviewer === name || vendor === USUAL_VENDOR[name],
      ));
  const left = (await stillDue(target.git, planned)).filter(isLeftToForge);
  const here = await reviewHere(forge, await forge.jobFor(target), planned, left);
  const others = planned.reviews.filter((each) =>
    here.reviews.every(({ reviewer }) => reviewer !== each.reviewer),
  );
  return { target, plan: { ...here, reviews: [...others, ...here.reviews] }, whyNone };
}

/** The plan that the reviewers worked to. In a burst of pushes they took on earlier ones, as their reviews show. */
async function planAsReviewed(
  forge: Forge,
  pushed: Target,
  request: ChangeRequest,
): Promise<{ job: Job; planned: Plan; expected?: Reviewer[] }> {
  const planOver = async (target: Target): Promise<{ job: Job; planned: Plan }> => {
    const job = await forge.jobFor(target);
    // A reviewer that was run by hand went by no token. Forge run by hand still explains an absence by one.
    const tokens =
      context.eventName === 'workflow_dispatch' ? await tokensAt(target.git, target.range.head) : job.tokens;
    return { job, planned: await planJob({ ...job, tokens }, { asReviewed: true }) };
  };
  const alone = await planOver(pushed);
  if (request.kind !== 'push') return alone;
  const { git, range, branch } = pushed;
  const fromEarlier: RfdRecord[] = [];
  for (const { record } of (await alone.job.records.ofCommit(range.head)).rfds) {
    const { base } = record.range;
    if (record.branch !== branch || base === null || range.base === null || base === range.base) continue;
    if (await isAncestor(git, base, range.base)) fromEarlier.push(record);
  }
  // A commit keeps the range of its synthesis. A narrower one might not replace it, and a late review would be lost.
  const least = fromEarlier.find(({ kind }) => kind === 'synthesis')?.range ?? range;
  const wider = await withUnsettledPushes(alone.job.records, least, pushed);
  if (wider === range) return alone;

  const together = await planOver({ ...pushed, range: wider });
  const { route, reusesAll } = together.planned;
  const isCovered = route.reviewers.length > 0 && (await stillDue(git, together.planned)).length === 0;
  if (reusesAll || isCovered || fromEarlier.length > 0) return together;
  // Even where this push needs no reviewer, its runs may yet take on the earlier ones.
  return { ...alone, expected: [...new Set([...alone.planned.route.reviewers, ...route.reviewers])] };
}

/** The plan's reviewers that have left no review of all of its range. */
async function stillDue(git: Git, planned: Plan): Promise<Reviewer[]> {
  const due = new Set(planned.route.reviewers);
  for (const each of planned.reviews)
    if (each.status !== 'failed' && (await reachesBack(git, each, planned))) due.delete(each.reviewer);
  return [...due];
}

/** Reviews in this job, with forge's keys, what is not reviewed yet. */
export async function reviewWhatIsLeft(
  forge: Forge,
  target: Target,
  options: Pick<ReviewRequest, 'mode' | 'force'>,
): Promise<Reviewed> {
  const job = await forge.jobFor(target);
  const first = await planJob(job, options);
  // What a fork's earlier commits changed, such as the conventions, must not steer the review of its later ones.
  const isWhole = Boolean(target.pull?.fork) && !first.reusesAll && first.reused.length > 0;
  const planned = isWhole ? await planJob(job, { ...options, force: true }) : first;
  const { reviewers } = planned.route;
  const plan = await reviewHere(
    forge,
    job,
    reviewers.length > 0 ? planned : { ...planned, reviews: [] },
    reviewers,
  );
  return { target, plan, whyNone: planned.route.reasons.join(' ') };
}

/**
 * Runs these reviewers with forge's keys, or with none takes the plan's stored reviews. The other reviewer takes over
 * where that is due. Stores what was written, and gives the plan to synthesise.
 */
async function reviewHere(
  forge: Forge,
  job: Job,
  planned: Plan,
  reviewers: readonly Reviewer[],
): Promise<Plan> {
  const { settings, disclosure } = forge;
  const { target } = job;
  const archive = forge.archiveFor(target, (await job.records.ofCommit(target.range.head)).rfds);
  const isOwn = reviewers.length > 0;
  if (isOwn) await archive.check();
  const reviewed = await withAgents(job, settings.agents, async (runtime) => {
    const options = { ...reviewOptions(runtime, disclosure), beforePaying: () => archive.check() };
    const { reviews } = isOwn ? await review(runtime, planned, reviewers, options) : planned;
    return takeOver(runtime, planned, reviews, options);
  });
  const written = reviewed.reviews.filter((record) => !planned.reviews.includes(record));
  for (const record of written) {
    const { problem } = await archive.save(record);
    if (problem !== undefined) forge.fatal.add(problem);
    if (record.status === 'failed' && record.reviewer !== reviewed.route.replaced)
      forge.problems.add(`${record.reviewer}'s review failed. ${record.notes[0]}`);
  }
  if (isOwn || written.length > 0) await forge.look(target);
  return reviewed;
}

/** A commit that was pushed to the default branch too has one synthesis, and it is that branch's. */
async function withOwningBranch(target: Target): Promise<Target> {
  const { defaultBranch } = target;
  if (target.branch === defaultBranch) return target;
  const [record] = synthesesOf(
    (await new GitHubRecords({ ...target, range: undefined }).ofCommit(target.range.head)).rfds,
  );
  return record?.branch === defaultBranch ? { ...onDefaultBranch(target), range: record.range } : target;
}
