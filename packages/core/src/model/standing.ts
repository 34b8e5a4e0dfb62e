import type { RankedFinding } from './finding.js';
import { byUrgency } from './finding.js';
import type { SynthesisRecord } from './record.js';
import { isBlocker } from './verdict.js';

/** The branch's earlier blockers and issues that this change's reviews did not report again. */
export function earlierFindings({ findings, standing }: SynthesisRecord): RankedFinding[] {
  const current = new Set(findings.map(({ id }) => id));
  return standing.filter((finding) => !current.has(finding.id) && !finding.inherited && isWaitedOn(finding));
}

/** Every critical and high finding that stands, whatever its score, and whichever push brought it. */
export function blockersOf(record: SynthesisRecord): RankedFinding[] {
  return [...record.findings, ...earlierFindings(record)].filter(isBlocker).sort(byUrgency);
}

export function isWaitedOn(finding: RankedFinding): boolean {
  return isBlocker(finding) || finding.issue !== undefined;
}
