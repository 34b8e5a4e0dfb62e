import { isCode } from '../change/code-digest.js';
import type { Git } from '../git/git.js';

/** Makes `git log` and `git diff-tree` print what `changesByCommit` reads. No path holds two slashes in a row. */
export const COMMIT_PATHS = ['--no-renames', '--name-only', '-z', '--format=//%H'];

export function changesByCommit(output: string): { sha: string; paths: string[] }[] {
  return output
    .split('//')
    .slice(1)
    .map((entry) => {
      const [sha = '', ...paths] = entry.split(/\0\n?/).filter(Boolean);
      return { sha, paths };
    });
}

/** The first of `commits` with the reviewed commit's code. Undefined too when git no longer has that commit. */
export async function sameCodeAmong(
  git: Git,
  reviewed: string,
  commits: readonly string[],
): Promise<string | undefined> {
  const { exitCode, stdout } = await git.attempt(
    ['diff-tree', '--stdin', '--always', '-r', ...COMMIT_PATHS],
    { input: commits.map((sha) => `${sha} ${reviewed}\n`).join('') },
  );
  return exitCode === 0
    ? changesByCommit(stdout.toString()).find(({ paths }) => !paths.some(isCode))?.sha
    : undefined;
}
