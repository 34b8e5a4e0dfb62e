import type { SynthesisRecord } from '../model/record.js';
import { allFindings } from '../rfd/seal.js';
import type { Lineage } from './lineage.js';

interface Push {
  lineage: Lineage;
  /** The digest of the code that it starts from. */
  baseCode: string | null;
  date: string;
}

/**
 * What a push may learn from the records of its branch, which come oldest first. Those of later commits are not its
 * past. Those of replaced commits lend their findings, but no fix of code that lives on: the fix may have gone too.
 */
export function withoutSetAside(
  records: readonly SynthesisRecord[],
  { lineage, baseCode, date }: Push,
): SynthesisRecord[] {
  const ancestors = new Set(lineage.commits);
  const passed = new Set([baseCode]);
  const kept = new Set<SynthesisRecord>();
  for (const record of records.toReversed()) {
    if (!ancestors.has(record.range.head) && !passed.has(record.coverage.code)) continue;
    kept.add(record);
    passed.add(record.coverage.baseCode);
  }
  const livesOn = new Set([...kept].flatMap((record) => allFindings(record).map(({ id }) => id)));
  return records.flatMap((record) => {
    if (kept.has(record)) return [record];
    if (record.date > date) return [];
    return [{ ...record, rechecks: record.rechecks.filter(({ finding }) => !livesOn.has(finding.id)) }];
  });
}
