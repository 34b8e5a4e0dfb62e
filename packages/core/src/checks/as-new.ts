import { listFiles } from '../git/repository.js';
import type { ChangedFile } from '../model/change.js';
import type { CheckedChange } from './run-checks.js';

/** Those of the files that still exist, as additions, so that the analysis covers all their symbols. */
export async function asNew(
  paths: readonly string[],
  { git, change }: CheckedChange,
): Promise<ChangedFile[]> {
  const wanted = new Set(paths);
  const changed = new Map(change.files.map((file) => [file.path, file]));
  return (await listFiles(git, change.range.head))
    .filter(({ path }) => wanted.has(path))
    .map(({ path, blob }) => {
      const { added = 0, hunks = [] } = changed.get(path) ?? {};
      return {
        path,
        status: 'added',
        content: 'text',
        added,
        deleted: 0,
        oldBlob: null,
        newBlob: blob,
        hunks,
      };
    });
}
