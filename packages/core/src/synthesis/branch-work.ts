import { type RankedFinding, TEST_GAP } from '../model/finding.js';
import { findEvidence, readHeadFiles } from '../problems/head-files.js';
import type { SynthesisTools } from './new-findings.js';

/**
 * Marks the findings whose code a side branch did not have where it left its base. The base's records may lag behind
 * its fix of the same problem, and the branch that brings it back would then pass for its heir.
 */
export async function markBranchWork(
  findings: readonly RankedFinding[],
  { input, past }: SynthesisTools,
): Promise<RankedFinding[]> {
  const fork = past.history.fork?.commit;
  if (!fork) return [...findings];
  // To reword a faulty line does not make it the branch's, so the base's own quote counts too.
  const accountsOf = (finding: RankedFinding): RankedFinding[] => {
    const ofBase = past.ofBase.get(finding.id);
    return ofBase?.state === 'open' ? [finding, ofBase.finding] : [finding];
  };
  const files = await readHeadFiles(
    input.git,
    fork,
    findings.flatMap(accountsOf).map(({ path }) => path),
  );
  const isAbsent = (account: RankedFinding): boolean =>
    account.line !== null &&
    account.unfixedIn === undefined &&
    account.rule !== TEST_GAP &&
    findEvidence(files, account, null) === null;
  return findings.map((finding) =>
    accountsOf(finding).every(isAbsent) ? { ...finding, inherited: false } : finding,
  );
}
