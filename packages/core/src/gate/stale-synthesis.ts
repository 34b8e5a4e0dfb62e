import type { Git } from '../git/git.js';
import { locateQuote } from '../match/locate.js';
import type { RankedFinding } from '../model/finding.js';
import type { SynthesisRecord } from '../model/record.js';
import { readHeadFiles } from '../problems/head-files.js';
import { allFindings } from '../rfd/seal.js';
import type { BranchState } from './branch-state.js';

/**
 * The branch's newest synthesis, if it was written before an earlier push's blocker was reported, and the code
 * that the blocker quotes is gone. It never asked whether that one is fixed, so it has to be written again.
 */
export async function prematureSynthesis(
  git: Git,
  branch: string | null,
  { records, blockers }: BranchState,
): Promise<SynthesisRecord | null> {
  const newest = records.at(-1);
  if (newest?.branch !== branch) return null;
  const known = new Set(allFindings(newest).map(({ id }) => id));
  const missed = blockers.filter(({ id, line }) => !known.has(id) && line !== null);
  const files = await readHeadFiles(
    git,
    newest.range.head,
    missed.map(({ path }) => path),
  );
  const isGone = ({ path, quote, line }: RankedFinding): boolean =>
    locateQuote(files.get(path ?? '') ?? '', quote, line) === null;
  return missed.some(isGone) ? newest : null;
}
