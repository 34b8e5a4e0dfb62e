import { groupBy } from '@ironworks/core/base/collections.js';
import { emptyTree } from '@ironworks/core/change/diff.js';
import type { Git } from '@ironworks/core/git/git.js';
import type { TreeEntry } from '@ironworks/core/git/repository.js';

const ABSENT = '000000';

/**
 * The tree of a commit, or an empty one, with these entries put in. The mode `000000` takes one out.
 * Only the folders on their paths are read and written, however large the rest is.
 */
export async function treeWith(
  git: Git,
  commit: string | null,
  entries: readonly TreeEntry[],
): Promise<string> {
  // Names are handled as bytes, since those that are there need not be UTF-8.
  const asBytes = entries.map((entry) => ({ ...entry, path: Buffer.from(entry.path).toString('latin1') }));
  return (await editFolder(git, commit, asBytes)) ?? emptyTree(git);
}

/** Null when nothing is left in it. */
async function editFolder(
  git: Git,
  tree: string | null,
  edits: readonly TreeEntry[],
): Promise<string | null> {
  const listing =
    tree === null ? '' : (await git.bytes(['ls-tree', '-z', '--full-tree', tree])).toString('latin1');
  const lines = listing.split('\0').slice(0, -1);
  const byName = new Map(lines.map((line) => [line.slice(line.indexOf('\t') + 1), line]));
  const put = (name: string, object: string | null): void => {
    if (object === null) byName.delete(name);
    else byName.set(name, `${object}\t${name}`);
  };

  for (const [folder, inside] of groupBy(edits, ({ path }) => path.slice(0, path.indexOf('/') + 1))) {
    if (folder === '') {
      for (const { mode, blob, path } of inside) put(path, mode === ABSENT ? null : `${mode} blob ${blob}`);
      continue;
    }
    const name = folder.slice(0, -1);
    const subtree = /^040000 tree (\w+)/.exec(byName.get(name) ?? '')?.[1] ?? null;
    const within = inside.map((edit) => ({ ...edit, path: edit.path.slice(folder.length) }));
    const edited = await editFolder(git, subtree, within);
    if (edited !== null || subtree !== null) put(name, edited && `040000 tree ${edited}`);
  }
  if (byName.size === 0) return null;
  const input = Buffer.from(`${[...byName.values()].join('\0')}\0`, 'latin1');
  return git.text(['mktree', '-z', '--missing'], { input });
}
