import type { RankedFinding, Tier } from './finding.js';
import { type Finding, foundByBoth, isBlocking, isSecurityClass } from './finding.js';
import type { Status, Verdict } from './record.js';

type JudgedFinding = Finding & Pick<RankedFinding, 'verification' | 'dismissed'>;

/** Neither the verifier nor a person has ruled it out. */
export function stands(finding: JudgedFinding): boolean {
  return finding.dismissed === undefined && finding.verification?.decision !== 'REJECTED';
}

export function isBlocker(finding: JudgedFinding): boolean {
  return stands(finding) && isBlocking(finding.severity);
}

/** A blocker that nobody has accepted. */
export function shutsGate(finding: RankedFinding): boolean {
  return isBlocker(finding) && finding.accepted === undefined;
}

/** It failed or stopped short. A skipped review is neither. */
export function isUnfinished({ status }: { status: Status }): boolean {
  return status === 'failed' || status === 'incomplete';
}

export function decideVerdict(findings: readonly JudgedFinding[], status: Status): Verdict | null {
  const blockers = findings.filter(isBlocker);
  if (blockers.some(forcesRejection)) return 'REJECT';
  if (blockers.length > 0) return 'NEEDS REVISION';
  return status === 'complete' ? 'APPROVE' : null;
}

/** Agreement counts as much as the verifier's word. */
function forcesRejection(finding: JudgedFinding): boolean {
  return isGrave(finding) && (finding.verification?.decision === 'CONFIRMED' || foundByBoth(finding));
}

/** Critical, and about security or the loss of data. */
export function isGrave(finding: Finding): boolean {
  return finding.severity === 'critical' && (isSecurityClass(finding.class) || finding.class === 'data-loss');
}

/** What people are told of a finding's urgency. A blocker is never called deferred, whatever its score. */
export function urgencyOf(finding: RankedFinding): Tier | 'blocker' {
  return finding.tier === 'deferred' && isBlocker(finding) ? 'blocker' : finding.tier;
}

/** Whether people are asked to act on it. */
export function isUrgent(finding: RankedFinding): boolean {
  return stands(finding) && urgencyOf(finding) !== 'deferred';
}
