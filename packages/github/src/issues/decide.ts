import { append, groupBy } from '@ironworks/core/base/collections.js';
import { FindingIndex } from '@ironworks/core/match/finding-index.js';
import { byRank, type RankedFinding } from '@ironworks/core/model/finding.js';
import type { Problem } from '@ironworks/core/problems/ledger.js';
import type { IssueHistory, OwnIssue } from './own-issues.js';

/** Where a branch stands, as far as its issues depend on it. */
export interface Situation {
  /** Its problems, in any state. */
  problems: readonly Problem[];
  branch: string | null;
  isDefault: boolean;
  /** The commit whose job this is. */
  head: string;
  /** On a side branch, whether the default branch has the problem too, and so decides about its issue. */
  isOpenOnDefault(problem: Problem): boolean;
  /** Whether the side branch that an issue is about no longer exists. */
  isOrphan(issue: OwnIssue): boolean;
  /** Whether the side branch that an issue is about was last seen without the default branch's fix of a problem. */
  lacksFix(issue: OwnIssue, problem: Problem): boolean;
  /** How many more issues this push may open. */
  room: number;
}

export type IssueWrite =
  | { kind: 'create'; problem: Problem; history: IssueHistory }
  | {
      kind: 'update' | 'reopen' | 'close' | 'dismiss';
      issue: OwnIssue;
      problem: Problem;
      history: IssueHistory;
    }
  | { kind: 'duplicate'; issue: OwnIssue; of: number }
  | { kind: 'abandon'; issue: OwnIssue; by: 'deletion' | 'force-push' };

export interface IssuePlan {
  writes: IssueWrite[];
  outcomes: Map<Problem, Pick<RankedFinding, 'issue' | 'noIssue'>>;
}

export const CAPPED = 'This push has opened as many as issues.max_per_push allows.';
export const SWITCHED_OFF = 'Opening issues is switched off.';

/** The writes that bring the issues in line with a branch's ledger. Once they are made, the same call gives none. */
export function planIssues(issues: readonly OwnIssue[], situation: Situation): IssuePlan {
  const plan: IssuePlan = { writes: [], outcomes: new Map() };
  let { room } = situation;
  const problems = situation.problems.toSorted((a, b) => byRank(a.finding, b.finding));
  const assigned = assignIssues(problems, issues, situation);
  for (const problem of problems) {
    const own = (assigned.get(problem) ?? []).toSorted((a, b) => a.number - b.number);
    if (problem.inherited) {
      // An amend may have taken back the side branch's own regression of it.
      const held = own.filter(
        ({ history }) => problem.state === 'fixed' && history.branch === situation.branch,
      );
      plan.writes.push(...held.flatMap((issue) => writeFor(issue, problem, situation) ?? []));
      continue;
    }
    // One that a person closed as a duplicate of their own is not filed again.
    const issue =
      own.find(({ closed }) => closed === null) ??
      own.findLast(({ closed }) => closed?.reason !== 'duplicate') ??
      own[0];
    if (issue !== undefined) {
      plan.outcomes.set(problem, { issue: issue.number });
      const duplicates = own.filter((other) => other !== issue && other.closed === null);
      plan.writes.push(
        ...duplicates.map((other) => ({ kind: 'duplicate', issue: other, of: issue.number }) as const),
      );
      const write = writeFor(issue, problem, situation);
      if (write !== null) plan.writes.push(write);
    } else if (isDue(problem, situation.head)) {
      if (room-- > 0)
        plan.writes.push({
          kind: 'create',
          problem,
          history: { ...sighting(problem, situation), openedBy: situation.head },
        });
      else plan.outcomes.set(problem, { noIssue: CAPPED });
    }
  }
  return plan;
}

/** What an earlier push held back on purpose is not filed by a later one. */
function isDue({ state, finding, record }: Problem, head: string): boolean {
  if (state !== 'open' || finding.tier !== 'issue' || finding.issue !== undefined) return false;
  return record.range.head === head || (finding.noIssue !== CAPPED && finding.noIssue !== SWITCHED_OFF);
}

/** By id or number. A problem also takes a free issue that a job which did not know it opened in other words. */
function assignIssues(
  problems: readonly Problem[],
  issues: readonly OwnIssue[],
  { branch, isDefault, lacksFix }: Situation,
): Map<Problem, OwnIssue[]> {
  const byId = new Map(problems.flatMap((problem) => problem.ids.map((id) => [id, problem])));
  const byNumber = groupBy(problems, ({ finding }) => `${finding.issue}`);
  const assigned = new Map<Problem, OwnIssue[]>();
  const free: (RankedFinding & { item: OwnIssue })[] = [];
  for (const issue of issues) {
    const claims = [byId.get(issue.finding.id) ?? [], byNumber.get(`${issue.number}`) ?? []].flat();
    // A regression that was found before the fix was on record has another id, and the same issue.
    const problem = claims.find(({ state }) => state !== 'fixed') ?? claims[0];
    if (problem !== undefined) append(assigned, problem, issue);
    // Whether a dismissal reaches a look-alike is for the ledger to say.
    else if (issue.closed === null || issue.closed.reason === 'completed')
      free.push({ ...issue.finding, item: issue });
  }
  const index = new FindingIndex(free);
  const taken = new Set<OwnIssue>();
  const inState = (wanted: Problem['state']): Problem[] => problems.filter(({ state }) => state === wanted);
  for (const problem of [...inState('open'), ...inState('fixed')]) {
    const { finding, state } = problem;
    const mayTake = (issue: OwnIssue): boolean => {
      const { closed, history } = issue;
      // Where two jobs opened an issue for it at once, whichever sees both keeps the first.
      if (state === 'open') return closed === null || !assigned.has(problem);
      // A branch that has the fix and the problem has a new one.
      const isHere = isDefault ? history.onDefault || lacksFix(issue, problem) : history.branch === branch;
      return closed === null && isHere;
    };
    const matches = index
      .matches(finding)
      .filter(({ id, item }) => !taken.has(item) && !finding.distinctFrom?.includes(id) && mayTake(item));
    for (const { item } of matches.filter(({ id }) => id === matches[0]?.id)) {
      taken.add(item);
      append(assigned, problem, item);
    }
  }
  return assigned;
}

function sighting(
  problem: Problem,
  { branch, isDefault, isOpenOnDefault }: Situation,
): Omit<IssueHistory, 'openedBy'> {
  const onDefault = isDefault || isOpenOnDefault(problem);
  return { lastSeen: problem.record.range.head, onDefault, ...(!onDefault && branch !== null && { branch }) };
}

function writeFor(issue: OwnIssue, problem: Problem, situation: Situation): IssueWrite | null {
  const { closed, history } = issue;
  const { isDefault, branch } = situation;
  if (!isDefault && situation.isOpenOnDefault(problem)) return null;
  // An issue follows the default branch once that has the problem, and until then the branch that found it.
  const isHeldHere =
    isDefault || (!history.onDefault && ((history.branch ?? branch) === branch || situation.isOrphan(issue)));

  if (problem.state === 'open') {
    const next = { openedBy: history.openedBy, ...sighting(problem, situation) };
    if (closed !== null) {
      if (!isBack(issue, problem, isHeldHere)) return null;
      // The default branch's fix is kept, so that its jobs leave a side branch's regression open.
      return {
        kind: 'reopen',
        issue,
        problem,
        history: { ...next, ...(!isDefault && history.fix?.onDefault && { fix: history.fix }) },
      };
    }
    const isNews =
      next.lastSeen !== history.lastSeen ||
      next.onDefault !== history.onDefault ||
      next.branch !== history.branch ||
      history.dismissed ||
      rankOf(problem.finding) !== rankOf(issue.finding);
    return isHeldHere && isNews
      ? { kind: 'update', issue, problem, history: { ...next, ...(!isDefault && { fix: history.fix }) } }
      : null;
  }

  if (closed !== null || !isHeldHere) return null;
  if (problem.state === 'dismissed')
    return { kind: 'dismiss', issue, problem, history: { ...history, dismissed: true } };
  if (problem.state !== 'fixed' || problem.checked === undefined) return null;
  const { range, date } = problem.checked.record;
  // A person, or a side branch that brought the problem back, has reopened it since this fix.
  const wasReopened =
    history.fix !== undefined &&
    (history.fix.sha === range.head || history.fix.date > date || (isDefault && !history.onDefault));
  // A regression goes with the side branch that had it.
  const isOver = isDefault && history.fix?.onDefault && situation.isOrphan(issue);
  if (wasReopened && !isOver) return null;
  const fix = { sha: range.head, date, onDefault: isDefault };
  const holder = isDefault && { onDefault: true, branch: undefined };
  return { kind: 'close', issue, problem, history: { ...history, ...holder, fix } };
}

/** What a late reviewer can change about a finding of the same commit. */
function rankOf({ severity, score, sources }: RankedFinding): string {
  return `${severity} ${score} ${sources.length}`;
}

/** Whether the closed issue of an open problem is opened again. */
function isBack(
  { closed, history }: OwnIssue,
  { finding, record, checked }: Problem,
  isHeldHere: boolean,
): boolean {
  if (closed === null || closed.reason === 'duplicate') return false;
  // Had a person's dismissal counted, the problem would not be open.
  if (closed.reason === 'not_planned') return isHeldHere || history.abandoned === true;
  // A side branch that merely lacks the fix has not brought the problem back.
  if (history.fix) return isHeldHere || (finding.regression === true && record.date >= history.fix.date);
  const isSince = (time: string): boolean => Date.parse(time) >= Date.parse(closed.at);
  const isStillThere =
    checked !== undefined && checked.recheck.result !== 'unchecked' && isSince(checked.record.recordedAt);
  return isStillThere || (record.range.head !== history.lastSeen && isSince(record.date));
}
