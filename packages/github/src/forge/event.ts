import { context } from '@actions/github';
import type { Git } from '@ironworks/core/git/git.js';
import { findCommit, remoteRef } from '@ironworks/core/git/repository.js';
import { REVIEWERS } from '@ironworks/core/model/mode.js';
import { log } from '../action/log.js';
import { workflowPath } from '../availability.js';
import type { Client } from '../client.js';
import { explain } from '../client.js';
import type { ChangeRequest } from '../events.js';
import { fullName, isSameRepository, ownRequest, requestOf } from '../events.js';
import type { Target } from '../target.js';
import { openCheckout, ownPullRequests, resolveTarget } from '../target.js';
import type { ForgeSettings } from './forge.js';

/** The reviewers' templates run on every update of a pull request that has it. */
const EVERY_PUSH_LABEL = 'ironworks:every-push';

type PullChange = Extract<ChangeRequest, { kind: 'pull' }>;

/** The commits that a run of forge is about. */
export interface ForgeEvent {
  request: ChangeRequest;
  target: Target;
  /** The reviewers' workflow started no job for them. */
  wasSkipped: boolean;
}

/** Reads the event that started forge: a reviewer's run that has ended, a merge queue, or a person. */
export async function readEvent(settings: ForgeSettings): Promise<ForgeEvent | { reason: string }> {
  const run = context.eventName === 'workflow_run' ? context.payload.workflow_run : null;
  const asked = run ? requestOf(run, fullName()) : ownRequest(settings);
  if (asked.kind === 'ignored') return asked;
  const checkout = await openCheckout(settings);
  const wasSkipped = run?.conclusion === 'skipped';
  const request =
    asked.kind === 'pull' && wasSkipped ? await followUnheardBranch(checkout.client, asked) : asked;
  const target = await resolveTarget(checkout, request);
  if ('reason' in target) return target;
  if (request.kind === 'push' && (await isTag(target.git, request.branch)))
    return { reason: 'Tags are not reviewed.' };
  return { request, target, wasSkipped };
}

/** A run gives a tag's name where it would give a branch's. */
async function isTag(git: Git, name: string): Promise<boolean> {
  if ((await findCommit(git, remoteRef(name))) !== null) return false;
  return (await git.text(['ls-remote', '--tags', 'origin', `refs/tags/${name}`])) !== '';
}

/**
 * The reviewers leave a pull request to its pushes by its branch's name, but those may start nothing: the branch is older
 * than the workflows, or is called `Feature/x`, which a condition takes for `feature/x` and a trigger does not. Such a
 * pull request gets the label. The request that comes back is for its newest commit, which no other run will see.
 */
async function followUnheardBranch(client: Client, request: PullChange): Promise<PullChange> {
  if (typeof request.pull !== 'string' || !isSameRepository(request.pull, fullName())) return request;
  try {
    if (await startsReviewers(client, request.branch)) return request;
    const pulls = await ownPullRequests(client, request.branch);
    for (const { number } of pulls)
      await client.octokit.rest.issues.addLabels({
        ...client.repo,
        issue_number: number,
        labels: [EVERY_PUSH_LABEL],
      });
    return { ...request, tip: pulls[0]?.head ?? request.tip };
  } catch (error) {
    log.warn(explain(error, 'see to it that later pushes are reviewed', 'actions: read'));
    return request;
  }
}

async function startsReviewers({ octokit, repo }: Client, branch: string): Promise<boolean> {
  const { data } = await octokit.rest.actions.listWorkflowRunsForRepo({
    ...repo,
    branch,
    event: 'push',
    per_page: 100,
  });
  return data.workflow_runs.some(
    (run) =>
      run.head_branch === branch && REVIEWERS.some((name) => run.path.split('@')[0] === workflowPath(name)),
  );
}
