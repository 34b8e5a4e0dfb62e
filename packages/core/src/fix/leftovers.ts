import type { Memory } from '../history/stored-history.js';
import type { RankedFinding } from '../model/finding.js';
import { bySeverity } from '../model/finding.js';
import type { SynthesisRecord } from '../model/record.js';
import { dismissals } from '../problems/dismissals.js';
import { ledgerOf, openEntries } from '../problems/ledger.js';

/** The medium and low findings of a branch's reviews that nobody has fixed, dismissed or accepted. */
export function leftovers(
  records: readonly SynthesisRecord[],
  { decisions, acceptances }: Pick<Memory, 'decisions' | 'acceptances'>,
): RankedFinding[] {
  const dismissalOf = dismissals(decisions);
  return openEntries(ledgerOf(records, acceptances))
    .map(({ finding }) => finding)
    .filter(
      ({ severity, accepted }) => (severity === 'medium' || severity === 'low') && accepted === undefined,
    )
    .filter((finding) => dismissalOf(finding) === undefined)
    .sort((a, b) => bySeverity(a, b) || b.score - a.score);
}
