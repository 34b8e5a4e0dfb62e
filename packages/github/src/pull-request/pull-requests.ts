import { blocks, code } from '@ironworks/core/base/markdown.js';
import { isAncestor } from '@ironworks/core/git/ancestry.js';
import { fetchCommit } from '@ironworks/core/git/deepen.js';
import { findCommit, remoteRef } from '@ironworks/core/git/repository.js';
import { branchOf } from '@ironworks/core/history/lineage.js';
import type { Judgement } from '../check/judgement.js';
import { judgementOf } from '../check/judgement.js';
import type { Forge } from '../forge/forge.js';
import { fetchBranches } from '../remote.js';
import type { Target } from '../target.js';
import { syncInlineComments } from './inline-comments.js';
import type { PullRequest } from './pull.js';
import { openPullRequests } from './pull.js';
import { renderSummary } from './render-summary.js';
import { readStory } from './story.js';
import { postSummary } from './summary-comment.js';

export async function pullRequestsOf({ client, branch, pull }: Target): Promise<PullRequest[]> {
  if (pull?.fork) return [pull];
  return branch === null ? [] : openPullRequests(client, branch);
}

/** `ofCheck` is against one base, so a pull request into another is judged again, against its own. */
export async function commentOnPullRequest(
  forge: Forge,
  pull: PullRequest,
  ofCheck: Judgement,
): Promise<void> {
  const { client, disclosure } = forge;
  const { git, range, baseRef: checkedAgainst } = ofCheck.target;
  await fetchCommit(git, pull.head);
  // A force push has taken this commit out of the pull request.
  if (!(await isAncestor(git, range.head, pull.head))) return;

  const target = { ...ofCheck.target, pull, baseRef: remoteRef(pull.base) };
  const isSameBase = target.baseRef === checkedAgainst;
  if (!isSameBase) await fetchBranches(git, [pull.base]);
  const base = await findCommit(git, target.baseRef);
  // What its base has already is no longer the pull request's.
  if (base === null || (await isAncestor(git, range.head, base))) return;

  const records = forge.recordsFor(target);
  const judgement = isSameBase ? { ...ofCheck, target } : await judgementOf(target, records, forge);
  const differs = (judgement.conclusion === 'failure') !== (ofCheck.conclusion === 'failure');
  const summary = blocks(
    renderSummary(judgement, await readStory(judgement, records, disclosure)),
    differs &&
      `A commit has one check, and this one's is judged against ${code(branchOf(checkedAgainst))}, so it differs.`,
  );
  await postSummary(client, pull, judgement, summary);
  await syncInlineComments({ client, pull: { number: pull.number, base }, judgement, disclosure });
}
