import { isAncestor } from '@ironworks/core/git/ancestry.js';
import { fetchBranch, fetchCommit } from '@ironworks/core/git/deepen.js';
import { findCommit, remoteRef } from '@ironworks/core/git/repository.js';
import { type InlineWork, syncInlineComments } from './inline-comments.js';
import { openPullRequests } from './pull.js';
import { postSummary } from './summary-comment.js';

/** Comments on the branch's open pull requests.  */
export async function commentOnPullRequests(work: Omit<InlineWork, 'pull'>): Promise<void> {
  const { git, branch, range, pull } = work.judgement.target;
  if (branch === null) return;
  for (const { number, head, base } of pull?.fork ? [pull] : await openPullRequests(work.client, branch)) {
    await fetchCommit(git, head);
    // A force push has taken this commit out of the pull request.
    if (!(await isAncestor(git, range.head, head))) continue;
    await postSummary(work.client, { number, head }, work.judgement);
    const target = (await findCommit(git, remoteRef(base))) ?? (await fetchBranch(git, base));
    if (target !== null) await syncInlineComments({ ...work, pull: { number, base: target } });
  }
}
