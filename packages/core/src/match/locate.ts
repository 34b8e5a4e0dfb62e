import { lastAtOrBefore } from '../base/collections.js';
import { cellLines, lineInFile, lineInSource, sourceOf } from '../base/notebook.js';
import { REDACTED, redact } from '../base/redact.js';
import { isReference } from '../base/secrets/values.js';

export interface Location {
  line: number;
  endLine: number;
}

interface Place extends Location {
  /** One for each mark of redaction in the quote. */
  values: string[];
}

const WORD = /[\p{L}\p{N}_]/u;
/** `12+ ` and `12: ` from a packet, and what `cat -n`, `grep -n` and the agents' own tools print. */
const LINE_NUMBER = /^\s*\d+(?:\s?[+:|→-]|\t|\s|$)/;
const ELLIPSIS = /^\s*(?:\/\/|#)?\s*(?:\.\.\.|…)\s*$/;
/** How far apart the parts of a quote with an ellipsis may lie. */
const MAX_GAP_LINES = 60;
const LONGEST_VALUE = 4096;

/**
 * Finds the lines that a model quoted, whatever it did to the whitespace and whichever prefixes it copied along.
 * A mark of redaction stands for any value on its line. Of several places, the one nearest to `nearLine` wins.
 */
export function locateQuote(text: string, quote: string, nearLine: number | null): Location | null {
  return quoteFinder(text)(quote, nearLine);
}

export type QuoteFinder = (quote: string, nearLine: number | null) => Location | null;

/** `locateQuote` for many quotes in one text. */
export function quoteFinder(text: string): QuoteFinder {
  const inText = plainFinder(text);
  const cells = cellLines(text);
  if (cells === null) return inText;
  // Reviewers are shown a notebook's cells without the JSON around them, under the numbers of the file's lines.
  const inCells = plainFinder(sourceOf(cells));
  return (quote, nearLine) => {
    const found = inCells(quote, lineInSource(cells, nearLine));
    return found
      ? { line: lineInFile(cells, found.line), endLine: lineInFile(cells, found.endLine) }
      : inText(quote, nearLine);
  };
}

function plainFinder(text: string): QuoteFinder {
  const source = new SqueezedText(text);
  let hidden: SqueezedText | undefined;
  const redacted = (): SqueezedText => {
    hidden ??= new SqueezedText(redact(text));
    return hidden;
  };
  return (quote, nearLine) => {
    // A quote that is all marks, or was cut inside one, is found only in redacted text, which has the same lines.
    const found = search(source, quote, nearLine) ?? search(redacted(), redact(quote), nearLine);
    return found && { line: found.line, endLine: found.endLine };
  };
}

/** What stands in the text where the quote has marks of redaction. */
export function valuesBehind(text: string, quote: string, nearLine: number | null): string[] {
  return search(new SqueezedText(text), quote, nearLine)?.values ?? [];
}

/** Whether the quote is these lines in whole, with nothing left out or over. */
export function quotesWholeLines(lines: string, quote: string): boolean {
  return readings(quote).some((reading) => squeeze(reading.join('\n')) === squeeze(lines));
}

function search(source: SqueezedText, quote: string, nearLine: number | null): Place | null {
  for (const reading of readings(quote)) {
    const whole = source.find(reading.join('\n'));
    const places = whole.length > 0 ? whole : findAcrossEllipses(source, reading);
    if (places.length > 0) return nearest(places, nearLine ?? 0);
  }
  return null;
}

/** The lines that the model may have meant, most literal first. */
function readings(quote: string): string[][] {
  const literal = quote.split('\n');
  const unfenced = quote
    .replace(/^\s*```.*\n/, '')
    .replace(/^`+|(?<!`)`+\s*$/g, '')
    .split('\n');
  const withoutRemoved = unfenced.filter((line) => !/^(?:-|@@)/.test(line));
  return [
    literal,
    unfenced,
    withoutRemoved.map((line) => line.replace(/^\+/, '')),
    withoutRemoved.map((line) => line.replace(LINE_NUMBER, '')),
  ];
}

function findAcrossEllipses(source: SqueezedText, lines: string[]): Place[] {
  const [first = [], ...rest] = lines
    .map((line) => (ELLIPSIS.test(line) ? '\0' : line))
    .join('\n')
    .split('\0')
    .filter((part) => WORD.test(part))
    .map((part) => source.find(part));
  return rest.reduce(extend, first);
}

/** Each start grows to the next place after it. Both lists are in order, so one walk serves. */
function extend(starts: Place[], places: Place[]): Place[] {
  let next = 0;
  return starts.flatMap((start) => {
    while ((places[next]?.line ?? Infinity) <= start.endLine) next++;
    const end = places[next];
    return end && end.line - start.endLine <= MAX_GAP_LINES
      ? [{ line: start.line, endLine: end.endLine, values: [...start.values, ...end.values] }]
      : [];
  });
}

function nearest(places: Place[], line: number): Place {
  const distance = (place: Place): number => Math.max(place.line - line, line - place.endLine, 0);
  return places.reduce((best, place) => (distance(place) < distance(best) ? place : best));
}

/** Whitespace stays only where it parts two words. */
function squeeze(text: string): string {
  return text
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/(?<![\p{L}\p{N}_]) | (?![\p{L}\p{N}_])/gu, '');
}

function joinsWords(before: string | undefined, after: string | undefined): boolean {
  return WORD.test(before ?? '') && WORD.test(after ?? '');
}

class SqueezedText {
  private readonly text: string;
  /** The offset after each line. */
  private readonly lineEnds: number[] = [];

  constructor(original: string) {
    let length = 0;
    let lastCharacter: string | undefined;
    const lines = original.split('\n').map((line) => {
      const squeezed = squeeze(line);
      const spaced = joinsWords(lastCharacter, squeezed[0]) ? ` ${squeezed}` : squeezed;
      lastCharacter = squeezed.at(-1) ?? lastCharacter;
      length += spaced.length;
      this.lineEnds.push(length);
      return spaced;
    });
    this.text = lines.join('');
  }

  /** Every place, in order. `count = 1` is not found in `discount = 10`, and bare punctuation nowhere. */
  find(quote: string): Place[] {
    const needle = squeeze(quote);
    if (!WORD.test(needle)) return [];
    const exact = this.findExactly(needle);
    return exact.length === 0 && needle.includes(REDACTED)
      ? this.findAroundMarks(needle.split(REDACTED))
      : exact;
  }

  private findExactly(needle: string): Place[] {
    const places: Place[] = [];
    for (let start = this.text.indexOf(needle); start !== -1; ) {
      const end = start + needle.length;
      const isWhole =
        !joinsWords(this.text[start - 1], needle[0]) && !joinsWords(needle.at(-1), this.text[end]);
      if (isWhole) places.push({ line: this.lineOf(start), endLine: this.lineOf(end - 1), values: [] });
      start = this.text.indexOf(needle, isWhole ? end : start + 1);
    }
    return places;
  }

  /** Each part after the first is taken where it next occurs, and what lies before it must be a value on one line. */
  private findAroundMarks([first = '', ...rest]: string[]): Place[] {
    if (!WORD.test(first + rest.join(''))) return [];
    // Starts only move on, so no part is looked for twice in one stretch of text.
    const nextAt = rest.map(() => -1);
    const placeAt = (start: number): Place[] => {
      const values: string[] = [];
      let end = start + first.length;
      for (const [index, part] of rest.entries()) {
        const lineEnd = this.lineEnds[this.lineOf(end) - 1] ?? end;
        if (part !== '' && (nextAt[index] as number) <= end) nextAt[index] = this.indexOf(part, end + 1);
        const at = part === '' ? lineEnd : (nextAt[index] as number);
        if (at > lineEnd || at - end > LONGEST_VALUE) return [];
        const value = this.text.slice(end, at).trim();
        if (isReference(value)) return [];
        values.push(value);
        end = at + part.length;
      }
      return [{ line: this.lineOf(start), endLine: this.lineOf(end - 1), values }];
    };
    if (first === '') return [0, ...this.lineEnds].flatMap(placeAt);
    const places: Place[] = [];
    for (
      let start = this.indexOf(first, 0);
      start !== Infinity;
      start = this.indexOf(first, start + first.length)
    ) {
      if (!joinsWords(this.text[start - 1], first[0])) places.push(...placeAt(start));
    }
    return places;
  }

  private indexOf(part: string, from: number): number {
    const index = this.text.indexOf(part, from);
    return index === -1 ? Infinity : index;
  }

  private lineOf(offset: number): number {
    // After the lines that end at or before it, and counted from 1.
    return lastAtOrBefore(this.lineEnds, offset, (end) => end) + 2;
  }
}
