import type { CommitPatch } from '../change/digests.js';
import type { SynthesisRecord } from '../model/record.js';

export interface Reuse {
  /** In the order of the last commit that each covers, so that the latest word on a problem comes last. */
  records: SynthesisRecord[];
  /** How many of the push's commits, from its first, they cover. */
  commits: number;
}

/**
 * The complete reviews that stand in for a push, or for its first commits. A review saw only the sum of its
 * commits, so it counts only where all of them are here, in their order. A revert of a revert repeats a patch, so
 * patches are told apart by their place.
 */
export function findReuse(
  commits: readonly CommitPatch[],
  wholePatch: string,
  complete: readonly SynthesisRecord[],
): Reuse | null {
  const patches = commits.flatMap(({ patch }) => patch ?? []);
  if (patches.length === 0) return null;

  const squashed = complete
    .filter(({ coverage }) => coverage.branchPatch === wholePatch)
    .map(({ coverage }) => coverPrefix(coverage.branchPatches, complete))
    .find(({ whole }) => whole);
  if (squashed) return { records: squashed.records, commits: commits.length };

  const { records, length } = coverPrefix(patches, complete);
  if (records.length === 0) return null;
  const places = commits.flatMap(({ patch }, index) => (patch === null ? [] : index));
  return { records, commits: places[length] ?? commits.length };
}

interface Prefix {
  records: SynthesisRecord[];
  /** In patches. */
  length: number;
  whole: boolean;
}

function coverPrefix(patches: readonly string[], complete: readonly SynthesisRecord[]): Prefix {
  const widestLast = complete.toSorted(
    (a, b) =>
      a.coverage.patches.length - b.coverage.patches.length || a.recordedAt.localeCompare(b.recordedAt),
  );
  const cover: SynthesisRecord[] = [];
  for (const record of widestLast) {
    for (const place of placesOf(record.coverage.patches, patches)) cover[place] = record;
  }
  const gap = patches.findIndex((_, index) => cover[index] === undefined);
  const prefix = gap === -1 ? cover : cover.slice(0, gap);
  const records = [...new Set(prefix.toReversed())].reverse();
  return { records, length: prefix.length, whole: gap === -1 && patches.length > 0 };
}

/** Where all of `seen` comes in its order, each time that it does. A merge may have put other commits between. */
function placesOf(seen: readonly string[], patches: readonly string[]): number[] {
  const places: number[] = [];
  for (const [place, patch] of patches.entries()) {
    if (patch === seen[places.length % seen.length]) places.push(place);
  }
  return places.slice(0, places.length - (places.length % seen.length));
}
