import { type Acceptance, acceptanceOf } from '../history/acceptances.js';
import type { Decision } from '../history/decisions.js';
import { rejections } from '../history/decisions.js';
import type { RankedFinding } from '../model/finding.js';
import { byRank } from '../model/finding.js';
import type { StoredRfd, SynthesisRecord } from '../model/record.js';
import { synthesesOf } from '../model/record.js';
import { isBlocker, stands } from '../model/verdict.js';

/** What is known of one problem after a run of syntheses. */
export interface LedgerEntry {
  finding: RankedFinding;
  state: 'open' | 'fixed' | 'ruled-out';
  /** The last synthesis that reported it, or the first that carried it. */
  record: SynthesisRecord;
  /** The head of the last synthesis that listed it as open. */
  listedAt?: string;
}

export type Ledger = Map<string, LedgerEntry>;

/** Follows every problem through syntheses that come oldest first. A review that omits one changes nothing. */
export function ledgerOf(
  records: readonly SynthesisRecord[],
  acceptances: readonly Acceptance[] = [],
): Ledger {
  const ledger: Ledger = new Map();
  for (const record of records) {
    acceptAll(ledger, acceptanceOf(acceptances, record.coverage.baseCode));
    for (const finding of record.standing) carry(ledger, finding, record);
    for (const { finding, result } of record.rechecks) {
      if (result === 'fixed') ledger.set(finding.id, { finding, state: 'fixed', record });
      else if (ledger.has(finding.id)) carry(ledger, finding, record);
    }
    for (const finding of record.findings) report(ledger, finding, record);
    for (const { id } of [...record.standing, ...record.findings]) {
      (ledger.get(id) as LedgerEntry).listedAt = record.range.head;
    }
    acceptAll(ledger, acceptanceOf(acceptances, record.coverage.code));
  }
  return ledger;
}

function carry(ledger: Ledger, finding: RankedFinding, record: SynthesisRecord): void {
  const known = ledger.get(finding.id);
  if (known === undefined) {
    ledger.set(finding.id, { finding, state: 'open', record });
  } else if (known.state === 'open') {
    // Only its place is news: a synthesis that ran beside the fixing one may still list a fixed problem.
    known.finding = { ...known.finding, ...finding };
  }
}

function report(ledger: Ledger, finding: RankedFinding, record: SynthesisRecord): void {
  const known = ledger.get(finding.id);
  if (known?.state === 'open' && outweighs(known.finding, finding)) return;
  ledger.set(finding.id, { finding, state: stands(finding) ? 'open' : 'ruled-out', record });
}

/** A milder second opinion is no fix: a blocker stays one, and a verifier cannot take back an open issue. */
export function outweighs(earlier: RankedFinding, again: RankedFinding): boolean {
  if (again.dismissed !== undefined) return false;
  return stands(again) ? isBlocker(earlier) && !isBlocker(again) : earlier.issue !== undefined;
}

export function acceptAll(ledger: Ledger, acceptance: Acceptance | undefined): void {
  if (acceptance === undefined) return;
  for (const entry of openEntries(ledger)) entry.finding = { accepted: acceptance.reason, ...entry.finding };
}

export function openEntries(ledger: Ledger): LedgerEntry[] {
  return [...ledger.values()].filter((entry) => entry.state === 'open');
}

/** Every problem of a repository that is neither fixed nor ruled out, on any branch, highest score first. */
export function openFindings(rfds: readonly StoredRfd[], decisions: readonly Decision[]): RankedFinding[] {
  const records = synthesesOf(rfds).sort(
    (a, b) => a.date.localeCompare(b.date) || a.recordedAt.localeCompare(b.recordedAt),
  );
  const rejected = new Set(rejections(decisions).map(({ finding }) => finding.id));
  return openEntries(ledgerOf(records))
    .map((entry) => entry.finding)
    .filter((finding) => !rejected.has(finding.id))
    .sort(byRank);
}
