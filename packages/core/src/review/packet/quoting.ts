import { redact } from '../../base/redact.js';
import { shorten } from '../../base/words.js';

/*
 * A packet's own structure is the headings that start a line. Every line of a repository's text gets a
 * prefix and keeps no character that could start another line, so no content can pass for structure.
 */

const CONTROL = /(?!\t)[\p{Cc}\u2028\u2029]/gu;
const BYTES_PER_TOKEN = 4;

/** An estimate that needs no vendor's tokenizer. */
export function tokensIn(text: string): number {
  return Buffer.byteLength(text) / BYTES_PER_TOKEN;
}

/** For a path, a name or a line that is redacted already. */
export function escapeControls(text: string): string {
  return text.replace(CONTROL, (character) => `\\u{${character.charCodeAt(0).toString(16)}}`);
}

/** Whole texts are redacted, since a secret may span lines and an excerpt may start inside it. */
export function redactedLines(text: string, path?: string): string[] {
  if (text === '') return [];
  return redact(text, path)
    .replace(/\r?\n$/, '')
    .split(/\r?\n/);
}

/** Prose, without its empty lines, and marked where it is cut. */
export function quoted(text: string, characters = Infinity): string {
  const lines = redactedLines(text).filter((line) => line.trim() !== '');
  return shorten(lines.join('\n'), characters)
    .split('\n')
    .map((line) => `> ${escapeControls(line)}`)
    .join('\n');
}

const LONGEST_CONTEXT_LINE = 300;

/** A line of code that the change leaves as it is. */
export function numbered(line: number, code: string): string {
  return `${line}: ${escapeControls(shorten(code, LONGEST_CONTEXT_LINE))}`.trimEnd();
}

export function excerpt(lines: readonly string[], from: number, to: number): string {
  const first = Math.max(from, 1);
  return lines
    .slice(first - 1, to)
    .map((code, index) => numbered(first + index, code))
    .join('\n');
}

/** The first few, and how many more there are. */
export function someOf(items: readonly string[], most: number, separator = ', '): string {
  const rest = items.length > most ? [`and ${items.length - most} more`] : [];
  return [...items.slice(0, most).map(escapeControls), ...rest].join(separator);
}
