import { append } from '../base/group-by.js';
import type { Finding } from '../model/finding.js';
import { lengthOf } from './term-index.js';
import { type TermReader, type Terms, wordsOf } from './terms.js';

const OPENING_CHARACTERS = 80;
const LEAST_SIMILARITY = 0.15;

/**
 * Picks the few findings of a long history that are worth reading in full, by their first words alone. It numbers
 * the words and keeps all openings in one list, which costs one lookup for each word and little memory.
 */
export class Sieve<T extends Finding> {
  private readonly byTerm = new Map<string, { word: number; weight: number }[]>();
  /** What each word adds to the squared length of an opening. */
  private readonly squares: number[] = [];
  private readonly openings: number[] = [];
  /** Where each finding's words end in `openings`. */
  private readonly ends: number[] = [];

  constructor(
    private readonly findings: readonly T[],
    private readonly reader: TermReader,
  ) {
    const numbers = new Map<string, number>();
    for (const { title, failure } of findings) {
      const opening = `${title} ${failure.slice(0, OPENING_CHARACTERS)}`.slice(0, OPENING_CHARACTERS);
      for (const word of wordsOf(opening)) {
        let number = numbers.get(word);
        if (number === undefined) {
          number = this.learn(word);
          numbers.set(word, number);
        }
        this.openings.push(number);
      }
      this.ends.push(this.openings.length);
    }
  }

  /** The findings whose opening is enough like these terms. */
  passing(terms: Terms): T[] {
    const products = new Float64Array(this.squares.length);
    for (const [term, termWeight] of terms) {
      for (const { word, weight } of this.byTerm.get(term) ?? []) {
        products[word] = (products[word] ?? 0) + termWeight * weight;
      }
    }
    const least = LEAST_SIMILARITY * lengthOf(terms);
    return this.findings.filter((_, at) => {
      let [product, square] = [0, 0];
      for (let next = this.ends[at - 1] ?? 0; next < (this.ends[at] ?? 0); next++) {
        const word = this.openings[next] ?? 0;
        product += products[word] ?? 0;
        square += this.squares[word] ?? 0;
      }
      return product > least * Math.sqrt(square);
    });
  }

  private learn(text: string): number {
    const word = this.squares.length;
    let square = 0;
    for (const [term, weight] of this.reader.termsOf(text)) {
      append(this.byTerm, term, { word, weight });
      square += weight * weight;
    }
    this.squares.push(square);
    return word;
  }
}
