import { redact } from '../base/redact.js';

export interface Location {
  line: number;
  endLine: number;
}

const WORD = /[\p{L}\p{N}_]/u;
/** `12+ ` and `12: ` from a packet, and what `cat -n`, `grep -n` and the agents' own tools print. */
const LINE_NUMBER = /^\s*\d+(?:\s?[+:|→-]|\t|\s|$)/;
const ELLIPSIS = /^\s*(?:\/\/|#)?\s*(?:\.\.\.|…)\s*$/;
/** How far apart the parts of a quote with an ellipsis may lie. */
const MAX_GAP_LINES = 60;

/**
 * Finds the lines that a model quoted, whatever it did to the whitespace and whichever prefixes it copied along.
 * Of several places, the one nearest to `nearLine` wins.
 */
export function locateQuote(text: string, quote: string, nearLine: number | null): Location | null {
  return quoteFinder(text)(quote, nearLine);
}

export type QuoteFinder = (quote: string, nearLine: number | null) => Location | null;

/** `locateQuote` for many quotes in one text. */
export function quoteFinder(text: string): QuoteFinder {
  const source = new SqueezedText(text);
  let redacted: SqueezedText | undefined;
  return (quote, nearLine) => {
    const found = search(source, quote, nearLine);
    if (found !== null) return found;
    // Models see redacted code, and redaction keeps the line numbers.
    redacted ??= new SqueezedText(redact(text));
    return search(redacted, redact(quote), nearLine);
  };
}

/** Whether the quote is these lines in whole, with nothing left out or over. */
export function quotesWholeLines(lines: string, quote: string): boolean {
  return readings(quote).some((reading) => squeeze(reading.join('\n')) === squeeze(lines));
}

function search(source: SqueezedText, quote: string, nearLine: number | null): Location | null {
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

function findAcrossEllipses(source: SqueezedText, lines: string[]): Location[] {
  const [first = [], ...rest] = lines
    .map((line) => (ELLIPSIS.test(line) ? '\0' : line))
    .join('\n')
    .split('\0')
    .filter((part) => WORD.test(part))
    .map((part) => source.find(part));
  return rest.reduce(extend, first);
}

/** Each start grows to the next place after it. Both lists are in order, so one walk serves. */
function extend(starts: Location[], places: Location[]): Location[] {
  let next = 0;
  return starts.flatMap((start) => {
    while ((places[next]?.line ?? Infinity) <= start.endLine) next++;
    const end = places[next];
    return end && end.line - start.endLine <= MAX_GAP_LINES ? [{ ...start, endLine: end.endLine }] : [];
  });
}

function nearest(places: Location[], line: number): Location {
  const distance = (place: Location): number => Math.max(place.line - line, line - place.endLine, 0);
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
  find(quote: string): Location[] {
    const needle = squeeze(quote);
    if (!WORD.test(needle)) return [];
    const places: Location[] = [];
    let line = 0;
    const lineOf = (offset: number): number => {
      while ((this.lineEnds[line] ?? Infinity) <= offset) line++;
      return line + 1;
    };
    for (let start = this.text.indexOf(needle); start !== -1; ) {
      const end = start + needle.length;
      const isWhole =
        !joinsWords(this.text[start - 1], needle[0]) && !joinsWords(needle.at(-1), this.text[end]);
      if (isWhole) places.push({ line: lineOf(start), endLine: lineOf(end - 1) });
      start = this.text.indexOf(needle, isWhole ? end : start + 1);
    }
    return places;
  }
}
