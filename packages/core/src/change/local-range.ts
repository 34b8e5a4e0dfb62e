import { obtainCommit } from '../git/deepen.js';
import type { Git } from '../git/git.js';
import type { Range } from '../model/change.js';
import { explicitRange, rangeFrom } from './range.js';
import { snapshot } from './snapshot.js';

export interface LocalRefs {
  base?: string;
  head?: string;
}

/** The range that `localRange` gives, and which of its files git does not track yet. */
export async function localWork(
  git: Git,
  { base, head }: LocalRefs,
): Promise<{ range: Range; untracked: string[] }> {
  const work = head === undefined ? await snapshot(git) : null;
  if (work === null)
    return { range: await explicitRange(git, { base, head: head ?? 'HEAD' }), untracked: [] };
  const { commit, parent, untracked } = work;
  if (base === undefined)
    return { range: { base: parent, head: commit, reason: 'Uncommitted work.' }, untracked };
  const range = await rangeFrom(git, await obtainCommit(git, base), commit);
  return { range: { ...range, reason: `${range.reason} Uncommitted work is included.` }, untracked };
}

/** With no head, the range ends at the working tree. With no base either, it is the uncommitted work or the last commit. */
export async function localRange(git: Git, refs: LocalRefs): Promise<Range> {
  return (await localWork(git, refs)).range;
}
