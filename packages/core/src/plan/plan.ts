import { isCode } from '../change/code-digest.js';
import { changedPaths } from '../change/diff.js';
import { diffDigest, patchDigests } from '../change/digests.js';
import { readChangedLines, readFileStats } from '../change/read-change.js';
import type { PromptConfig } from '../config/prompt-config.js';
import { hasMerge, isAncestor } from '../git/ancestry.js';
import { type Git, LimitError } from '../git/git.js';
import type { Records } from '../history/records.js';
import { type Range, short } from '../model/change.js';
import { type Mode, REVIEWERS, type Reviewer } from '../model/mode.js';
import type { ReviewRecord, SynthesisRecord } from '../model/record.js';
import type { RoutedFile } from './change-risks.js';
import { findReuse } from './reuse.js';
import { decideRoute, type Route } from './route.js';

/** How many of the newest syntheses can stand in for a new review. */
const REUSE_WINDOW = 500;

export interface PlanInput {
  git: Git;
  range: Range;
  branch: string | null;
  baseRef: string | null;
  config: PromptConfig;
  records: Records;
  /** Reviewers that a skip token or the set-up rules out, and why. */
  unavailable: Partial<Record<Reviewer, string>>;
  ci: boolean;
  mode?: Mode | undefined;
  /** Reuse nothing. */
  force: boolean;
}

export interface Plan extends Pick<PlanInput, 'branch' | 'baseRef' | 'ci'> {
  /** The reviews of the head that are there already. */
  reviews: ReviewRecord[];
  pushed: Range;
  /** What is left to review: the push without its first commits, where earlier reviews cover those. */
  range: Range;
  /** It has no reviewers when earlier reviews cover everything. */
  route: Route;
  /** Oldest first. */
  reused: SynthesisRecord[];
  reusesAll: boolean;
  unavailable: Partial<Record<Reviewer, string>>;
  /** Nothing changed but Ironworks' own records. */
  empty: boolean;
}

/** With their lines, unless the change is past the limits. Whoever reads it for review reports that. */
export async function readRoutedFiles(git: Git, range: Range, baseRef: string | null): Promise<RoutedFile[]> {
  return readChangedLines(git, range, baseRef).catch((error: unknown) => {
    if (error instanceof LimitError) return readFileStats(git, range, baseRef);
    throw error;
  });
}

export async function hasSameCode(git: Git, one: string | null, other: string | null): Promise<boolean> {
  return (
    one === other || (one !== null && other !== null && !(await changedPaths(git, one, other)).some(isCode))
  );
}

/** Whether a review of the head starts early enough. A manual one from a later base does not. */
export async function reachesBack(git: Git, { range: { base } }: ReviewRecord, plan: Plan): Promise<boolean> {
  if (base === null || base === plan.range.base || base === plan.pushed.base) return true;
  return plan.range.base !== null && isAncestor(git, base, plan.range.base);
}

/** Routes a range, less what earlier reviews cover. */
export async function planReview(input: PlanInput): Promise<Plan> {
  const { git, range, baseRef, config, unavailable, ci, mode, branch } = input;
  const routeOf = (files: RoutedFile[]): Route =>
    decideRoute({ files, routing: config.routing, mode, ci, unavailable });
  const files = await readRoutedFiles(git, range, baseRef);
  const route = routeOf(files);
  const plan: Plan = {
    branch,
    baseRef,
    ci,
    reviews: [],
    pushed: range,
    range,
    route,
    reused: [],
    reusesAll: false,
    unavailable,
    // A clean merge of the base leaves nothing to review either, but later pushes must know that.
    empty: files.length === 0 && (await hasSameCode(git, range.base, range.head)),
  };
  if (input.force || mode !== undefined || route.mode === 'skip-mode') return plan;

  const reuse = await reusableReviews(input).catch((error: unknown) => {
    // Whoever reads the change reports that.
    if (error instanceof LimitError) return null;
    throw error;
  });
  if (reuse === null) return plan;
  const { reused, restFrom } = reuse;
  const heads = reused.map((record) => short(record.range.head)).join(', ');
  if (restFrom === null) {
    const reason = `The same code was fully reviewed at ${heads}, so those reviews are reused.`;
    const skipped = REVIEWERS.map((reviewer) => ({ reviewer, reason }));
    const reasons = [...route.reasons, reason];
    return {
      ...plan,
      reused,
      reusesAll: true,
      route: { ...route, reasons, reviewers: [], skipped, verifier: false },
    };
  }
  const rest = {
    ...range,
    base: restFrom,
    reason: `${range.reason} Its first commits were reviewed at ${heads}.`,
  };
  return { ...plan, reused, range: rest, route: routeOf(await readRoutedFiles(git, rest, baseRef)) };
}

interface ReusableReviews {
  reused: SynthesisRecord[];
  /** The base of what they leave uncovered, if anything. */
  restFrom: string | null;
}

async function reusableReviews({
  git,
  range,
  branch,
  baseRef,
  records,
}: PlanInput): Promise<ReusableReviews | null> {
  const complete = (await records.newestSyntheses(REUSE_WINDOW)).filter(
    ({ status }) => status === 'complete',
  );
  const own = complete.find((record) => record.range.head === range.head && record.branch === branch);
  // A synthesis that reused a review of its own commit has taken that review's file name.
  if (own?.reused.includes(range.head) && own.range.base === range.base)
    return { reused: [own], restFrom: null };
  // Once its reviews have their synthesis, a range keeps its plan, whatever has turned up since.
  const isSettled = own?.range.base === range.base;
  const wasRead = isSettled && own.reviews.some(({ rfd }) => rfd !== null);
  const others = complete.filter((record) =>
    wasRead ? own.reused.includes(record.range.head) : !isSettled || record !== own,
  );
  if (others.length === 0) return null;

  const [commits, wholePatch] = await Promise.all([
    patchDigests(git, range, baseRef),
    diffDigest(git, range),
  ]);
  const reuse = findReuse(commits, wholePatch, others);
  if (reuse === null) return null;
  if (reuse.commits === commits.length) return { reused: reuse.records, restFrom: null };

  // With a merge in the push, no single commit divides the covered ones from the rest.
  const lastCovered = commits[reuse.commits - 1];
  if (lastCovered === undefined || (await hasMerge(git, range))) return null;
  return { reused: reuse.records, restFrom: lastCovered.sha };
}
