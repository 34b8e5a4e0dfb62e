import { branchRange, readChange } from '../change/read-change.js';
import { gapOutcome, type RuleOutcome } from '../checks/recheck-finding.js';
import { type CheckedChange, checkInput } from '../checks/run-checks.js';
import { filesOf, type GapSettings, listing, underSettings } from '../checks/test-gaps/finding.js';
import { stillUntested } from '../checks/test-gaps/still-untested.js';
import { testGapTable, untestedIn } from '../checks/test-gaps/table.js';
import { isAncestor } from '../git/ancestry.js';
import { LimitError } from '../git/git.js';
import type { Renames } from '../history/renames.js';
import type { Change, Range } from '../model/change.js';
import { type Finding, isBlocking } from '../model/finding.js';
import type { SynthesisRecord } from '../model/record.js';
import { pathMatcher } from '../paths/path-patterns.js';
import type { Problem } from './ledger.js';

interface GapsInput extends CheckedChange {
  /** This push's gap, if it has one. */
  reported: Finding | undefined;
  /** The open blockers, oldest first. A gap that does not block lapses by itself. */
  earlier: readonly Problem[];
  /** As they are at the head, so that the push that changes them clears a gap. */
  settings: GapSettings;
  renames: Renames;
  /** The branch's earlier syntheses, as far as they were read. */
  records: readonly SynthesisRecord[];
  /** Null on the default branch itself. */
  baseRef: string | null;
}

export interface SettledGaps {
  /** With the id and the files of the standing gap, where it joins one. */
  reported: (Finding & { id?: string }) | undefined;
  /** By id. A gap that the push does not bear on has none. */
  outcomes: Map<string, RuleOutcome>;
}

const NO_BLOCKER: RuleOutcome = {
  fixed: true,
  reason: 'It no longer blocks: that takes a reviewer who confirms it, or a blocking `test_gaps.severity`.',
};

/** Leaves a branch at most one blocking test gap, which keeps its id and lists the files that are still untested. */
export async function settleGaps(input: GapsInput): Promise<SettledGaps> {
  const { change, earlier, settings, renames } = input;
  const changed = new Set(change.files.map(({ path }) => path));
  const outcomes = new Map<string, RuleOutcome>();
  const lowered = earlier.filter(
    ({ finding }) => underSettings(finding, settings).severity !== finding.severity,
  );
  for (const { finding } of lowered) outcomes.set(finding.id, NO_BLOCKER);

  const open = earlier.filter(({ finding }) => !outcomes.has(finding.id));
  const pathsOf = ({ finding }: Problem): string[] =>
    filesOf(finding).map((path) => renames.get(path) ?? path);
  const untested = await untestedNow(open, pathsOf, input);
  const leftOf = (gap: Problem): string[] => pathsOf(gap).filter((path) => untested.has(path));
  const blockers = open
    .filter(({ inherited, finding }) => !inherited && finding.accepted === undefined)
    .filter((gap) => leftOf(gap).length > 0);
  const [standing] = blockers;
  const standingFiles = new Set(blockers.flatMap(leftOf));

  for (const gap of open) {
    const { finding } = gap;
    const left = gap === standing ? [...standingFiles] : leftOf(gap);
    if (gap !== standing && blockers.includes(gap)) {
      outcomes.set(finding.id, {
        fixed: true,
        reason: `Its files are now listed in ${standing?.finding.id}.`,
      });
    } else if (left.join() !== filesOf(finding).join() || left.some((path) => changed.has(path))) {
      outcomes.set(finding.id, gapOutcome(finding, left));
    }
  }

  const reported = input.reported && beyondThePush(input.reported, changed, settings);
  if (reported === undefined || standing === undefined) return { reported, outcomes };
  if (isBlocking(reported.severity)) {
    const joined = listing(reported, [...standingFiles, ...filesOf(reported)]);
    return { reported: { ...joined, id: standing.finding.id }, outcomes };
  }
  return { reported: about(reported, (path) => !standingFiles.has(path)), outcomes };
}

/** A side branch's gap also lists files of earlier pushes. To those, the settings at the head apply. */
function beyondThePush(
  gap: Finding,
  changed: ReadonlySet<string>,
  settings: GapSettings,
): Finding | undefined {
  const isExempt = pathMatcher(settings.exempt);
  const isNew = filesOf(gap).some((path) => changed.has(path));
  return about(isNew ? gap : underSettings(gap, settings), (path) => changed.has(path) || !isExempt(path));
}

function about(gap: Finding, isWanted: (path: string) => boolean): Finding | undefined {
  const files = filesOf(gap).filter(isWanted);
  if (files.length === 0) return undefined;
  return files.length === filesOf(gap).length ? gap : listing(gap, files);
}

/** One analysis serves all the gaps. A side branch's own are judged over the whole branch, which outlives a rebase. */
async function untestedNow(
  gaps: readonly Problem[],
  pathsOf: (gap: Problem) => string[],
  input: GapsInput,
): Promise<Set<string>> {
  const { git, change, classify, settings, baseRef } = input;
  const isExempt = pathMatcher(settings.exempt);
  const wanted = (some: readonly Problem[]): string[] =>
    [...new Set(some.flatMap(pathsOf))].filter((path) => !isExempt(path));
  if (wanted(gaps).length === 0) return new Set();

  const origins = gaps.flatMap((gap) => originsOf(gap, input.records));
  const range = await branchRange(git, change.range.head, baseRef);
  const branch = range && (await withinLimits(readChange(git, range, baseRef)));
  if (branch) {
    const push = { git, change: branch, classify };
    const own = gaps.some(({ inherited }) => !inherited)
      ? await testGapTable(await checkInput(push), branch.range, settings.exempt, { later: true })
      : [];
    return new Set([
      ...untestedIn(own),
      ...(await stillUntested(wanted(gaps.filter(({ inherited }) => inherited)), push, origins)),
    ]);
  }
  // The pushes since the last synthesis are those that none has looked at.
  const since = gaps[0]?.listedAt;
  return new Set(
    await stillUntested(wanted(gaps), { git, classify, change: await changeSince(since, input) }, origins),
  );
}

/** The pushes that were reported with a gap. Where its first is too old to have been read, the last commit of that. */
function originsOf({ finding, ids }: Problem, records: readonly SynthesisRecord[]): Range[] {
  const ranges = records
    .filter(({ findings }) => findings.some(({ id }) => ids.includes(id)))
    .map(({ range }) => range);
  const head = finding.firstSeen;
  return ranges.some((range) => range.head === head)
    ? ranges
    : [{ base: `${head}^`, head, reason: 'Its commit.' }, ...ranges];
}

/** The push alone, where the commit is unknown, no longer in the head's history, or behind a change past the limits. */
async function changeSince(base: string | undefined, { git, change }: CheckedChange): Promise<Change> {
  const { head } = change.range;
  if (base === undefined || base === change.range.base || !(await isAncestor(git, base, head))) return change;
  return (await withinLimits(readChange(git, { base, head, reason: 'Since the finding.' }, null))) ?? change;
}

function withinLimits(reading: Promise<Change>): Promise<Change | null> {
  return reading.catch((error: unknown) => {
    if (error instanceof LimitError) return null;
    throw error;
  });
}
