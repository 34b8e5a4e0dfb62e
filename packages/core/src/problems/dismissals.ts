import { type Decision, rejections } from '../history/decisions.js';
import { FindingIndex } from '../match/finding-index.js';
import type { RankedFinding } from '../model/finding.js';

/** Gives the reason for which a person ruled a finding out, under its own id or in other words. */
export type DismissalOf = (finding: RankedFinding) => string | undefined;

export function dismissals(decisions: readonly Decision[]): DismissalOf {
  const rejected = rejections(decisions).map(({ finding, reason, exceptCritical }) => ({
    ...finding,
    dismissed: reason || 'A person rejected it.',
    exceptCritical,
  }));
  const decided = new Set(decisions.map(({ finding }) => finding.id));
  const byId = new Map(rejected.map((finding) => [finding.id, finding]));
  const index = new FindingIndex(rejected);
  return (finding) => {
    const reasonOf = (word: (typeof rejected)[number] | undefined): string | undefined =>
      word?.exceptCritical && finding.severity === 'critical' ? undefined : word?.dismissed;
    if (decided.has(finding.id)) {
      const same = byId.get(finding.id);
      // To dismiss a list of files excuses none that joins it later.
      const dismissedFiles = new Set(same?.files ?? finding.files);
      return (finding.files ?? []).every((file) => dismissedFiles.has(file)) ? reasonOf(same) : undefined;
    }
    // Forge has told apart the findings of one commit, so to reject one says nothing of the next.
    const isApart = ({ id, firstSeen }: RankedFinding): boolean =>
      firstSeen === finding.firstSeen || (finding.distinctFrom ?? []).includes(id);
    return reasonOf(index.matches(finding).find((each) => !isApart(each)));
  };
}
