import { groupBy } from '@ironworks/core/base/group-by.js';
import { FindingIndex } from '@ironworks/core/match/matcher.js';
import type { RankedFinding } from '@ironworks/core/model/finding.js';

/**
 * For each finding, the issues or comments that are about it: those with its id first, then those that say the same
 * in other words, best first. Forge has told the findings apart, so no item goes to two of them.
 */
export function assignItems<Item extends { finding: RankedFinding; number?: number }>(
  findings: readonly RankedFinding[],
  items: readonly Item[],
): Item[][] {
  const taken = new Set<Item>();
  const take = (candidates: readonly Item[]): Item[] => {
    const free = candidates.filter((item) => !taken.has(item));
    for (const item of free) taken.add(item);
    return free;
  };
  const byId = groupBy(items, ({ finding }) => finding.id);
  const byNumber = new Map(
    items.flatMap((item) => (item.number === undefined ? [] : [[item.number, [item]]])),
  );
  const exact = findings.map(({ id, issue = 0 }) => [
    ...take(byId.get(id) ?? []),
    ...take(byNumber.get(issue) ?? []),
  ]);

  const index = new FindingIndex(
    items.filter((item) => !taken.has(item)).map((item) => ({ ...item.finding, item })),
  );
  const similar = findings.map((finding) =>
    index.matches(finding).flatMap(({ id, item }) => (finding.distinctFrom?.includes(id) ? [] : item)),
  );
  // Each finding without an item gets its best one before any finding gets a second.
  const first = exact.map((own, at) =>
    own.length > 0 ? own : take((similar[at] ?? []).filter((item) => !taken.has(item)).slice(0, 1)),
  );
  return first.map((own, at) => [...own, ...take(similar[at] ?? [])]);
}
