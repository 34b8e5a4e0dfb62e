import { blocks, code, link, printable, prose, text } from '@ironworks/core/base/markdown.js';
import { exact } from '@ironworks/core/base/words.js';
import type { RankedFinding } from '@ironworks/core/model/finding.js';
import { RFD_IN_FULL } from '@ironworks/core/model/names.js';
import type { SynthesisRecord } from '@ironworks/core/model/record.js';
import type { Problem } from '@ironworks/core/problems/ledger.js';
import { fitMarkdown } from '@ironworks/core/rfd/fit.js';
import type { Links } from '@ironworks/core/rfd/links.js';
import {
  commitLink,
  renderEvidence,
  renderPlace,
  renderProblem,
  renderRulings,
} from '@ironworks/core/rfd/render-finding.js';
import * as z from 'zod';
import { type Client, withSecondLook, wrongAuthor } from '../client.js';
import { listOwnComments } from '../comments.js';
import type { Disclosure } from '../disclosure.js';
import { Marker, storeFinding, TEXT_BYTES } from '../marker.js';
import { statusOf } from '../requests.js';
import type { IssueWrite } from './decide.js';
import { asOwnIssue, ISSUE_MARKER, type IssueHistory, type OwnIssue } from './own-issues.js';

const LABEL = 'ironworks';
const TITLE_CHARACTERS = 240;

/** Names what a comment reports, so that a rerun does not report it again. */
const EVENT_MARKER = new Marker('event', z.string());

export interface IssueWriter {
  client: Client;
  links: Links;
  disclosure: Disclosure;
  labels: readonly string[];
  urlOf(record: SynthesisRecord): Promise<string | null>;
}

const STATES = {
  update: {},
  reopen: { state: 'open' },
  close: { state: 'closed', state_reason: 'completed' },
  dismiss: { state: 'closed', state_reason: 'not_planned' },
  abandon: { state: 'closed', state_reason: 'not_planned' },
  duplicate: { state: 'closed', state_reason: 'duplicate' },
} as const;

/** Makes one write. A comment goes before its change of state, which is what tells a rerun that all is done. */
export async function writeIssue(write: IssueWrite, writer: IssueWriter): Promise<OwnIssue> {
  const { client, disclosure } = writer;
  const { issues } = client.octokit.rest;
  const own = ({ data }: Awaited<ReturnType<typeof issues.create | typeof issues.update>>): OwnIssue => {
    const issue = asOwnIssue(data, client, disclosure.key);
    if (issue === null) throw wrongAuthor(client, data.user);
    return issue;
  };
  if (write.kind === 'create') {
    const fields = { ...client.repo, ...(await content(write, writer)), labels: [LABEL, ...writer.labels] };
    const { pushedBy } = write.problem.record;
    if (pushedBy === undefined || pushedBy.endsWith('[bot]')) return own(await issues.create(fields));
    // GitHub refuses the whole issue over an assignee who has lost access.
    const unassigned = (error: unknown): ReturnType<typeof issues.create> =>
      statusOf(error) === 422 ? issues.create(fields) : Promise.reject(error);
    return own(await issues.create({ ...fields, assignees: [pushedBy] }).catch(unassigned));
  }
  const { issue } = write;
  const comment = await commentFor(write, writer);
  if (comment !== null) await commentOnce(client, issue.number, ...comment);
  const fields =
    'problem' in write
      ? await content(write, writer)
      : write.kind === 'abandon'
        ? { body: abandonedBody(issue, disclosure) }
        : {};
  return own(
    await issues.update({ ...client.repo, issue_number: issue.number, ...fields, ...STATES[write.kind] }),
  );
}

/** What it reports, and its text. */
async function commentFor(
  write: Exclude<IssueWrite, { kind: 'create' }>,
  { links, disclosure, urlOf }: IssueWriter,
): Promise<[event: string, text: string] | null> {
  const { closed, history } = write.issue;
  if (write.kind === 'duplicate') return ['duplicate', `Duplicate of #${write.of}`];
  if (write.kind === 'abandon') {
    const branch = history.branch === undefined ? 'The branch' : code(history.branch);
    const cause =
      write.by === 'deletion'
        ? `${branch} was deleted without a merge`
        : `A force push took its commit off ${code(history.branch ?? '')}`;
    return [`gone ${history.lastSeen}`, `**Closed.** ${cause}, and this problem went with it.`];
  }
  const { finding, record, checked } = write.problem;
  if (write.kind === 'dismiss')
    return [
      `dismissed ${write.issue.updatedAt.slice(0, 10)}`,
      `**Dismissed.** ${text(disclosure.finding(finding).dismissed ?? '')}`,
    ];
  if (write.kind === 'reopen' && history.fix) {
    return [
      `back ${record.range.head}`,
      `**Regression.** This problem is in ${commitLink(record.range.head, links)} again.`,
    ];
  }
  if (write.kind === 'reopen') {
    const why =
      closed?.reason === 'not_planned' && !history.abandoned
        ? ' No dismissal by a person who may give one is on record.'
        : '';
    return [
      `open ${closed?.at}`,
      `**Still open.** This problem is in ${commitLink(finding.seenAt, links)}.${why}`,
    ];
  }
  if (write.kind === 'update' || checked === undefined) return null;
  const { head } = checked.record.range;
  const { reason, evidence } = disclosure.recheck(checked.recheck, checked.record);
  const words = blocks(
    `**Fixed** in ${commitLink(head, links)}.`,
    prose(reason),
    renderEvidence(evidence, links, head),
  );
  return [`fixed ${head}`, fitMarkdown(words, TEXT_BYTES, await urlOf(checked.record))];
}

async function content(
  { problem, history }: { problem: Problem; history: IssueHistory },
  { links, disclosure, urlOf }: IssueWriter,
): Promise<{ title: string; body: string }> {
  const { finding, state, checked } = problem;
  const record = state === 'fixed' && checked ? checked.record : problem.record;
  const shown = disclosure.finding({ ...finding, issue: undefined, noIssue: undefined });
  const { head } = record.range;
  const url = await urlOf(record);
  const place = `${commitLink(head, links)}${record.branch === null ? '' : ` on ${code(record.branch)}`}`;
  const life =
    shown.firstSeen === head
      ? `Found in ${place}`
      : `Found in ${commitLink(shown.firstSeen, links)} · ${state === 'fixed' ? 'Fixed' : 'Last seen'} in ${place}`;
  const words = blocks(
    renderPlace(shown, links, shown.seenAt),
    renderProblem(shown, links, shown.seenAt),
    renderRulings(shown, links),
  );
  return {
    title: titleOf(shown),
    body: blocks(
      fitMarkdown(words, TEXT_BYTES, url),
      '---',
      `${life} · score **${exact(shown.score)}** · id ${code(shown.id)} · ${link(RFD_IN_FULL, url)}`,
      'Ironworks closes this issue when a push fixes the problem. Close it as not planned, and it is never filed again.',
      ISSUE_MARKER.write({ finding: storeFinding(finding, disclosure), history }),
    ),
  };
}

function abandonedBody({ body, finding, history }: OwnIssue, disclosure: Disclosure): string {
  const marker = ISSUE_MARKER.write({
    finding: storeFinding(finding, disclosure),
    history: { ...history, abandoned: true },
  });
  return body.replace(/^<!-- ironworks:issue .*$/m, () => marker);
}

/** A title is not Markdown, but GitHub finds mentions and references in it. A joiner breaks them. */
function titleOf({ severity, title, sealed, id }: RankedFinding): string {
  const words = printable(title)
    .replace(/\s+/g, ' ')
    .replace(/[@#](?=\w)/g, '$&\u2060');
  return `[${severity}] ${words}${sealed ? ` ${id}` : ''}`.slice(0, TITLE_CHARACTERS).replace(/\p{Cs}$/u, '');
}

function commentOnce(client: Client, number: number, event: string, text: string): Promise<void> {
  return withSecondLook(async () => {
    if ((await listOwnComments(client, number, EVENT_MARKER)).some(({ marked }) => marked === event)) return;
    const body = blocks(text, EVENT_MARKER.write(event));
    await client.octokit.rest.issues.createComment({ ...client.repo, issue_number: number, body });
  });
}
