import type { Verification } from '../model/finding.js';
import { type Finding, type FindingClass, foundByBoth, isBlocking } from '../model/finding.js';
import { type Mode, REVIEWERS, type Reviewer } from '../model/mode.js';
import { type Agents, VENDORS } from '../problems/agent-calls.js';
import { type Bench, examine, type Question, type Ruling } from '../problems/ask-rulings.js';

/** The finder's account of the failure is withheld, so that the verifier has to find it in the code. */
const QUESTION: Question<Verification['decision']> = {
  name: 'verifier',
  decisions: ['CONFIRMED', 'REJECTED', 'BLOCKED'],
  describe: (finding) => ({ class: finding.class }),
};

export function needsVerifier(finding: Finding, mode: Mode, noisyClasses: readonly FindingClass[]): boolean {
  if (finding.rule !== undefined || finding.sealed) return false;
  if (noisyClasses.includes(finding.class)) return true;
  if (isBlocking(finding.severity)) return mode === 'deep-mode' || !foundByBoth(finding);
  return mode === 'deep-mode' && finding.severity === 'medium';
}

/** The other vendor where forge has its key and nobody skipped it, else the same one, else any. */
function chooseVerifier(finding: Finding, agents: Agents, skipped: readonly Reviewer[]): Reviewer | null {
  const isFinder = (name: Reviewer): boolean => finding.sources.some(({ reviewer }) => reviewer === name);
  const rank = (name: Reviewer): number => (skipped.includes(name) ? 2 : Number(isFinder(name)));
  return REVIEWERS.filter((name) => agents[VENDORS[name]]).sort((a, b) => rank(a) - rank(b))[0] ?? null;
}

export async function verifyFindings(
  findings: readonly Finding[],
  skipped: readonly Reviewer[],
  bench: Bench,
): Promise<Map<Finding, Verification>> {
  const { agents } = bench.calls;
  const unverified = verificationOf({ decision: null, reason: 'No model was there to verify it.' }, null);
  const verifications = new Map(findings.map((finding) => [finding, unverified]));
  await Promise.all(
    REVIEWERS.map(async (verifier) => {
      const agent = agents[VENDORS[verifier]];
      const claims = findings.filter((finding) => chooseVerifier(finding, agents, skipped) === verifier);
      const rulings = agent === undefined ? [] : await examine(claims, QUESTION, agent, bench);
      rulings.forEach((ruling, index) => {
        verifications.set(claims[index] as Finding, verificationOf(ruling, verifier));
      });
    }),
  );
  return verifications;
}

function verificationOf(ruling: Ruling<Verification['decision']>, by: Reviewer | null): Verification {
  if (ruling.decision === null)
    return { decision: 'BLOCKED', by: null, reason: ruling.reason, evidence: null };
  if (ruling.decision === 'CONFIRMED' && ruling.evidence === null) {
    return {
      ...ruling,
      by,
      decision: 'BLOCKED',
      reason: `Its quote is not in the code. It said: ${ruling.reason}`,
    };
  }
  return { ...ruling, by };
}
