import type { BranchState } from '@ironworks/core/gate/branch-state.js';
import { judge } from '@ironworks/core/gate/branch-state.js';
import type { Records } from '@ironworks/core/history/records.js';
import type { RankedFinding } from '@ironworks/core/model/finding.js';
import type { SynthesisRecord } from '@ironworks/core/model/record.js';
import { isSynthesis } from '@ironworks/core/model/record.js';
import { isUrgent } from '@ironworks/core/model/verdict.js';
import type { Disclosure } from '../disclosure.js';
import type { Target } from '../target.js';

export type Conclusion = 'success' | 'neutral' | 'failure';

/** How a branch stands at one commit. Everything in it may be published. */
export interface Judgement {
  target: Target;
  conclusion: Conclusion;
  state: Pick<BranchState, 'reasons' | 'findings' | 'blockers' | 'unreviewed' | 'acceptance' | 'notes'>;
  /** The commit's own synthesis, where it has one. */
  synthesis: { record: SynthesisRecord; url: string | null } | null;
  /** The branch's own syntheses, oldest first. */
  records: SynthesisRecord[];
  /** This push's findings that are worth acting on, and do not block. */
  actionable: RankedFinding[];
  /** The problems that have been fixed, dismissed or refuted. */
  closed: RankedFinding[];
}

/** GitHub lets a neutral check pass, so a push that needed no review is neutral only with nothing left behind it. */
function conclusionOf(state: BranchState, wasReviewed: boolean): Conclusion {
  if (state.open && (wasReviewed || state.acceptance !== null)) return 'success';
  return !wasReviewed && state.blockers.length === 0 && state.unreviewed.length === 0 ? 'neutral' : 'failure';
}

/** `known` is the state at that commit, where the caller has it already. */
export async function judgementOf(
  target: Target,
  records: Records,
  disclosure: Disclosure,
  known?: BranchState,
): Promise<Judgement> {
  const { head } = target.range;
  const state = known ?? (await judge({ records }, { ...target, head }));
  const stored = (await records.ofCommit(head)).rfds.find(isSynthesis);
  const reported = new Set(stored?.record.findings.map(({ id }) => state.ledger.get(id)?.finding));
  const shown = (findings: readonly RankedFinding[]): RankedFinding[] =>
    findings.map((finding) => disclosure.finding(finding));
  return {
    target,
    conclusion: conclusionOf(state, stored !== undefined && stored.record.status !== 'skipped'),
    state: {
      findings: shown(state.findings),
      blockers: shown(state.blockers),
      // The state's own reasons spell the blockers out.
      reasons: state.blockers.length > 0 ? state.unreviewed.map(({ reason }) => reason) : state.reasons,
      unreviewed: state.unreviewed,
      acceptance: state.acceptance,
      notes: state.notes,
    },
    synthesis: stored ? { record: disclosure.record(stored.record), url: records.urlOf(stored) } : null,
    records: state.records.map((record) => disclosure.record(record)),
    actionable: shown(
      state.findings.filter(
        (finding) => reported.has(finding) && isUrgent(finding) && !state.blockers.includes(finding),
      ),
    ),
    closed: shown(
      state.ledger.problems.flatMap((problem) => (problem.state === 'open' ? [] : problem.finding)),
    ),
  };
}
