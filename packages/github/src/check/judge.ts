import { type BranchState, branchState } from '@ironworks/core/gate/branch-state.js';
import { prematureSynthesis } from '@ironworks/core/gate/stale-synthesis.js';
import type { Decision } from '@ironworks/core/history/decisions.js';
import type { Range } from '@ironworks/core/model/change.js';
import type { RankedFinding } from '@ironworks/core/model/finding.js';
import { isBlocking } from '@ironworks/core/model/finding.js';
import type { SynthesisRecord } from '@ironworks/core/model/record.js';
import { stands } from '@ironworks/core/model/verdict.js';
import { dismissals } from '@ironworks/core/problems/dismissals.js';
import { rfdUrl } from '@ironworks/core/rfd/links.js';
import type { Disclosure } from '../disclosure.js';
import { acceptancesAt, openStoreFor, recordedDecisions, synthesisAmong } from '../records/store.js';
import type { Target } from '../target.js';

export type Conclusion = 'success' | 'neutral' | 'failure';

/** How a branch stands at one commit. Everything in it may be published. */
export interface Judgement {
  target: Target;
  conclusion: Conclusion;
  state: BranchState;
  /** The commit's own synthesis, where it has one. */
  synthesis: { record: SynthesisRecord; url: string | null } | null;
  /** That synthesis's actionable findings that are not among the branch's blockers. */
  actionable: RankedFinding[];
  /** A push whose synthesis came too early to ask whether it fixed a blocker. */
  premature: Range | null;
}

/** GitHub lets a neutral check pass, so a push that needed no review is neutral only with nothing left behind it. */
function conclusionOf(state: BranchState, wasReviewed: boolean): Conclusion {
  if (state.open && (wasReviewed || state.acceptance !== null)) return 'success';
  return !wasReviewed && state.blockers.length === 0 && state.unreviewed.length === 0 ? 'neutral' : 'failure';
}

/** Goes by the records as last fetched, and by `closures`: what people decided by closing issues. */
export async function judge(
  target: Target,
  closures: readonly Decision[],
  disclosure: Disclosure,
): Promise<Judgement> {
  const { git, range, repository } = target;
  const { head } = range;
  const store = await openStoreFor(target, disclosure.key);
  const [recorded, acceptances, { rfds }] = await Promise.all([
    recordedDecisions(store, disclosure.key),
    acceptancesAt(git, head, store),
    store.forCommit(head),
  ]);
  const decisions = [...recorded, ...closures];
  const state = await branchState({ ...target, head, store, decisions, acceptances });
  const stored = synthesisAmong(rfds);

  const dismissalOf = dismissals(decisions);
  const blockerIds = new Set(state.blockers.map(({ id }) => id));
  const actionable = (stored?.record.findings ?? [])
    .filter((finding) => finding.tier !== 'deferred' || isBlocking(finding.severity))
    .filter(
      (finding) => stands(finding) && !blockerIds.has(finding.id) && dismissalOf(finding) === undefined,
    );
  const shown = (finding: RankedFinding): RankedFinding => disclosure.finding(finding);
  return {
    target,
    conclusion: conclusionOf(state, stored !== undefined && stored.record.status !== 'skipped'),
    state: {
      ...state,
      blockers: state.blockers.map(shown),
      // The state's own reasons spell the blockers out.
      reasons: state.blockers.length > 0 ? state.unreviewed.map(({ reason }) => reason) : state.reasons,
    },
    synthesis: stored
      ? {
          record: disclosure.record(stored.record),
          url: rfdUrl(repository.webUrl, stored),
        }
      : null,
    actionable: actionable.map(shown),
    premature: (await prematureSynthesis(git, target.branch, state))?.range ?? null,
  };
}
