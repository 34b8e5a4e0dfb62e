import { isAncestor } from '@ironworks/core/git/ancestry.js';
import { newestSyntheses } from '@ironworks/core/history/syntheses.js';
import type { SynthesisRecord } from '@ironworks/core/model/record.js';
import type { RfdStore } from '@ironworks/core/rfd/store.js';
import { openStoreFor } from '../records/store.js';
import type { Target } from '../target.js';
import type { Forge } from './forge.js';

/** How many of the newest syntheses are searched for fixes that overtook a late one. */
const RECENT_SYNTHESES = 100;

/** The syntheses of later pushes that have fixed this one's problems, by the problems' ids. */
export async function laterFixes(
  { git, branch, defaultBranch }: Target,
  store: RfdStore,
  record: SynthesisRecord,
): Promise<Map<string, SynthesisRecord>> {
  const ids = new Set([...record.findings, ...record.standing].map(({ id }) => id));
  const fixed = new Map<string, SynthesisRecord>();
  if (ids.size === 0) return fixed;
  for (const later of await newestSyntheses(store, RECENT_SYNTHESES)) {
    const fixes = later.rechecks.filter(({ result, finding }) => result === 'fixed' && ids.has(finding.id));
    const counts =
      fixes.length > 0 &&
      [branch, defaultBranch].includes(later.branch) &&
      later.range.head !== record.range.head;
    if (counts && (await isAncestor(git, record.range.head, later.range.head))) {
      for (const { finding } of fixes) fixed.set(finding.id, later);
    }
  }
  return fixed;
}

/** The later pushes, as last fetched, that fix a problem whose issue they may have come too early to close. */
export async function pushesThatFix(
  { target, disclosure }: Forge,
  record: SynthesisRecord,
): Promise<Target[]> {
  const filed = record.findings.filter(({ issue }) => issue !== undefined);
  if (filed.length === 0) return [];
  const fixes = await laterFixes(target, await openStoreFor(target, disclosure.key), record);
  const fixing = new Set(filed.flatMap(({ id }) => fixes.get(id) ?? []));
  return [...fixing].map(({ branch, range }) => ({ ...target, branch, range }));
}
