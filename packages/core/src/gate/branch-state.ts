import type { Git } from '../git/git.js';
import { type Acceptance, acceptanceOf, OWN_CHANGE } from '../history/acceptances.js';
import {
  type BranchHistory,
  readBranchHistory,
  type SortedRecords,
  type Subject,
  sortRecords,
} from '../history/branch-history.js';
import type { Lineage } from '../history/lineage.js';
import type { Records } from '../history/records.js';
import { sameCodeAmong } from '../history/same-code.js';
import { type Range, short } from '../model/change.js';
import { byRank, byUrgency, type RankedFinding } from '../model/finding.js';
import { RFD_BRANCH } from '../model/names.js';
import type { SynthesisRecord } from '../model/record.js';
import { shutsGate } from '../model/verdict.js';
import { Ledger } from '../problems/ledger.js';
import { type BranchCoverage, branchCoverage } from './branch-coverage.js';

/** What the gate, the check, the issues, triage and the dashboard all go by. */
export interface BranchState {
  subject: Subject;
  open: boolean;
  reasons: string[];
  ledger: Ledger;
  /** The branch's own open problems, by rank. Those that it inherited are in the ledger alone. */
  findings: RankedFinding[];
  /** Those of them that shut the gate, the most urgent first. */
  blockers: RankedFinding[];
  /** The stretches that no complete review covers, newest first. History from before the first review is none. */
  unreviewed: Range[];
  acceptance: Acceptance | null;
  /** Whether a model has reviewed anything on this branch. */
  hasReview: boolean;
  /** The branch's own syntheses that bear on this code, oldest first. */
  records: SynthesisRecord[];
  /** Names each synthesis, decision and acceptance that could not be read. */
  notes: string[];
}

export interface StateOptions {
  /** How many recent syntheses to read. More of them add problems that have been fixed. */
  recent?: number;
  /** Count what was reviewed in this checkout since the head too, such as uncommitted work. */
  ahead?: boolean;
  /** A synthesis that is not stored yet. */
  pending?: SynthesisRecord;
}

/** How far `reanchorReviews` looks. */
const MOST_STRAY_RECORDS = 3;
const MOST_GAP_COMMITS = 20;

/** How a branch stands at one commit. */
export async function judge(
  { records }: { records: Records },
  subject: Subject,
  options: StateOptions = {},
): Promise<BranchState> {
  const [stored, decided] = await Promise.all([
    readBranchHistory(records, subject, options),
    records.decided(subject.head),
  ]);
  const { decisions, acceptances } = decided;
  const notes = [...stored.notes, ...decided.notes];
  const { history, gaps, covering } = await coverageOfBranch(
    records.git,
    withPending(stored, options.pending),
    acceptances,
  );
  const { bearing, all, isOwn } = sortRecords(history);
  const counted = options.ahead
    ? [...bearing, ...(await withoutPushes(records, reviewedSince(bearing, all, isOwn)))]
    : bearing;
  const ledger = new Ledger(counted, {
    decisions,
    acceptances,
    withdrawn: decided.withdrawn,
    isOwn,
    revived: history.revived,
  });

  const acceptance = acceptanceOf(acceptances, history.code) ?? null;
  // What was accepted in code that had no review of its own stays accepted in the work that follows it.
  const isOfGapStart = ({ sha, at }: Acceptance): boolean =>
    sha === gaps[0]?.base && bearing.every(({ recordedAt }) => recordedAt <= at);
  ledger.accept(acceptance ?? acceptances.findLast(isOfGapStart));

  const findings = ledger.open.flatMap(({ finding, inherited }) => (inherited ? [] : finding)).sort(byRank);
  const blockers = findings.filter(shutsGate).sort(byUrgency);
  const unreviewed = acceptance ? [] : gaps;
  const objections = [
    ...blockers.map(
      (finding) => `A ${finding.severity} finding stands: ${finding.title}${placeInWords(finding)}`,
    ),
    ...unreviewed.map(({ reason }) => reason),
    ...(acceptance || gaps.length > 0 || covering ? [] : ['No complete review by a model covers this code.']),
  ];
  const refusedIds = new Set(
    decisions.flatMap(({ exceptCritical, finding }) => (exceptCritical ? finding.id : [])),
  );
  const isRefused = blockers.some(
    ({ id, severity }) => severity === 'critical' && (acceptance?.exceptCritical || refusedIds.has(id)),
  );
  const approval = acceptance
    ? `${acceptance.by} accepted this code: ${acceptance.reason}`
    : `The review of ${short(covering?.range.head ?? subject.head)} covers this code, and no blocker stands.`;
  return {
    subject,
    open: objections.length === 0,
    reasons: objections.length > 0 ? objections : [approval],
    ledger,
    findings,
    blockers,
    unreviewed,
    acceptance,
    hasReview: history.hasReview,
    records: counted.filter((record) => isOwn?.(record) ?? true),
    notes: isRefused ? [...notes, OWN_CHANGE] : notes,
  };
}

function placeInWords({ path, line }: RankedFinding): string {
  return path === null ? '' : ` (${path}${line === null ? '' : `:${line}`})`;
}

function withPending(history: BranchHistory, pending: SynthesisRecord | undefined): BranchHistory {
  if (pending === undefined) return history;
  const isOther = ({ range }: SynthesisRecord): boolean => range.head !== pending.range.head;
  return {
    ...history,
    recent: [pending, ...history.recent.filter(isOther)],
    line: history.line.filter(isOther),
  };
}

async function coverageOfBranch(
  git: Git,
  history: BranchHistory,
  acceptances: readonly Acceptance[],
): Promise<BranchCoverage & { history: BranchHistory }> {
  const head = { code: history.code, commit: history.lineage.commits[0] ?? null };
  const place = { ...history, head, acceptances };
  const coverage = branchCoverage({ ...place, records: history.recent });
  const [gap] = coverage.gaps;
  if (gap === undefined) return { ...coverage, history };
  const recent = await reanchorReviews(git, history.recent, gap, history.lineage);
  return { ...branchCoverage({ ...place, records: recent }), history: { ...history, recent } };
}

/** The branch's syntheses that are newer than any that bears on the head. */
function reviewedSince(
  bearing: readonly SynthesisRecord[],
  all: readonly SynthesisRecord[],
  isOwn: SortedRecords['isOwn'],
): SynthesisRecord[] {
  const newest = bearing.findLast((record) => isOwn?.(record) ?? true);
  const known = new Set(bearing);
  return all.slice(newest ? all.indexOf(newest) + 1 : 0).filter((record) => !known.has(record));
}

/** One on the RFD branch is of a push, which has been taken back if it is not here. */
async function withoutPushes(
  records: Records,
  syntheses: readonly SynthesisRecord[],
): Promise<SynthesisRecord[]> {
  if (syntheses.length === 0) return [];
  const { rfds } = await records.readSyntheses({ commits: syntheses.map(({ range }) => range.head) });
  const pushed = new Set(
    rfds.flatMap(({ branch, record }) => (branch === RFD_BRANCH ? record.range.head : [])),
  );
  return syntheses.filter(({ range }) => !pushed.has(range.head));
}

/**
 * A review of uncommitted work, or of a commit that was amended, names no commit of the branch. Where a commit in the
 * gap holds the same code, this makes the record that commit's: the gap then starts after it, and its blockers stand.
 */
async function reanchorReviews(
  git: Git,
  records: SynthesisRecord[],
  gap: Range,
  { branch, commits }: Lineage,
): Promise<SynthesisRecord[]> {
  const end = commits.indexOf(gap.base ?? '');
  const inGap = commits.slice(commits.indexOf(gap.head) + 1, end === -1 ? undefined : end);
  const starts = new Set([gap.base, ...inGap]);
  const strays = records
    .filter(
      (record) =>
        record.branch === branch && starts.has(record.range.base) && !commits.includes(record.range.head),
    )
    .sort((a, b) => Date.parse(b.recordedAt) - Date.parse(a.recordedAt))
    .slice(0, MOST_STRAY_RECORDS);
  if (inGap.length === 0 || strays.length === 0) return records;

  const heads = await Promise.all(
    strays.map(({ range }) => sameCodeAmong(git, range.head, inGap.slice(-MOST_GAP_COMMITS))),
  );
  return records.map((record) => {
    const head = heads[strays.indexOf(record)];
    return head === undefined ? record : { ...record, range: { ...record.range, head } };
  });
}
