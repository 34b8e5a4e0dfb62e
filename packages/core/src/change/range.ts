import { basename } from 'node:path';
import { IronworksError } from '../base/errors.js';
import { firstParent, forkPoint, mergeBase } from '../git/ancestry.js';
import { deepenFor, fetchBranch, fetchCommit, obtainCommit } from '../git/deepen.js';
import type { Git } from '../git/git.js';
import { type Range, short } from '../model/change.js';
import { isOwnRecord, parseRfdName, RFD_FOLDER } from '../model/names.js';
import { changedPaths } from './diff.js';

export interface Push {
  /** All zeros for a new branch. */
  before: string;
  after: string;
  branch: string;
  /** Its name. Once a side branch's range is known, the clone holds it as `remoteRef(defaultBranch)`. */
  defaultBranch: string;
}

/** How far back to look for a reviewed commit when a force push left no trace of the old history. */
const REVIEWED_SEARCH_DEPTH = 200;

function isNewBranch({ before }: Push): boolean {
  return /^0*$/.test(before);
}

function pushed(base: string, head: string): Range {
  return { base, head, reason: `The commits pushed on top of ${short(base)}.` };
}

/** An RFD's name holds a commit's hash, so one that names an ancestor marks history that was not rewritten. */
async function afterLostHistory(git: Git, head: string): Promise<Range> {
  const selection = ['--first-parent', `--max-count=${REVIEWED_SEARCH_DEPTH}`, head];
  await deepenFor(git, [head], selection);
  const [, ...ancestors] = await git.lines(['rev-list', ...selection, '--']);
  const records = (await git.lines(['ls-tree', '-r', '--name-only', head, '--', RFD_FOLDER])).filter(
    isOwnRecord,
  );
  const reviewed = new Set(records.map((path) => short(parseRfdName(basename(path))?.shortSha ?? '')));
  const base = ancestors.find((sha) => reviewed.has(short(sha)));
  const cause = 'A force push whose replaced commits are gone';
  if (base !== undefined)
    return { base, head, reason: `${cause}: from ${short(base)}, the newest commit with an RFD.` };
  return {
    base: ancestors[0] ?? null,
    head,
    reason: `${cause}: the last commit only. If more were rewritten, start a manual run with a base.`,
  };
}

async function defaultBranchRange(git: Git, push: Push, head: string): Promise<Range> {
  if (isNewBranch(push)) {
    await deepenFor(git, [head], [head]);
    return { base: null, head, reason: `The first push of ${push.branch}: its whole history.` };
  }
  const before = await fetchCommit(git, push.before);
  if (before === null) return afterLostHistory(git, head);
  const base = await mergeBase(git, before, head);
  if (base === before) return pushed(before, head);
  const start =
    base === null
      ? 'the whole of an unrelated history'
      : `from ${short(base)}, the last commit both histories share`;
  return { base, head, reason: `A force push: ${start}.` };
}

async function sideBranchRange(git: Git, push: Push, head: string): Promise<Range> {
  const { defaultBranch } = push;
  const defaultTip = await fetchBranch(git, defaultBranch);
  const fork = defaultTip === null ? null : await forkPoint(git, head, defaultTip);
  if (fork === head)
    return { base: head, head, reason: `The branch has no commits that ${defaultBranch} lacks.` };

  const fromFork = async (cause: string): Promise<Range> => {
    if (fork !== null)
      return {
        base: fork,
        head,
        reason: `${cause}: from ${short(fork)}, the merge base with ${defaultBranch}.`,
      };
    await deepenFor(git, [head], [head]);
    return {
      base: null,
      head,
      reason: `${cause}: its whole history, since it shares none with ${defaultBranch}.`,
    };
  };
  if (isNewBranch(push)) return fromFork('A new branch');
  const before = await fetchCommit(git, push.before);
  if (before === null || (await mergeBase(git, before, head)) !== before) return fromFork('A force push');
  const caughtUp = fork !== null && fork !== before && (await mergeBase(git, before, fork)) === before;
  return caughtUp ? fromFork(`The branch caught up with ${defaultBranch}`) : pushed(before, head);
}

/** What a push changed. It fetches from `origin` whatever the clone lacks to tell. */
export async function pushRange(git: Git, push: Push): Promise<Range> {
  const head = await fetchCommit(git, push.after);
  if (head === null) {
    throw new IronworksError(
      `The pushed commit ${short(push.after)} is no longer on origin, so it cannot be reviewed.`,
    );
  }
  // One step back from the head brings `before` along for most pushes.
  await deepenFor(git, [head], ['--max-count=1', head]);
  return push.branch === push.defaultBranch
    ? defaultBranchRange(git, push, head)
    : sideBranchRange(git, push, head);
}

/** From a base that a person named, or from their merge base when the head does not descend from it. */
export async function rangeFrom(git: Git, given: string, head: string): Promise<Range> {
  const base = await mergeBase(git, given, head);
  if (base === given) return { base, head, reason: `From the given base, ${short(given)}.` };
  if (base === null)
    return { base, head, reason: `The whole history, since it shares none with ${short(given)}.` };
  return { base, head, reason: `From ${short(base)}, the merge base with the given base ${short(given)}.` };
}

/** The range between refs that a person gave. With no base, it is the head commit alone. */
export async function explicitRange(git: Git, refs: { base?: string; head: string }): Promise<Range> {
  const head = await obtainCommit(git, refs.head);
  if (refs.base !== undefined) return rangeFrom(git, await obtainCommit(git, refs.base), head);
  return { base: await firstParent(git, head), head, reason: `The commit ${short(head)} alone.` };
}

/** The newest commit on a ref's own line that is not only Ironworks' records. */
export async function newestCodeCommit(git: Git, ref: string): Promise<string> {
  let sha = await obtainCommit(git, ref);
  for (let parent = await firstParent(git, sha); parent !== null; parent = await firstParent(git, sha)) {
    const paths = await changedPaths(git, parent, sha);
    if (paths.length === 0 || !paths.every(isOwnRecord)) break;
    sha = parent;
  }
  return sha;
}
