export const WORD = /[\w\u0080-\uffff]+/g;
const WORD_CHARACTER = /[\w\u0080-\uffff]/;

/** The part of a name that a search for whole words can find, such as `empty` in `empty?`. */
export function searchWord(name: string): string {
  return (name.match(WORD) ?? []).reduce(
    (longest, word) => (word.length > longest.length ? word : longest),
    '',
  );
}

/** Where a whole word stands in a part of a text. */
export function positionsOf(word: string, text: string, start = 0, end = text.length): number[] {
  const positions: number[] = [];
  const part = text.slice(start, end);
  for (let at = word ? part.indexOf(word) : -1; at !== -1; at = part.indexOf(word, at + word.length)) {
    const neighbours = part.charAt(at - 1) + part.charAt(at + word.length);
    if (!WORD_CHARACTER.test(neighbours)) positions.push(start + at);
  }
  return positions;
}

/** The lower-case words of a name in any case style. */
export function wordsOfName(name: string): string[] {
  return (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? []).map((word) => word.toLowerCase());
}
