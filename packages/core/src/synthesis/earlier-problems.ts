import type { Git } from '../git/git.js';
import { listFiles } from '../git/repository.js';
import { acceptanceOf } from '../history/acceptances.js';
import type { BranchHistory } from '../history/branch-history.js';
import { REMEMBERED_SYNTHESES, readBranchHistory, sortRecords } from '../history/branch-history.js';
import type { Renames } from '../history/renames.js';
import { readRenames } from '../history/renames.js';
import type { Finding, RankedFinding } from '../model/finding.js';
import type { Coverage, SynthesisRecord } from '../model/record.js';
import { allFindings, headsOf } from '../model/record.js';
import { Ledger } from '../problems/ledger.js';
import { borrowedFor, withoutLeftBehind } from './borrowed.js';
import type { SynthesisInput } from './input.js';

/** In commits. */
const RENAMES_FOLLOWED = 1000;

/** What earlier syntheses know about the code under review. */
export interface EarlierProblems {
  history: BranchHistory;
  ledger: Ledger;
  /** What a reader of the branch's own line knows, without all that this push brings along. */
  before: Ledger;
  /** What a side branch's base knew where the branch last met it. */
  ofBase: Ledger;
  /** The syntheses that stand in for this push's reviews, as far as they bear on its code. */
  reused: SynthesisRecord[];
  /** What was called fixed in the commits that this push has replaced. Some of them may live on. */
  replacedFixes: RankedFinding[];
  /** What was called fixed in the commits that its merges bring. */
  mergedFixes: RankedFinding[];
  /** Whether a synthesis only lends its findings to this push. A later reader sees it elsewhere, or not at all. */
  isLender(head: string | undefined): boolean;
  /** Whether a synthesis is about the branch's own work. */
  isOwn(record: SynthesisRecord): boolean;
  renames: Renames;
  /** The findings of an earlier synthesis of the same commit. */
  replaced: RankedFinding[];
  /** Those of later pushes whose syntheses came first. A problem keeps the id that it got there. */
  overtaking: RankedFinding[];
}

/** `reported` is what this push's reviews found, which may repeat a finding of any age. */
export async function readEarlierProblems(
  input: SynthesisInput,
  coverage: Coverage,
  reported: readonly Finding[],
): Promise<EarlierProblems> {
  const { git, plan, records, change, decisions, acceptances, withdrawn } = input;
  const { head } = plan.pushed;
  const reach = { recent: REMEMBERED_SYNTHESES, beforeHead: true };
  const history = await readBranchHistory(records, { ...plan, head }, reach);
  const { bearing, all, isOwn } = sortRecords({ ...history, code: coverage.baseCode ?? '' });

  const reusedHeads = new Set(headsOf(plan.reused));
  const later = laterThan(all, bearing, { head, date: change.date });
  const isEarlier = ({ range }: SynthesisRecord): boolean =>
    !reusedHeads.has(range.head) && !later.has(range.head);
  const earlier = withoutLostFixes(all, bearing).filter(isEarlier);
  const reused = await withoutLeftBehind(input, coverage, bearing, history.recent);
  const borrowed = borrowedFor(coverage, reused, history.recent, new Set(headsOf(all)));
  const ofHead = new Set(headsOf(bearing));
  const isLender = (sha: string | undefined): boolean =>
    sha !== undefined && (reusedHeads.has(sha) || !ofHead.has(sha));
  // What is lent has not come from the base, although another branch may have reviewed it.
  const isOwnWork = (record: SynthesisRecord): boolean =>
    (isOwn?.(record) ?? true) || isLender(record.range.head);
  const ledger = new Ledger([...earlier, ...borrowed], {
    decisions,
    acceptances,
    revived: history.revived,
    withdrawn,
    isOwn: isOwn && isOwnWork,
    isLent: (record): boolean => borrowed.has(record),
  });
  ledger.accept(acceptanceOf(acceptances, coverage.baseCode));

  const remembered = reported.length > 0 ? ledger.problems : ledger.open;
  const paths = [...remembered, ...decisions].flatMap(({ finding }) => finding.files ?? finding.path ?? []);
  const hasMoved = await lacksAny(git, head, paths);
  const { commits } = history.lineage;
  const lastOwn = all.findLastIndex((record) => ofHead.has(record.range.head) && isOwnWork(record));
  const justReplaced = all
    .slice(lastOwn + 1)
    .filter((each) => isEarlier(each) && !ofHead.has(each.range.head));
  return {
    history,
    ledger,
    before: new Ledger(history.line, input),
    ofBase: new Ledger(bearing.filter((record) => !isOwnWork(record))),
    reused,
    replacedFixes: fixedIn(justReplaced),
    mergedFixes: fixedIn(history.merged),
    isLender,
    isOwn: isOwnWork,
    renames: await readRenames(git, change.files, hasMoved ? commits.slice(0, RENAMES_FOLLOWED) : []),
    replaced: input.replaced?.findings ?? [],
    overtaking: all.filter(({ range }) => later.has(range.head)).flatMap(({ findings }) => findings),
  };
}

function fixedIn(records: readonly SynthesisRecord[]): RankedFinding[] {
  return records
    .flatMap(({ rechecks }) => rechecks)
    .flatMap(({ finding, result }) => (result === 'fixed' ? finding : []));
}

/** The heads of the syntheses that are about what came after a push, and so are not its past. */
function laterThan(
  all: readonly SynthesisRecord[],
  bearing: readonly SynthesisRecord[],
  push: { head: string; date: string },
): Set<string> {
  const known = new Set(bearing);
  const others = all.filter((record) => !known.has(record));
  const later = new Set(others.filter(({ date }) => date > push.date).map(({ range }) => range.head));
  const starts = new Set([push.head]);
  for (const start of starts) {
    for (const { range } of others.filter(({ range }) => range.base === start)) {
      later.add(range.head);
      starts.add(range.head);
    }
  }
  return later;
}

/** Syntheses of replaced commits lend their findings, but no fix of code that lives on: the fix may have gone too. */
function withoutLostFixes(
  all: readonly SynthesisRecord[],
  bearing: readonly SynthesisRecord[],
): SynthesisRecord[] {
  const known = new Set(bearing);
  const livesOn = new Set(bearing.flatMap((record) => allFindings(record).map(({ id }) => id)));
  return all.map((record) =>
    known.has(record)
      ? record
      : {
          ...record,
          rechecks: record.rechecks.filter(({ finding, reopens }) => reopens || !livesOn.has(finding.id)),
        },
  );
}

/** To search history for renames takes a third of a second, and a path that is still there has none. */
async function lacksAny(git: Git, head: string, paths: readonly string[]): Promise<boolean> {
  if (paths.length === 0) return false;
  const present = new Set((await listFiles(git, head)).map(({ path }) => path));
  return paths.some((path) => !present.has(path));
}
