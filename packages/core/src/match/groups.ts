import type { Finding } from '../model/finding.js';
import type { Candidate } from './candidates.js';
import { areNear, NEEDED_SIMILARITY } from './places.js';
import { cosine } from './term-index.js';
import { TermReader } from './terms.js';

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
export function consistentLinks(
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
