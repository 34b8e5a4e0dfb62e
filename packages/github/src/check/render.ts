import { groupBy } from '@ironworks/core/base/collections.js';
import { blocks, bullets, code, details, link, section, text } from '@ironworks/core/base/markdown.js';
import { counted, shorten } from '@ironworks/core/base/words.js';
import { isBlocking, type RankedFinding } from '@ironworks/core/model/finding.js';
import { RFD_IN_FULL } from '@ironworks/core/model/names.js';
import type { SynthesisRecord } from '@ironworks/core/model/record.js';
import { decideVerdict, isBlocker, isUnfinished } from '@ironworks/core/model/verdict.js';
import { fitMarkdown } from '@ironworks/core/rfd/fit.js';
import { type Links, webLinks } from '@ironworks/core/rfd/links.js';
import { commitLink, findingLine } from '@ironworks/core/rfd/render-finding.js';
import { firstPaths, omittedFiles } from '@ironworks/core/rfd/render-frame.js';
import type { Judgement } from './judgement.js';
import { wayOut } from './way-out.js';

/** A check's summary and a comment both hold about 65,000. */
export const MAX_BYTES = 62_000;
/** No part may crowd out those after it. */
const BLOCKER_BYTES = 38_000;
const PART_BYTES = 4_000;
const LONGEST_TITLE = 200;
const LONGEST_REASON = 400;

/**
 * The verdict, and what else decides the conclusion. It is about all of a pull request, and else about the push.
 * An approval never heads a check that fails.
 */
export function headlineOf({ target, conclusion, state, synthesis, records, dismissed }: Judgement): string {
  const ofPush = synthesis?.record.verdict;
  const { length } = state.blockers;
  if (length > 0) {
    const verdict = target.pull ? decideVerdict(state.blockers, 'complete') : ofPush;
    const standing = `${counted(length, 'blocker')} ${length === 1 ? 'stands' : 'stand'}`;
    return verdict && verdict !== 'APPROVE' ? `${verdict}: ${standing}` : standing;
  }
  if (conclusion === 'failure')
    return ofPush === 'APPROVE' ? 'An earlier push is not reviewed' : 'Not reviewed in full';
  if (state.acceptance !== null || (target.pull && state.findings.some(isBlocker))) return 'Accepted';
  const wasReviewed =
    target.pull !== null && state.open && records.some(({ status }) => status === 'complete');
  if (conclusion === 'neutral' && !wasReviewed) return 'No review was needed';
  const isApproved = target.pull
    ? !dismissed.some(({ finding }) => isBlocking(finding.severity))
    : ofPush === 'APPROVE';
  return isApproved ? 'APPROVE' : 'No blocker stands';
}

/** The body of the check. What a push does is left to its synthesis. */
export function renderJudgement(judgement: Judgement): string {
  const { conclusion, state, synthesis, actionable } = judgement;
  const isClear = conclusion === 'success' && state.acceptance === null;
  const markdown = blocks(
    isClear && 'Complete reviews cover this code.',
    conclusion === 'neutral' &&
      'No model reviewed this push, and nothing on the branch blocks or waits for a review.',
    whatStands(judgement),
    section('### Also worth acting on', findingList(actionable, judgement)),
    acceptedPart(judgement),
    synthesis && filesNotShown(synthesis.record),
  );
  return blocks(
    fitMarkdown(markdown, MAX_BYTES, synthesis?.url ?? null),
    `<sub>${sourceLine(judgement)}</sub>`,
  );
}

/** What qualifies the result, the blockers, and the way out. */
export function whatStands(judgement: Judgement): string {
  const { conclusion, state, gaps, synthesis } = judgement;
  const unfinished = (synthesis?.record.reviews ?? [])
    .filter(isUnfinished)
    .map(
      ({ reviewer, status, reason }) =>
        `**${reviewer} ${status === 'failed' ? status : 'did not finish'}.** ${text(shorten(reason, PART_BYTES / 4))}`,
    );
  return blocks(
    listWithin([...unfinished, ...[...gaps, ...state.notes].map(text)], PART_BYTES),
    section('### Blockers', blockerList(state.blockers, judgement)),
    conclusion === 'failure' && wayOut(judgement),
  );
}

/** Links take most of a line, so a long list does without them before it leaves a blocker out. */
export function blockerList(blockers: readonly RankedFinding[], judgement: Judgement): string {
  const linked = bullets(blockers.map((finding) => lineOf(finding, linksOf(judgement))));
  if (Buffer.byteLength(linked) <= BLOCKER_BYTES) return linked;
  const plain = blockers.map((finding) => lineOf(finding, webLinks(null)));
  return listWithin(plain, BLOCKER_BYTES, `, which ${code('ironworks triage --list')} shows`);
}

export function findingList(findings: readonly RankedFinding[], judgement: Judgement): string {
  return listWithin(
    findings.map((finding) => lineOf(finding, linksOf(judgement))),
    PART_BYTES,
  );
}

/** Each acceptance with who gave it and why, over the open findings that it lets through. */
export function acceptedPart(judgement: Judgement): string {
  const { findings, acceptance } = judgement.state;
  const labelOf = (by: string | undefined, reason: string): string =>
    `**Accepted${by ? ` by ${text(by)}` : ''}:** ${text(shorten(reason, LONGEST_REASON))}`;
  const accepted = findings.filter((finding) => finding.accepted !== undefined);
  const groups = groupBy(accepted, (finding) => labelOf(finding.acceptedBy, finding.accepted ?? ''));
  const parts = [...groups].map(([label, group]) => blocks(label, findingList(group, judgement)));
  const ofGaps = acceptance !== null && parts.length === 0 && labelOf(acceptance.by, acceptance.reason);
  return fitMarkdown(blocks(ofGaps, ...parts), 2 * PART_BYTES, judgement.synthesis?.url ?? null);
}

export function dismissedPart(judgement: Judgement): string {
  const lines = judgement.dismissed.map(({ finding, by }) => {
    const reason = text(shorten(finding.dismissed ?? '', LONGEST_REASON));
    return `${lineOf(finding, linksOf(judgement))}<br>Dismissed${by ? ` by ${text(by)}` : ''}: ${reason}`;
  });
  return section('### Dismissed', listWithin(lines, PART_BYTES));
}

export function filesNotShown(files: Pick<SynthesisRecord, 'unseen' | 'omitted'>): string {
  const { unseen } = files;
  return blocks(
    details(`${counted(unseen.length, 'file')} that no model saw`, firstPaths(unseen)),
    omittedFiles(files),
  );
}

/** The judged commit, and where its whole report is. */
export function sourceLine(judgement: Judgement): string {
  const { target, synthesis } = judgement;
  const commit = commitLink(target.range.head, linksOf(judgement));
  return `As of ${commit}${synthesis ? ` · ${link(`its ${RFD_IN_FULL}`, synthesis.url)} has the details` : ''}`;
}

export function linksOf({ target }: Judgement): Links {
  return webLinks(target.repository.webUrl);
}

function lineOf(finding: RankedFinding, links: Links): string {
  const brief = { ...finding, title: shorten(finding.title, LONGEST_TITLE), accepted: undefined };
  return `${findingLine(brief, links)} · ${code(finding.id)}`;
}

/** As many items as fit, and the count of the others. */
function listWithin(items: readonly string[], bytes: number, whereTheRestIs = ''): string {
  let room = bytes;
  const shown = items.filter((item) => {
    room -= Buffer.byteLength(`- ${item}\n`);
    return room >= 0;
  });
  const rest = items.length - shown.length;
  return bullets(rest > 0 ? [...shown, `and ${rest} more${whereTheRestIs}`] : shown);
}
