import { groupBy } from '../base/collections.js';
import { blocks, bullets, code, details, fence, text } from '../base/markdown.js';
import { capitalized, counted, durationOf, shorten } from '../base/words.js';
import { short } from '../model/change.js';
import { RFD_IN_FULL } from '../model/names.js';
import type { RfdRecord, Status, SynthesisRecord } from '../model/record.js';
import { costText, tokenCounts, type Usage } from '../model/usage.js';
import { isUnfinished } from '../model/verdict.js';
import type { Links } from './links.js';
import { commitLink } from './render-finding.js';

const UNSEEN_SHOWN_UNFOLDED = 20;
const MOST_FILES_NAMED = 60;
const LONGEST_PATH = 200;

const STATUS_WARNINGS: Record<Status, string> = {
  complete: '',
  incomplete: 'This review is incomplete, so it approves nothing.',
  failed: 'This review failed: no model finished reading the change.',
  skipped: 'This review was skipped, which is not an approval.',
};

/** The title, the result in one line, and what qualifies it. */
export function opening(title: string, record: RfdRecord, counts: string, links: Links): string {
  const { range, branch, status, verdict, mode } = record;
  const warning = STATUS_WARNINGS[status];
  const unfinished = (record.kind === 'synthesis' ? record.reviews : [])
    .filter(isUnfinished)
    .map((review) => `**${review.reviewer} ${review.status}.** ${text(review.reason)}`.trim());
  const notes = bullets([...unfinished, ...record.notes.map(text)]);
  return blocks(
    `# ${title} of ${short(range.head)}${record.subject.trim() && `: ${text(record.subject)}`}`,
    [`**${verdict ?? 'No verdict'}**`, counts, `status **${status}**`].filter(Boolean).join(' · '),
    [
      range.base === null
        ? `Up to ${commitLink(range.head, links)}`
        : `From ${commitLink(range.base, links)} to ${commitLink(range.head, links)}`,
      branch !== null && ` on ${code(branch)}`,
      ` · ${record.date.slice(0, 10)} · ${mode}`,
      record.kind === 'synthesis' && ` · a ${RFD_IN_FULL}`,
    ]
      .filter(Boolean)
      .join(''),
    warning ? alert('WARNING', blocks(warning, notes)) : notes && alert('NOTE', notes),
  );
}

export function unseenFiles(files: readonly { path: string; reason?: string }[]): string {
  if (files.length === 0) return '';
  const list = bullets(files.map(({ path, reason }) => `${code(path)}${reason ? `: ${text(reason)}` : ''}`));
  return blocks(
    `**No model saw ${files.length === 1 ? 'this file' : `these ${counted(files.length, 'file')}`}:**`,
    files.length > UNSEEN_SHOWN_UNFOLDED ? details('Their names', list) : list,
  );
}

/** What reviewers were not shown by design, folded, with the first files for each reason. */
export function omittedFiles({ omitted = [] }: Pick<SynthesisRecord, 'omitted'>): string {
  const groups = [...groupBy(omitted, ({ reason }) => reason)];
  const most = Math.ceil(MOST_FILES_NAMED / groups.length);
  const lists = groups.map(([reason, files]) =>
    blocks(
      `${text(capitalized(reason))}:`,
      firstPaths(
        files.map(({ path }) => path),
        most,
      ),
    ),
  );
  return details(
    `${counted(omitted.length, 'file')} left out of the review, in whole or in part`,
    blocks(...lists),
  );
}

/** A list that fits in a comment, however many the paths are and however long. */
export function firstPaths(paths: readonly string[], most = MOST_FILES_NAMED): string {
  const rest = paths.length > most ? [`and ${counted(paths.length - most, 'more file')}`] : [];
  return bullets([...paths.slice(0, most).map((path) => code(shorten(path, LONGEST_PATH))), ...rest]);
}

export function testEvidence({ testEvidence: evidence, range }: RfdRecord, links: Links): string {
  if (evidence === undefined) return '';
  const commit = commitLink(evidence.sha, links);
  const remark = evidence.sha === range.head ? '' : ', which is **not the reviewed commit**';
  return blocks(
    `**Test run:** ${code(evidence.name)}, saved at ${commit}${remark}.`,
    evidence.excerpt.trim() && details('The end of its output', fence(evidence.excerpt.trimEnd())),
  );
}

/** Why this mode, and why this range. */
export function routing({ routeReasons, range }: RfdRecord): string {
  return bullets([...routeReasons.map(text), range.reason && `Range: ${text(range.reason)}`].filter(Boolean));
}

/** Tokens, cost and time. Null where no model ran. */
export function usageCells(usage: Usage): [string, string, string] | null {
  if (usage.inputTokens + usage.outputTokens === 0 && !usage.costUsd) return null;
  return [tokenCounts(usage), costText(usage) ?? 'not reported', durationOf(usage.seconds)];
}

/** Empty where the record does not say. */
export function modelsUsed({ models = [] }: Usage): string {
  return models.map(({ name, effort }) => `${code(name)} at ${text(effort)} effort`).join(', ');
}

export function closing({ verdict, status, range }: RfdRecord): string {
  return blocks(
    '---',
    `**VERDICT: ${verdict ?? 'none'}**${status === 'complete' ? '' : ` (status: ${status})`}`,
    `verdict_sha: ${range.head}`,
  );
}

function alert(kind: 'NOTE' | 'WARNING', body: string): string {
  return `[!${kind}]\n${body}`.replace(/^/gm, '> ').replace(/ $/gm, '');
}
