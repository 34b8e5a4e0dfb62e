import type { Finding } from '../model/finding.js';
import { areNear } from './places.js';
import { TermIndex } from './term-index.js';
import { TermReader, type Terms } from './terms.js';

/** Two findings of different reviews that have words in common. */
export interface Candidate {
  a: number;
  b: number;
  similarity: number;
  /** The similarity, less what these two share with the other findings of the reviews. */
  contrast: number;
}

const LEAST_SIMILARITY = 0.15;
/** Keeps the pairs linear in number, even where all findings are alike. */
const MOST_PARTNERS = 8;
/** How steeply a term loses weight with the number of findings in one review that use it. */
const COMMONNESS_EXPONENT = 0.25;
/** The share of the background that is taken off, and the most: among look-alikes, twins must still be found. */
const BACKGROUND = { share: 0.8, most: 0.5 };
/** Short lists tell little, so the background starts from this many pairs of the usual similarity. */
const PRIOR = { pairs: 2, similarity: 0.1 };
/** Place decides only which of several good partners comes first. */
const PREFERENCE = { near: 0.1, otherFile: -1 };

/**
 * Compares two reviews of one change. All findings about a change share its vocabulary, so a pair is judged by how
 * far it stands out from the other pairs that its two findings could be in. The best come first.
 */
export function candidatesOf(a: readonly Finding[], b: readonly Finding[]): Candidate[] {
  const reader = new TermReader();
  const [rowTerms = [], columnTerms = []] = discountCommon(
    [a, b].map((list) => list.map((each) => reader.read(each))),
  );
  const index = new TermIndex(columnTerms, (terms) => terms);

  const columns = b.map(sideOf);
  const pairs = a.map(sideOf).flatMap((row) => {
    const similarities = index.similarities(rowTerms[row.at] ?? new Map());
    const partners = [];
    for (const column of columns) {
      const similarity = similarities[column.at] ?? 0;
      const isRival = !inOtherFiles(row.finding, column.finding);
      if (isRival) for (const side of [row, column]) side.add(similarity);
      if (similarity < LEAST_SIMILARITY) continue;
      const preference = isRival
        ? Number(areNear(row.finding, column.finding)) * PREFERENCE.near
        : PREFERENCE.otherFile;
      partners.push({ row, column, similarity, isRival, preference });
    }
    return partners
      .sort((x, y) => y.similarity + y.preference - x.similarity - x.preference)
      .slice(0, MOST_PARTNERS);
  });

  return pairs
    .map(({ row, column, similarity, isRival, preference }) => {
      const own = isRival ? 2 : 0;
      const sum = row.sum + column.sum - own * similarity + PRIOR.pairs * PRIOR.similarity;
      const background = Math.min(sum / (row.count + column.count - own + PRIOR.pairs), BACKGROUND.most);
      return {
        a: row.at,
        b: column.at,
        similarity,
        contrast: similarity - BACKGROUND.share * background,
        preference,
      };
    })
    .sort((x, y) => y.contrast + y.preference - x.contrast - x.preference);
}

/** A finding, with its similarities to all that it could be paired with. */
class Side {
  sum = 0;
  count = 0;

  constructor(
    readonly finding: Finding,
    readonly at: number,
  ) {}

  add(similarity: number): void {
    this.sum += similarity;
    this.count += 1;
  }
}

function sideOf(finding: Finding, at: number): Side {
  return new Side(finding, at);
}

function inOtherFiles(a: Finding, b: Finding): boolean {
  return a.path !== null && b.path !== null && a.path !== b.path;
}

function discountCommon(lists: readonly Terms[][]): Terms[][] {
  const counts = lists.map((list) => {
    const count = new Map<string, number>();
    for (const terms of list) for (const term of terms.keys()) count.set(term, (count.get(term) ?? 0) + 1);
    return count;
  });
  const discount = (term: string): number =>
    Math.max(...counts.map((count) => count.get(term) ?? 1)) ** -COMMONNESS_EXPONENT;
  return lists.map((list) =>
    list.map((terms) => new Map([...terms].map(([term, weight]) => [term, weight * discount(term)]))),
  );
}
