import { groupBy } from '../base/collections.js';
import { isCode } from '../change/code-digest.js';
import { changedPaths } from '../change/diff.js';
import { branchRange } from '../change/read-change.js';
import { isAncestor } from '../git/ancestry.js';
import type { Git } from '../git/git.js';
import type { Subject } from '../history/branch-history.js';
import { branchOf } from '../history/lineage.js';
import type { Records } from '../history/records.js';
import { broughtRecords } from '../history/untrusted-records.js';
import { locateQuote } from '../match/locate.js';
import { pairFindings } from '../match/pair-findings.js';
import { type Range, short } from '../model/change.js';
import { type Finding, TEST_GAP } from '../model/finding.js';
import type { Reviewer } from '../model/mode.js';
import { NOT_READ, type ReviewRecord, reviewsOf, synthesesOf } from '../model/record.js';
import { totalUsage } from '../model/usage.js';
import type { Plan } from './plan.js';

/*
 * In a burst of pushes GitHub keeps only a reviewer's newest waiting run. That run takes on what the dropped ones
 * would have reviewed. Each reviewer may lose other runs, so forge joins each one's reviews into one.
 */

/** How far back a dropped push is looked for, in commits. */
const LONGEST_BURST = 200;

/** A push's range, widened to the pushes before it that have no synthesis yet. */
export async function sinceLastSynthesis(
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
  const fork = isSide ? ((await branchRange(git, range.head, baseRef))?.base ?? null) : null;
  const line = await git.lines([
    'rev-list',
    '--first-parent',
    `--max-count=${LONGEST_BURST}`,
    range.base,
    ...(fork ? [`^${fork}`] : []),
    '--',
  ]);
  // What the default branch held before its first review needs none.
  const base =
    (await lastSettled(records, line)) ??
    fork ??
    (await reviewsAmong(records, line, branch)).at(-1)?.range.base;
  if (!base || (await hasSameCode(git, base, range.base))) return range;
  return {
    ...range,
    base,
    reason: `The commits since ${short(base)}: earlier pushes are reviewed together with this one.`,
  };
}

/** The first of these commits with a result that stands for itself, good or bad: no later push takes it on. */
async function lastSettled(records: Records, commits: readonly string[]): Promise<string | undefined> {
  const { acceptances } = await records.decided();
  const recorded = new Set(
    (await (await records.store()).parsedNames({ commits })).map(({ shortSha }) => short(shortSha)),
  );
  for (const sha of commits) {
    if (acceptances.some((acceptance) => acceptance.sha === sha)) return sha;
    const rfds = recorded.has(short(sha)) ? (await records.ofCommit(sha)).rfds : [];
    const isSynthesized = synthesesOf(rfds).some(
      ({ reviews }) => !reviews.some(({ status, rfd }) => status === 'failed' && rfd === null),
    );
    // A change that is too large to read gets no synthesis.
    const isUnread = reviewsOf(rfds).some(({ files }) => files.some(({ reason }) => reason === NOT_READ));
    if (isSynthesized || isUnread) return sha;
  }
  return undefined;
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

async function hasSameCode(git: Git, one: string | null, other: string | null): Promise<boolean> {
  return (
    one === other || (one !== null && other !== null && !(await changedPaths(git, one, other)).some(isCode))
  );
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
