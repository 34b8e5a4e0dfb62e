import type { Git } from '../git/git.js';
import type { FileStat } from '../model/change.js';

/** From each former path to the one that its file has now. */
export type Renames = ReadonlyMap<string, string>;

/**
 * The renames of a change and of the commits that lead up to it, which come newest first. No synthesis records where a
 * dismissed, fixed or deferred finding has gone, so git has to tell.
 */
export async function readRenames(
  git: Git,
  changed: readonly FileStat[],
  commits: readonly string[],
): Promise<Renames> {
  const renames = new Map(changed.flatMap(({ oldPath, path }) => (oldPath ? [[oldPath, path]] : [])));
  if (commits.length === 0) return renames;
  // A partial clone answers as far back as it has the files, and fetches none.
  const { stdout } = await git.attempt(
    [
      'diff-tree',
      '--stdin',
      '-r',
      '-z',
      '--no-commit-id',
      '--name-status',
      '--find-renames',
      '--diff-filter=AR',
    ],
    { input: `${commits.join('\n')}\n`, env: { GIT_NO_LAZY_FETCH: '1' } },
  );
  const fields = stdout.toString().split('\0').slice(0, -1).values();
  const next = (): string => fields.next().value ?? '';
  const givenSince = new Set<string>();
  for (const status of fields) {
    const from = status.startsWith('R') ? next() : null;
    const to = next();
    // A name that another file has taken since means that file.
    if (from !== null && !givenSince.has(from) && !renames.has(from))
      renames.set(from, renames.get(to) ?? to);
    givenSince.add(to);
  }
  return renames;
}
