import type { Range } from 'web-tree-sitter';
import type { Language } from './language.js';

/** The line, or with a lone brace the two lines, before the body of a function or a statement. */
const HEADS: Partial<Record<Language['family'], RegExp>> = {
  python: /^\s*(async )?def .*:\s*$/,
  ruby: /^\s*def [^=]*$|\bdo( \|.*\|)?\s*$/,
};
const BRACED_HEAD = /(\)|=>)[^(){}=;]*\{\s*$/;
const TYPE_HEAD = /\b(class|record|struct|enum|trait|impl|mod|namespace)\b/;

function indentOf(line: string): number {
  return line.search(/\S/);
}

/**
 * The parts of a text that are left without the bodies that hold none of the positions, judged by indentation.
 * Most of a long file has no bearing on a few uses of a name, and parsing is what the search spends its time on.
 */
export function excerptAround(text: string, positions: number[], language: Language): Range[] {
  const lines = text.split('\n');
  const starts = [0];
  for (const line of lines) starts.push((starts.at(-1) ?? 0) + line.length + 1);
  const startOf = (row: number): number => Math.min(starts[row] ?? text.length, text.length);
  const range = (first: number, end: number): Range => ({
    startIndex: startOf(first),
    endIndex: startOf(end),
    startPosition: { row: first, column: 0 },
    endPosition: { row: end, column: 0 },
  });

  const ahead = positions.toSorted((a, b) => b - a);
  const ranges: Range[] = [];
  let kept = 0;
  for (let row = 0; row < lines.length; row++) {
    const line = lines[row] ?? '';
    const head = line.trim() === '{' ? `${lines[row - 1]}${line}` : line;
    if (head.length > 300 || !(HEADS[language.family] ?? BRACED_HEAD).test(head) || TYPE_HEAD.test(head))
      continue;
    // A constructor tells the types of fields.
    if (language.constructorName && head.includes(language.constructorName)) continue;
    while ((ahead.at(-1) ?? Infinity) < startOf(row + 1)) ahead.pop();
    const next = ahead.at(-1) ?? Infinity;
    const isInside = (other: string): boolean => indentOf(other) === -1 || indentOf(other) > indentOf(line);
    let end = row + 1;
    while (end < lines.length && startOf(end) <= next && isInside(lines[end] ?? '')) end++;
    // A short body costs little, and may show what a helper returns.
    if (startOf(end) > next || end - row < 6) continue;
    ranges.push(range(kept, row + 1));
    kept = end;
    row = end - 1;
  }
  return [...ranges, range(kept, lines.length)];
}
