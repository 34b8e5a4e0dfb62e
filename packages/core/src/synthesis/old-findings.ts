import type { RankedFinding } from '../model/finding.js';
import { isBlocking, TEST_GAP } from '../model/finding.js';
import type { Recheck } from '../model/record.js';
import { isWaitedOn, outweighs } from '../model/standing.js';
import type { Problem } from '../problems/ledger.js';
import { isCalledFixed, recheckFindings } from '../problems/recheck.js';
import type { SettledGaps } from '../problems/standing-gap.js';
import type { SynthesisTools } from './new-findings.js';
import { withDismissal } from './rank.js';

export interface OldFindings {
  /** From reviews that stand in for this push's own, so they are its findings. */
  reused: RankedFinding[];
  /** Every other problem that is open. */
  standing: RankedFinding[];
  rechecks: Recheck[];
}

/** Brings the open problems of earlier pushes up to this one. */
export async function carryOldFindings(
  found: readonly RankedFinding[],
  forge: SynthesisTools,
  gapOutcomes: SettledGaps['outcomes'],
): Promise<OldFindings> {
  const { input, past, classify, dismissalOf, rulingContext } = forge;
  const { plan, change } = input;
  const foundAgain = new Map(found.map((finding) => [finding.id, finding]));
  const isReused = ({ record }: Problem): boolean => plan.reused.includes(record);
  // A reused review's findings are this push's own, also those that a person has dismissed.
  const candidates = past.ledger.problems.filter(
    (entry) => entry.state === 'open' || (entry.state === 'dismissed' && isReused(entry)),
  );
  const entries = candidates.filter(({ finding }) => {
    const again = foundAgain.get(finding.id);
    return again === undefined || outweighs(finding, again);
  });
  const isClaimed = (entry: Problem): boolean => isCalledFixed(entry, input.decisions);
  const { rechecks, open } = await recheckFindings({
    entries: entries.filter((entry) => isReused(entry) || !dismissalOf(entry.finding)),
    // The reused reviews have judged what this change did.
    change: plan.reusesAll ? { ...change, files: [] } : change,
    renames: past.renames,
    classify,
    isReused,
    isCalledFixed: isClaimed,
    gapOutcomes,
    isSuperseded: (entry) => rulesRanAgainOver(entry, forge),
    // In a burst, a reviewer's last review may be of an earlier push.
    rulings: input.reviews.flatMap(({ rulings = [], range }) =>
      range.head === plan.pushed.head ? rulings : [],
    ),
    mayAsk:
      plan.route.reviewers.length > 0 ||
      plan.reusesAll ||
      input.force === 'recheck' ||
      entries.some(isClaimed),
    rulingContext,
  });

  const reused: RankedFinding[] = [];
  const standing: RankedFinding[] = [];
  for (const finding of open) {
    const entry = past.ledger.get(finding.id) as Problem;
    if (isReused(entry)) reused.push(withDismissal(finding, dismissalOf(finding)));
    // A gap that does not block is a remark on one push. To carry it would bring it back into the ledger.
    else if (finding.rule !== TEST_GAP || isBlocking(finding.severity))
      standing.push(entry.inherited ? { ...finding, inherited: true } : finding);
  }
  return { reused, standing, rechecks: [...reusedFixes(forge), ...rechecks] };
}

/** A fix made on a side branch closes its issue once it arrives here. */
function reusedFixes({ input, past }: SynthesisTools): Recheck[] {
  const fixes = input.plan.reused
    .flatMap(({ rechecks }) => rechecks)
    .filter(({ finding, result }) => result === 'fixed' && isWaitedOn(finding))
    .filter(({ finding }) => past.ledger.get(finding.id)?.state === 'fixed');
  return [...new Map(fixes.map((fix) => [fix.finding.id, fix])).values()];
}

function rulesRanAgainOver({ finding, record }: Problem, { input }: SynthesisTools): boolean {
  const { change, reviews, checks } = input;
  if (checks === undefined && reviews.length === 0) return false;
  const isInChange = (sha: string | null): boolean =>
    sha === change.range.base || change.commits.some((each) => each.sha === sha);
  return isInChange(record.range.base) && record.findings.some(({ id }) => id === finding.id);
}
