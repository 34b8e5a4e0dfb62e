import type { Terms } from './terms.js';

/** Compares a text with many at once, by touching only the terms that they share. */
export class TermIndex<Text> {
  private readonly postings = new Map<string, { texts: number[]; weights: number[] }>();
  private size = 0;

  constructor(texts: readonly Text[], termsOf: (text: Text) => Terms) {
    for (const text of texts) this.add(termsOf(text));
  }

  private add(terms: Terms): void {
    const length = lengthOf(terms);
    for (const [term, weight] of terms) {
      let posting = this.postings.get(term);
      if (posting === undefined) {
        posting = { texts: [], weights: [] };
        this.postings.set(term, posting);
      }
      posting.texts.push(this.size);
      posting.weights.push(weight / length);
    }
    this.size += 1;
  }

  /** The cosine with each text, from 0 to 1, in their order. */
  similarities(terms: Terms): Float64Array {
    const cosines = new Float64Array(this.size);
    const length = lengthOf(terms);
    for (const [term, weight] of terms) {
      const posting = this.postings.get(term);
      posting?.texts.forEach((text, at) => {
        cosines[text] = (cosines[text] ?? 0) + ((posting.weights[at] ?? 0) * weight) / length;
      });
    }
    return cosines;
  }
}

export function cosine(a: Terms, b: Terms): number {
  let product = 0;
  for (const [term, weight] of a) product += weight * (b.get(term) ?? 0);
  return product && product / (lengthOf(a) * lengthOf(b));
}

function lengthOf(terms: Terms): number {
  let squares = 0;
  for (const weight of terms.values()) squares += weight * weight;
  return Math.sqrt(squares);
}
