import { isOnBranch } from '../history/lineage.js';
import type { RankedFinding } from '../model/finding.js';
import { TEST_GAP } from '../model/finding.js';
import type { Recheck } from '../model/record.js';
import { isBlocker } from '../model/verdict.js';
import { type LedgerEntry, openEntries, outweighs } from '../problems/ledger.js';
import { recheckFindings } from '../problems/recheck.js';
import type { Forge } from './new-findings.js';
import { withDismissal } from './rank.js';

export interface OldFindings {
  /** From reviews that stand in for this push's own, so they are its findings. */
  reused: RankedFinding[];
  standing: RankedFinding[];
  rechecks: Recheck[];
}

/** Brings the open problems of earlier pushes up to this one. */
export async function carryOldFindings(found: readonly RankedFinding[], forge: Forge): Promise<OldFindings> {
  const { input, past, classify, dismissalOf, bench } = forge;
  const { plan, change } = input;
  const foundAgain = new Map(found.map((finding) => [finding.id, finding]));
  const isReused = ({ record }: LedgerEntry): boolean => plan.reused.includes(record);
  const entries = openEntries(past.ledger).filter(({ finding }) => {
    const again = foundAgain.get(finding.id);
    return again === undefined || outweighs(finding, again);
  });
  const { rechecks, open } = await recheckFindings({
    entries: entries.filter((entry) => isReused(entry) || !dismissalOf(entry.finding)),
    // The reused reviews have judged what this change did.
    change: plan.reusesAll ? { ...change, files: [] } : change,
    renames: past.renames,
    classify,
    isReused,
    isSuperseded: (entry) => rulesRanAgainOver(entry, forge),
    rulings: input.reviews.flatMap(({ rulings }) => rulings ?? []),
    mayAsk: plan.route.reviewers.length > 0,
    bench,
  });

  const reused: RankedFinding[] = [];
  const standing: RankedFinding[] = [];
  for (const finding of open) {
    const entry = past.ledger.get(finding.id) as LedgerEntry;
    if (isReused(entry)) reused.push(withDismissal(finding, dismissalOf(finding)));
    else if (isWaitedOn(finding) && isOnBranch(entry.record, past.lineage)) standing.push(finding);
  }
  return { reused, standing, rechecks: [...reusedFixes(forge), ...rechecks] };
}

function isWaitedOn(finding: RankedFinding): boolean {
  return isBlocker(finding) || finding.issue !== undefined;
}

/** A fix made on a side branch closes its issue once it arrives here. */
function reusedFixes({ input, past }: Forge): Recheck[] {
  const fixes = input.plan.reused
    .flatMap(({ rechecks }) => rechecks)
    .filter(({ finding, result }) => result === 'fixed' && isWaitedOn(finding))
    .filter(({ finding }) => past.ledger.get(finding.id)?.state === 'fixed');
  return [...new Map(fixes.map((fix) => [fix.finding.id, fix])).values()];
}

function rulesRanAgainOver({ finding, record }: LedgerEntry, { input, past }: Forge): boolean {
  const { change, reviews, checks } = input;
  if (checks === undefined && reviews.length === 0) return false;
  const judgedAsBranch =
    finding.rule === TEST_GAP && past.lineage.own !== null && isOnBranch(record, past.lineage);
  const isInChange = (sha: string | null): boolean =>
    sha === change.range.base || change.commits.some((each) => each.sha === sha);
  return (
    judgedAsBranch || (isInChange(record.range.base) && record.findings.some(({ id }) => id === finding.id))
  );
}
