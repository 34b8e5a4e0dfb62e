import { relative } from 'node:path';
import { groupBy } from '@ironworks/core/base/collections.js';
import { blocks, oneLine, printable } from '@ironworks/core/base/markdown.js';
import { counted, firstFew } from '@ironworks/core/base/words.js';
import { short } from '@ironworks/core/model/change.js';
import { byUrgency, type RankedFinding } from '@ironworks/core/model/finding.js';
import type { OmittedFile, SynthesisRecord } from '@ironworks/core/model/record.js';
import { totalUsage } from '@ironworks/core/model/usage.js';
import { isUrgent, shutsGate } from '@ironworks/core/model/verdict.js';
import { FindingView } from './finding-view.js';
import { type Colors, colorsFor, describeUsage, firstLines, headed } from './text.js';

const MOST_LISTED = 20;

/** A synthesis for a person at a terminal. The verdict comes last, where the eye is when the command ends. */
export function viewSynthesis(record: SynthesisRecord, root: string, rfds: readonly string[]): string {
  const colors = colorsFor(process.stdout);
  const view = new FindingView(colors, root);
  const list = (heading: string, items: readonly string[]): string =>
    headed(colors.bold(heading), firstLines(items, MOST_LISTED, 'in the synthesis'));
  const headline = (finding: RankedFinding): string => `${view.headline(finding)}  ${colors.dim(finding.id)}`;

  const inFull = record.findings.filter(isUrgent).sort(byUrgency);
  const deferred = record.findings.filter((finding) => !inFull.includes(finding));
  const fixed = record.rechecks
    .filter(({ result }) => result === 'fixed')
    .map(({ finding }) => finding.title);
  const patterns = record.patterns.map(({ title }) => title);
  const paths = rfds.map((path) => relative('.', path));
  return `\n${blocks(
    printable(record.summary),
    ...inFull.map((finding) => view.inFull(finding)),
    list('Deferred', deferred.map(headline)),
    list('Still standing from earlier reviews', record.standing.map(headline)),
    list('Fixed', fixed.map(oneLine)),
    list('Patterns', patterns.map(oneLine)),
    list('Seen by no model', record.unseen.map(oneLine)),
    list('Left out or sampled', [...groupBy(record.omitted ?? [], ({ reason }) => reason)].map(omittedLine)),
    list('Notes', notesOf(record).map(oneLine)),
    list('Requests for Discussion (RFDs)', paths),
    verdictLine(record, colors),
  )}`;
}

function omittedLine([reason, files]: [string, OmittedFile[]]): string {
  return oneLine(
    `${firstFew(
      files.map(({ path }) => path),
      5,
    )}: ${reason}`,
  );
}

function notesOf({ reviews, notes, reused }: SynthesisRecord): string[] {
  const unfinished = reused.length > 0 ? [] : reviews.filter(({ status }) => status !== 'complete');
  return [...unfinished.map(({ reviewer, status, reason }) => `${reviewer} ${status}: ${reason}`), ...notes];
}

function verdictLine(
  { verdict, status, mode, range, usage, reviews, standing }: SynthesisRecord,
  colors: Colors,
): string {
  const { bold, dim, green, red, yellow } = colors;
  const word = verdict === null ? yellow('NO VERDICT') : (verdict === 'APPROVE' ? green : red)(verdict);
  const spent = describeUsage(totalUsage([usage, ...reviews.map((review) => review.usage)]));
  // An approval is of this change alone, and must not read as an open gate.
  const earlier = standing.filter(shutsGate).length;
  const but =
    verdict === 'APPROVE' && earlier > 0 ? red(`, with ${counted(earlier, 'earlier blocker')} open`) : '';
  return `${bold(word)}${but}  ${dim([`review ${status}`, mode, short(range.head), ...spent].join(' · '))}`;
}
