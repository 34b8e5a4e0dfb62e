import type { Git } from '../git/git.js';
import { findCommit } from '../git/repository.js';
import type { Subject } from './branch-history.js';
import { branchOf } from './lineage.js';

/** Branches that teams keep beside the default one, and start other branches from. */
export const LONG_LIVED = ['dev', 'develop', 'development', 'next', 'staging', 'release'];
/** Of many release branches, work starts from one of the newest. */
const MOST_TRIED = 6;

export function isLongLived(branch: string): boolean {
  return LONG_LIVED.includes(branch) || branch.startsWith('release/');
}

/** The ref of the long-lived branch that a side branch left last. Where in doubt, that is the default branch. */
export async function nearestBase(git: Git, { head, branch, baseRef }: Subject): Promise<string | null> {
  if (baseRef === null || branch === null || branch === branchOf(baseRef) || isLongLived(branch))
    return baseRef;
  const prefix = baseRef.slice(0, -branchOf(baseRef).length);
  const patterns = LONG_LIVED.map((name) => prefix + name);
  const others = await git.lines([
    'for-each-ref',
    '--sort=-committerdate',
    `--count=${MOST_TRIED}`,
    '--format=%(refname)',
    ...patterns,
  ]);
  const candidates = [baseRef, ...others.filter((ref) => isLongLived(branchOf(ref)) && ref !== baseRef)];
  if (candidates.length === 1) return baseRef;
  const distances = await Promise.all(candidates.map((ref) => commitsSinceLeaving(git, head, ref)));
  return candidates[distances.indexOf(Math.min(...distances))] ?? baseRef;
}

/** Only the other branch's own line counts: to be merged into it is not to have left it. */
async function commitsSinceLeaving(git: Git, head: string, ref: string): Promise<number> {
  const [oldest] = await git.lines(['rev-list', '--first-parent', '--reverse', ref, `^${head}`, '--']);
  const fork = await findCommit(git, oldest === undefined ? ref : `${oldest}^`);
  return fork === null ? Infinity : Number(await git.text(['rev-list', '--count', head, `^${fork}`, '--']));
}
