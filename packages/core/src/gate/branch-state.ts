import { type Acceptance, acceptanceOf } from '../history/acceptances.js';
import type { Decision } from '../history/decisions.js';
import { isOnBranch, leadingTo } from '../history/lineage.js';
import { type Range, short } from '../model/change.js';
import type { RankedFinding } from '../model/finding.js';
import type { SynthesisRecord } from '../model/record.js';
import { isBlocker } from '../model/verdict.js';
import { dismissals } from '../problems/dismissals.js';
import { ledgerOf, openEntries } from '../problems/ledger.js';
import { branchCoverage } from './branch-coverage.js';
import { onBranch, type SurveyQuery, survey } from './branch-survey.js';
import { asLanded } from './reanchor-review.js';

export interface BranchQuery extends SurveyQuery {
  decisions: readonly Decision[];
  acceptances: readonly Acceptance[];
}

/** What the gate and the check on GitHub both go by. */
export interface BranchState {
  open: boolean;
  reasons: string[];
  blockers: RankedFinding[];
  /** The stretches that no complete review covers, newest first. History from before the first review is none. */
  unreviewed: Range[];
  acceptance: Acceptance | null;
  /** Whether a model has reviewed anything on this branch. */
  hasReview: boolean;
  /** The syntheses that bear on this code, oldest first. */
  records: SynthesisRecord[];
}

export async function branchState(query: BranchQuery): Promise<BranchState> {
  const { git, head, acceptances } = query;
  const { lineage, horizon, known, code, fork, hasReview } = await survey(query);
  const acceptance = acceptanceOf(acceptances, code);
  if (acceptance) {
    const reasons = [`${acceptance.by} accepted this code: ${acceptance.reason}`];
    const records = onBranch(known, lineage);
    return { open: true, reasons, blockers: [], unreviewed: [], acceptance, hasReview, records };
  }

  const place = { head: { code, commit: head }, fork, lineage, horizon, acceptances };
  const [firstGap] = branchCoverage({ ...place, records: known }).gaps;
  const records = firstGap === undefined ? known : await asLanded(git, known, firstGap, lineage);
  const { reviews, gaps, covering } = branchCoverage({ ...place, records });
  const ancestors = new Set(lineage.commits);
  // A review of work that was thrown away says nothing about this code.
  const isRelevant = (record: SynthesisRecord): boolean =>
    reviews.includes(record) ||
    (isOnBranch(record, lineage) && (ancestors.has(record.range.head) || record.coverage.code === code));
  const inOrder = [...new Set([...leadingTo(records, lineage, code), ...reviews.toReversed()])].filter(
    isRelevant,
  );
  const wereAccepted = acceptances.some(
    ({ sha, at }) => sha === gaps[0]?.base && inOrder.every(({ recordedAt }) => recordedAt <= at),
  );
  const blockers = wereAccepted ? [] : await standingBlockers(inOrder, query);

  const reasons = [
    ...blockers.map(({ severity, title, path, line }) => {
      const place = path === null ? '' : ` (${path}${line === null ? '' : `:${line}`})`;
      return `A ${severity} finding stands: ${title}${place}`;
    }),
    ...gaps.map(({ reason }) => reason),
    ...(gaps.length > 0 || covering ? [] : ['No complete review by a model covers this code.']),
  ];
  const open = reasons.length === 0;
  if (open)
    reasons.push(
      `The review of ${short(covering?.range.head ?? head)} covers this code, and no blocker stands.`,
    );
  return {
    open,
    reasons,
    blockers,
    unreviewed: gaps,
    acceptance: null,
    hasReview,
    records: inOrder,
  };
}

async function standingBlockers(
  records: readonly SynthesisRecord[],
  { decisions, acceptances }: BranchQuery,
): Promise<RankedFinding[]> {
  const blockers = openEntries(ledgerOf(records, acceptances))
    .map(({ finding }) => finding)
    .filter((finding) => isBlocker(finding) && finding.accepted === undefined);
  const dismissalOf = dismissals(decisions);
  return blockers.filter((finding) => dismissalOf(finding) === undefined);
}
