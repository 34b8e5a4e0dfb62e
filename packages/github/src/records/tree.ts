import type { Git } from '@ironworks/core/git/git.js';
import type { TreeEntry } from '@ironworks/core/git/repository.js';
import { withScratchIndex } from '@ironworks/core/git/scratch-index.js';

/** The tree of a commit, or an empty one, with these entries put in. The mode `000000` takes one out. */
export function treeWith(git: Git, commit: string | null, entries: readonly TreeEntry[]): Promise<string> {
  return withScratchIndex(null, async (env) => {
    if (commit !== null) await git.bytes(['read-tree', commit], { env });
    const input = entries.map(({ mode, blob, path }) => `${mode} ${blob}\t${path}\0`).join('');
    await git.bytes(['update-index', '-z', '--index-info'], { env, input });
    return git.text(['write-tree', '--missing-ok'], { env });
  });
}
