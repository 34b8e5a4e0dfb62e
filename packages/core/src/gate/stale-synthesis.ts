import type { Git } from '../git/git.js';
import type { Decision } from '../history/decisions.js';
import { locateQuote } from '../match/locate.js';
import type { RankedFinding } from '../model/finding.js';
import { isTracked, TEST_GAP } from '../model/finding.js';
import type { SynthesisRecord } from '../model/record.js';
import { allFindings } from '../model/record.js';
import { readHeadFiles } from '../problems/head-files.js';
import { isCalledFixed } from '../problems/recheck.js';
import type { BranchState } from './branch-state.js';

/**
 * The branch's newest synthesis, if it has to be written again because it never asked whether a problem is fixed:
 * one that was reported after it ran and whose code is gone, or one that a person has called fixed since.
 * `own` is the synthesis that the caller has stored, whose commit a force push may have replaced meanwhile.
 */
export async function staleSynthesis(
  git: Git,
  { subject, records, ledger, unreviewed }: BranchState,
  decisions: readonly Decision[],
  own?: SynthesisRecord,
): Promise<SynthesisRecord | null> {
  const newest = records.at(-1);
  if (newest === undefined || newest.branch !== subject.branch) return null;
  const isFiledUnknown = own?.findings.some(({ id, issue }) => issue !== undefined && !ledger.get(id));
  if (isFiledUnknown && own?.branch === newest.branch && own.date <= newest.date) return newest;
  const tracked = ledger.open.filter(
    ({ finding, inherited }) => !inherited && isTracked(finding) && !finding.sealed,
  );
  // A push that closes an issue is asked about it in its own synthesis.
  const isUnderReview = unreviewed.some(({ base }) => base === newest.range.head);
  if (!isUnderReview && tracked.some((problem) => isCalledFixed(problem, decisions))) return newest;

  const known = new Set(allFindings(newest).map(({ id }) => id));
  const missed = tracked
    .filter(({ ids }) => !ids.some((id) => known.has(id)))
    .map(({ finding }) => finding)
    .filter(({ line, unfixedIn, rule }) => line !== null && unfixedIn === undefined && rule !== TEST_GAP);
  const files = await readHeadFiles(
    git,
    newest.range.head,
    missed.map(({ path }) => path),
  );
  const isGone = ({ path, quote, line }: RankedFinding): boolean =>
    locateQuote(files.get(path ?? '') ?? '', quote, line) === null;
  return missed.some(isGone) ? newest : null;
}
