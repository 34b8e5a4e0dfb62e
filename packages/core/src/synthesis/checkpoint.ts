import type { RankedFinding } from '../model/finding.js';
import type { Recheck, SynthesisRecord } from '../model/record.js';
import { allFindings } from '../model/record.js';
import { earlierFindings } from '../model/standing.js';
import { isBlocker } from '../model/verdict.js';
import { Ledger } from '../problems/ledger.js';
import type { EarlierProblems } from './earlier-problems.js';

/*
 * To repeat every open problem in every synthesis would make the records grow with their product. So only a checkpoint
 * lists them all, and the syntheses after it list what a reader who starts there could not work out.
 */

/** So few are always listed. */
const FEW = 5;
/** Most side branches end before they need a checkpoint of their own. */
const FEWEST_SIDE_PUSHES = 25;

type ListedProblems = Pick<SynthesisRecord, 'standing' | 'rechecks' | 'checkpoint' | 'unlisted'>;

/** `whole` lists every open problem in `standing`. Gives the record as it is stored. */
export function forStorage(
  whole: SynthesisRecord,
  { history, ledger, before }: EarlierProblems,
): SynthesisRecord {
  const { line, merged, lineage, takenBack } = history;
  const listed = listing(whole, before, line.length, lineage.own !== null);
  // A branch that is merged late may list a problem whose fix no reader goes back to any more.
  const readers = [before, new Ledger(merged)];
  return {
    ...whole,
    ...listed,
    ...(listed.checkpoint && { takenBack }),
    rechecks: [...fixesUnknownTo(readers, ledger, whole), ...whole.rechecks],
  };
}

function listing(
  whole: SynthesisRecord,
  known: Ledger,
  pushes: number,
  isSide: boolean,
): Omit<ListedProblems, 'rechecks'> {
  const { standing } = whole;
  // Spread over the pushes since the last one, a checkpoint costs each at most one finding.
  const isDue = isSide
    ? pushes >= 2 * Math.max(standing.length, FEWEST_SIDE_PUSHES)
    : standing.length <= Math.max(pushes, FEW);
  // To list a problem does not reopen it, so a reader must start after the record that closed it.
  const isReopened = ({ id }: RankedFinding): boolean => (known.get(id)?.state ?? 'open') !== 'open';
  if (isDue || standing.some(isReopened)) return { standing, checkpoint: true };

  const shown = new Set(earlierFindings(whole));
  const isNews = (finding: RankedFinding): boolean => {
    const before = known.get(finding.id)?.finding;
    return (
      before?.path !== finding.path ||
      before.severity !== finding.severity ||
      before.accepted !== finding.accepted
    );
  };
  const listed = new Set(
    standing.filter((finding) => isNews(finding) || (shown.size <= FEW && shown.has(finding))),
  );
  const left = [...shown].filter((finding) => !listed.has(finding));
  const blockers = left.filter(isBlocker).length;
  return {
    standing: [...listed],
    ...(left.length > 0 && { unlisted: { blockers, others: left.length - blockers } }),
  };
}

/** A fix that was made on another branch is repeated where it arrives, so that its problem stays closed here. */
function fixesUnknownTo(readers: readonly Ledger[], ledger: Ledger, record: SynthesisRecord): Recheck[] {
  const seemsOpen = (id: string): boolean => readers.some((reader) => reader.get(id)?.state === 'open');
  const listed = new Set(allFindings(record).map(({ id }) => id));
  return ledger.problems.flatMap(({ state, checked, finding }) =>
    state === 'fixed' && checked && !listed.has(finding.id) && seemsOpen(finding.id)
      ? { ...checked.recheck, finding }
      : [],
  );
}

/** A synthesis as people and programs are shown it: with every earlier problem that it waits on, and no other. */
export function withAllStanding(record: SynthesisRecord, open: readonly RankedFinding[]): SynthesisRecord {
  const { unlisted, checkpoint: _, takenBack: _known, ...rest } = record;
  return { ...rest, standing: earlierFindings(unlisted ? { ...record, standing: [...open] } : record) };
}
