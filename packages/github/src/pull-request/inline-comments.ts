import { messageOf } from '@ironworks/core/base/errors.js';
import { groupBy } from '@ironworks/core/base/group-by.js';
import { blocks, fenceAs, text } from '@ironworks/core/base/markdown.js';
import { counted } from '@ironworks/core/base/words.js';
import { readChange } from '@ironworks/core/change/read-change.js';
import { isAncestor, mergeBase } from '@ironworks/core/git/ancestry.js';
import { FindingIndex } from '@ironworks/core/match/matcher.js';
import type { RankedFinding } from '@ironworks/core/model/finding.js';
import { isTracked } from '@ironworks/core/model/finding.js';
import { isUrgent } from '@ironworks/core/model/verdict.js';
import { fitMarkdown } from '@ironworks/core/rfd/fit.js';
import { webLinks } from '@ironworks/core/rfd/links.js';
import { commitLink, renderFinding } from '@ironworks/core/rfd/render-finding.js';
import { log } from '../action/log.js';
import type { Judgement } from '../check/judgement.js';
import { type Client, ignoreGone, isOwnAuthor, withSecondLook } from '../client.js';
import type { Disclosure } from '../disclosure.js';
import { Marker, storedFindingSchema, storeFinding, TEXT_BYTES } from '../marker.js';
import { statusOf } from '../requests.js';
import { type Place, placeInDiff } from './place.js';
import { resolveThreads } from './threads.js';

/** The most for one push. The summary comment lists every finding. */
const MOST_COMMENTS = 25;
const MAX_SUGGESTION_CHARACTERS = 4000;

export const FINDING_MARKER = new Marker('finding', storedFindingSchema);

export interface InlineWork {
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

/** Comments once on each blocker and actionable finding in the diff, and resolves the comments on fixed ones. */
export async function syncInlineComments(work: InlineWork): Promise<void> {
  const { client, pull, judgement } = work;
  const open = judgement.state.findings.filter(
    (finding) => isUrgent(finding) && finding.accepted === undefined,
  );
  const fixed = judgement.closed.filter(isTracked);
  if (open.length + fixed.length === 0) return;

  const commentsOn = async (): Promise<Posted[][]> =>
    assignItems([...open, ...fixed], await listComments(client, pull.number));
  await withSecondLook(async () => {
    const comments = await commentsOn();
    const onFixed = comments.slice(open.length).flat();
    await resolveThreads(client, pull.number, new Set(onFixed.map(({ nodeId }) => nodeId)));

    const unposted = open.filter((_, index) => comments[index]?.length === 0);
    let hasPosted = false;
    // A blocker from before the pull request was opened has its lines in the commit where it was last seen.
    for (const commit of new Set(unposted.map(({ seenAt }) => seenAt))) {
      const findings = unposted.filter(({ seenAt }) => seenAt === commit);
      const drafts = await draftsOf(findings, commit, work);
      await postReview(work, commit, drafts);
      hasPosted ||= drafts.length > 0;
    }
    if (hasPosted) await deleteRepeats(client, unposted, await commentsOn());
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

async function draftsOf(
  findings: readonly RankedFinding[],
  commit: string,
  work: InlineWork,
): Promise<Draft[]> {
  const { git, range } = work.judgement.target;
  if (!(await isAncestor(git, commit, range.head))) return [];
  const base = await mergeBase(git, work.pull.base, commit);
  if (base === commit) return [];
  const { files } = await readChange(git, { base, head: commit, reason: 'The pull request.' }, null);
  const drafts = findings.flatMap((finding): Draft[] => {
    const place = placeInDiff(finding, files);
    if (place === null) return [];
    const start =
      place.startLine < place.line ? ({ start_line: place.startLine, start_side: 'RIGHT' } as const) : {};
    return [
      { path: place.path, line: place.line, side: 'RIGHT', ...start, body: bodyOf(finding, place, work) },
    ];
  });
  return drafts.slice(0, MOST_COMMENTS);
}

function bodyOf(finding: RankedFinding, place: Place, { judgement, disclosure }: InlineWork): string {
  const { target, synthesis } = judgement;
  const { suggestion } = finding;
  const isOffered = suggestion !== null && place.isWhole && suggestion.length <= MAX_SUGGESTION_CHARACTERS;
  // The comment sits under the code that it would quote.
  const brief = { ...finding, quote: '', suggestion: isOffered ? null : suggestion };
  const words = blocks(
    `**${text(finding.title)}**`,
    renderFinding(brief, webLinks(target.repository.webUrl), finding.seenAt),
  );
  return blocks(
    fitMarkdown(words, TEXT_BYTES - MAX_SUGGESTION_CHARACTERS, synthesis?.url ?? null),
    isOffered && fenceAs('suggestion', suggestion),
    FINDING_MARKER.write(storeFinding(finding, disclosure)),
  );
}

/** One review, so one notification. GitHub takes all of its comments or none, so a refused one is split to find the bad item. */
async function postReview(work: InlineWork, commit: string, comments: Draft[]): Promise<void> {
  if (comments.length === 0) return;
  const { client, pull, judgement } = work;
  const { repository } = judgement.target;
  const body = `Ironworks: ${counted(comments.length, 'new finding')} in ${commitLink(commit, webLinks(repository.webUrl))}.`;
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
    await postReview(work, commit, comments.slice(0, half));
    await postReview(work, commit, comments.slice(half));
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
