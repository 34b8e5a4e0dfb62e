import type { RankedFinding } from '@ironworks/core/model/finding.js';
import type { Recheck, SynthesisRecord } from '@ironworks/core/model/record.js';
import { earlierFindings } from '@ironworks/core/model/standing.js';
import { stands } from '@ironworks/core/model/verdict.js';
import { assignItems } from '../same-problem.js';
import type { IssueHistory, OwnIssue } from './own-issues.js';

/** What one synthesis says of one problem, with the issues that are about it. */
export type Problem = { finding: RankedFinding; issues: OwnIssue[] } & (
  | { news: 'found' | 'standing' }
  | { news: 'fixed'; recheck: Recheck }
);

/** Where another commit stands in history, seen from the push. */
export interface Relation {
  order: 'older' | 'same' | 'newer' | 'unrelated';
  onDefault: boolean;
}

export interface Push {
  head: string;
  date: string;
  onDefault: boolean;
  /** A force push or a branch's deletion has taken the commit away, so no push would ever close its issues. */
  isWithdrawn: boolean;
  /** Holds every commit named by an issue that may need a write. */
  relations: ReadonlyMap<string, Relation>;
  /** The ids of problems that a later push has fixed already. */
  fixedSince: ReadonlySet<string>;
  /** How many more issues this push may open. */
  room: number;
}

export type IssueWrite =
  | { kind: 'create'; finding: RankedFinding; history: IssueHistory }
  | { kind: 'update' | 'reopen'; number: number; finding: RankedFinding; history: IssueHistory }
  | { kind: 'close'; number: number; finding: RankedFinding; history: IssueHistory; recheck: Recheck }
  | { kind: 'duplicate'; number: number; of: number };

export interface IssuePlan {
  writes: IssueWrite[];
  /** By the id of the finding. */
  outcomes: Map<string, Pick<RankedFinding, 'issue' | 'noIssue'>>;
}

export function problemsOf(record: SynthesisRecord, issues: readonly OwnIssue[]): Problem[] {
  const open = new Set([...record.findings, ...record.standing].map(({ id }) => id));
  const fixes = record.rechecks.filter(({ result, finding }) => result === 'fixed' && !open.has(finding.id));
  const problems = [
    ...record.findings.map((finding) => ({ news: 'found', finding }) as const),
    ...earlierFindings(record).map((finding) => ({ news: 'standing', finding }) as const),
    ...fixes.map((recheck) => ({ news: 'fixed', finding: recheck.finding, recheck }) as const),
  ];
  const assigned = assignItems(
    problems.map(({ finding }) => finding),
    issues,
  );
  return problems.map((problem, index) => ({ ...problem, issues: assigned[index] ?? [] }));
}

/** The writes that bring the issues in line with a synthesis. Once they are made, the same call gives none. */
export function planIssues(problems: readonly Problem[], push: Push): IssuePlan {
  const plan: IssuePlan = { writes: [], outcomes: new Map() };
  let { room } = push;
  for (const problem of problems) {
    const { finding } = problem;
    const { issue, duplicates } = choose(problem.issues, push.head);
    if (issue !== undefined) {
      plan.outcomes.set(finding.id, { issue: issue.number });
      plan.writes.push(
        ...duplicates.map(({ number }) => ({ kind: 'duplicate', number, of: issue.number }) as const),
      );
      plan.writes.push(...writesFor(issue, problem, push));
    } else if (problem.news === 'found' && finding.tier === 'issue' && stands(finding)) {
      if (push.fixedSince.has(finding.id)) {
        plan.outcomes.set(finding.id, { noIssue: 'A later push has fixed it.' });
      } else if (push.isWithdrawn) {
        plan.outcomes.set(finding.id, { noIssue: 'Its commit is no longer on the branch.' });
      } else if (room-- <= 0) {
        plan.outcomes.set(finding.id, {
          noIssue: 'This push has opened as many as issues.max_per_push allows.',
        });
      } else {
        const history = { openedBy: push.head, lastSeen: push.head, onDefault: push.onDefault };
        plan.writes.push({ kind: 'create', finding, history });
      }
    }
  }
  return plan;
}

/** Of two runs that opened an issue for one problem, the later sees the earlier's, and gives its own up. */
function choose(
  issues: readonly OwnIssue[],
  head: string,
): { issue: OwnIssue | undefined; duplicates: OwnIssue[] } {
  const candidates = issues.filter(({ closed }) => closed?.reason !== 'duplicate');
  const own = candidates
    .filter(({ history }) => history.openedBy === head)
    .sort((a, b) => a.number - b.number);
  const earlier = candidates.find(({ number }) => number < (own[0]?.number ?? Number.POSITIVE_INFINITY));
  // One that a person closed as a duplicate of their own is not filed again.
  const issue = earlier ?? own[0] ?? issues[0];
  return { issue, duplicates: own.filter((each) => each !== issue && each.closed === null) };
}

function writesFor(issue: OwnIssue, problem: Problem, push: Push): IssueWrite[] {
  const { number, closed, history } = issue;
  const { finding } = problem;
  const seen = push.relations.get(history.lastSeen);
  const wasOnDefault = history.onDefault || seen?.onDefault === true;
  // A rerun or a late event knows less than the issue does.
  if (seen?.order === 'newer') return [];

  if (problem.news === 'fixed') {
    const reopenedByPerson = history.fix !== undefined && history.fix.sha === push.head;
    if (closed !== null || reopenedByPerson || (wasOnDefault && (!push.onDefault || push.isWithdrawn)))
      return [];
    const fix = { sha: push.head, date: push.date, onDefault: push.onDefault };
    return [{ kind: 'close', number, finding, recheck: problem.recheck, history: { ...history, fix } }];
  }

  if (!stands(finding) || push.isWithdrawn) return [];
  const next = { openedBy: history.openedBy, lastSeen: push.head, onDefault: wasOnDefault || push.onDefault };
  if (closed !== null)
    return isBack(issue, problem, push) ? [{ kind: 'reopen', number, finding, history: next }] : [];
  const isFoundAnew =
    problem.news === 'found' && (seen?.order !== 'same' || rankOf(finding) !== rankOf(issue.finding));
  const hasReachedDefault = push.onDefault && !history.onDefault;
  return isFoundAnew || hasReachedDefault ? [{ kind: 'update', number, finding, history: next }] : [];
}

/** What a late reviewer can change about a finding of the same commit. */
function rankOf({ severity, score, sources }: RankedFinding): string {
  return `${severity} ${score} ${sources.length}`;
}

/** Whether a problem whose issue is closed has returned, rather than been seen in code from before its fix. */
function isBack({ closed, history }: OwnIssue, { news, finding }: Problem, push: Push): boolean {
  if (closed?.reason !== 'completed') return false;
  const { fix, lastSeen } = history;
  const isSince = (date: string): boolean => news === 'found' && Date.parse(push.date) >= Date.parse(date);
  if (fix === undefined) return lastSeen !== push.head && isSince(closed.at);

  const fixed = push.relations.get(fix.sha);
  if (fixed?.order !== 'unrelated') return news === 'found' && fixed?.order === 'older';
  // The fix is not in this history: it was squashed or rebased, or never got here.
  const fixIsOnDefault = fix.onDefault || fixed.onDefault;
  if (!push.onDefault) return !fixIsOnDefault && isSince(fix.date);
  const isForcedAway = !fixed.onDefault && finding.seenAt === push.head;
  return !fixIsOnDefault || isForcedAway || isSince(fix.date);
}
