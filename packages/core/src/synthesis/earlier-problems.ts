import type { Git } from '../git/git.js';
import { listFiles } from '../git/repository.js';
import { acceptanceOf } from '../history/acceptances.js';
import type { BranchHistory } from '../history/branch-history.js';
import { REMEMBERED_SYNTHESES, readBranchHistory, sortRecords } from '../history/branch-history.js';
import type { Renames } from '../history/renames.js';
import { readRenames } from '../history/renames.js';
import type { Finding, RankedFinding } from '../model/finding.js';
import type { Coverage, SynthesisRecord } from '../model/record.js';
import { allFindings } from '../model/record.js';
import { findEvidence, readHeadFiles } from '../problems/head-files.js';
import { Ledger } from '../problems/ledger.js';
import type { SynthesisInput } from './input.js';

/** In commits. */
const RENAMES_FOLLOWED = 1000;

/** What earlier syntheses know about the code under review. */
export interface EarlierProblems {
  history: BranchHistory;
  ledger: Ledger;
  /** What a reader of the branch's own line knows, without all that this push brings along. */
  before: Ledger;
  /** The syntheses that stand in for this push's reviews, as far as they bear on its code. */
  reused: SynthesisRecord[];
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
  const earlier = withoutLostFixes(all, bearing).filter(
    ({ range }) => !reusedHeads.has(range.head) && !later.has(range.head),
  );
  const squashed = squashedBranch(history.recent, coverage, new Set([...reusedHeads, ...headsOf(all)]));
  const reused = await withoutLeftBehind(input, coverage, bearing);
  const isOwnWork = (record: SynthesisRecord): boolean =>
    (isOwn?.(record) ?? true) || reusedHeads.has(record.range.head) || squashed.includes(record);
  const ledger = new Ledger([...earlier, ...squashed, ...reused], {
    decisions,
    acceptances,
    revived: history.revived,
    withdrawn,
    isOwn: isOwn && isOwnWork,
  });
  ledger.accept(acceptanceOf(acceptances, coverage.baseCode));

  const remembered = reported.length > 0 ? ledger.problems : ledger.open;
  const paths = [...remembered, ...decisions].flatMap(({ finding }) => finding.files ?? finding.path ?? []);
  const hasMoved = await lacksAny(git, head, paths);
  const { commits } = history.lineage;
  const ofHead = new Set(headsOf(bearing));
  return {
    history,
    ledger,
    before: new Ledger(history.line, input),
    reused,
    isLender: (sha) => sha !== undefined && (reusedHeads.has(sha) || !ofHead.has(sha)),
    isOwn: isOwnWork,
    renames: await readRenames(git, change.files, hasMoved ? commits.slice(0, RENAMES_FOLLOWED) : []),
    replaced: input.replaced?.findings ?? [],
    overtaking: all.filter(({ range }) => later.has(range.head)).flatMap(({ findings }) => findings),
  };
}

function headsOf(records: readonly SynthesisRecord[]): string[] {
  return records.map(({ range }) => range.head);
}

/**
 * The syntheses of a branch that this push squashes, oldest first, where they are not `known` already. Its blockers
 * come with its code, also when its reviews cannot be reused.
 */
function squashedBranch(
  recent: readonly SynthesisRecord[],
  { patches }: Coverage,
  known: ReadonlySet<string>,
): SynthesisRecord[] {
  const pushed = new Set<string | null>(patches);
  const tips = recent.filter(({ coverage }) => pushed.has(coverage.branchPatch));
  // A branch's name has other syntheses too: of commits that it dropped, and of its earlier lives.
  const leadsTo = (tip: SynthesisRecord, { branch, coverage }: SynthesisRecord): boolean =>
    branch === tip.branch &&
    coverage.branchPatches.length > 0 &&
    coverage.branchPatches.every((patch, at) => tip.coverage.branchPatches[at] === patch);
  const unknown = tips.filter(
    (tip) => !tips.some(({ branch, range }) => branch === tip.branch && known.has(range.head)),
  );
  return recent
    .filter((record) => !known.has(record.range.head) && unknown.some((tip) => leadsTo(tip, record)))
    .sort(
      (a, b) =>
        a.coverage.branchPatches.length - b.coverage.branchPatches.length ||
        a.recordedAt.localeCompare(b.recordedAt),
    );
}

/**
 * A synthesis also lists the earlier problems of its branch. Where only some of that branch's commits come here, as
 * in a cherry-pick, those problems stay behind, unless this push brings the code that they quote.
 */
async function withoutLeftBehind(
  { git, plan }: SynthesisInput,
  coverage: Coverage,
  bearing: readonly SynthesisRecord[],
): Promise<SynthesisRecord[]> {
  const { base, head } = plan.pushed;
  const ancestors = new Set([head, ...headsOf(bearing)]);
  const here = new Set([...coverage.branchPatches, ...plan.reused.flatMap((each) => each.coverage.patches)]);
  const picked = plan.reused.filter(
    ({ range, standing, coverage: { branchPatch, branchPatches } }) =>
      standing.length > 0 &&
      !ancestors.has(range.head) &&
      (branchPatch === null || branchPatches.some((patch) => !here.has(patch))),
  );
  if (picked.length === 0 || base === null) return plan.reused;
  const paths = picked.flatMap(({ standing }) => standing.map(({ path }) => path));
  const [atBase, atHead] = await Promise.all([
    readHeadFiles(git, base, paths),
    readHeadFiles(git, head, paths),
  ]);
  const isBrought = (finding: RankedFinding): boolean =>
    findEvidence(atHead, finding, null) !== null && findEvidence(atBase, finding, null) === null;
  return plan.reused.map((record) =>
    picked.includes(record) ? { ...record, standing: record.standing.filter(isBrought) } : record,
  );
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
      : { ...record, rechecks: record.rechecks.filter(({ finding }) => !livesOn.has(finding.id)) },
  );
}

/** To search history for renames takes a third of a second, and a path that is still there has none. */
async function lacksAny(git: Git, head: string, paths: readonly string[]): Promise<boolean> {
  if (paths.length === 0) return false;
  const present = new Set((await listFiles(git, head)).map(({ path }) => path));
  return paths.some((path) => !present.has(path));
}
