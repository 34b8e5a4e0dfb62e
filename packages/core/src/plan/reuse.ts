import type { SynthesisRecord } from '../model/record.js';

export interface CommitPatch {
  sha: string;
  /** Null when the commit changes no code. */
  patch: string | null;
}

export interface Reuse {
  /** Oldest first. */
  records: SynthesisRecord[];
  /** How many of the push's commits, from its first, they cover. */
  commits: number;
}

/**
 * The complete reviews that stand in for a push, or for its first commits. A review saw only the sum of its
 * commits, so it counts only when all of them are here.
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

  const { records, covered, whole } = coverPrefix(patches, complete);
  if (records.length === 0) return null;
  const firstUncovered = commits.findIndex(({ patch }) => patch !== null && !covered.has(patch));
  return { records, commits: whole ? commits.length : firstUncovered };
}

interface Prefix {
  records: SynthesisRecord[];
  covered: Set<string>;
  whole: boolean;
}

function coverPrefix(patches: readonly string[], complete: readonly SynthesisRecord[]): Prefix {
  const present = new Set(patches);
  const byPatch = new Map<string, SynthesisRecord>();
  const widestLast = complete
    .filter(({ coverage }) => coverage.patches.every((patch) => present.has(patch)))
    .sort(
      (a, b) =>
        a.coverage.patches.length - b.coverage.patches.length || a.recordedAt.localeCompare(b.recordedAt),
    );
  for (const record of widestLast) for (const patch of record.coverage.patches) byPatch.set(patch, record);

  const gap = patches.findIndex((patch) => !byPatch.has(patch));
  const prefix = gap === -1 ? patches : patches.slice(0, gap);
  const records = [...new Set(prefix.flatMap((patch) => byPatch.get(patch) ?? []))];
  return { records, covered: new Set(prefix), whole: gap === -1 && patches.length > 0 };
}
