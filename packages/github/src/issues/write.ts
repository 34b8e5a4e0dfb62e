import { blocks, code, link, printable, prose } from '@ironworks/core/base/markdown.js';
import type { RankedFinding } from '@ironworks/core/model/finding.js';
import { rfdName } from '@ironworks/core/model/names.js';
import type { Recheck, SynthesisRecord } from '@ironworks/core/model/record.js';
import { fitMarkdown } from '@ironworks/core/rfd/fit.js';
import type { Links } from '@ironworks/core/rfd/links.js';
import { commitLink, renderEvidence, renderFinding } from '@ironworks/core/rfd/render-finding.js';
import * as z from 'zod';
import { type Client, withSecondLook, wrongAuthor } from '../client.js';
import { listOwnComments } from '../comments.js';
import type { Disclosure } from '../disclosure.js';
import { Marker, storeFinding, TEXT_BYTES } from '../marker.js';
import type { IssueWrite } from './decide.js';
import { asOwnIssue, ISSUE_MARKER, type IssueHistory, type OwnIssue } from './own-issues.js';

const LABEL = 'ironworks';
const TITLE_CHARACTERS = 240;

/** Names what a comment reports, so that a rerun does not report it again. */
const EVENT_MARKER = new Marker('event', z.string());

export interface IssueWriter {
  client: Client;
  record: SynthesisRecord;
  links: Links;
  disclosure: Disclosure;
  labels: readonly string[];
}

/** Makes one write. A comment goes before its change of state, which is what tells a rerun that all is done. */
export async function writeIssue(write: IssueWrite, writer: IssueWriter): Promise<OwnIssue> {
  const { client, record, links, disclosure } = writer;
  const { issues } = client.octokit.rest;
  const { head } = record.range;
  const own = ({ data }: Awaited<ReturnType<typeof issues.create | typeof issues.update>>): OwnIssue => {
    const issue = asOwnIssue(data, client, disclosure.key);
    if (issue === null) throw wrongAuthor(client, data.user);
    return issue;
  };

  if (write.kind === 'create') {
    return own(
      await issues.create({ ...client.repo, ...content(write, writer), labels: [LABEL, ...writer.labels] }),
    );
  }
  const issue = { ...client.repo, issue_number: write.number };
  switch (write.kind) {
    case 'update':
      return own(await issues.update({ ...issue, ...content(write, writer) }));
    case 'reopen':
      await commentOnce(
        client,
        write.number,
        `back ${head}`,
        `**Regression.** This problem is in ${commitLink(head, links)} again.`,
      );
      return own(await issues.update({ ...issue, ...content(write, writer), state: 'open' }));
    case 'close':
      await commentOnce(client, write.number, `fixed ${head}`, fixComment(write.recheck, writer));
      return own(
        await issues.update({
          ...issue,
          ...content(write, writer),
          state: 'closed',
          state_reason: 'completed',
        }),
      );
    case 'duplicate':
      await commentOnce(client, write.number, 'duplicate', `Duplicate of #${write.of}`);
      return own(await issues.update({ ...issue, state: 'closed', state_reason: 'duplicate' }));
  }
}

function content(
  { finding, history }: { finding: RankedFinding; history: IssueHistory },
  { record, links, disclosure }: IssueWriter,
): { title: string; body: string } {
  const shown = disclosure.finding({ ...finding, issue: undefined, noIssue: undefined });
  const { head } = record.range;
  const url = links.rfd(rfdName(record));
  const branch = record.branch === null ? '' : ` on ${code(record.branch)}`;
  const latest = `${history.fix ? 'Fixed' : 'Last seen'} in ${commitLink(head, links)}${branch}`;
  const life =
    shown.firstSeen === head && !history.fix
      ? `Found in ${commitLink(head, links)}${branch}`
      : `Found in ${commitLink(shown.firstSeen, links)} · ${latest}`;
  return {
    title: titleOf(shown),
    body: blocks(
      fitMarkdown(renderFinding(shown, links, head), TEXT_BYTES, url),
      '---',
      `${life} · ${link('Synthesis', url)}`,
      'Ironworks closes this issue when a push fixes the problem. Close it as not planned, and it is never filed again.',
      ISSUE_MARKER.write({ finding: storeFinding(finding, disclosure), history }),
    ),
  };
}

/** A title is not Markdown, but GitHub finds mentions and references in it. A joiner breaks them. */
function titleOf({ severity, title, sealed, id }: RankedFinding): string {
  const words = printable(title)
    .replace(/\s+/g, ' ')
    .replace(/[@#](?=\w)/g, '$&\u2060');
  return `[${severity}] ${words}${sealed ? ` ${id}` : ''}`.slice(0, TITLE_CHARACTERS).replace(/\p{Cs}$/u, '');
}

function fixComment(recheck: Recheck, { record, links, disclosure }: IssueWriter): string {
  const { head } = record.range;
  const { reason, evidence } = disclosure.recheck(recheck, record);
  return fitMarkdown(
    blocks(`**Fixed** in ${commitLink(head, links)}.`, prose(reason), renderEvidence(evidence, links, head)),
    TEXT_BYTES,
    links.rfd(rfdName(record)),
  );
}

function commentOnce(client: Client, number: number, event: string, text: string): Promise<void> {
  return withSecondLook(async () => {
    if ((await listOwnComments(client, number, EVENT_MARKER)).some(({ marked }) => marked === event)) return;
    const body = blocks(text, EVENT_MARKER.write(event));
    await client.octokit.rest.issues.createComment({ ...client.repo, issue_number: number, body });
  });
}
