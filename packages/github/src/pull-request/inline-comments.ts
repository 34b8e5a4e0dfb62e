import { groupBy } from '@ironworks/core/base/collections.js';
import { messageOf } from '@ironworks/core/base/errors.js';
import { blocks, code, fenceAs, text } from '@ironworks/core/base/markdown.js';
import { capitalized, counted } from '@ironworks/core/base/words.js';
import { readChange } from '@ironworks/core/change/read-change.js';
import { mergeBase } from '@ironworks/core/git/ancestry.js';
import { FindingIndex } from '@ironworks/core/match/finding-index.js';
import { quoteFinder } from '@ironworks/core/match/locate.js';
import type { ChangedFile } from '@ironworks/core/model/change.js';
import { byUrgency, type Finding, isTracked, type RankedFinding } from '@ironworks/core/model/finding.js';
import { isBlocker, isUrgent } from '@ironworks/core/model/verdict.js';
import { fitMarkdown } from '@ironworks/core/rfd/fit.js';
import { commitLink, renderProblem } from '@ironworks/core/rfd/render-finding.js';
import { log } from '../action/log.js';
import type { Judgement } from '../check/judgement.js';
import { linksOf } from '../check/render.js';
import { howToAnswer } from '../check/way-out.js';
import { type Client, ignoreGone, isOwnAuthor, withSecondLook } from '../client.js';
import type { Disclosure } from '../disclosure.js';
import { Marker, storedFindingSchema, storeFinding, TEXT_BYTES } from '../marker.js';
import { statusOf } from '../requests.js';
import { resolveThreads } from './threads.js';

/** Only so many of the most urgent open findings have a comment. The summary lists the others. */
const MOST_COMMENTS = 25;
const MAX_SUGGESTION_CHARACTERS = 4000;

export const FINDING_MARKER = new Marker('finding', storedFindingSchema);

interface InlineWork {
  client: Client;
  pull: { number: number; base: string };
  judgement: Judgement;
  disclosure: Disclosure;
}

interface Posted {
  id: number;
  nodeId: string;
  finding: RankedFinding;
}

interface Draft {
  path: string;
  line: number;
  side: 'RIGHT';
  start_line?: number;
  start_side?: 'RIGHT';
  body: string;
}

interface DiffPlace {
  path: string;
  startLine: number;
  line: number;
  /** Whether it spans all the finding's lines, so that a suggestion replaces the right ones. */
  isWhole: boolean;
}

/** Comments once on each blocker and actionable finding in the diff, and resolves the comments on fixed ones. */
export async function syncInlineComments(work: InlineWork): Promise<void> {
  const { client, pull, judgement } = work;
  const open = judgement.state.findings
    .filter((finding) => isUrgent(finding) && finding.accepted === undefined)
    .sort(byUrgency);
  const fixed = judgement.closed.filter(isTracked);
  if (open.length + fixed.length === 0) return;

  const commentsOn = async (): Promise<Posted[][]> =>
    assignItems([...open, ...fixed], await listComments(client, pull.number));
  await withSecondLook(async () => {
    const comments = await commentsOn();
    const onFixed = comments.slice(open.length).flat();
    await resolveThreads(client, pull.number, new Set(onFixed.map(({ nodeId }) => nodeId)));

    const unposted = new Set(open.filter((_, index) => comments[index]?.length === 0));
    if (unposted.size === 0) return;
    const drafts = (await draftsOf(open, work)).filter(({ finding }) => unposted.has(finding));
    await postReview(
      work,
      drafts.map(({ draft }) => draft),
    );
    if (drafts.length > 0) await deleteRepeats(client, [...unposted], await commentsOn());
  });
}

/** Another run may have commented on the same findings meanwhile. The older comment stays. */
async function deleteRepeats(
  { octokit, repo }: Client,
  posted: readonly RankedFinding[],
  groups: readonly Posted[][],
): Promise<void> {
  const later = groups.flatMap((group) => group.toSorted((a, b) => a.id - b.id).slice(1));
  for (const { id } of later.filter(({ finding }) => posted.some(({ id }) => id === finding.id))) {
    await octokit.rest.pulls.deleteReviewComment({ ...repo, comment_id: id }).catch(ignoreGone);
  }
}

/** For each finding, the id of the comment that starts its thread, where it has one. */
export async function firstComments(
  client: Client,
  number: number,
  findings: readonly RankedFinding[],
): Promise<(number | undefined)[]> {
  return assignItems(findings, await listComments(client, number)).map(([first]) => first?.id);
}

async function listComments(client: Client, number: number): Promise<Posted[]> {
  const { octokit, repo } = client;
  const comments = await octokit.paginate(octokit.rest.pulls.listReviewComments, {
    ...repo,
    pull_number: number,
    per_page: 100,
  });
  return comments.flatMap(({ id, node_id: nodeId, user, body }) => {
    const marker = isOwnAuthor(client, user) ? FINDING_MARKER.read(body) : null;
    return marker === null ? [] : [{ id, nodeId, finding: marker.shown }];
  });
}

/** All are placed in the judged commit, also those that an earlier push brought, so that one review holds them. */
async function draftsOf(
  findings: readonly RankedFinding[],
  work: InlineWork,
): Promise<{ finding: RankedFinding; draft: Draft }[]> {
  const {
    git,
    range: { head },
  } = work.judgement.target;
  const base = await mergeBase(git, work.pull.base, head);
  const { files } = await readChange(git, { base, head, reason: 'The pull request.' }, null);
  const moved = findings.filter(({ seenAt, line }) => seenAt !== head && line !== null);
  const paths = [...new Set(moved.map(({ path }) => path))];
  const texts = await git.texts(paths.map((path) => `${head}:${path}`));
  const finders = new Map(paths.map((path, index) => [path, quoteFinder(texts[index] ?? '')]));

  const drafts = findings.flatMap((finding) => {
    const { path, line, quote, seenAt } = finding;
    const lines = seenAt === head ? finding : finders.get(path)?.(quote, line);
    const place = lines && placeInDiff({ path, line: lines.line, endLine: lines.endLine }, files);
    if (!place) return [];
    const start =
      place.startLine < place.line ? ({ start_line: place.startLine, start_side: 'RIGHT' } as const) : {};
    const body = bodyOf(finding, place, work);
    return { finding, draft: { path: place.path, line: place.line, side: 'RIGHT', ...start, body } as const };
  });
  return drafts.slice(0, MOST_COMMENTS);
}

function bodyOf(finding: RankedFinding, place: DiffPlace, { judgement, disclosure }: InlineWork): string {
  const { suggestion, severity, verification, id } = finding;
  const isOffered = suggestion !== null && place.isWhole && suggestion.length <= MAX_SUGGESTION_CHARACTERS;
  // The comment sits under the code that it would quote.
  const brief = { ...finding, quote: '', suggestion: isOffered ? null : suggestion };
  const words = blocks(
    `**${text(finding.title)}**`,
    renderProblem(brief, linksOf(judgement), finding.seenAt),
  );
  const facts = [
    `${capitalized(severity)}${isBlocker(finding) ? ', blocks' : ''}`,
    verification?.decision === 'BLOCKED' && 'unverified',
    code(id),
    howToAnswer(judgement, finding),
  ];
  return blocks(
    fitMarkdown(words, TEXT_BYTES - MAX_SUGGESTION_CHARACTERS, judgement.synthesis?.url ?? null),
    isOffered && fenceAs('suggestion', suggestion),
    `<sub>${facts.filter(Boolean).join(' · ')}</sub>`,
    FINDING_MARKER.write(storeFinding(finding, disclosure)),
  );
}

/** One review, so one notification. GitHub takes all of its comments or none, so a refused one is split to find the bad item. */
async function postReview(work: InlineWork, comments: Draft[]): Promise<void> {
  if (comments.length === 0) return;
  const { client, pull, judgement } = work;
  const commit = judgement.target.range.head;
  const body = `Ironworks: ${counted(comments.length, 'new finding')} in ${commitLink(commit, linksOf(judgement))}.`;
  try {
    await client.octokit.rest.pulls.createReview({
      ...client.repo,
      pull_number: pull.number,
      commit_id: commit,
      event: 'COMMENT',
      body,
      comments,
    });
  } catch (error) {
    if (statusOf(error) !== 422) throw error;
    if (comments.length === 1)
      return log.warn(`GitHub took no comment on ${comments[0]?.path}: ${messageOf(error)}`);
    const half = Math.ceil(comments.length / 2);
    await postReview(work, comments.slice(0, half));
    await postReview(work, comments.slice(half));
  }
}

/**
 * For each finding, the comments that are about it: those with its id first, then those that say the same
 * in other words, best first. Forge has told the findings apart, so no item goes to two of them.
 */
function assignItems<Item extends { finding: RankedFinding }>(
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
  const exact = findings.map(({ id, aliases = [] }) =>
    take([id, ...aliases].flatMap((each) => byId.get(each) ?? [])),
  );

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

/** Where a finding can take a comment: GitHub allows only the lines of one hunk of the pull request's diff. */
export function placeInDiff(
  { path, line, endLine }: Pick<Finding, 'path' | 'line' | 'endLine'>,
  files: readonly Pick<ChangedFile, 'path' | 'hunks' | 'decoded'>[],
): DiffPlace | null {
  if (path === null || line === null) return null;
  const last = endLine ?? line;
  for (const { newStart, newLines } of files.find((file) => file.path === path && !file.decoded)?.hunks ??
    []) {
    const [start, end] = [Math.max(line, newStart), Math.min(last, newStart + newLines - 1)];
    if (start <= end) return { path, startLine: start, line: end, isWhole: start === line && end === last };
  }
  return null;
}
