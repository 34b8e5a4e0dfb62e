import { blocks, code } from '@ironworks/core/base/markdown.js';
import { isAncestor } from '@ironworks/core/git/ancestry.js';
import { fetchCommit } from '@ironworks/core/git/deepen.js';
import { findCommit, remoteRef } from '@ironworks/core/git/repository.js';
import { branchOf } from '@ironworks/core/history/lineage.js';
import * as z from 'zod';
import { type Judgement, judgementOf } from '../check/judgement.js';
import { type Client, ignoreGone, isOwnAuthor, withSecondLook, wrongAuthor } from '../client.js';
import { listOwnComments } from '../comments.js';
import type { Forge } from '../forge/forge.js';
import { Marker } from '../marker.js';
import { fetchBranches } from '../remote.js';
import type { Target } from '../target.js';
import { syncInlineComments } from './inline-comments.js';
import { openPullRequests, type PullRequest } from './pull.js';
import { renderSummary } from './render-summary.js';
import { readStory } from './story.js';

const SUMMARY_MARKER = new Marker('summary', z.object({ sha: z.string().regex(/^[\da-f]+$/) }));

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

/** Keeps one comment on the pull request, about the newest commit that has been judged. */
function postSummary(
  client: Client,
  pull: { number: number; head: string },
  judgement: Judgement,
  summary: string,
): Promise<void> {
  const { octokit, repo } = client;
  const { git, range } = judgement.target;
  const body = blocks(summary, SUMMARY_MARKER.write({ sha: range.head }));

  return withSecondLook(async () => {
    let summaries = await listOwnComments(client, pull.number, SUMMARY_MARKER);
    // A pull request that has needed no review so far needs no comment either.
    const isDue =
      judgement.conclusion !== 'neutral' || judgement.records.some(({ status }) => status !== 'skipped');
    if (summaries.length === 0 && isDue) {
      const { data } = await octokit.rest.issues.createComment({ ...repo, issue_number: pull.number, body });
      if (data.user && !isOwnAuthor(client, data.user)) throw wrongAuthor(client, data.user);
      // The run of another commit may have done the same meanwhile.
      summaries = await listOwnComments(client, pull.number, SUMMARY_MARKER);
    }
    const [first, ...later] = summaries;
    if (first === undefined) return;
    for (const { id } of later) {
      await octokit.rest.issues.deleteComment({ ...repo, comment_id: id }).catch(ignoreGone);
    }
    const isNewer =
      first.marked.sha !== range.head &&
      (await isAncestor(git, range.head, first.marked.sha)) &&
      (await isAncestor(git, first.marked.sha, pull.head));
    if (!isNewer && first.body !== body)
      await octokit.rest.issues.updateComment({ ...repo, comment_id: first.id, body });
  });
}
