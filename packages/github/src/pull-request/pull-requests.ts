import { isAncestor } from '@ironworks/core/git/ancestry.js';
import { fetchCommit } from '@ironworks/core/git/deepen.js';
import { type InlineWork, syncInlineComments } from './inline-comments.js';
import { postSummary } from './summary-comment.js';

/** Comments on the branch's open pull requests.  */
export async function commentOnPullRequests(work: Omit<InlineWork, 'pull'>): Promise<void> {
  const { octokit, repo } = work.client;
  const { git, branch, range } = work.judgement.target;
  if (branch === null) return;
  const pulls = await octokit.paginate(octokit.rest.pulls.list, {
    ...repo,
    state: 'open',
    head: `${repo.owner}:${branch}`,
    per_page: 100,
  });
  for (const { number, head, base } of pulls) {
    await fetchCommit(git, head.sha);
    await fetchCommit(git, base.sha);
    // A force push has taken this commit out of the pull request.
    if (!(await isAncestor(git, range.head, head.sha))) continue;
    await postSummary(work.client, { number, head: head.sha }, work.judgement);
    await syncInlineComments({ ...work, pull: { number, base: base.sha } });
  }
}
