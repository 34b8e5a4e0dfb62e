import type { Finding } from '../model/finding.js';
import { type Candidate, candidatesOf } from './candidates.js';
import { areNear, citeEachOther, closeness, NEEDED_SIMILARITY } from './places.js';
import { cosine } from './term-index.js';
import { TermReader } from './terms.js';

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

interface Group {
  a: number[];
  b: number[];
  /** The similarity of the pair that began it. */
  best: number;
}

/** Two groups are one problem only if what joins them is nearly as strong as what holds each together. */
const JOINING_SHARE = 0.75;

/**
 * Keeps the links that may be followed transitively. They come best first, so every finding gets its best partner.
 * A later link puts two findings of one reviewer together, which is right only where that reviewer repeated itself.
 */
function consistentLinks(
  a: readonly Finding[],
  b: readonly Finding[],
  links: readonly Candidate[],
): Candidate[] {
  const groupOfA = new Map<number, Group>();
  const groupOfB = new Map<number, Group>();
  const reader = new TermReader();
  const allRepeat = (list: readonly Finding[], some: number[], others: number[]): boolean =>
    some.every((one) => others.every((other) => mayRepeat(list[one], list[other], reader)));

  return links.filter((link) => {
    const first = groupOfA.get(link.a) ?? { a: [link.a], b: [], best: 0 };
    const second = groupOfB.get(link.b) ?? { a: [], b: [link.b], best: 0 };
    if (first === second) return true;
    if (link.similarity < JOINING_SHARE * Math.min(first.best, second.best)) return false;
    if (!allRepeat(a, first.a, second.a) || !allRepeat(b, first.b, second.b)) return false;
    const group = {
      a: first.a.concat(second.a),
      b: first.b.concat(second.b),
      best: Math.max(first.best, second.best, link.similarity),
    };
    for (const index of group.a) groupOfA.set(index, group);
    for (const index of group.b) groupOfB.set(index, group);
    return true;
  });
}

/** A reviewer that gives two places means two problems, and merging them would lose one. */
function mayRepeat(one: Finding | undefined, other: Finding | undefined, reader: TermReader): boolean {
  if (!one?.path || !other?.path) return true;
  if (one.path !== other.path || !areNear(one, other)) return false;
  return cosine(reader.read(one), reader.read(other)) >= NEEDED_SIMILARITY['other-code'];
}
