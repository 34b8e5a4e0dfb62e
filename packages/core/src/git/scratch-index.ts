import { copyFileSync, mkdtempSync, rmSync, statSync, utimesSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Lends git's environment for an index of its own, so that the checkout's is never touched. It starts as a copy. */
export async function withScratchIndex<Result>(
  original: string,
  work: (env: { GIT_INDEX_FILE: string }) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'ironworks-index-'));
  const copy = join(folder, 'index');
  try {
    const times = statSync(original, { throwIfNoEntry: false });
    if (times) {
      copyFileSync(original, copy);
      // Git rereads files that are as new as the index, and a fresh copy would pass them as unchanged.
      utimesSync(copy, times.atime, Math.floor(times.mtimeMs / 1000));
    }
    return await work({ GIT_INDEX_FILE: copy });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
