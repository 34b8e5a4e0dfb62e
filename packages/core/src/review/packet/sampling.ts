import { sumOf } from '../../base/collections.js';
/*
 * Bulk is known by what it repeats. A line is left out only when the reviewer has seen lines that differ from it in
 * nothing but their values, so a `DROP` among 200,000 `INSERT`s is shown, and so is code beside a minified line.
 */

import { counted } from '../../base/words.js';
import { BULK_LENGTH } from '../../change/patch.js';
import { CODE_EXTENSIONS } from '../../model/extensions.js';
import type { PathTraits } from '../../paths/classify.js';
import { type PathParts, splitPath } from '../../paths/path-parts.js';
import type { ListedLine } from './listing.js';

/** So many lines of each shape are shown. */
const EXAMPLES = 5;
/** In characters. A shorter run of like lines is an ordinary part of a file, such as a list of settings. */
const SHORTEST_RUN = 8000;
const SHORTEST_MINIFIED_LINE = 400;
const LONGEST_TYPED_LINE = 10_000;
/** Between two marks of punctuation, on average. */
const LONGEST_MINIFIED_STRETCH = 50;
const SHOWN_OF_MINIFIED_LINE = 120;
const MINIFIED_SHARE = 0.5;
const MINIFIABLE = /^(?:[cm]?js|css|json|html)$/;

/**
 * The lines of a diff without its bulk. Null when it has none. A bundler splits its output into many small files and
 * names them for the screens that they show, so for one of those, `isChunk`, neither size nor risk decides.
 */
export function sample(
  lines: readonly ListedLine[],
  path: string,
  traits: PathTraits,
  isChunk = false,
): ListedLine[] | null {
  const parts = splitPath(path);
  const isBulk = lengthOf(lines) > BULK_LENGTH;
  const isMinified = (isChunk || (isBulk && traits.risks.length === 0)) && looksMinified(lines, parts);
  if (!isBulk && !isMinified) return null;

  const format = formatOf(parts, traits);
  const isCut = (code: string): boolean => isMinified && isPacked(code);
  const units = lines.flatMap((line) => (format === 'code' ? line : splitRecords(line)));
  const shown = foldRepeats(units, (code) => (isCut(code) ? '' : shapeOf(code, format))).map((line) => {
    const code = isCut(line.code) ? withoutMiddle(line.code.trim()) : withoutMedia(line.code);
    return code === line.code ? line : { ...line, code };
  });
  return lengthOf(shown) < lengthOf(units) ? shown : null;
}

function lengthOf(lines: readonly ListedLine[]): number {
  return sumOf(lines, ({ code }) => code.length);
}

/** People write long lines too, of prose, markup or SQL, but they leave a space after a comma or a semicolon. */
function isPacked(code: string): boolean {
  const { length } = code.trim();
  if (length < SHORTEST_MINIFIED_LINE) return false;
  const count = (pattern: RegExp): number => code.match(pattern)?.length ?? 0;
  return (
    length > LONGEST_TYPED_LINE ||
    (count(/[,;{}](?=\S)/g) - count(/[,;] /g)) * LONGEST_MINIFIED_STRETCH >= length
  );
}

/** On both sides, since a change must not hide a person's file by minifying it, or behind one long line. */
function looksMinified(lines: readonly ListedLine[], { extension }: PathParts): boolean {
  const isMostlyPacked = (side: ListedLine[]): boolean =>
    lengthOf(side.filter(({ code }) => isPacked(code))) >= lengthOf(side) * MINIFIED_SHARE;
  return (
    MINIFIABLE.test(extension) &&
    ['added', 'removed'].every((other) => isMostlyPacked(lines.filter(({ kind }) => kind !== other)))
  );
}

function withoutMiddle(code: string): string {
  const [start, end] = [code.slice(0, SHOWN_OF_MINIFIED_LINE), code.slice(-SHOWN_OF_MINIFIED_LINE)];
  return `${start} [${counted(code.length - start.length - end.length, 'minified character')} left out] ${end}`;
}

function withoutMedia(code: string): string {
  return code.replace(
    /(data:(?:image|font|audio|video)\/[\w.+-]{1,20};base64,)[\w+/=]{200}[\w+/=]*/g,
    '$1[left out]',
  );
}

/** Puts a note in place of each long run of lines whose shapes have been shown. */
function foldRepeats(lines: readonly ListedLine[], shapeOfCode: (code: string) => string): ListedLine[] {
  const counts = new Map<string, number>();
  const runs: { repeats: boolean; lines: ListedLine[] }[] = [];
  for (const line of lines) {
    const shape = `${line.kind} ${shapeOfCode(line.code)}`;
    const count = (counts.get(shape) ?? 0) + 1;
    counts.set(shape, count);
    const repeats = count > EXAMPLES;
    if (runs.at(-1)?.repeats !== repeats) runs.push({ repeats, lines: [] });
    runs.at(-1)?.lines.push(line);
  }
  return runs.flatMap(({ repeats, lines: run }) => {
    const inner = run.slice(1, -1);
    if (!repeats || lengthOf(inner) < SHORTEST_RUN) return run;
    const code = `left out: ${counted(inner.length, 'line')} like those shown, with other values`;
    return [...run.slice(0, 1), { line: run[0]?.line ?? 1, kind: 'note', code }, ...run.slice(-1)];
  });
}

/** `plain` is none of the others, nor a config or a page: a table or a list, perhaps. */
type Format = 'code' | 'sql' | 'xml' | 'plain';

function formatOf({ extension }: PathParts, { config, frontend }: PathTraits): Format {
  if (/^(?:\w*sql|ddl|dump)$/.test(extension)) return 'sql';
  if (extension === 'xml') return 'xml';
  return CODE_EXTENSIONS.has(extension) || extension === 'ipynb' || config || frontend ? 'code' : 'plain';
}

const SQL_ROW = /^\s*(?:(?:insert|replace|update|delete)\s|,?\s*\()/i;

/** A dump may hold a whole table on one line. */
function splitRecords(line: ListedLine): ListedLine[] {
  if (line.code.length < SHORTEST_RUN || !SQL_ROW.test(line.code)) return [line];
  return line.code.split(/(?<=\),)(?= ?\()/).map((code) => ({ ...line, code }));
}

const NUMBER = /\b(?:0x[\da-f]+|\d[\d.]*(?:e[-+]?\d+)?|null|true|false|none|nil)\b/gi;
/** A string that is not closed takes the rest of its line, so that no part of it is searched twice. */
const SQL_STRING = /'(?:[^'\\]+|\\.|'')*('?)/g;
const STRING = /'(?:[^'\\]+|\\.)*('?)(\s*:)?|"(?:[^"\\]+|\\.)*("?)(\s*:)?/g;

/** A line without its values where it holds nothing but data, and otherwise the line itself. */
function shapeOf(code: string, format: Format): string {
  if (format !== 'code' && SQL_ROW.test(code)) {
    // Dialects differ on where a string ends, so what may be a second statement is never taken for a value.
    const [, ...rest] = code.split(/\)\s*;/);
    if (rest.length > 1 || !/^\s*(?:--|$)/.test(rest[0] ?? '')) return code;
    return withoutNumbers(code.replace(SQL_STRING, (string, end) => (end ? '0' : string)));
  }
  // The rows of a `COPY`. No statement starts with a key.
  if (format === 'sql' && /^[\da-f-]{0,36}\d[\da-f-]{0,36}\t/.test(code))
    return `${code.split('\t').length} fields`;
  if (format === 'xml') return code.replace(/"[^"]*"|(?<=>)[^<>]*(?=<\/)/g, '0');
  if (format === 'plain') {
    const fields = code
      .trim()
      .replace(/"[^"]*"/g, '0')
      .split(/\t|[,;|](?! )/).length;
    if (fields > 2 || /^[\p{L}\p{N}+/=_.-]+$/u.test(code)) return `${fields} fields`;
  }
  const shape = withoutNumbers(
    code.replace(STRING, (string, single, key, double, doubleKey) =>
      // Keys are part of a shape, and a string may run code inside it.
      key || doubleKey || !(single || double) || /[$#]\{|\$\(|`/.test(string) ? string : '0',
    ),
  );
  const withoutKeys = shape.replace(/(?<![\w"'])(?:"[^"]*"|'[^']*'|\w+)\s*:/g, '');
  return /^[\s[\]{}(),0-]*$/.test(withoutKeys) ? shape : code;
}

/** A list of values counts as one, whatever its length. */
function withoutNumbers(code: string): string {
  return code.replace(NUMBER, '0').replace(/-?0(?:, ?-?0)*/g, '0');
}
