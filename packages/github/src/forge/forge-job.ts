import { context } from '@actions/github';
import { messageOf } from '@ironworks/core/base/errors.js';
import { skippedByToken, tokensAt } from '@ironworks/core/change/skip-tokens.js';
import { isAncestor } from '@ironworks/core/git/ancestry.js';
import type { Git } from '@ironworks/core/git/git.js';
import { findCommit, remoteRef } from '@ironworks/core/git/repository.js';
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
import { findCheck, postPending, withdrawStalePass } from '../check/check-run.js';
import type { ChangeRequest } from '../events.js';
import { fullName, MERGE_QUEUE, ownRequest, requestOf } from '../events.js';
import type { Job } from '../job.js';
import { planJob, reviewOptions, withAgents } from '../job.js';
import { GitHubRecords } from '../records/github-records.js';
import type { Target } from '../target.js';
import { onDefaultBranch, openCheckout, resolveTarget, whyItWaits } from '../target.js';
import { vetPushedWords } from './authors.js';
import type { ForgeSettings } from './forge.js';
import { Forge } from './forge.js';
import { publishFailure } from './publish.js';
import { awaitedReviewer, hasEnded, hasLaterRun, listReviewerRuns } from './running.js';
import { settle } from './settle.js';
import type { Synthesis } from './synthesis.js';
import { recordSynthesis, reportSynthesis } from './synthesis.js';
import { followUnheardBranch } from './unheard-branch.js';

/** The forge action: once a change's reviewers are done, its synthesis, issues, check and comments. */
export async function forgeChange(settings: ForgeSettings): Promise<ActionResult> {
  const run = context.eventName === 'workflow_run' ? context.payload.workflow_run : null;
  const asked = run ? requestOf(run, fullName()) : ownRequest(settings);
  if (asked.kind === 'ignored') return nothingToDo(asked.reason);
  const checkout = await openCheckout(settings);
  const wasSkipped = asked.kind === 'pull' && run?.conclusion === 'skipped';
  const request = wasSkipped ? await followUnheardBranch(checkout.client, asked) : asked;
  const target = await resolveTarget(checkout, request);
  if ('reason' in target) return nothingToDo(target.reason);
  if (request.kind === 'push' && (await isTag(target.git, request.branch)))
    return nothingToDo('Tags are not reviewed.');

  return failingTheCheck(target, async () => {
    const { client, range } = target;
    const addsNothing = range.base === range.head && target.branch !== target.defaultBranch;
    if (addsNothing && (await findCheck(client, range.head)))
      return nothingToDo(`${range.reason} The commit keeps the check that it has.`);
    const forge = await Forge.open(settings, target);
    await withdrawStalePass(target, forge.recordsFor(target));
    const waits = await whyItWaits(target, request);
    if (waits !== null) {
      forge.mayCallModels = false;
      // A fork may name another branch's commit as its own, and must not change that commit's check.
      const { rfds } = await forge.recordsFor(target).ofCommit(range.head);
      if (synthesesOf(rfds).some(({ branch }) => branch === target.branch))
        return conclude(forge, target, null, waits);
      await postPending(client, range.head, waits);
      return nothingToDo(waits, 'waiting');
    }
    if (request.kind === 'push' && request.actor === MERGE_QUEUE && run?.conclusion === 'skipped') {
      const caughtUp = await withUnsettledPushes(forge.recordsFor(target), range, target);
      return afterReviewers(forge, await withOwningBranch({ ...target, range: caughtUp }), request, true);
    }
    // No reviewer's job ran for a queued commit, nor for a pull request whose pushes start the reviewers.
    const reviewsHere = request.kind === 'queue' || wasSkipped;
    return afterReviewers(forge, await withOwningBranch(target), request, reviewsHere);
  });
}

async function afterReviewers(
  forge: Forge,
  pushed: Target,
  request: ChangeRequest,
  reviewsHere: boolean,
): Promise<ActionResult> {
  const runs = await listReviewerRuns(forge.client, pushed);
  // In this order, every reviewer that the list shows as done has its RFD in the clone.
  await forge.look(pushed);
  const { job, planned, expected = planned.route.reviewers } = await planAsReviewed(forge, pushed, request);
  const { target } = job;
  const missing = planned.route.reviewers.filter(
    (name) => !planned.reviews.some(({ reviewer }) => reviewer === name),
  );
  const awaited = awaitedReviewer(runs, expected, planned.reviews);
  if (awaited) return nothingToDo(`${awaited} is still running. Forge starts again when it ends.`, 'waiting');
  // Where pushes start the reviewers, the push's own run knows who brought a file.
  if (request.pusher !== undefined || (request.kind === 'pull' && !reviewsHere))
    await vetPushedWords(forge, target, request);
  if (
    missing.some((name) => hasEnded(runs, name, 'cancelled')) &&
    (await hasLaterRun(forge.client, target))
  ) {
    return nothingToDo('This push is reviewed together with a later one.');
  }

  if (job.tokens.has('forge') || planned.empty) {
    return conclude(
      forge,
      target,
      null,
      planned.empty ? planned.route.reasons.join(' ') : skippedByToken('forge'),
    );
  }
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
  const reviewed = { ...here, reviews: [...others, ...here.reviews] };
  const synthesis = await recordSynthesis(forge, await forge.jobFor(target), reviewed, forge.settings.force);
  return conclude(forge, target, synthesis, planned.route.reasons.join(' '));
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
export async function reviewAndConclude(
  forge: Forge,
  target: Target,
  options: Pick<ReviewRequest, 'mode' | 'force'>,
): Promise<ActionResult> {
  const job = await forge.jobFor(target);
  const first = await planJob(job, options);
  // What a fork's earlier commits changed, such as the conventions, must not steer the review of its later ones.
  const isWhole = Boolean(target.pull?.fork) && !first.reusesAll && first.reused.length > 0;
  const planned = isWhole ? await planJob(job, { ...options, force: true }) : first;
  const { reviewers } = planned.route;
  const reviewed = await reviewHere(
    forge,
    job,
    reviewers.length > 0 ? planned : { ...planned, reviews: [] },
    reviewers,
  );
  const synthesis = await recordSynthesis(forge, await forge.jobFor(target), reviewed, false);
  return conclude(forge, target, synthesis, planned.route.reasons.join(' '));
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

/** Publishes how the branch stands, and reports the job's result. `whyNone` explains a missing synthesis. */
export async function conclude(
  forge: Forge,
  target: Target,
  synthesis: Synthesis | null,
  whyNone: string,
): Promise<ActionResult> {
  const saved = synthesis?.saved ?? (await forge.archiveFor(target).bringReviews());
  const { configProblem } = await forge.jobFor(target);
  const fatal = [...new Set([...forge.fatal, configProblem, saved.problem])].filter(
    (problem) => typeof problem === 'string',
  );
  const { conclusion, open } =
    fatal.length > 0 ? await publishFailure(target, fatal, forge.problems) : await settle(forge, target);
  const report = synthesis
    ? reportSynthesis(forge, synthesis, open, target.branch)
    : { ...nothingToDo(`No synthesis. ${whyNone}`), notes: saved.notes };
  return { ...report, outputs: { ...report.outputs, conclusion }, problems: [...forge.problems] };
}

/** A forge that cannot finish fails the check, so that the commit is not left without a result. */
async function failingTheCheck(target: Target, work: () => Promise<ActionResult>): Promise<ActionResult> {
  try {
    return await work();
  } catch (error) {
    const problems = new Set<string>();
    const { conclusion } = await publishFailure(target, [messageOf(error)], problems);
    return { outputs: { status: 'failed', conclusion }, summary: '', problems: [...problems] };
  }
}

/** A run gives a tag's name where it would give a branch's. */
async function isTag(git: Git, name: string): Promise<boolean> {
  if ((await findCommit(git, remoteRef(name))) !== null) return false;
  return (await git.text(['ls-remote', '--tags', 'origin', `refs/tags/${name}`])) !== '';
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
