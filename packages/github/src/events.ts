import { context } from '@actions/github';
import { branchOf } from '@ironworks/core/history/lineage.js';
import type { Settings } from './action/settings.js';
import type { PullRequest } from './pull-request/pull.js';
import { asPullRequest } from './pull-request/pull.js';

export const NO_COMMIT = /^0+$/;
const HASH = /^[\da-f]{4,64}$/i;
/** The title that the reviewers' templates give the runs of a push and a manual run. */
const TITLE = /^Review (\S*?)\.\.([\da-f]*)$/i;

/** Who pushes what a merge queue merges. The reviewers' templates leave such a push to forge. */
export const MERGE_QUEUE = 'github-merge-queue[bot]';

/** What an event asks to have reviewed, and who caused it. */
export type ChangeRequest = {
  branch: string;
  tip: string;
  actor?: string | undefined;
  /** The actor, where the event is a push. Whoever opens or edits a pull request need not have pushed it. */
  pusher?: string | undefined;
} & (
  | { kind: 'push' /** Undefined when a run's title does not say. */; before: string | undefined }
  | { kind: 'manual'; sha: string | undefined; base: string | undefined }
  | {
      kind: 'pull' /** The pull request where the event has it, and else the repository of its branch. */;
      pull: PullRequest | string;
    }
  | { kind: 'queue'; base: string }
);

/** Why an event asks for nothing. */
export interface Ignored {
  kind: 'ignored';
  reason: string;
}

/** The fields that a run has both in the API and in the `workflow_run` event. */
export interface WorkflowRun {
  event: string;
  display_title: string;
  head_branch: string | null;
  head_sha: string;
  head_repository: { full_name: string } | null;
  actor?: { login: string } | null;
}

export function ignored(reason: string): Ignored {
  return { kind: 'ignored', reason };
}

export function fullName(): string {
  return `${context.repo.owner}/${context.repo.repo}`;
}

export function isSameRepository(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

/** The request of this job's own event. */
export function ownRequest({ sha, base }: Settings): ChangeRequest | Ignored {
  const { eventName, payload, ref } = context;
  const actor = payload.sender?.login ?? context.actor;
  if (eventName === 'pull_request') {
    const pull = asPullRequest(payload.pull_request as never, fullName());
    if (pull.fork) return ignored('A pull request from a fork is reviewed when a maintainer asks.');
    if (payload.action === 'edited' && !payload.changes?.base) return ignored('The edit changed no code.');
    const pusher = payload.action === 'synchronize' ? actor : undefined;
    return { kind: 'pull', branch: pull.branch, tip: pull.head, actor, pusher, pull };
  }
  if (eventName === 'merge_group') {
    const { head_ref: queue, head_sha: tip, base_sha: parent } = payload.merge_group;
    return { kind: 'queue', branch: branchOf(queue), tip, base: parent };
  }
  if (eventName !== 'push' && eventName !== 'workflow_dispatch') {
    return ignored(`Ironworks reviews pushes, pull requests and manual runs, not ${eventName} events.`);
  }
  const branch = /^refs\/heads\/(.+)$/.exec(payload.ref?.startsWith('refs/') ? payload.ref : ref)?.[1];
  if (branch === undefined) return ignored('Tags are not reviewed.');
  if (eventName === 'workflow_dispatch') return { kind: 'manual', branch, tip: context.sha, sha, base };
  return pushRequest(branch, payload.before, payload.after ?? context.sha, actor);
}

/** The request that a reviewer's run worked on. Its event carries no range, so that comes from its title. */
export function requestOf(run: WorkflowRun, repository: string): ChangeRequest | Ignored {
  const { event, head_branch: branch, head_sha: tip } = run;
  const source = run.head_repository?.full_name;
  const actor = run.actor?.login;
  if (branch === null || source === undefined) return ignored('That run has no branch.');
  if (event === 'pull_request') {
    const pusher = run.display_title.endsWith(', synchronize') ? actor : undefined;
    return { kind: 'pull', branch, tip, actor, pusher, pull: source };
  }
  // A fork may use the same names for its workflows and branches.
  if (!isSameRepository(source, repository)) return ignored('That run comes from a fork.');

  const [, start = '', end = ''] = TITLE.exec(run.display_title) ?? [];
  if (event === 'workflow_dispatch')
    return { kind: 'manual', branch, tip, sha: end || undefined, base: start || undefined };
  if (event !== 'push')
    return ignored(`That run was started by ${event}, not by a push, a pull request or a person.`);
  if (NO_COMMIT.test(end)) return pushRequest(branch, start, end, actor);
  // Without a run-name the title is the commit's subject, which cannot hold the commit's own hash.
  return pushRequest(branch, end === tip && HASH.test(start) ? start : undefined, tip, actor);
}

function pushRequest(
  branch: string,
  before: string | undefined,
  after: string,
  actor: string | undefined,
): ChangeRequest | Ignored {
  return NO_COMMIT.test(after)
    ? ignored('The branch was deleted.')
    : { kind: 'push', branch, before, tip: after, actor, pusher: actor };
}
