import { context } from '@actions/github';
import { IronworksError } from '@ironworks/core/base/errors.js';
import { newestCodeCommit } from '@ironworks/core/change/range.js';
import { findCommit, remoteRef } from '@ironworks/core/git/repository.js';
import { REVIEWERS, type Reviewer } from '@ironworks/core/model/mode.js';
import { ACTIONS_BOT } from '@ironworks/core/model/names.js';
import type { ReviewRecord } from '@ironworks/core/model/record.js';
import { workflowPath } from '../availability.js';
import { type Client, explain } from '../client.js';
import { requestOf } from '../events.js';
import { headOf, type Target } from '../target.js';

interface ReviewerRun {
  reviewer: Reviewer;
  /** Its end is still to come, and will start forge again. */
  isRunning: boolean;
  /** Null while it runs. */
  conclusion: string | null;
  /** In milliseconds. */
  startedAt: number;
}

/** Or why GitHub would not say. */
type Listing = readonly ReviewerRun[] | IronworksError;

/**
 * The reviewers' runs for this commit. Where it is in doubt whether a run's end will start forge again, it counts as
 * over: a synthesis that comes early is replaced, but one that every run leaves to another never comes.
 */
export async function listReviewerRuns(
  { octokit, repo }: Client,
  { git, branch, range }: Target,
): Promise<Listing> {
  // A manual run is filed under the tip that it started from, which may be an RFD commit or a later one.
  const { listWorkflowRunsForRepo: list } = octokit.rest.actions;
  const query = { ...repo, per_page: 100 };
  const listings = await Promise.all([
    octokit.paginate(list, { ...query, head_sha: range.head }),
    list({ ...query, event: 'workflow_dispatch', branch: branch ?? undefined }).then(
      ({ data }) => data.workflow_runs,
    ),
  ]).catch(
    (error: unknown) => new IronworksError(explain(error, "list the reviewers' runs", 'actions: read')),
  );
  if (listings instanceof IronworksError) return listings;

  const heard = context.payload.workflow_run;
  // Where pushes start the reviewers, a pull request's runs are skipped once their turn comes.
  const skipsPulls =
    heard?.conclusion === 'skipped' ||
    listings[0].some((run) => run.event === 'push' && run.head_branch === branch && reviewerOf(run));
  const running: ReviewerRun[] = [];
  for (const run of listings.flat()) {
    const reviewer = reviewerOf(run);
    // The list can lag behind the event that started this job, and a rerun of this job gets that event again.
    const isHeard = run.id === heard?.id && (run.run_attempt ?? 1) <= (heard.run_attempt ?? 1);
    const isOver = run.status === 'completed' || isHeard || run.id === context.runId;
    // The end of a skipped run starts nothing, and nor does that of one which a workflow's own token dispatched.
    const endsUnheard =
      (skipsPulls && run.event === 'pull_request' && run.status !== 'in_progress') ||
      run.triggering_actor?.login === ACTIONS_BOT;
    if (reviewer === undefined) continue;

    const request = requestOf(run, `${repo.owner}/${repo.repo}`);
    if (request.kind === 'ignored' || request.branch !== (branch ?? request.branch)) continue;
    // What a manual run did says nothing of the push's own range.
    if (request.kind === 'manual' && isOver) continue;
    if ((await headOf(git, request).catch(() => null)) !== range.head) continue;
    running.push({
      reviewer,
      isRunning: !isOver && !endsUnheard,
      conclusion: isHeard ? heard.conclusion : run.conclusion,
      startedAt: Date.parse(run.run_started_at ?? run.created_at),
    });
  }
  return running;
}

/** An expected reviewer whose RFD is still to come. Two that end at once may each still see the other running. */
export function awaitedReviewer(
  running: Listing,
  expected: readonly Reviewer[],
  reviews: readonly ReviewRecord[],
): Reviewer | undefined {
  if (running instanceof IronworksError) {
    // With every RFD there, nothing hangs on the list.
    if (expected.every((name) => reviews.some(({ reviewer }) => reviewer === name))) return undefined;
    throw running;
  }
  const hasDelivered = ({ reviewer, startedAt }: ReviewerRun): boolean =>
    reviews.some((review) => review.reviewer === reviewer && Date.parse(review.recordedAt) > startedAt);
  return running.find((run) => run.isRunning && expected.includes(run.reviewer) && !hasDelivered(run))
    ?.reviewer;
}

/** Whether one of a reviewer's runs ended so. GitHub calls a run that it dropped cancelled. */
export function hasEnded(runs: Listing, name: Reviewer, how: 'success' | 'cancelled'): boolean {
  return (
    !(runs instanceof IronworksError) &&
    runs.some(({ reviewer, conclusion }) => reviewer === name && conclusion === how)
  );
}

/** Whether newer code on the branch has started the reviewers. A push with [skip ci] or a workflow's token has not. */
export async function hasLaterRun(
  { octokit, repo }: Client,
  { git, branch, range }: Target,
): Promise<boolean> {
  const tip = branch === null ? null : await findCommit(git, remoteRef(branch));
  if (branch === null || tip === null || (await newestCodeCommit(git, tip)) === range.head) return false;
  const later = new Set(await git.lines(['rev-list', tip, `^${range.head}`, '--']));
  const { data } = await octokit.rest.actions.listWorkflowRunsForRepo({ ...repo, branch, per_page: 100 });
  return data.workflow_runs.some(
    (run) => later.has(run.head_sha) && run.event !== 'workflow_dispatch' && reviewerOf(run) !== undefined,
  );
}

/** A path may end in the ref that the workflow was read from. */
function reviewerOf({ path }: { path: string }): Reviewer | undefined {
  return REVIEWERS.find((reviewer) => path.split('@')[0] === workflowPath(reviewer));
}
