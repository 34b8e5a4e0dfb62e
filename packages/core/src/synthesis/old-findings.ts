import { readChangedLines } from '../change/read-change.js';
import type { ChangedFile } from '../model/change.js';
import type { RankedFinding } from '../model/finding.js';
import { isBlocking, TEST_GAP } from '../model/finding.js';
import type { Recheck, SynthesisRecord } from '../model/record.js';
import { isWaitedOn, outweighs } from '../model/standing.js';
import { afterDoubt, doubtedFixes } from '../problems/doubted-fixes.js';
import type { Problem } from '../problems/ledger.js';
import { isCalledFixed, type RecheckInput, recheckFindings } from '../problems/recheck.js';
import type { SettledGaps } from '../problems/standing-gap.js';
import type { EarlierProblems } from './earlier-problems.js';
import type { SynthesisTools } from './new-findings.js';
import { withDismissal } from './rank.js';

export interface OldFindings {
  /** From reviews that stand in for this push's own, so they are its findings. */
  reused: RankedFinding[];
  /** Every other problem that is open. */
  standing: RankedFinding[];
  rechecks: Recheck[];
}

/** Brings the open problems of earlier pushes up to this one. */
export async function carryOldFindings(
  found: readonly RankedFinding[],
  forge: SynthesisTools,
  gapOutcomes: SettledGaps['outcomes'],
): Promise<OldFindings> {
  const { input, past, relocator, classify, dismissalOf, rulingContext } = forge;
  const { plan, change } = input;
  const foundAgain = new Map(found.map((finding) => [finding.id, finding]));
  const isReused = ({ record }: Problem): boolean => past.reused.includes(record);
  // A reused review's findings are this push's own, also those that a person has dismissed.
  const candidates = past.ledger.problems.filter(
    (entry) => entry.state === 'open' || (entry.state === 'dismissed' && isReused(entry)),
  );
  const isLeft = ({ finding }: Problem): boolean => {
    const again = foundAgain.get(finding.id);
    return again === undefined || outweighs(finding, again);
  };
  const entries = candidates.filter(isLeft);
  // The reused reviews have judged what this change did.
  const edits = plan.reusesAll ? [] : change.files;
  const others = (await unrecordedFixes(forge)).filter(({ path }) =>
    edits.every((file) => file.path !== path),
  );
  const unjudged = { ...change, files: [...edits, ...others] };
  const fork = past.history.fork?.commit ?? undefined;
  const doubts = await doubtedFixes({ ...past, git: input.git, change: unjudged, relocator, fork });
  const doubted = [...doubts.keys()].filter((entry) => isLeft(entry) && !dismissalOf(entry.finding));
  const followed = [
    ...new Set([...entries.filter((entry) => isReused(entry) || !dismissalOf(entry.finding)), ...doubted]),
  ];
  const isInDoubt = (entry: Problem): boolean =>
    isCalledFixed(entry, input.decisions) ||
    doubted.includes(entry) ||
    isOnlyLent(entry, past) ||
    isUnanswered(entry);
  const asked: RecheckInput = {
    entries: followed,
    change: unjudged,
    renames: past.renames,
    classify,
    isReused,
    isInDoubt,
    gapOutcomes,
    isSuperseded: (entry) => rulesRanAgainOver(entry, forge),
    // In a burst, a reviewer's last review may be of an earlier push.
    rulings: input.reviews.flatMap(({ rulings = [], range }) =>
      range.head === plan.pushed.head ? rulings : [],
    ),
    mayAsk:
      plan.route.reviewers.length > 0 ||
      plan.reusesAll ||
      input.force === 'recheck' ||
      others.length > 0 ||
      followed.some(isInDoubt),
    rulingContext,
  };
  const checked = await recheckFindings(asked);
  const lentFixes = ruleFixesFromElsewhere(past).filter(
    (entry) => isLeft(entry) && !dismissalOf(entry.finding),
  );
  const unfixed = await stillReported({ ...asked, entries: lentFixes }, forge);

  const entryOf = ({ id }: RankedFinding): Problem => past.ledger.get(id) as Problem;
  const asOpen = (finding: RankedFinding): RankedFinding =>
    isInherited(entryOf(finding), past) ? { ...finding, inherited: true } : finding;
  const rechecks = checked.rechecks.flatMap((recheck): Recheck | [] => {
    const entry = entryOf(recheck.finding);
    const presumed = doubted.includes(entry) ? doubts.get(entry) : undefined;
    if (presumed === undefined) return recheck;
    return afterDoubt({ ...recheck, finding: asOpen(recheck.finding) }, presumed) ?? [];
  });
  const rechecked = new Set(rechecks.map(({ finding }) => finding.id));

  const reused: RankedFinding[] = [];
  const standing: RankedFinding[] = [];
  for (const finding of checked.open) {
    const entry = entryOf(finding);
    if (doubted.includes(entry) && !rechecked.has(finding.id)) continue;
    if (isReused(entry) && entry.state !== 'fixed') reused.push(withDismissal(finding, dismissalOf(finding)));
    // A gap that does not block is a remark on one push. To carry it would bring it back into the ledger.
    else if (finding.rule !== TEST_GAP || isBlocking(finding.severity)) standing.push(asOpen(finding));
  }
  const arrived = reusedFixes(past).filter(
    ({ finding: { id } }) => !rechecked.has(id) && unfixed.every((finding) => finding.id !== id),
  );
  const cameBack = standing.filter(
    (finding) => finding.seenAt === plan.pushed.head && past.isLender(entryOf(finding).reopenedAt),
  );
  const stayed = unfixed.map(asOpen);
  return {
    reused,
    standing: [...standing, ...stayed],
    rechecks: [...arrived, ...withReopened(rechecks, [...cameBack, ...stayed])],
  };
}

/** Open on the branch's line, and called fixed in what the push brings. A base's word is for its own reviews to hold. */
function ruleFixesFromElsewhere({ ledger, before, isOwn }: EarlierProblems): Problem[] {
  return ledger.problems.filter(
    ({ finding: { rule }, state, ids, checked }) =>
      rule !== undefined &&
      rule !== TEST_GAP &&
      state === 'fixed' &&
      checked !== undefined &&
      isOwn(checked.record) &&
      ids.some((id) => before.get(id)?.state === 'open'),
  );
}

/** A rule costs nothing, so it runs again on all that has changed since the line last knew its finding to be open. */
async function stillReported(asked: RecheckInput, forge: SynthesisTools): Promise<RankedFinding[]> {
  if (asked.entries.length === 0) return [];
  const change = { ...asked.change, files: await editsSinceLine(forge) };
  return (await recheckFindings({ ...asked, change, isSuperseded: () => false })).open;
}

async function editsSinceLine({ input, past }: SynthesisTools): Promise<ChangedFile[]> {
  const base = past.history.line.at(-1)?.range.head;
  return base === undefined ? [] : readChangedLines(input.git, { ...input.change.range, base }, null);
}

/**
 * The edits outside the change that may have fixed an open problem. A force push may keep a fix, and replace the later
 * commit whose synthesis recorded it. A merge may bring a fix that is older than this branch's last report.
 */
async function unrecordedFixes(forge: SynthesisTools): Promise<ChangedFile[]> {
  const { past, relocator } = forge;
  const paths = [...past.replacedFixes, ...past.mergedFixes]
    .flatMap(({ id }) => past.ledger.get(id) ?? [])
    .filter((problem) => problem.state === 'open' && !isInherited(problem, past))
    .flatMap(({ finding }) => finding.files ?? relocator.pathOf(finding) ?? []);
  return paths.length === 0 ? [] : (await editsSinceLine(forge)).filter(({ path }) => paths.includes(path));
}

/** To list a problem does not reopen it, so one that came back in a commit that is not here needs a recheck that does. */
function withReopened(rechecks: readonly Recheck[], cameBack: readonly RankedFinding[]): Recheck[] {
  const byId = new Map(rechecks.map((recheck) => [recheck.finding.id, recheck]));
  const unasked = { result: 'not-fixed', reason: 'Its code has come back.', evidence: null } as const;
  for (const finding of cameBack)
    byId.set(finding.id, { ...unasked, ...byId.get(finding.id), finding, reopens: true });
  return [...byId.values()];
}

/** To take back its base's fix is a branch's own doing. To take back its own leaves the problem as it found it. */
function isInherited({ inherited, ids }: Problem, { ofBase }: EarlierProblems): boolean {
  return inherited && ids.every((id) => ofBase.get(id)?.state !== 'fixed');
}

/** Only commits that are not here have seen it. Its quote may be older than they are, as where they removed a guard. */
function isOnlyLent({ ids, listedAt }: Problem, { isLender, before, reused }: EarlierProblems): boolean {
  const hasSeenIt = ({ range, findings }: SynthesisRecord): boolean =>
    range.head === listedAt || findings.some(({ id }) => ids.includes(id));
  return isLender(listedAt) && !reused.some(hasSeenIt) && ids.every((id) => before.get(id)?.state !== 'open');
}

/** The call that should have said whether it is fixed has failed. */
function isUnanswered({ checked, inherited }: Problem): boolean {
  return !inherited && checked?.recheck.result === 'unchecked' && checked.record.failedCalls !== undefined;
}

/** A fix made on a side branch closes its issue once it arrives here. */
function reusedFixes({ reused, ledger }: EarlierProblems): Recheck[] {
  const fixes = reused
    .flatMap(({ rechecks }) => rechecks)
    .filter(({ finding, result }) => result === 'fixed' && isWaitedOn(finding))
    .filter(({ finding }) => ledger.get(finding.id)?.state === 'fixed');
  return [...new Map(fixes.map((fix) => [fix.finding.id, fix])).values()];
}

function rulesRanAgainOver({ finding, record }: Problem, { input }: SynthesisTools): boolean {
  const { change, reviews, checks } = input;
  if (checks === undefined && reviews.length === 0) return false;
  const isInChange = (sha: string | null): boolean =>
    sha === change.range.base || change.commits.some((each) => each.sha === sha);
  return isInChange(record.range.base) && record.findings.some(({ id }) => id === finding.id);
}
