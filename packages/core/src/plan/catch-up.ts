import { groupBy } from '../base/collections.js';
import { changedPaths } from '../change/diff.js';
import { branchRange } from '../change/read-change.js';
import { firstParent, isAncestor } from '../git/ancestry.js';
import type { Git } from '../git/git.js';
import type { Subject } from '../history/branch-history.js';
import { RECENT_SYNTHESES } from '../history/branch-history.js';
import { branchOf } from '../history/lineage.js';
import type { Records } from '../history/records.js';
import { broughtRecords } from '../history/untrusted-records.js';
import { locateQuote } from '../match/locate.js';
import { pairFindings } from '../match/pair-findings.js';
import { type Range, short } from '../model/change.js';
import { type Finding, TEST_GAP } from '../model/finding.js';
import type { Reviewer } from '../model/mode.js';
import {
  type Coverage,
  NOT_READ,
  type ReviewOutcome,
  type ReviewRecord,
  reviewsOf,
  type Status,
  synthesesOf,
} from '../model/record.js';
import { totalUsage } from '../model/usage.js';
import { hasSameCode, type Plan } from './plan.js';

/*
 * In a burst of pushes GitHub keeps only a reviewer's newest waiting run. That run takes on what the dropped ones
 * would have reviewed. Each reviewer may lose other runs, so forge joins each one's reviews into one.
 */

/** How far back a dropped push is looked for, in commits. */
const LONGEST_BURST = 200;

/** A stretch of a branch with a result that stands for itself, good or bad: no later push takes it on. */
interface Settled {
  /** Null where nothing before it needs a review. */
  base: string | null;
  coverage?: Coverage;
}

/**
 * A push's range, widened to the oldest push before it that has no result. That may lie behind one that has, so
 * whatever a race leaves out, the next push takes on.
 */
export async function withUnsettledPushes(
  records: Records,
  range: Range,
  { branch, baseRef }: Omit<Subject, 'head'>,
): Promise<Range> {
  const { git } = records;
  if (range.base === null || range.base === range.head) return range;
  // Ironworks' own commits drop no run, and one that started a review could do so for ever.
  const brought = await broughtRecords(git, { range, branch, isManual: false });
  if (brought.isOwnCommit) return range;
  const isSide = baseRef !== null && branchOf(baseRef) !== branch;
  const whole = isSide ? await branchRange(git, range.head, baseRef) : undefined;
  // The branch has been merged, and its base answers for all of it.
  if (whole === null) return range;
  const fork = whole?.base;
  const line = await git.lines([
    'rev-list',
    '--first-parent',
    `--max-count=${LONGEST_BURST}`,
    range.base,
    ...(fork ? [`^${fork}`] : []),
    '--',
  ]);
  const { settled, reviews } = await resultsAmong(records, line, branch);
  const oldest = line.at(-1);
  // What the default branch held before its first review needs none.
  const start =
    fork && oldest
      ? await firstParent(git, oldest)
      : reviews.findLast(({ range }) => !settled.has(range.head))?.range.base;

  let base: string | undefined;
  let later: Settled = range;
  for (let count = 0; count < RECENT_SYNTHESES && later.base !== null && line.includes(later.base); count++) {
    const behind = line.slice(line.indexOf(later.base));
    const sha = behind.find((each) => settled.has(each)) ?? start;
    if (!sha || (line.includes(sha) && !behind.includes(sha))) break;
    const earlier = settled.get(sha) ?? { base: null };
    const adjoins =
      (earlier.coverage !== undefined && earlier.coverage.code === later.coverage?.baseCode) ||
      (await hasSameCode(git, sha, later.base));
    const between = behind.slice(0, behind.includes(sha) ? behind.indexOf(sha) : undefined);
    // A review may lie on a push of documentation, and belongs in a synthesis all the same.
    if (!adjoins || reviews.some(({ range }) => between.includes(range.head))) base = sha;
    later = earlier;
  }
  if (base === undefined) return range;
  return {
    ...range,
    base,
    reason: `The commits since ${short(base)}: earlier pushes are reviewed together with this one.`,
  };
}

/** What is settled at these commits, and the reviews of those that have no finished synthesis. */
async function resultsAmong(
  records: Records,
  commits: readonly string[],
  branch: string | null,
): Promise<{ settled: Map<string, Settled>; reviews: ReviewRecord[] }> {
  const isDone = ({ status }: { status: Status }): boolean => status === 'complete' || status === 'skipped';
  // What a merged branch left to its base, it has not settled there.
  const syntheses = synthesesOf(await records.syntheses({ commits })).filter(
    (record) => record.branch === branch || !record.coverage.mergesBase,
  );
  const done = new Set(syntheses.filter(isDone).map(({ range }) => range.head));
  const reviews = await reviewsAmong(
    records,
    commits.filter((sha) => !done.has(sha)),
    branch,
  );
  const settled = new Map<string, Settled>();
  for (const { range, coverage, reviews: outcomes } of syntheses) {
    // A review that failed on this branch has a job to rerun. One that is missing or too narrow has none.
    const hasFailed = ({ reviewer }: ReviewOutcome): boolean =>
      reviews.some((each) => each.range.head === range.head && each.reviewer === reviewer && !isDone(each));
    if (done.has(range.head) || outcomes.every((outcome) => isDone(outcome) || hasFailed(outcome)))
      settled.set(range.head, { base: range.base, coverage });
  }
  // A change that is too large to read gets no synthesis.
  for (const { range, files } of reviews)
    if (files.some(({ reason }) => reason === NOT_READ)) settled.set(range.head, range);
  for (const { sha } of (await records.decided()).acceptances) settled.set(sha, { base: null });
  return { settled, reviews };
}

/** In the order of the commits. */
async function reviewsAmong(
  records: Records,
  commits: readonly string[],
  branch: string | null,
): Promise<ReviewRecord[]> {
  const { rfds } = await (await records.store()).read({
    commits,
    where: ({ author }) => author !== 'forge',
  });
  const byHead = groupBy(reviewsOf(rfds), ({ range }) => range.head);
  return commits.flatMap((sha) => byHead.get(sha) ?? []).filter((review) => review.branch === branch);
}

/** Whether a review leaves no gap after this commit. Reruns of dropped pushes make reviews overlap. */
export async function startsBy(git: Git, { range }: ReviewRecord, commit: string | null): Promise<boolean> {
  if (await hasSameCode(git, range.base, commit)) return true;
  return range.base !== null && commit !== null && isAncestor(git, range.base, commit);
}

/** A later push that changes the file of a finding may have fixed it, so that stretch is read again. */
async function isOvertaken(git: Git, { range, findings }: ReviewRecord, head: string): Promise<boolean> {
  if (findings.length === 0) return false;
  const changed = new Set(await changedPaths(git, range.head, head));
  return findings.some(({ path }) => path === null || changed.has(path));
}

/** The reviews that hold something which a later one does not. */
async function beyond(
  git: Git,
  reviews: readonly ReviewRecord[],
  later: ReviewRecord,
): Promise<ReviewRecord[]> {
  const isWithin = await Promise.all(reviews.map(({ range }) => startsBy(git, later, range.base)));
  return reviews.filter((_, index) => !isWithin[index]);
}

export interface Progress {
  /** The reviewer's complete reviews of the range's first pushes, oldest first. */
  reviews: ReviewRecord[];
  /** What they leave. */
  rest: Range;
}

/** How far into a range a reviewer has come already. A thin push that the other one reviewed needed no second. */
export async function progressOf(
  records: Records,
  { range, branch }: Plan,
  reviewer: Reviewer,
): Promise<Progress> {
  const { git } = records;
  const earlier =
    range.base === null
      ? []
      : (await git.lines(['rev-list', '--first-parent', range.head, `^${range.base}`, '--'])).slice(1);
  const links = (await reviewsAmong(records, earlier.reverse(), branch)).filter(
    (review) => review.status === 'complete' && (review.reviewer === reviewer || review.mode === 'thin-mode'),
  );
  let reviews: ReviewRecord[] = [];
  let { base } = range;
  for (const link of links) {
    if (!(await startsBy(git, link, base)) || (await isOvertaken(git, link, range.head))) continue;
    if (link.reviewer === reviewer) reviews = [...(await beyond(git, reviews, link)), link];
    base = link.range.head;
  }
  if (base === null || base === range.base) return { reviews, rest: range };
  return {
    reviews,
    rest: { ...range, base, reason: `The commits since ${short(base)}, up to which it has been reviewed.` },
  };
}

/** One reviewer's reviews of consecutive pushes, as one review of them all. */
export async function joinReviews(
  git: Git,
  done: readonly ReviewRecord[],
  last: ReviewRecord,
  range: Range,
): Promise<ReviewRecord> {
  const earlier = await beyond(git, done, last);
  const carried = earlier.flatMap(({ findings, checks }) => [
    ...findings,
    ...checks.filter(({ rule }) => rule !== TEST_GAP),
  ]);
  const all = [...carried, ...last.findings, ...last.checks];
  const texts = await git.texts(all.map(({ path }) => `${range.head}:${path}`));
  const atHead = all.map((finding, index) => {
    const isStale = index < carried.length || last.range.head !== range.head;
    const place =
      isStale && finding.line !== null
        ? locateQuote(texts[index] ?? '', finding.quote, finding.line)
        : finding;
    return {
      ...finding,
      line: place?.line ?? null,
      endLine: place?.endLine ?? null,
      ...(place === null && { suggestion: null }),
    };
  });
  const [old, latest] = [atHead.slice(0, carried.length), atHead.slice(carried.length)];
  const ofModel = (findings: readonly Finding[]): Finding[] =>
    findings.filter(({ rule }) => rule === undefined);
  const repeated = new Set(pairFindings(ofModel(old), ofModel(latest)).same.map(({ a }) => a));
  const keyOf = ({ rule, path, quote }: Finding): string => JSON.stringify([rule, path, quote]);
  const checks = [...old.filter(({ line }) => line !== null), ...latest].filter(
    ({ rule }) => rule !== undefined,
  );
  const seenLast = new Set(last.files.map(({ path }) => path));
  return {
    ...last,
    range: { ...last.range, base: range.base },
    findings: [...ofModel(latest), ...ofModel(old).filter((_, index) => !repeated.has(index))],
    checks: [...new Map(checks.map((finding) => [keyOf(finding), finding])).values()],
    files: [
      ...earlier.flatMap(({ files }) => files).filter(({ path }) => !seenLast.has(path)),
      ...last.files,
    ],
    usage: { ...last.usage, ...totalUsage([...earlier, last].map(({ usage }) => usage)) },
  };
}
