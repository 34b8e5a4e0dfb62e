import { REDACTED, redact } from '../base/redact.js';
import { type Location, quotesWholeLines } from '../match/locate.js';
import type { ReportedFinding } from './answer.js';

const LONGEST = 2000;
/** What a decoder puts for bytes that are no UTF-8. To apply a suggestion would write it over them. */
const UNDECODED = '\ufffd';

/** People apply a suggestion with one click, so it must stand for exactly the located lines of the file. */
export function exactSuggestion(
  { quote, suggestion }: Pick<ReportedFinding, 'quote' | 'suggestion'>,
  file: readonly string[],
  { line, endLine }: Location,
): string | null {
  const quoted = file.slice(line - 1, endLine);
  const code = quoted.join('\n');
  if (!suggestion?.trim() || !quotesWholeLines(code, quote) || (code + suggestion).includes(UNDECODED))
    return null;

  const [above, below] = [file.slice(0, line - 1), file.slice(endLine)];
  const proposed = suggestion.trimEnd().split(/\r?\n/);
  const fromStart = withoutRepeat(proposed.toReversed(), quoted.toReversed(), above.toReversed()).reverse();
  const lines = withoutRepeat(fromStart, quoted, below);
  const text = lines.join('\n');
  const replacement = proposed.length > 1 || indentOf(text) !== '' ? text : indentOf(code) + text;

  const isCode =
    /\S/.test(text) && !/^(?:```|\d+[+:] )/m.test(text) && !text.includes(REDACTED) && redact(text) === text;
  const neighbours = [above.at(-1), below[0]].filter((each) => each?.trim() && !quoted.includes(each));
  const fits =
    indentOf(replacement) === indentOf(code) &&
    depthOf(replacement) === depthOf(code) &&
    !replacement.split('\n').some((each) => neighbours.includes(each));
  return isCode && fits && replacement.length <= LONGEST && replacement !== code ? replacement : null;
}

/** Cuts off the last lines where they only repeat what follows the quote, unless the quote itself ends so. */
function withoutRepeat(
  proposed: string[],
  quoted: readonly string[],
  following: readonly string[],
): string[] {
  const overlap = (lines: readonly string[]): number => {
    const startsRepeat = (_: string, start: number): boolean =>
      lines.slice(start).every((line, index) => line.trimEnd() === following[index]?.trimEnd());
    const start = lines.findIndex(startsRepeat);
    return start === -1 ? 0 : lines.length - start;
  };
  return proposed.slice(0, proposed.length - Math.max(overlap(proposed) - overlap(quoted), 0));
}

function indentOf(lines: string): string {
  return /^[ \t]*/.exec(lines)?.[0] ?? '';
}

/** How many more brackets it opens than closes. Where that changes, the code around it no longer fits. */
function depthOf(code: string): number {
  return code.split(/[([{]/).length - code.split(/[)\]}]/).length;
}
