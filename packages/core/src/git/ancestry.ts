import { IronworksError } from '../base/errors.js';
import type { Range } from '../model/change.js';
import { deepenBetween, deepenFor } from './deepen.js';
import type { Git } from './git.js';
import { isolated } from './isolation.js';
import { findCommit } from './repository.js';

/** A commit's hash, and then its parents'. */
export type Family = [sha: string, ...parents: string[]];

/** The commits that hashes select for `git rev-list`, oldest first. */
export function familiesOf(git: Git, selection: readonly string[]): Promise<Family[]> {
  return git.remember(`families ${selection}`, async () => {
    const lines = await git.lines(['rev-list', '--topo-order', '--reverse', '--parents', ...selection, '--']);
    return lines.map((line) => line.split(' ') as Family);
  });
}

export async function hasMerge(git: Git, { base, head }: Pick<Range, 'base' | 'head'>): Promise<boolean> {
  const families = await familiesOf(git, base === null ? [head] : [head, `^${base}`]);
  return families.some((family) => family.length > 2);
}

/** Null when the two histories are unrelated. */
export async function mergeBase(git: Git, one: string, other: string): Promise<string | null> {
  await deepenBetween(git, one, other);
  // Most often `other` descends from `one`, and the stages that follow need the commits between them too.
  if ((await familiesOf(git, [other, `^${one}`])).some((family) => family.includes(one))) return one;
  const { exitCode, stdout, stderr } = await git.attempt(['merge-base', one, other]);
  if (exitCode > 1) throw new IronworksError(`git merge-base failed: ${stderr}`);
  return stdout.toString().trim() || null;
}

/** Null for a root commit. */
export async function firstParent(git: Git, sha: string): Promise<string | null> {
  await deepenFor(git, [sha], ['--max-count=1', sha]);
  return findCommit(git, `${sha}^`);
}

/**
 * The newest commit of the default branch that a head contains: the head itself when it is on that branch, and null
 * when they share none. The answer stays the same when the default branch moves on, even by merging the head.
 */
export async function forkPoint(git: Git, head: string, defaultTip: string): Promise<string | null> {
  if (head === defaultTip) return head;
  await deepenBetween(git, head, defaultTip);
  const descendants = await git.lines([
    'rev-list',
    '--ancestry-path',
    '--parents',
    `${head}..${defaultTip}`,
    '--',
  ]);
  const firstParents = new Map(descendants.map((line) => line.split(' ', 2) as [string, string]));
  // Step back to where the default branch stood before it took the head in.
  let before = defaultTip;
  for (let parent = firstParents.get(before); parent !== undefined; parent = firstParents.get(before))
    before = parent;
  return before === head ? head : mergeBase(git, head, before);
}

/** The tree that git makes of two commits unaided. Conflicts stay in it, with their markers. */
export async function automaticMerge(git: Git, ours: string, theirs: string): Promise<string> {
  await deepenBetween(git, ours, theirs);
  const { stdout, stderr } = await isolated(git, (plain) =>
    plain.attempt([
      'merge-tree',
      '--write-tree',
      '--no-messages',
      '--allow-unrelated-histories',
      ours,
      theirs,
    ]),
  );
  const tree = /^[\da-f]+(?=\n)/.exec(stdout.toString())?.[0];
  if (tree === undefined) {
    throw new IronworksError(
      `Could not replay a merge, which needs git 2.38 or later: ${stderr.split('\n')[0]}`,
    );
  }
  return tree;
}

/** True for the commit itself, and false for one that the clone lacks. It deepens nothing. */
export async function isAncestor(git: Git, older: string, newer: string): Promise<boolean> {
  if (older === newer) return true;
  return (
    (await git.attempt(['merge-base', '--is-ancestor', '--end-of-options', older, newer])).exitCode === 0
  );
}
