import type { RankedFinding } from '../model/finding.js';
import { allFindings, type Coverage, headsOf, type SynthesisRecord } from '../model/record.js';
import { findEvidence, readHeadFiles } from '../problems/head-files.js';
import type { SynthesisInput } from './input.js';

/** The reused syntheses and those of the branches that the push brings, in the order of its commits. */
export function borrowedFor(
  { patches }: Coverage,
  reused: readonly SynthesisRecord[],
  recent: readonly SynthesisRecord[],
  known: ReadonlySet<string>,
): Set<SynthesisRecord> {
  const reusedHeads = new Set(headsOf(reused));
  const broughtBy = (some: readonly string[]): SynthesisRecord[] =>
    squashedBranch(recent, some, known).filter(({ range }) => !reusedHeads.has(range.head));
  const squashed = broughtBy(patches).map(withoutInherited);
  const lastReused = patches.findLastIndex((patch) =>
    reused.some(({ coverage }) => coverage.patches.includes(patch)),
  );
  const early = new Set(headsOf(broughtBy(patches.slice(0, Math.max(lastReused, 0)))));
  return new Set([
    ...squashed.filter(
      ({ range, branch }) => early.has(range.head) && reused.every((each) => each.branch !== branch),
    ),
    // A wide review stands in for those under it, but does not repeat what they fixed or reopened.
    ...reused.flatMap((wide) => [...squashed.filter((record) => leadsTo(wide, record)), wide]),
    ...squashed,
  ]);
}

/**
 * The syntheses of a branch that this push squashes or replays, oldest first, where they are not `known` already. Its
 * blockers come with its code, also when its reviews cannot be reused.
 */
function squashedBranch(
  recent: readonly SynthesisRecord[],
  patches: readonly string[],
  known: ReadonlySet<string>,
): SynthesisRecord[] {
  const pushed = new Set<string | null>(patches);
  const tips = recent.filter(
    ({ coverage: { branchPatch, branchPatches } }) =>
      pushed.has(branchPatch) ||
      (branchPatches.length > 0 && branchPatches.every((patch) => pushed.has(patch))),
  );
  return tips
    .filter((tip) => !tips.some(({ branch, range }) => branch === tip.branch && known.has(range.head)))
    .flatMap((tip) =>
      recent
        .filter((record) => !known.has(record.range.head) && leadsTo(tip, record))
        .sort((a, b) => placeIn(tip, a) - placeIn(tip, b) || a.recordedAt.localeCompare(b.recordedAt)),
    );
}

/** The problems of a branch's base do not travel with its commits, which may land on another base. */
function withoutInherited(record: SynthesisRecord): SynthesisRecord {
  return { ...record, standing: record.standing.filter(({ inherited }) => !inherited) };
}

/** A branch's name has other syntheses too: of commits that it dropped, and of its earlier lives. */
function leadsTo(tip: SynthesisRecord, record: SynthesisRecord): boolean {
  const kept = (patch: string): boolean => tip.coverage.branchPatches.includes(patch);
  return record.branch === tip.branch && placeIn(tip, record) >= 0 && record.coverage.patches.every(kept);
}

/** How far along the tip's commits a synthesis was written. Those before it may have reached the base since. */
function placeIn(tip: SynthesisRecord, { coverage }: SynthesisRecord): number {
  const patches = tip.coverage.branchPatches;
  const last = coverage.branchPatches.at(-1) ?? '';
  // A revert of a revert repeats a patch.
  return Math.max(patches.indexOf(last), patches.lastIndexOf(last, coverage.branchPatches.length - 1));
}

/**
 * A synthesis also lists the earlier problems of its branch. Where only some of that branch's commits come here, as
 * in a cherry-pick, those problems stay behind, unless this push brings the code that they quote, or they came
 * with a commit that the picked one replaced.
 */
export async function withoutLeftBehind(
  { git, plan }: SynthesisInput,
  coverage: Coverage,
  bearing: readonly SynthesisRecord[],
  recent: readonly SynthesisRecord[],
): Promise<SynthesisRecord[]> {
  const { base, head } = plan.pushed;
  const ancestors = new Set([head, ...headsOf(bearing)]);
  const here = new Set([...coverage.branchPatches, ...plan.reused.flatMap((each) => each.coverage.patches)]);
  const picked = plan.reused.filter(
    ({ range, standing, unlisted, coverage: { branchPatch, branchPatches } }) =>
      (standing.length > 0 || unlisted !== undefined) &&
      !ancestors.has(range.head) &&
      (branchPatch === null || branchPatches.some((patch) => !here.has(patch))),
  );
  const whole = (record: SynthesisRecord): SynthesisRecord =>
    ancestors.has(record.range.head) ? record : withoutInherited(record);
  if (picked.length === 0 || base === null) return plan.reused.map(whole);
  const paths = picked.flatMap(({ standing }) => standing.map(({ path }) => path));
  const [atBase, atHead] = await Promise.all([
    readHeadFiles(git, base, paths),
    readHeadFiles(git, head, paths),
  ]);
  const isBrought = (finding: RankedFinding): boolean =>
    findEvidence(atHead, finding, null) !== null && findEvidence(atBase, finding, null) === null;
  const brought = (record: SynthesisRecord): RankedFinding[] => {
    const ofBranch = recent.filter(
      ({ branch, coverage }) => branch === record.branch && coverage.branchPatch !== null,
    );
    const isLeft = (patch: string): boolean =>
      record.coverage.branchPatches.includes(patch) && !here.has(patch);
    const left = ofBranch.flatMap((each) => (each.coverage.patches.some(isLeft) ? allFindings(each) : []));
    const cameWithIt = ({ id, firstSeen, inherited }: RankedFinding): boolean =>
      !inherited && headsOf(ofBranch).includes(firstSeen) && left.every((each) => each.id !== id);
    return record.standing.filter((finding) => isBrought(finding) || cameWithIt(finding));
  };
  return plan.reused.map((record) => {
    if (!picked.includes(record)) return whole(record);
    const standing = brought(record);
    const rechecks = record.rechecks.filter(
      ({ finding, result, reopens }) =>
        result === 'fixed' || reopens || standing.some(({ id }) => id === finding.id),
    );
    return { ...record, standing, rechecks, unlisted: undefined };
  });
}
