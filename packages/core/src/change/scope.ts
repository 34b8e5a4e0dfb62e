import { automaticMerge, forkPoint, hasMerge, mergeBase } from '../git/ancestry.js';
import type { Git } from '../git/git.js';
import { findCommit } from '../git/repository.js';
import type { Range } from '../model/change.js';
import { emptyTree } from './diff.js';

/** What of a range is under review. */
export interface Scope {
  /** The commit or tree that the diff starts from. */
  start: string;
  /** Selects the commits for `git rev-list`. */
  commits: string[];
}

/** The newest commit of the default branch that a merge in the range brought in, if there is one. */
async function mergedDefault(git: Git, base: string, head: string, baseRef: string): Promise<string | null> {
  if (!(await hasMerge(git, { base, head }))) return null;
  const defaultTip = await findCommit(git, baseRef);
  const fork = defaultTip === null ? null : await forkPoint(git, head, defaultTip);
  if (fork === null || fork === head) return null;
  const shared = await mergeBase(git, base, fork);
  if (shared === fork) return null;
  // No merge brought the commits on the head's own line: they are in the range because its base asks for them.
  const ownLine = await git.lines(['rev-list', '--first-parent', `${base}..${head}`, '--']);
  return shared === base && ownLine.includes(fork) ? null : fork;
}

/**
 * Leaves out what a merge brought from the default branch. The diff then starts from git's own merge of the base with
 * that branch, so it holds the new commits and every edit made while merging.
 */
export async function scopeOf(git: Git, { base, head }: Range, baseRef: string | null): Promise<Scope> {
  if (base === null) return { start: await emptyTree(git), commits: [head] };
  const merged = baseRef === null ? null : await mergedDefault(git, base, head, baseRef);
  if (merged === null) return { start: base, commits: [head, `^${base}`] };
  return { start: await automaticMerge(git, base, merged), commits: [head, `^${base}`, `^${merged}`] };
}
