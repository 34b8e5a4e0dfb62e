import type { Git } from '../git/git.js';
import type { SynthesisRecord } from '../model/record.js';
import { changesCode } from '../model/record.js';

/** Where a commit stands in history. */
export interface Lineage {
  branch: string | null;
  /** The head and its ancestors, newest first. */
  commits: string[];
  /** Those that the base branch does not have. Null on that branch itself. */
  own: ReadonlySet<string> | null;
  parents: ReadonlyMap<string, string[]>;
  /** When the recent ones were committed, in seconds, newest first. */
  times: number[];
}

interface LineageQuery {
  head: string;
  branch: string | null;
  baseRef: string | null;
  /** How many commits to look back, beyond a side branch's own. */
  depth: number;
}

export async function readLineage(
  git: Git,
  { head, branch, baseRef, depth }: LineageQuery,
): Promise<Lineage> {
  // A local default branch that is ahead of its remote is still the default branch.
  const onDefault = baseRef === null || branchOf(baseRef) === branch;
  const own = onDefault ? [] : await git.lines(['rev-list', '--topo-order', head, `^${baseRef}`, '--']);
  const count = `--max-count=${depth + own.length}`;
  const listing = await git.rememberedText(['rev-list', '--timestamp', '--parents', count, head, '--']);
  const recent = listing
    .split('\n')
    .map((line) => line.split(' ') as [time: string, sha: string, ...parents: string[]]);
  const parents = new Map(recent.map(([, sha, ...ofCommit]) => [sha, ofCommit]));
  return {
    branch,
    commits: [...new Set([...own, ...childrenFirst(head, parents)])],
    own: own.length > 0 ? new Set(own) : null,
    parents,
    times: recent.map(([time]) => Number(time)),
  };
}

/** Git's order by time can put a parent first, and its `--date-order` would walk all of history. */
function childrenFirst(head: string, parents: Lineage['parents']): string[] {
  const childrenLeft = new Map<string, number>();
  for (const parent of [...parents.values()].flat())
    childrenLeft.set(parent, (childrenLeft.get(parent) ?? 0) + 1);
  const position = new Map([...parents.keys()].map((sha, index) => [sha, index]));
  const ordered: string[] = [];
  const ready = [head];
  for (let sha = ready.pop(); sha !== undefined; sha = ready.pop()) {
    ordered.push(sha);
    for (const parent of parents.get(sha) ?? []) {
      childrenLeft.set(parent, (childrenLeft.get(parent) ?? 0) - 1);
      if (childrenLeft.get(parent) === 0 && parents.has(parent)) ready.push(parent);
    }
    ready.sort((a, b) => (position.get(b) ?? 0) - (position.get(a) ?? 0));
  }
  return ordered;
}

/** A commit and its recent ancestors. Those of a merged branch lie among them in `commits`, but are none. */
export function ancestryOf(commit: string, { parents }: Lineage): Set<string> {
  const found = new Set([commit]);
  for (const sha of found) for (const parent of parents.get(sha) ?? []) found.add(parent);
  return found;
}

/** The time, in milliseconds, at which the lineage stops short of the head's older history. */
export function endOf({ parents, times }: Lineage): number {
  const isCut = [...parents.values()].flat().some((parent) => !parents.has(parent));
  return isCut ? (times.at(-1) ?? 0) * 1000 : Number.NEGATIVE_INFINITY;
}

export function branchOf(ref: string): string {
  return ref.replace(/^(refs\/heads\/|(refs\/remotes\/)?origin\/)/, '');
}

/** Whether a record is about a push to this branch, even one that a rebase or an amend has replaced since. */
export function isOnBranch(record: SynthesisRecord, { branch, own }: Lineage): boolean {
  return own === null || own.has(record.range.head) || (branch !== null && record.branch === branch);
}

/**
 * The records that lead up to the head, or to `code`, oldest first. Ancestors keep the order of their commits,
 * whenever forge got to them; replaced commits and reviews of uncommitted work go between them by time.
 */
export function leadingTo(
  records: readonly SynthesisRecord[],
  lineage: Lineage,
  code: string | null = null,
): SynthesisRecord[] {
  const byHead = new Map(records.map((record) => [record.range.head, record]));
  const ancestors = lineage.commits.flatMap((sha) => byHead.get(sha) ?? []);
  const timed = new Map<SynthesisRecord, number>();
  let time = Number.POSITIVE_INFINITY;
  for (const record of ancestors) {
    time = Math.min(time, Date.parse(record.recordedAt));
    timed.set(record, time);
  }
  for (const record of records) {
    if (!timed.has(record) && lineage.branch !== null && record.branch === lineage.branch) {
      timed.set(record, Date.parse(record.recordedAt));
    }
  }
  for (const record of broughtAlong(records, [...timed.keys()], [code])) {
    // It comes before whatever went on from its code, even if it is of a later revert to that code.
    const next = [...timed].filter(([{ coverage }]) => coverage.baseCode === record.coverage.code);
    timed.set(record, Math.min(Date.parse(record.recordedAt), ...next.map(([, at]) => at)));
  }
  return [...timed]
    .reverse()
    .sort(([, a], [, b]) => a - b)
    .map(([record]) => record);
}

/** Reviews from elsewhere of code that this branch went on from, as after a squash or `git switch -c`. */
export function broughtAlong(
  records: readonly SynthesisRecord[],
  here: readonly SynthesisRecord[],
  codes: readonly (string | null)[],
  stopAt: readonly (string | null)[] = [],
): SynthesisRecord[] {
  const reviewed = new Set([
    ...stopAt,
    ...here.filter(({ status }) => status === 'complete').map(({ coverage }) => coverage.code),
  ]);
  const isHere = new Set(here);
  const others = records.filter((record) => !isHere.has(record) && changesCode(record));
  const wanted = new Set([...codes, ...here.map(({ coverage }) => coverage.baseCode)]);
  const found: SynthesisRecord[] = [];
  for (const state of wanted) {
    if (state === null || reviewed.has(state)) continue;
    for (const record of others.filter(({ coverage }) => coverage.code === state)) {
      found.push(record);
      wanted.add(record.coverage.baseCode);
    }
  }
  return found;
}

/** A state of the code, and a commit that holds it. */
export interface CodeState {
  code: string | null;
  commit: string | null;
}
