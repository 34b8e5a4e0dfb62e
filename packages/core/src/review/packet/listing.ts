import type { Definition } from '../../code/analysis.js';
import type { ChangedFile, Hunk } from '../../model/change.js';
import { escapeControls, numbered, redactedLines } from './quoting.js';

/** A line of a file or of its diff, redacted. */
export interface ListedLine {
  /** In the head. A removed line has the number of the line that follows it. */
  line: number;
  /** A `note` stands for lines that are left out. */
  kind: 'added' | 'removed' | 'context' | 'outside' | 'note';
  code: string;
}

/** One line of a listing. */
export interface Row extends Omit<ListedLine, 'code'> {
  text: string;
}

/** A changed line is never cut. A longer one goes on in the next row, so that it can be split across packets. */
const ROW_OF_CHARACTERS = /.{1,1000}/gsu;
const COMMENT_ROW = /^\d+[:+] \s*(?:\/[/*]|\*|#)/;
const LONGEST_COMMENT = 15;
const LONGEST_ENCLOSING_DEFINITION = 80;
/** Shown around a change whose definition is too long or not known. */
const NEARBY_LINES = 8;
const LONGEST_USED_DEFINITION = 25;
const MOST_USED_DEFINITIONS = 4;
/** A listing that would leave out no more lines than this shows them. */
const NEGLIGIBLE_LINES = 12;

/** The file at the head with the diff laid over it. Without its text, the hunks alone. */
export function listLines(
  file: Pick<ChangedFile, 'path' | 'oldPath' | 'hunks'>,
  before?: string,
  after?: string,
): ListedLine[] {
  const { path, oldPath = path, hunks } = file;
  const newLines = after === undefined ? null : redactedLines(after, path);
  const removes = hunks.some(({ lines }) => lines.some((line) => line.startsWith('-')));
  const oldLines = before !== undefined && removes ? redactedLines(before, oldPath) : null;
  const listed: ListedLine[] = [];
  let line = 1;
  const listUpTo = (end: number): void => {
    for (; newLines && line < end; line++)
      listed.push({ line, kind: 'outside', code: newLines[line - 1] ?? '' });
    line = end;
  };
  for (const hunk of hunks) {
    listUpTo(Math.max(hunk.newStart, 1));
    const oldSide = oldLines?.slice(Math.max(hunk.oldStart - 1, 0), hunk.oldStart - 1 + hunk.oldLines);
    const newSide = newLines?.slice(line - 1, line - 1 + hunk.newLines);
    const oldCode = (oldSide ?? sideOf(hunk, '+', path)).values();
    const newCode = (newSide ?? sideOf(hunk, '-', path)).values();
    for (const [marker] of hunk.lines) {
      const removed = marker === '+' ? '' : (oldCode.next().value ?? '');
      if (marker === '-') listed.push({ line, kind: 'removed', code: removed });
      else
        listed.push({
          line: line++,
          kind: marker === '+' ? 'added' : 'context',
          code: newCode.next().value ?? '',
        });
    }
  }
  listUpTo((newLines?.length ?? 0) + 1);
  return listed;
}

export function toRows(lines: readonly ListedLine[]): Row[] {
  return lines.flatMap(({ line, kind, code }): Row | Row[] => {
    if (kind === 'note') return { line, kind, text: `[${code}]` };
    if (kind === 'context' || kind === 'outside') return { line, kind, text: numbered(line, code) };
    return wrap(code).map((part) => ({
      line,
      kind,
      text: kind === 'added' ? `${line}+ ${part}` : `- ${part}`,
    }));
  });
}

function sideOf(hunk: Hunk, otherMarker: '+' | '-', path: string): string[] {
  const lines = hunk.lines.filter((line) => !line.startsWith(otherMarker));
  return redactedLines(lines.map((line) => `${line.slice(1)}\n`).join(''), path);
}

function wrap(code: string): string[] {
  return escapeControls(code).match(ROW_OF_CHARACTERS) ?? [''];
}

export function inHunks<Item extends ListedLine | Row>(rows: readonly Item[]): Item[] {
  return rows.filter((row) => row.kind !== 'outside');
}

/** The hunks, the definitions that they lie in, and the short definitions of this file that the new lines use. */
export function enclosingRows(rows: Row[], definitions: readonly Definition[], isSource: boolean): Row[] {
  const shown = new Uint8Array((rows.at(-1)?.line ?? 0) + 2);
  const show = (from: number, to: number): unknown => shown.fill(1, Math.max(from, 0), to + 1);
  const innermost: (Definition | undefined)[] = new Array(shown.length);
  for (const definition of definitions) {
    innermost.fill(definition, definition.line, definition.endLine + 1);
  }
  const comments = new Set(rows.filter((row) => COMMENT_ROW.test(row.text)).map((row) => row.line));
  /** The comment above a definition is its contract, and may have become false. */
  const withComment = (line: number): number => {
    let start = line;
    while (comments.has(start - 1) && line - start < LONGEST_COMMENT) start--;
    return start;
  };
  const changed = rows.filter((row) => row.kind === 'added' || row.kind === 'removed');
  for (const { line, kind } of changed) {
    const definition = innermost[line];
    // Lines removed just above a definition were no part of it.
    if (kind === 'removed' && definition?.line === line) continue;
    if (definition && definition.endLine - definition.line < LONGEST_ENCLOSING_DEFINITION) {
      show(withComment(definition.line), definition.endLine);
    } else if (definition) {
      show(withComment(definition.line), definition.line);
      show(line - NEARBY_LINES, line + NEARBY_LINES);
    } else if (isSource && definitions.length === 0) {
      show(line - NEARBY_LINES, line + NEARBY_LINES);
    }
  }
  const words = new Set(changed.flatMap((row) => (row.kind === 'added' && row.text.match(/[\w$]+/g)) || []));
  const used = definitions.filter(
    ({ name, line, endLine }) => words.has(name) && !shown[line] && endLine - line < LONGEST_USED_DEFINITION,
  );
  for (const { line, endLine } of used.slice(0, MOST_USED_DEFINITIONS)) show(withComment(line), endLine);

  const enclosing = rows.filter((row) => row.kind !== 'outside' || shown[row.line]);
  return isSource && rows.length - enclosing.length <= NEGLIGIBLE_LINES ? rows : enclosing;
}

export function renderRows(rows: readonly Row[]): string {
  return rows
    .map((row, index) => {
      const previous = rows[index - 1];
      const follows = !previous || row.line <= previous.line + (previous.kind === 'removed' ? 0 : 1);
      return follows ? row.text : `…\n${row.text}`;
    })
    .join('\n');
}
