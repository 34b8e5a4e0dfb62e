import { IronworksError } from '@ironworks/core/base/errors.js';
import { scopeOf } from '@ironworks/core/change/scope.js';
import { COMMIT_PATHS, changesByCommit } from '@ironworks/core/git/commit-paths.js';
import { fetchCommit } from '@ironworks/core/git/deepen.js';
import type { Range } from '@ironworks/core/model/change.js';
import { isOwnRecord } from '@ironworks/core/model/names.js';
import { explain } from '../client.js';
import { type ChangeRequest, NO_COMMIT } from '../events.js';
import type { Target } from '../target.js';

/** What a request's pusher brought. A job's range may also hold earlier pushes, which started no run. Null if unknown. */
export async function rangeOfPush(
  { git, client, range }: Target,
  request: ChangeRequest,
): Promise<Range | null> {
  const { pusher: actor, branch: ref, tip } = request;
  if (actor === undefined) return null;
  const logged = async (): Promise<string | undefined> => {
    const { data } = await client.octokit.rest.repos
      .listActivities({ ...client.repo, actor, ref, per_page: 100 })
      .catch((error: unknown) => {
        throw new IronworksError(explain(error, `read what ${actor} has pushed`, 'contents: read'));
      });
    return data.find(({ after }) => after === tip)?.before;
  };
  const before = (request.kind === 'push' ? request.before : undefined) ?? (await logged());
  if (before === undefined) return null;
  if (NO_COMMIT.test(before)) return range;
  const base = await fetchCommit(git, before);
  return base === null ? null : { ...range, base };
}

/**
 * Whether a person pushed or wrote any code of this range. Most branches start no run before their pull request, so
 * only GitHub's log of pushes knows who pushed them. A commit's author is its own claim, but outlasts a rebase.
 */
export async function hasHandIn(
  { git, client, branch, baseRef }: Target,
  login: string,
  range: Range,
): Promise<boolean> {
  const { commits: selection } = await scopeOf(git, range, baseRef);
  const log = ['log', '--ignore-missing', '--diff-merges=combined', ...COMMIT_PATHS, ...selection, '--'];
  const commits = changesByCommit(await git.text(log));
  const code = new Set(commits.flatMap(({ sha, paths }) => (paths.every(isOwnRecord) ? [] : sha)));
  if (code.size === 0) return false;

  const { listActivities, listCommits } = client.octokit.rest.repos;
  const query = { ...client.repo, per_page: 100 };
  const [written, ...pushes] = await Promise.all([
    listCommits({ ...query, sha: range.head, author: login }),
    // Their newest pushes to this branch, and to any that it may be a copy of.
    listActivities({ ...query, actor: login, ref: branch ?? undefined }),
    listActivities({ ...query, actor: login }),
  ]).catch((error: unknown) => {
    throw new IronworksError(explain(error, `read what ${login} has pushed`, 'contents: read'));
  });
  if (written.data.some(({ sha }) => code.has(sha))) return true;
  for (const { before, after } of pushes.flatMap(({ data }) => data)) {
    if (!commits.some(({ sha }) => sha === after)) continue;
    const pushed = await git.lines([
      'rev-list',
      '--ignore-missing',
      after,
      `^${before}`,
      ...selection.slice(1),
      '--',
    ]);
    if (pushed.some((sha) => code.has(sha))) return true;
  }
  return false;
}
