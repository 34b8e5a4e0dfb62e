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
