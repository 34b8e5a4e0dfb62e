import { append } from '../base/collections.js';
import type { Finding } from '../model/finding.js';
import { closeness, NEEDED_SIMILARITY } from './places.js';
import { cosine, TermIndex } from './term-index.js';
import { TermReader, type Terms } from './terms.js';

/** To read a long history in full would take seconds, so past this size findings are picked by their opening words. */
const MOST_READ_IN_FULL = 500;
const OPENING = { characters: 80, leastSimilarity: 0.15 };
const LEAST_NEEDED = Math.min(...Object.values(NEEDED_SIMILARITY));

/** A rule repeats its wording by design, and a sealed finding has none of its own. These are known by their ids alone. */
export function hasOwnWords(finding: Finding): boolean {
  return finding.rule === undefined && !finding.sealed;
}

export interface Match<T> {
  item: T;
  similarity: number;
  /** In lines. */
  distance: number;
}

/**
 * Looks a finding up among earlier ones. Terms are not weighted by how rare they are here: a problem that was
 * reported a hundred times must match no worse than one reported once.
 */
export class FindingIndex<T extends Finding> {
  private readonly items: T[];
  private readonly byPath = new Map<string | null, T[]>();
  private openings?: TermIndex<T>;

  /** Indexes over the same findings can share a reader, which reads each only once. */
  constructor(
    items: readonly T[],
    private readonly reader = new TermReader(),
  ) {
    this.items = items.filter(hasOwnWords);
    for (const item of this.items) append(this.byPath, item.path, item);
  }

  /**
   * The items that are the same problem, best first, though it was reworded or has moved in its file.
   * With `acrossRepositories`, those that are the same mistake, wherever it was made.
   */
  matches(finding: Finding, options: { acrossRepositories?: boolean } = {}): T[] {
    return this.rate(finding, options).map(({ item }) => item);
  }

  /** The same, with how close each one is. */
  rate(finding: Finding, { acrossRepositories = false } = {}): Match<T>[] {
    if (!hasOwnWords(finding) || this.items.length === 0) return [];
    const terms = this.reader.read(finding);
    const { path } = finding;
    const inFile = path === null ? [] : (this.byPath.get(path) ?? []);
    const elsewhere =
      acrossRepositories || path === null ? this.worthReading(terms) : (this.byPath.get(null) ?? []);
    const found: Match<T>[] = [];
    for (const item of new Set([...inFile, ...elsewhere])) {
      const similarity = cosine(terms, this.reader.read(item));
      if (similarity < LEAST_NEEDED) continue;
      if (similarity < NEEDED_SIMILARITY[acrossRepositories ? 'unknown' : closeness(finding, item)]) continue;
      found.push({ item, similarity, distance: Math.abs((item.line ?? 0) - (finding.line ?? 0)) });
    }
    return found.sort((x, y) => y.similarity - x.similarity || x.distance - y.distance);
  }

  private worthReading(terms: Terms): T[] {
    if (this.items.length <= MOST_READ_IN_FULL) return this.items;
    this.openings ??= new TermIndex(this.items, (item) => this.reader.read(openingOf(item)));
    const similarities = this.openings.similarities(terms);
    return this.items.filter((_, at) => (similarities[at] ?? 0) > OPENING.leastSimilarity);
  }
}

function openingOf({ title, failure }: Finding): Pick<Finding, 'title' | 'failure'> {
  return { title: '', failure: `${title} ${failure}`.slice(0, OPENING.characters) };
}
