import { isCode } from '../change/code-digest.js';
import { COMMIT_PATHS, changesByCommit } from '../git/commit-paths.js';
import type { Git } from '../git/git.js';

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
