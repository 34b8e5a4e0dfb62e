import { bySeverity, type Finding, isBlocking, isSecurityClass } from '../model/finding.js';
import { isGrave } from '../model/verdict.js';
import { isSensitive } from '../rfd/seal.js';

/** Indexes into hammer's findings and anvil's. */
export interface Link {
  a: number;
  b: number;
}

/** One finding for each group of linked ones. Every input finding ends in exactly one group. */
export function mergeFindings(
  hammer: readonly Finding[],
  anvil: readonly Finding[],
  links: readonly Link[],
): Finding[] {
  const groups = [...hammer, ...anvil].map((finding) => [finding]);
  const groupAt = groups.map((_, index) => index);
  const rootOf = (index: number): number => {
    const parent = groupAt[index] ?? index;
    return parent === index ? index : rootOf(parent);
  };
  for (const { a, b } of links) {
    const [kept, joined] = [rootOf(a), rootOf(hammer.length + b)].sort((x, y) => x - y) as [number, number];
    if (kept === joined) continue;
    groups[kept]?.push(...(groups[joined]?.splice(0) ?? []));
    groupAt[joined] = kept;
  }
  return groups.flatMap(mergeGroup);
}

/** The most severe account speaks for the group, at the place of a located one. */
function mergeGroup(group: Finding[]): Finding[] {
  const isLocated = (finding: Finding): boolean => finding.line !== null;
  const ranked = group.toSorted((a, b) => bySeverity(a, b) || Number(isLocated(b)) - Number(isLocated(a)));
  const [lead] = ranked;
  if (lead === undefined) return [];
  const { path, line, endLine, quote, suggestion } =
    ranked.find(isLocated) ?? ranked.find((finding) => finding.path) ?? lead;
  // A serious security problem stays one, though the other reviewer filed it under another class.
  const { class: findingClass } = ranked.find(isSensitive) ?? ranked.find(isGrave) ?? lead;
  const sources = group.flatMap((finding) => finding.sources);
  const merged = { ...lead, class: findingClass, path, line, endLine, quote, suggestion, sources };
  // One may have seen how bad it is, and the other that it is about security.
  const isHalfSeen =
    isBlocking(lead.severity) &&
    !isSensitive(merged) &&
    group.some((finding) => isSecurityClass(finding.class));
  return [isHalfSeen ? { ...merged, confidential: true } : merged];
}
