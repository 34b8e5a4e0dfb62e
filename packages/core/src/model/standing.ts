import type { RankedFinding } from './finding.js';
import { byUrgency } from './finding.js';
import type { SynthesisRecord } from './record.js';
import { isBlocker, stands } from './verdict.js';

/** The branch's earlier blockers and issues that this change's reviews did not report again, or only more mildly. */
export function earlierFindings({ findings, standing }: SynthesisRecord): RankedFinding[] {
  const current = new Map(findings.map((finding) => [finding.id, finding]));
  return standing.filter((finding) => {
    const again = current.get(finding.id);
    return (again === undefined || outweighs(finding, again)) && !finding.inherited && isWaitedOn(finding);
  });
}

/** Every critical and high finding that stands, whatever its score, and whichever push brought it. */
export function blockersOf(record: SynthesisRecord): RankedFinding[] {
  return [...record.findings, ...earlierFindings(record)].filter(isBlocker).sort(byUrgency);
}

export function isWaitedOn(finding: RankedFinding): boolean {
  return isBlocker(finding) || finding.issue !== undefined;
}

/**
 * A milder second opinion is no fix, so a blocker stays one. Nor does a rejection close a blocker or an issue: the
 * verifier rejects whatever the change at hand did not cause.
 */
export function outweighs(earlier: RankedFinding, again: RankedFinding): boolean {
  if (again.dismissed !== undefined) return false;
  // A rule has no opinions: where it now says less, its settings have changed.
  if (again.rule !== undefined) return false;
  return stands(again) ? isBlocker(earlier) && !isBlocker(again) : isWaitedOn(earlier);
}
