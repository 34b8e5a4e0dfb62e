import { posix } from 'node:path';
import { groupBy, pack, sumOf } from '../../base/collections.js';
import type { TestGap } from '../../model/record.js';
import type { Row } from './listing.js';
import type { Material } from './material.js';
import { tokensIn } from './quoting.js';

/** The diff of one file, or a run of it where the whole is larger than a packet. */
export interface Piece {
  material: Material;
  /** The same on every run over this change with this budget. */
  id: string;
  rows: Row[];
  part: number;
  parts: number;
  tokens: number;
}

/** A heading without its path, or the list of what a deleted file defined. */
const HEADING_TOKENS = 20;
const NAMED_FILE_TOKENS = 60;

export function cutIntoPieces(material: Material, capacity: number): Piece[] {
  const { oldPath = '' } = material.analyzed.file;
  const heading =
    tokensIn(material.path + oldPath + (material.omission?.others ?? '')) +
    (material.omission ? NAMED_FILE_TOKENS : HEADING_TOKENS);
  const size = (row: Row): number => tokensIn(row.text) + 1;
  const runs = material.omission ? [[]] : pack(material.rows.hunks, size, capacity - heading);
  let start = 0;
  return runs.map((rows, index) => {
    const id = runs.length > 1 ? `${material.path}#${start}+${rows.length}` : material.path;
    start += rows.length;
    return { material, id, rows, part: index + 1, parts: runs.length, tokens: heading + sumOf(rows, size) };
  });
}

/** Groups that each fit a packet, riskiest first. A folder stays together where it can, and tests with their source. */
export function groupPieces(
  pieces: readonly Piece[],
  testGaps: readonly TestGap[],
  capacity: number,
): Piece[][] {
  const sourceOfTest = new Map(testGaps.flatMap((gap) => gap.tests.map((test) => [test, gap.path] as const)));
  const families = groupBy(
    pieces.toSorted((a, b) => urgency(b.material) - urgency(a.material)),
    ({ material: { path, traits } }) => posix.dirname((traits.test && sourceOfTest.get(path)) || path),
  );
  const size = (piece: Piece): number => piece.tokens;
  const clusters = [...families.values()].flatMap((family) => pack(family, size, capacity));
  const mostUrgent = (cluster: Piece[]): number => (cluster[0] ? urgency(cluster[0].material) : 0);
  clusters.sort((a, b) => mostUrgent(b) - mostUrgent(a));
  return pack(clusters, (cluster) => sumOf(cluster, size), capacity).map((group) => group.flat());
}

function urgency({ risky, traits }: Material): number {
  if (risky) return 4;
  if (traits.source) return 3;
  if (traits.docs) return 0;
  return traits.test ? 1 : 2;
}
