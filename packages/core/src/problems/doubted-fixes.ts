import type { Git } from '../git/git.js';
import { locateQuote } from '../match/locate.js';
import type { Change } from '../model/change.js';
import { type Evidence, isTracked, type RankedFinding } from '../model/finding.js';
import type { Recheck, SynthesisRecord } from '../model/record.js';
import { findEvidence, type HeadFiles, readHeadFiles } from './head-files.js';
import type { Ledger, Problem } from './ledger.js';
import type { Relocator } from './relocate-finding.js';

/*
 * "Fixed" and "back again" were each said of one commit's code. Merges, picks and reverts bring those words together
 * with other code, so they are held against the head. The quotes only raise the doubt, and an agent settles it.
 */

interface DoubtInput {
  git: Git;
  change: Change;
  relocator: Relocator;
  /** With all that the change brings along. */
  ledger: Ledger;
  /** Of the branch's own line alone. */
  before: Ledger;
  /** The syntheses that stand in for the change's reviews. */
  reused: readonly SynthesisRecord[];
  /** What was called fixed in commits that the change has replaced. */
  replacedFixes: readonly RankedFinding[];
  /** Where a side branch leaves its base. */
  fork: string | undefined;
  isOwn(record: SynthesisRecord): boolean;
  isLender(head: string | undefined): boolean;
}

/** What a problem is taken to be where no agent answers. */
export type Presumed = 'open' | 'fixed';

/** What one commit holds of a problem. */
interface Signs {
  /** The code that it quotes. */
  fault: boolean;
  /** The whole lines in which its fix is quoted, since a guard that is commented out still holds the quote. */
  fix: string | null;
  /** How often the file has those lines. Other functions may have the same guard. */
  copies: number;
}

/** The problems that were once fixed, and of which the records and the head's code may now disagree. */
export async function doubtedFixes(input: DoubtInput): Promise<Map<Problem, Presumed>> {
  const { git, change, relocator, ledger, before, reused, replacedFixes, fork, isOwn, isLender } = input;
  const changed = new Set(change.files.map(({ path }) => path));
  const pathsOf = ({ finding, fix }: Problem): string[] =>
    [relocator.pathOf(finding), fix?.evidence?.path].flatMap((path) => path ?? []);
  const isFromElsewhere = ({ ids }: Problem): boolean =>
    ids.some((id) => before.get(id)?.state === 'open' || replacedFixes.some((fixed) => fixed.id === id));
  const atStake = ledger.problems
    .filter(hasQuotedFix)
    .filter((each) =>
      each.state === 'fixed'
        ? isFromElsewhere(each) || pathsOf(each).some((path) => changed.has(path))
        : each.state === 'open' && isLender(each.reopenedAt),
    );
  const signsAt = async (commit: string): Promise<(problem: Problem) => Signs> => {
    const files = await readHeadFiles(git, commit, atStake.flatMap(pathsOf));
    return ({ finding, fix }) => ({
      fault: findEvidence(files, { path: relocator.pathOf(finding), quote: finding.quote }, null) !== null,
      ...fixIn(files, fix?.evidence),
    });
  };
  const { base, head } = change.range;
  const [atHead, atBase, atFork] = await Promise.all([
    signsAt(head),
    signsAt(base ?? head),
    signsAt(fork ?? head),
  ]);
  // What the base branch has undone is for its own reviews to find.
  const isOfBase = (each: Problem): boolean =>
    each.state === 'fixed' &&
    each.checked !== undefined &&
    !isOwn(each.checked.record) &&
    isUnfixed(atFork(each));

  const doubtAbout = (each: Problem): Presumed | null => {
    const [then, now] = [atBase(each), atHead(each)];
    if (!now.fault || isOfBase(each)) return null;
    const presumed = now.fix === null ? 'open' : 'fixed';
    if (each.state === 'open') {
      // A borrowed review says that it is back. A fix that only added a guard has left the quote there all along.
      if (!then.fault) return null;
      return reused.some(({ range }) => range.head === each.reopenedAt) ? 'open' : presumed;
    }
    if (isFromElsewhere(each)) return now.fix === null ? 'open' : null;
    if (!then.fault) return presumed;
    // A guard that is gone has most often been rewritten.
    const isGone = now.fix === null || now.fix !== then.fix || now.copies < then.copies;
    return each.fix?.evidence && isGone ? 'fixed' : null;
  };
  return new Map(
    atStake.flatMap((each) => {
      const presumed = doubtAbout(each);
      return presumed === null ? [] : [[each, presumed] as const];
    }),
  );
}

function fixIn(files: HeadFiles, evidence: Evidence | null | undefined): Omit<Signs, 'fault'> {
  const text = (evidence && files.get(evidence.path)) ?? '';
  const place = evidence && locateQuote(text, evidence.quote, evidence.line);
  if (!place) return { fix: null, copies: 0 };
  const lines = text.split('\n').map((each) => each.trim());
  const fix = lines.slice(place.line - 1, place.endLine);
  const copies = lines.filter((_, at) => fix.every((each, offset) => lines[at + offset] === each)).length;
  return { fix: fix.join('\n'), copies };
}

/** What is recorded of the recheck of such a problem. With none, it stays fixed. */
export function afterDoubt(recheck: Recheck, presumed: Presumed): Recheck | null {
  if (recheck.result === 'fixed') return recheck;
  return recheck.result === 'unchecked' && presumed === 'fixed' ? null : { ...recheck, reopens: true };
}

function isUnfixed({ fault, fix }: Signs): boolean {
  return fault && fix === null;
}

/** A rule finds its own problem again, and a sealed finding has no quote. */
function hasQuotedFix({ fix, finding }: Problem): boolean {
  return fix !== undefined && isTracked(finding) && finding.line !== null && !finding.rule && !finding.sealed;
}
