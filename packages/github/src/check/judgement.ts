import type { BranchState } from '@ironworks/core/gate/branch-state.js';
import { judge } from '@ironworks/core/gate/branch-state.js';
import { rejections } from '@ironworks/core/history/decisions.js';
import type { Records } from '@ironworks/core/history/records.js';
import type { RankedFinding } from '@ironworks/core/model/finding.js';
import type { SynthesisRecord } from '@ironworks/core/model/record.js';
import { isSynthesis } from '@ironworks/core/model/record.js';
import { isUrgent } from '@ironworks/core/model/verdict.js';
import type { Forge } from '../forge/forge.js';
import type { Target } from '../target.js';
import type { Listens } from './way-out.js';
import { canFix, whatForgeListensTo } from './way-out.js';

export type Conclusion = 'success' | 'neutral' | 'failure';

/** How a branch stands at one commit. Everything in it may be published. */
export interface Judgement {
  target: Target;
  conclusion: Conclusion;
  state: Pick<BranchState, 'open' | 'findings' | 'blockers' | 'unreviewed' | 'acceptance' | 'notes'>;
  /** Why the code does not count as reviewed, where it does not. */
  gaps: string[];
  /** The commit's own synthesis, where it has one. */
  synthesis: { record: SynthesisRecord; url: string | null } | null;
  /** The branch's own syntheses, oldest first. */
  records: SynthesisRecord[];
  /** This push's findings that are worth acting on, and do not block. */
  actionable: RankedFinding[];
  /** The problems that have been fixed, dismissed or refuted. */
  closed: RankedFinding[];
  /** The branch's own problems that were dismissed, and by whom where that is known. */
  dismissed: { finding: RankedFinding; by: string | undefined }[];
  listens: Listens;
  /** Whether `/ironworks fix` would take on the blockers, where commands are heard. */
  canFix: boolean;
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
  forge: Pick<Forge, 'disclosure' | 'settings'>,
  known?: BranchState,
): Promise<Judgement> {
  const { disclosure } = forge;
  const { head } = target.range;
  const state = known ?? (await judge({ records }, { ...target, head }));
  const stored = (await records.ofCommit(head)).rfds.find(isSynthesis);
  const reported = new Set(stored?.record.findings.map(({ id }) => state.ledger.get(id)?.finding));
  const { decisions } = await records.decided(head);
  const dismissers = new Map(
    rejections(decisions).map(({ finding, by }) => [state.ledger.get(finding.id), by]),
  );
  const shown = (findings: readonly RankedFinding[]): RankedFinding[] =>
    findings.map((finding) => disclosure.finding(finding));
  const conclusion = conclusionOf(state, stored !== undefined && stored.record.status !== 'skipped');
  const isUncovered = conclusion === 'failure' && state.blockers.length === 0;
  return {
    target,
    conclusion,
    state: {
      open: state.open,
      findings: shown(state.findings),
      blockers: shown(state.blockers),
      unreviewed: state.unreviewed,
      acceptance: state.acceptance,
      notes: state.notes,
    },
    // With blockers, the state's own reasons spell those out.
    gaps: isUncovered ? state.reasons : state.unreviewed.map(({ reason }) => reason),
    synthesis: stored ? { record: disclosure.record(stored.record), url: records.urlOf(stored) } : null,
    records: state.records.map((record) => disclosure.record(record)),
    actionable: shown(
      state.findings.filter(
        (finding) =>
          reported.has(finding) &&
          isUrgent(finding) &&
          finding.accepted === undefined &&
          !state.blockers.includes(finding),
      ),
    ),
    closed: shown(
      state.ledger.problems.flatMap((problem) => (problem.state === 'open' ? [] : problem.finding)),
    ),
    dismissed: state.ledger.problems
      .filter((problem) => problem.state === 'dismissed' && !problem.inherited)
      .map((problem) => ({ finding: disclosure.finding(problem.finding), by: dismissers.get(problem) })),
    listens: await whatForgeListensTo(target),
    canFix: await canFix(forge, target, state),
  };
}
