import type { Git } from '../git/git.js';
import { short } from '../model/change.js';
import type { StoredRfd, SynthesisRecord } from '../model/record.js';
import { synthesesOf } from '../model/record.js';
import type { Query } from '../rfd/store.js';
import { damageNotes } from '../rfd/store.js';
import { CodeDigests } from './code-digests.js';
import type { CodeState, Lineage } from './lineage.js';
import { broughtAlong, endOf, isOnBranch, leadingTo, readLineage } from './lineage.js';
import type { Records } from './records.js';
import type { Revived } from './taken-back.js';
import { revivedProblems } from './taken-back.js';

/** How many of a branch's newest syntheses are searched for unreviewed pushes, and for any that came late. */
export const RECENT_SYNTHESES = 40;
/** How many are read where closed problems matter too: to write a synthesis, to close an issue, or to list them. */
export const REMEMBERED_SYNTHESES = 500;
/** Not every commit has a synthesis. */
const COMMITS_PER_SYNTHESIS = 5;

/** A commit, and the branch whose reviews count for it. */
export interface Subject {
  head: string;
  branch: string | null;
  /** The branch that it is judged against: a pull request's target, or else the one that it left. */
  baseRef: string | null;
}

export interface BranchHistory {
  lineage: Lineage;
  /** How many of its commits are searched for unreviewed pushes. */
  horizon: number;
  /** The syntheses of its newest commits, and the newest of any branch. */
  recent: SynthesisRecord[];
  /** Those of the head's own line since the last checkpoint, oldest first. Every later reader will have these. */
  line: SynthesisRecord[];
  /** Those that merges have brought since the last of `line`, which could not list their problems. Oldest first. */
  merged: SynthesisRecord[];
  /** The findings of any branch whose dismissal a person has taken back. */
  takenBack: string[];
  /** Those of this branch that `line` may lack. */
  revived: Revived[];
  /** The digest of the head's code. */
  code: string;
  /** Where a side branch leaves its base. */
  fork: CodeState | null;
  /** Whether a model has reviewed anything on this branch. */
  hasReview: boolean;
  /** Names each of its commits' syntheses that could not be read. */
  notes: string[];
}

interface Reach {
  /** How many recent syntheses to read. */
  recent?: number;
  /** Leave out the head's own synthesis, which is about to be written again. */
  beforeHead?: boolean;
}

/** Reads all that the state of a branch follows from. */
export async function readBranchHistory(
  records: Records,
  subject: Subject,
  { recent: count = RECENT_SYNTHESES, beforeHead = false }: Reach = {},
): Promise<BranchHistory> {
  const { git } = records;
  const { head } = subject;
  const [lineage, store, { takenBack }] = await Promise.all([
    readLineage(git, { ...subject, depth: count * COMMITS_PER_SYNTHESIS }),
    records.store(),
    records.decided(head),
  ]);
  const withSynthesis = async (commits: readonly string[]): Promise<string[]> => {
    const names = await store.parsedNames({ author: 'forge', commits });
    const hashes = new Set(names.map(({ shortSha }) => short(shortSha)));
    return commits.filter((sha) => hashes.has(short(sha)));
  };
  const synthesized = await withSynthesis(lineage.commits);
  const ownCount = Math.min(lineage.own?.size ?? 0, REMEMBERED_SYNTHESES);
  const newest = await store.parsedNames({ author: 'forge', limit: count + 1 });
  const since = newest[count]?.day ?? '';
  // A review of uncommitted work is dated by the commit under it, which may be old.
  const days = new Set(lineage.times.slice(0, RECENT_SYNTHESES).map(dayOf));

  const digests = new CodeDigests(git);
  const isCounted = ({ range }: SynthesisRecord): boolean => !beforeHead || range.head !== head;
  const notes = new Set<string>();
  const readOf = async (
    commits: readonly string[],
    days?: Query['days'],
  ): Promise<StoredRfd<SynthesisRecord>[]> => {
    const { rfds, damaged } = await records.readSyntheses({ commits, days });
    const ofBranch = damaged.filter(({ name }) => commits.some((sha) => name.includes(`-${short(sha)}`)));
    for (const note of damageNotes(ofBranch)) notes.add(note);
    return rfds;
  };
  const read = await readOf(synthesized.slice(0, count + ownCount), (day) => day >= since || days.has(day));
  const trust = (found: StoredRfd<SynthesisRecord>[]): Promise<SynthesisRecord[]> =>
    records.withoutSelfApprovals(
      found.filter(({ record }) => isCounted(record)),
      head,
      digests,
    );
  const recent = await trust(read);
  digests.learnFrom(recent);

  const stored: StoredSyntheses = {
    oldestDay: newest.length > 0 ? await store.oldestDay() : undefined,
    withSynthesis,
    of: async (commits) => {
      const found = await trust(await readOf(commits));
      const byHead = new Map(found.map((record) => [record.range.head, record]));
      return commits.flatMap((sha) => byHead.get(sha) ?? []);
    },
  };
  const shared = lineage.own && lineage.commits.find((sha) => !lineage.own?.has(sha));
  const [code, fork, line] = await Promise.all([
    digests.near(
      head,
      leadingTo(recent, lineage).findLast((record) => isOnBranch(record, lineage)),
    ),
    shared ? digests.of(shared).then((code) => ({ commit: shared, code })) : null,
    readLine(git, lineage, stored),
  ]);
  const merged = await readMerged(git, head, line.at(-1), stored);
  const revived = await revivedProblems(takenBack, { git, head, start: line[0], synthesesOf: stored.of });
  const hasReview = leadingTo(synthesesOf(read), lineage, code).some(
    (record) => wasReviewed(record) && (isOnBranch(record, lineage) || record.coverage.code === code),
  );
  const unread = synthesized[RECENT_SYNTHESES + ownCount];
  const horizon = unread === undefined ? lineage.commits.length : lineage.commits.indexOf(unread);
  return {
    lineage,
    horizon,
    recent,
    line,
    merged,
    takenBack: takenBack.map(({ finding }) => finding.id),
    revived,
    code,
    fork,
    hasReview,
    notes: [...notes],
  };
}

interface StoredSyntheses {
  oldestDay: string | undefined;
  /** Those of the commits that have one. */
  withSynthesis(commits: readonly string[]): Promise<string[]>;
  /** In the order of the commits. */
  of(commits: readonly string[]): Promise<SynthesisRecord[]>;
}

/** Goes back by first parents to a checkpoint, however far that is, so that no open problem ages out. */
async function readLine(git: Git, lineage: Lineage, stored: StoredSyntheses): Promise<SynthesisRecord[]> {
  const { oldestDay } = stored;
  const line: SynthesisRecord[] = [];
  if (oldestDay === undefined) return line;
  let part = lineage;
  for (let next = lineage.commits[0]; next !== undefined; ) {
    const firstParents: string[] = [];
    for (; next !== undefined && part.parents.has(next); next = part.parents.get(next)?.[0]) {
      firstParents.push(next);
    }
    const commits = await stored.withSynthesis(firstParents);
    for (let start = 0; start < commits.length; start += RECENT_SYNTHESES) {
      for (const record of await stored.of(commits.slice(start, start + RECENT_SYNTHESES))) {
        line.push(record);
        if (record.checkpoint) return line.reverse();
      }
    }
    if (next === undefined || part.times.every((time) => dayOf(time) < oldestDay)) break;
    part = await readLineage(git, {
      head: next,
      branch: null,
      baseRef: null,
      depth: 2 * part.parents.size,
    });
  }
  return line.reverse();
}

/** A branch may be merged long after its reviews, and a pull may put all of the base behind a second parent. */
async function readMerged(
  git: Git,
  head: string,
  last: SynthesisRecord | undefined,
  stored: StoredSyntheses,
): Promise<SynthesisRecord[]> {
  if (stored.oldestDay === undefined || last?.range.head === head) return [];
  const limit = last ? `^${last.range.head}` : `--since=${stored.oldestDay}T00:00:00Z`;
  return stored.of(await git.lines(['rev-list', '--topo-order', '--reverse', limit, head, '--']));
}

function dayOf(seconds: number): string {
  return new Date(seconds * 1000).toISOString().slice(0, 10);
}

function wasReviewed({ status, reviews }: SynthesisRecord): boolean {
  return (
    [{ status }, ...reviews].some((each) => each.status === 'complete') ||
    reviews.some((each) => each.status === 'incomplete')
  );
}

export interface SortedRecords {
  /** Of the head's ancestors, and of any commit with code that the branch went on from. Oldest first. */
  bearing: SynthesisRecord[];
  /** The same, with the branch's other syntheses between them: of replaced commits, later ones and uncommitted work. */
  all: SynthesisRecord[];
  /** Absent on the base branch itself. */
  isOwn?: (record: SynthesisRecord) => boolean;
}

/** Tells which syntheses are about the code at the head. A review of work that was thrown away is not. */
export function sortRecords({ lineage, recent, line, merged, code, fork }: BranchHistory): SortedRecords {
  const ofAnyAge = [...line, ...merged];
  const commits = [...new Set([...lineage.commits, ...ofAnyAge.map(({ range }) => range.head).reverse()])];
  const ancestors = new Set(commits);
  // An ancestor beyond the lineage would pass for another branch's, and could bring a problem along without its fix.
  const cutAt = endOf(lineage);
  const inReach = recent.filter(({ range, date }) => ancestors.has(range.head) || Date.parse(date) > cutAt);
  const records = [...new Set([...inReach, ...ofAnyAge])];
  const all = leadingTo(records, { ...lineage, commits }, code);
  const onLine = all.filter(({ range }) => ancestors.has(range.head));
  const others = all.filter(({ range }) => !ancestors.has(range.head));
  const isOwnCommit = (record: SynthesisRecord): boolean => isOnBranch(record, lineage);

  const sameCode = others.filter((record) => record.coverage.code === code && isOwnCommit(record));
  const bearing = new Set([
    ...onLine,
    ...sameCode,
    ...broughtAlong(others, [...onLine, ...sameCode], [code]),
  ]);
  const sorted = { all, bearing: all.filter((record) => bearing.has(record)) };
  if (lineage.own === null) return sorted;
  const ofBase = [
    fork?.code ?? null,
    ...onLine.filter((record) => !isOwnCommit(record)).map(({ coverage }) => coverage.code),
  ];
  const own = new Set(broughtAlong(others, sorted.bearing.filter(isOwnCommit), [code], ofBase));
  return { ...sorted, isOwn: (record) => isOwnCommit(record) || own.has(record) };
}
