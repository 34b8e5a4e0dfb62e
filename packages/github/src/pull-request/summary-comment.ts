import { blocks } from '@ironworks/core/base/markdown.js';
import { isAncestor } from '@ironworks/core/git/ancestry.js';
import * as z from 'zod';
import type { Judgement } from '../check/judgement.js';

import { type Client, ignoreGone, isOwnAuthor, withSecondLook, wrongAuthor } from '../client.js';
import { listOwnComments } from '../comments.js';
import { Marker } from '../marker.js';

const SUMMARY_MARKER = new Marker('summary', z.object({ sha: z.string().regex(/^[\da-f]+$/) }));

/** Keeps one comment on the pull request, about the newest commit that has been judged. */
export function postSummary(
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
