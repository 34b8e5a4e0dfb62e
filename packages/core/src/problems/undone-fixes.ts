import type { Git } from '../git/git.js';
import type { Change } from '../model/change.js';
import { isTracked } from '../model/finding.js';
import type { Recheck } from '../model/record.js';
import { findEvidence, type HeadFiles, readHeadFiles } from './head-files.js';
import type { Ledger, Problem } from './ledger.js';
import type { Relocator } from './relocate-finding.js';

/*
 * "Fixed" was said of one commit's code. Merges, picks and reverts bring that word together with other code, so it is
 * held against the head. The quotes only raise the doubt, and an agent settles it.
 */

interface UndoneInput {
  git: Git;
  change: Change;
  relocator: Relocator;
  /** With all that the change brings along. */
  ledger: Ledger;
  /** Of the branch's own line alone. */
  before: Ledger;
}

/** The fixed problems whose code the head has, where the fix came from elsewhere or this change takes it back. */
export async function undoneFixes({
  git,
  change,
  relocator,
  ledger,
  before,
}: UndoneInput): Promise<Problem[]> {
  const { base, head } = change.range;
  const changed = new Set(change.files.map(({ path }) => path));
  const pathsOf = ({ finding, checked }: Problem): string[] =>
    [relocator.pathOf(finding), checked?.recheck.evidence?.path].flatMap((path) => path ?? []);
  const hasFault = (files: HeadFiles, { finding }: Problem): boolean =>
    findEvidence(files, { path: relocator.pathOf(finding), quote: finding.quote }, null) !== null;
  const hasFix = (files: HeadFiles, { checked }: Problem): boolean =>
    checked?.recheck.evidence != null && findEvidence(files, checked.recheck.evidence, null) !== null;

  const atStake = ledger.problems.filter(
    (each) =>
      isJudgedFixed(each) && (wasOpen(each, before) || pathsOf(each).some((path) => changed.has(path))),
  );
  const atHead = await readHeadFiles(git, head, atStake.flatMap(pathsOf));
  const faulty = atStake.filter((each) => hasFault(atHead, each));
  const atBase = await readHeadFiles(git, base ?? head, faulty.flatMap(pathsOf));
  return faulty.filter((each) =>
    wasOpen(each, before)
      ? !hasFix(atHead, each)
      : !hasFault(atBase, each) || (hasFix(atBase, each) && !hasFix(atHead, each)),
  );
}

/**
 * What is recorded of the recheck of such a problem. Where no agent answered, it is open again only if it was open
 * here, and was called fixed because its code was gone.
 */
export function afterDoubt(recheck: Recheck, problem: Problem, before: Ledger): Recheck | null {
  const isArriving = wasOpen(problem, before);
  if (recheck.result === 'fixed') return isArriving ? recheck : null;
  const isBack = recheck.result !== 'unchecked' || (isArriving && problem.checked?.recheck.evidence === null);
  return isBack ? { ...recheck, reopens: true } : null;
}

function wasOpen({ ids }: Problem, before: Ledger): boolean {
  return ids.some((id) => before.get(id)?.state === 'open');
}

/** A rule finds its own problem again, and a sealed finding has no quote. */
function isJudgedFixed({ state, finding }: Problem): boolean {
  return state === 'fixed' && isTracked(finding) && finding.line !== null && !finding.rule && !finding.sealed;
}
