import { REVIEWERS } from '@ironworks/core/model/mode.js';
import { log } from '../action/log.js';
import { workflowPath } from '../availability.js';
import type { Client } from '../client.js';
import { explain } from '../client.js';
import type { ChangeRequest } from '../events.js';
import { fullName, isSameRepository } from '../events.js';
import { ownPullRequests } from '../target.js';

/** The reviewers' templates run on every update of a pull request that has it. */
const EVERY_PUSH_LABEL = 'ironworks:every-push';

type PullChange = Extract<ChangeRequest, { kind: 'pull' }>;

/**
 * The reviewers leave a pull request to its pushes by its branch's name, but those may start nothing: the branch is older
 * than the workflows, or is called `Feature/x`, which a condition takes for `feature/x` and a trigger does not. Such a
 * pull request gets the label. The request that comes back is for its newest commit, which no other run will see.
 */
export async function followUnheardBranch(client: Client, request: PullChange): Promise<PullChange> {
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
