import type { RankedFinding } from './finding.js';
import { type Finding, isBlocking, isSecurityClass } from './finding.js';
import type { Status, Verdict } from './record.js';

type JudgedFinding = Finding & Pick<RankedFinding, 'verification' | 'dismissed'>;

/** Neither the verifier nor a person has ruled it out. */
export function stands(finding: JudgedFinding): boolean {
  return finding.dismissed === undefined && finding.verification?.decision !== 'REJECTED';
}

export function isBlocker(finding: JudgedFinding): boolean {
  return stands(finding) && isBlocking(finding.severity);
}

export function decideVerdict(findings: readonly JudgedFinding[], status: Status): Verdict | null {
  const blockers = findings.filter(isBlocker);
  if (blockers.some(forcesRejection)) return 'REJECT';
  if (blockers.length > 0) return 'NEEDS REVISION';
  return status === 'complete' ? 'APPROVE' : null;
}

function forcesRejection(finding: JudgedFinding): boolean {
  return (
    finding.severity === 'critical' &&
    finding.verification?.decision === 'CONFIRMED' &&
    (isSecurityClass(finding.class) || finding.class === 'data-loss')
  );
}
