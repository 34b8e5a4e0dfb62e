import type { Finding, Severity } from '../../model/finding.js';
import { REVIEWERS, type Reviewer } from '../../model/mode.js';
import type { RfdName } from '../../model/names.js';
import { type Block, lineOf } from './blocks.js';
import { inferClass } from './classes.js';
import { Fields, readLabel } from './fields.js';
import type { Rating } from './headline.js';
import { type Headline, plain, ratingIn, readHeadline, takeRating } from './headline.js';
import { type CitedPlace, citedPlace, readPlace, takePlace, withLines } from './place.js';

/** The part of a document that tells of one finding. */
export interface FreeFormEntry {
  /** Empty where the finding has none, and its first sentence has to serve. */
  title: string;
  /** From its headline, or else from the section around it. */
  severity: Rating | undefined;
  place?: CitedPlace;
  blocks: Block[];
}

const LONGEST_SENTENCE_TITLE = 200;
/** A class is told by how a finding begins; further down, any subject may come up in passing. */
const CLASS_TEXT_LENGTH = 200;
const BOLD_OPENING = /^(?:\*\*\d+[.)]\*\* )?\*\*.+?\*\*(?: \([^()]*\))?/;
const FULL_STOP = /(?<!\b(?:e\.g|i\.e|vs|etc))\.(?: |$)/;

/** Undefined where the entry reports no problem. `author` wrote the RFD; a synthesis says who found each finding. */
export function readFinding(
  entry: FreeFormEntry,
  author: RfdName['author'],
): (Omit<Finding, 'sources'> & { reviewers: Reviewer[] }) | undefined {
  const fields = new Fields(entry.blocks);
  const headline = takePlace(entry.title || fields.text('title'));
  const failure = fields.text('failure');
  const title = headline.words || firstSentence(failure);
  const severity = ratingOf(entry) ?? 'medium';
  if (title === '' || severity === 'none') return undefined;
  const stated = fields.lines('place');
  const place =
    stated.map(readPlace).find(Boolean) ??
    entry.place ??
    headline.place ??
    (stated.length > 0 ? undefined : citedPlace(`${title} ${failure}`));
  const { path, line, endLine } = place?.line
    ? place
    : withLines(place?.path ?? null, place ? fields.text('line') : '');
  return {
    severity,
    class: inferClass([
      fields.text('class').replaceAll('_', ' '),
      title,
      failure.slice(0, CLASS_TEXT_LENGTH),
    ]),
    title,
    path,
    line,
    endLine,
    quote: fields.quote,
    failure,
    fix: fields.text('fix'),
    suggestion: null,
    reviewers: author === 'forge' ? reviewersIn(fields.text('sources')) : [author],
  };
}

/** A severity field counts for more than a severity in the headline. */
export function ratingOf({ severity, blocks }: FreeFormEntry): Rating | undefined {
  return severity === 'none' ? severity : (ratingIn(new Fields(blocks).text('severity')) ?? severity);
}

function reviewersIn(text: string): Reviewer[] {
  const words = text.toLowerCase();
  return REVIEWERS.filter((reviewer) => words.includes(reviewer) || words.includes('both'));
}

/** A list item or a paragraph runs its title into its text: "**Title** (High) - `a.ts:3` - how it fails". */
export function runInEntry(blocks: readonly Block[], groupSeverity: Severity | undefined): FreeFormEntry {
  const lines: string[] = [];
  for (const block of blocks) {
    if (block.type !== 'line' || (lines.length > 0 && readLabel(block.text))) break;
    lines.push(block.text);
  }
  const text = lines.join(' ');
  const field = readLabel(text)?.field;
  if (field !== undefined && readHeadline(text).severity === undefined) {
    return { title: '', severity: groupSeverity, blocks: [...blocks] };
  }
  const { title, severity, rest, place } = splitAtBoldTitle(lines) ?? splitAtFullStop(text);
  const details = takePlace(rest.replace(/^[\s.:–—-]+/, ''));
  return {
    title,
    severity: severity ?? groupSeverity,
    place: place ?? details.place,
    blocks: [lineOf(`Details: ${details.words}`), ...blocks.slice(lines.length)],
  };
}

interface RunIn extends Pick<Headline, 'title' | 'severity'> {
  place: CitedPlace | undefined;
  rest: string;
}

/** Undefined where the bold part is only a severity or a place. */
function splitAtBoldTitle(lines: readonly string[]): RunIn | undefined {
  const text = lines.join(' ');
  const bold = BOLD_OPENING.exec(text)?.[0] ?? '';
  const { title, severity } = readHeadline(bold);
  const { words, place } = takePlace(title);
  if (words === '') return undefined;
  // A rating may end with its line, where nothing else parts it from the text.
  const lineEnd = Math.max(bold.length, lines[0]?.length ?? 0);
  const after = takeRating(text.slice(bold.length, lineEnd).replaceAll('**', ''));
  return {
    title: words.replace(/[.:]$/, ''),
    severity: after.isStated ? after.severity : (severity ?? after.severity),
    place,
    rest: plain(after.severity ? after.rest + text.slice(lineEnd) : text.slice(bold.length)),
  };
}

function splitAtFullStop(text: string): RunIn {
  const { title: all, severity } = readHeadline(text);
  const { words, place } = takePlace(all);
  const title = firstSentence(words);
  return { title, severity, place, rest: words.slice(title.length) };
}

function firstSentence(text: string): string {
  const start = text.slice(0, LONGEST_SENTENCE_TITLE);
  const end = start.search(FULL_STOP);
  if (end !== -1) return start.slice(0, end);
  return start === text ? text : start.replace(/ \S*$/, '');
}
