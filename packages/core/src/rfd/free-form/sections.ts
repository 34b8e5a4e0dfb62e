import {
  type Block,
  type Heading,
  leadingLines,
  lineOf,
  type Part,
  readParts,
  textOfLine,
} from './blocks.js';
import { fieldNamed, readLabel } from './fields.js';
import { isAllBold, plain, readHeadline, saysNothingFound } from './headline.js';

export interface FreeFormSection {
  level: number;
  heading: string;
  /** Those before the first subsection. */
  blocks: Block[];
  sections: FreeFormSection[];
}

type Piece = Block | Heading;

const FINDINGS_HEADING =
  /^(?:[\w-]+ ){0,2}(?:findings?|issues|concerns|problems|bugs|defects)(?: (?:found|identified|by \w+|(?:and|&) \w+))?(?: ?\([^()]*\)|(?::| [-–—]) \d+(?:,? \w+)*)?:?$/i;
const CHECKS_NAME =
  /(?:what (?:i|we|was) |(?:areas|files|things) )?(?:checked|reviewed|verified)|checks performed|checklist/;
const CHECKS_HEADING = new RegExp(`^(?:${CHECKS_NAME.source}):?$`, 'i');
const ASIDE_NAMES = [
  /(?:executive )?summary|overview|conclusion|verdict|recommend\w+(?: actions?)?|next steps|test (?:plan|notes)/,
  /risk assessment|cross-repo.*|notes?|scope|strengths|positives|positive \w+|what (?:is|looks|went) (?:good|well)/,
  CHECKS_NAME,
  /known (?:bugs|defects)/,
  /(?:resolved|fixed|previous|earlier|rejected|dismissed) (?:findings|issues|bugs).*|(?:issues|bugs) (?:fixed|resolved)/,
];
const ASIDE_HEADING = new RegExp(`^(?:${ASIDE_NAMES.map(({ source }) => source).join('|')}):?$`, 'i');
/** The name of the section, and on the same line all that it holds. */
const FINDINGS_AND_TEXT = /^(findings|issues)(?::| [-–—]) (.+)$/i;
/** After the first section of findings, such a line is a part of one of them, or its title. */
const LABEL =
  /^(?:recommendation|recommended action|note|(?!critical|major|minor|other)(?:[\w-]+ ){0,2}(?:issues|problems|concerns|bugs|defects)(?<!fixed \w+)):?$/i;
/** And this one is, where more findings follow. */
const LABEL_OR_SECTION = /^(?:summary|recommend\w+|notes|scope|checked|verified|checklist):?$/i;
/** That of the sections below a document's title. */
const SECTION_LEVEL = 2;
const LONGEST_UNDERLINED = 100;

/** Reads a document as nested sections, under one that has no heading. */
export function readSections(text: string): FreeFormSection {
  const root: FreeFormSection = { level: 0, heading: '', blocks: [], sections: [] };
  const open = [root];
  for (const part of withHeadings(readParts(text))) {
    if (part.type !== 'heading') {
      open.at(-1)?.blocks.push(part);
      continue;
    }
    const section = { level: part.level, heading: part.text, blocks: [], sections: [] };
    while ((open.at(-1)?.level ?? 0) >= part.level) open.pop();
    open.at(-1)?.sections.push(section);
    open.push(section);
  }
  return root;
}

export function namesFindings(title: string): boolean {
  return FINDINGS_HEADING.test(title) && !namesAside(title) && !saysNothingFound(title);
}

/** Such a section may speak of findings, but reports none. */
export function namesAside(title: string): boolean {
  return ASIDE_HEADING.test(title);
}

export function namesChecks(title: string): boolean {
  return CHECKS_HEADING.test(title);
}

/** Makes headings of the lines that serve as such: underlined ones, and names of sections in bold or plain words. */
function withHeadings(parts: readonly Part[]): Piece[] {
  const pieces = withUnderlined(parts);
  if (pieces.some((piece) => piece.type === 'heading' && namesFindings(readHeadline(piece.text).title))) {
    return pieces;
  }
  return withNamedSections(pieces.flatMap(splitAtNone));
}

function withUnderlined(parts: readonly Part[]): Piece[] {
  const pieces: Piece[] = [];
  const marks = parts.filter(({ type }) => type === 'heading' || type === 'underline');
  const isFinding = (part: Part | undefined): boolean =>
    part?.type === 'heading' && part.level > SECTION_LEVEL;
  // A heading between two findings would end their section.
  const amongFindings = new Set(
    marks.filter((_, at) => isFinding(marks[at - 1]) && isFinding(marks[at + 1])),
  );
  for (const part of parts) {
    const text = textOfLine(pieces.at(-1));
    if (part.type !== 'underline') pieces.push(part);
    else if (
      isUnderlined(text, part.marks) &&
      (!amongFindings.has(part) || namesFindings(readHeadline(text).title))
    ) {
      pieces.splice(-1, 1, { type: 'heading', level: part.marks.startsWith('=') ? 1 : SECTION_LEVEL, text });
    }
  }
  return pieces;
}

/** Dashes below a finding's last line are meant as a rule. An underline is about as long as its words. */
function isUnderlined(text: string, marks: string): boolean {
  if (text === '' || text.length > LONGEST_UNDERLINED) return false;
  const { title } = readHeadline(text);
  if (marks.startsWith('=') || namesFindings(title) || namesAside(title)) return true;
  return Math.abs(marks.length - text.length) <= 2 && !text.endsWith('.') && readLabel(text) === undefined;
}

/** "Findings: none" is a section in one line. */
function splitAtNone(piece: Piece): Piece[] {
  if (piece.type !== 'line' && piece.type !== 'heading') return [piece];
  const [, name = '', rest = ''] = FINDINGS_AND_TEXT.exec(plain(piece.text)) ?? [];
  return saysNothingFound(rest) ? [{ ...piece, text: `**${name}**` }, lineOf(rest)] : [piece];
}

function withNamedSections(pieces: Piece[]): Piece[] {
  const first = pieces.findIndex((piece) => opensFindings(piece) || isFindingHeading(piece));
  if (!opensFindings(pieces[first])) return pieces;
  const lastFinding = pieces.findLastIndex(startsFinding);
  // They stand beside a summary that has a heading, and not inside it.
  const isAside = (piece: Piece): piece is Heading =>
    piece.type === 'heading' && namesAside(readHeadline(piece.text).title);
  const level = Math.min(SECTION_LEVEL, pieces.find(isAside)?.level ?? SECTION_LEVEL);
  return pieces.map((piece, index) => {
    const name = sectionName(piece);
    const isLabel =
      index > first && (LABEL.test(name) || (index < lastFinding && LABEL_OR_SECTION.test(name)));
    const isHeading = !isLabel && (namesAside(name) || opensFindings(piece));
    return isHeading ? { type: 'heading', level, text: textOfLine(piece) } : piece;
  });
}

/** The words of an unrated line that is set off as a name: in bold, in capitals, or as a word on its own. */
function sectionName(piece: Piece | undefined): string {
  const text = textOfLine(piece);
  if (!isAllBold(text) && !/^(?:[A-Z ]+|[A-Z][a-z]+(?: [Aa]ctions)?):?$/.test(text)) return '';
  const { title, severity, groupSeverity } = readHeadline(text);
  if (groupSeverity !== undefined) return plain(text);
  return severity === undefined ? title : '';
}

function opensFindings(piece: Piece | undefined): boolean {
  const name = sectionName(piece);
  return namesFindings(name) && fieldNamed(name) === undefined;
}

function isFindingHeading(piece: Piece): boolean {
  if (piece.type !== 'heading') return false;
  const { severity, groupSeverity } = readHeadline(piece.text);
  return (severity ?? groupSeverity) !== undefined;
}

function startsFinding(piece: Piece): boolean {
  if (piece.type === 'heading') return piece.level > SECTION_LEVEL;
  return leadingLines([piece]).some((line) => {
    const { severity, groupSeverity, numbered } = readHeadline(line);
    return (severity ?? groupSeverity) !== undefined || numbered || readLabel(line)?.field === 'severity';
  });
}
