import { append } from '../base/collections.js';
import type { Finding } from '../model/finding.js';
import { type Candidate, candidatesOf } from './candidates.js';
import { consistentLinks } from './groups.js';
import { citeEachOther, closeness, NEEDED_SIMILARITY } from './places.js';
import { cosine, TermIndex } from './term-index.js';
import { TermReader, type Terms } from './terms.js';

/** Indexes into the two lists. */
export interface Pair {
  a: number;
  b: number;
  similarity: number;
}

export interface Pairing {
  /** The best answer with no model. Findings that these pairs connect are one problem. */
  same: Pair[];
  /** Worth a model's look. They lie on both sides of the threshold, so some are in `same` too. */
  unsure: Pair[];
}

const NEEDED_CONTRAST = 0.245;
/** How far below and above its threshold a pair is in doubt. */
const DOUBT = { below: 0.12, above: 0.2 };

/** Pairs the findings of two reviews of one change. The benchmark varies `neededContrast` to cross-validate it. */
export function pairFindings(
  a: readonly Finding[],
  b: readonly Finding[],
  neededContrast: number = NEEDED_CONTRAST,
): Pairing {
  const judged = candidatesOf(a, b).flatMap((candidate) => {
    const lead = candidate.contrast - neededContrast;
    const [first, second] = [a[candidate.a], b[candidate.b]];
    if (first === undefined || second === undefined || lead < -DOUBT.below) return [];
    return {
      candidate,
      lead,
      margin: Math.min(lead, candidate.similarity - neededInOneChange(first, second)),
    };
  });
  const same = consistentLinks(
    a,
    b,
    judged.filter(({ margin }) => margin >= 0).map(({ candidate }) => candidate),
  );
  const linked = new Set(same);
  const partnered = { a: new Set(same.map((pair) => pair.a)), b: new Set(same.map((pair) => pair.b)) };
  const unsure = judged
    .filter(({ candidate, margin }) =>
      linked.has(candidate)
        ? margin < DOUBT.above
        : !(partnered.a.has(candidate.a) && partnered.b.has(candidate.b)),
    )
    .map(({ candidate }) => candidate);
  return { same: same.map(toPair), unsure: unsure.map(toPair) };
}

function neededInOneChange(a: Finding, b: Finding): number {
  const place = closeness(a, b);
  // Both are about the same change, so where there is no place to go by, the contrast decides alone.
  if (place === 'unknown') return 0;
  return NEEDED_SIMILARITY[place === 'other-file' && citeEachOther(a, b) ? 'unknown' : place];
}

function toPair({ a, b, similarity }: Candidate): Pair {
  return { a, b, similarity };
}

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
