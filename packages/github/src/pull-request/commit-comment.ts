import { blocks } from '@ironworks/core/base/markdown.js';
import { counted } from '@ironworks/core/base/words.js';
import type { Ledger } from '@ironworks/core/problems/ledger.js';
import * as z from 'zod';
import type { Judgement } from '../check/judgement.js';
import { blockerList, sourceLine } from '../check/render.js';
import { wayOut } from '../check/way-out.js';
import { ignoreGone, isOwnAuthor, withSecondLook } from '../client.js';
import { Marker } from '../marker.js';

const PUSH_MARKER = new Marker('push', z.object({}));

/**
 * With no pull request, nothing else tells a commit's author of the blockers that their push brought. `now` is the
 * ledger of the branch's tip, where a later push may have fixed them.
 */
export async function commentOnCommit(judgement: Judgement, now: Ledger): Promise<void> {
  const { target, state, synthesis } = judgement;
  const { client, range } = target;
  const { octokit, repo } = client;
  const brought = new Set(
    (synthesis?.record.findings ?? [])
      .filter(({ firstSeen, regression }) => firstSeen === range.head || regression)
      .map(({ id }) => now.get(id))
      .flatMap((problem) => (problem?.state === 'open' ? problem.ids : [])),
  );
  const blockers = state.blockers.filter(({ id }) => brought.has(id));
  if (blockers.length === 0) return;

  const commit = { ...repo, commit_sha: range.head };
  const ownComments = async (): Promise<number[]> =>
    (await octokit.paginate(octokit.rest.repos.listCommentsForCommit, { ...commit, per_page: 100 }))
      .filter(({ user, body }) => isOwnAuthor(client, user) && PUSH_MARKER.read(body) !== null)
      .map(({ id }) => id);
  const body = blocks(
    `**Ironworks: this push brings ${counted(blockers.length, 'blocker')}.**`,
    blockerList(blockers, judgement),
    wayOut(judgement, blockers),
    `<sub>${sourceLine(judgement)}</sub>`,
    PUSH_MARKER.write({}),
  );
  await withSecondLook(async () => {
    if ((await ownComments()).length > 0) return;
    await octokit.rest.repos.createCommitComment({ ...commit, body });
    // The run for another branch with this commit may have done the same meanwhile.
    for (const id of (await ownComments()).slice(1))
      await octokit.rest.repos.deleteCommitComment({ ...repo, comment_id: id }).catch(ignoreGone);
  });
}
