import { existsSync, readFileSync } from 'node:fs';
import { IronworksError } from '../base/errors.js';
import { short } from '../model/change.js';
import type { Git, GitResult } from './git.js';
import { findCommit, remoteRef, unknownRef } from './repository.js';

/** Enough for most pushes, and for the earlier subjects that reviewers are shown. */
const FIRST_DEPTH = 50;
const GROWTH = 2;
const FULL_HASH = /^([\da-f]{40}|[\da-f]{64})$/;

/** The commits whose parents a shallow clone lacks. */
async function cutOffCommits(git: Git): Promise<Set<string>> {
  const { shallow } = await git.layout();
  return new Set(existsSync(shallow) ? readFileSync(shallow, 'utf8').split('\n').slice(0, -1) : []);
}

async function knownCommits(git: Git, tips: readonly string[]): Promise<number> {
  return Number(await git.text(['rev-list', '--count', '--all', ...tips, '--']));
}

/** In a shallow clone, asks for more commits than it holds: a smaller depth would cut off history that it has. */
async function fetch(
  git: Git,
  refspecs: readonly string[],
  tips: readonly string[] = [],
): Promise<GitResult> {
  const isShallow = (await cutOffCommits(git)).size > 0;
  const depth = isShallow
    ? [`--depth=${Math.max(FIRST_DEPTH, GROWTH * (await knownCommits(git, tips)))}`]
    : [];
  return git.fetch(depth, refspecs);
}

function cannotFetch(what: string, stderr: string): IronworksError {
  return new IronworksError(
    `This clone lacks ${what}, and fetching from origin failed (${stderr.split('\n')[0]}). ` +
      'Check out with `fetch-depth: 0`, or run `git fetch --unshallow`.',
  );
}

/** Fetches one step further back from these commits. False when origin has no more. */
async function fetchOlder(git: Git, tips: readonly string[]): Promise<boolean> {
  const before = await knownCommits(git, tips);
  // A commit made in this clone is unknown to origin, so ask for the ends of its history, which came from there.
  const cutOff = await cutOffCommits(git);
  const ends = (await git.lines(['rev-list', '--max-parents=0', ...tips, '--'])).filter((sha) =>
    cutOff.has(sha),
  );
  if (ends.length === 0) return false;
  const { exitCode, stderr } = await fetch(git, ends, tips);
  if (exitCode !== 0) throw cannotFetch('older commits that the change needs', stderr);
  return (await knownCommits(git, tips)) > before;
}

/** Deepens a shallow clone until `git rev-list` of a selection, which starts at the tips, meets no missing parent. */
export async function deepenFor(
  git: Git,
  tips: readonly string[],
  selection: readonly string[],
): Promise<void> {
  for (let cutOff = await cutOffCommits(git); cutOff.size > 0; cutOff = await cutOffCommits(git)) {
    const selected = await git.lines(['rev-list', ...selection, '--']);
    if (!selected.some((sha) => cutOff.has(sha)) || !(await fetchOlder(git, tips))) return;
  }
}

/** Deepens until the clone knows where two histories part. */
export function deepenBetween(git: Git, one: string, other: string): Promise<void> {
  return deepenFor(git, [one, other], [`${one}...${other}`]);
}

/** The commit with this hash, fetched if need be. Null when origin no longer has it either. */
export async function fetchCommit(git: Git, sha: string): Promise<string | null> {
  const known = await findCommit(git, sha);
  if (known !== null || !FULL_HASH.test(sha)) return known;
  const { exitCode, stderr } = await fetch(git, [sha]);
  if (exitCode !== 0 && !/not our ref|unadvertised object|couldn't find remote ref/.test(stderr)) {
    throw cannotFetch(`commit ${short(sha)}`, stderr);
  }
  return findCommit(git, sha);
}

/** Updates the clone's copy of a branch of origin, and gives its tip. Null when origin has no such branch. */
export async function fetchBranch(git: Git, branch: string): Promise<string | null> {
  const { exitCode, stderr } = await fetch(git, [`+refs/heads/${branch}:${remoteRef(branch)}`]);
  if (/couldn't find remote ref|invalid refspec/.test(stderr)) return null;
  // A checkout that kept no credentials can still hold all that is needed.
  const tip = await findCommit(git, remoteRef(branch));
  if (exitCode !== 0 && tip === null) throw cannotFetch(`the branch ${branch}`, stderr);
  return tip;
}

/** Resolves a ref that a person gave. What a shallow clone lacks is fetched; a full clone stays off the network. */
export async function obtainCommit(git: Git, ref: string): Promise<string> {
  let sha = (await findCommit(git, ref)) ?? (await findCommit(git, remoteRef(ref)));
  if (sha === null && (await cutOffCommits(git)).size > 0) {
    if (FULL_HASH.test(ref)) {
      sha = await fetchCommit(git, ref);
    } else if (/^[\da-f]{4,}$|[~^]/.test(ref)) {
      // Origin cannot be asked for a short hash or for `HEAD~3`.
      while (sha === null && (await fetchOlder(git, ['--all']))) sha = await findCommit(git, ref);
    } else {
      sha = await fetchBranch(git, ref.replace(/^origin\//, ''));
    }
  }
  if (sha === null) throw unknownRef(ref);
  return sha;
}
