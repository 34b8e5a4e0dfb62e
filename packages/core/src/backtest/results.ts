import { type Mode, REVIEWERS } from '../model/mode.js';
import type { CaseRuling, JudgedClaim } from './judge.js';
import { type Call, type RequestRole, type Spending, totalSpending } from './requests.js';

export type Side = 'ironworks' | 'baseline';

const ROLES_OF: Record<Side, RequestRole[]> = {
  ironworks: [...REVIEWERS, 'forge', 'verifier'],
  baseline: ['baseline'],
};

/** What was found in a commit, and what the judge made of it. */
export interface Marks {
  bug: CaseRuling['bug'];
  mode: Mode;
  /** Source files that none of Ironworks' reviewers saw. */
  unseen: string[];
  ironworks: JudgedClaim[];
  baseline: JudgedClaim[] | null;
}

export interface CaseResult {
  commit: string;
  /** Null for an ordinary commit. */
  fixed_by: string | null;
  subject: string;
  status: 'done' | 'waiting' | 'failed';
  /** Why it failed. */
  problems: string[];
  /** Null unless it is done. */
  marks: Marks | null;
  calls: Call[];
}

type BugOutcome = 'caught and blocked' | 'caught' | 'lost to the verifier' | 'missed' | 'no valid case';
type OrdinaryOutcome = 'passed' | 'blocked rightly' | 'blocked wrongly';
export type CaseOutcome = BugOutcome | OrdinaryOutcome | 'waiting' | 'failed';

export function outcomeOf({ status, marks }: CaseResult, side: Side): CaseOutcome {
  if (marks === null) return status === 'failed' ? status : 'waiting';
  const claims = marks[side] ?? [];
  if (marks.bug === null) {
    if (claims.some(({ ruling }) => ruling?.decision === 'right')) return 'blocked rightly';
    return claims.some(({ blocks }) => blocks) ? 'blocked wrongly' : 'passed';
  }
  if (!marks.bug.valid) return 'no valid case';
  const naming = claims.filter(({ namesFault }) => namesFault);
  if (naming.some(({ blocks }) => blocks)) return 'caught and blocked';
  if (naming.some(({ rejected }) => !rejected)) return 'caught';
  return naming.length > 0 ? 'lost to the verifier' : 'missed';
}

export function spendingOf(results: readonly CaseResult[], ...roles: RequestRole[]): Spending {
  return totalSpending(
    results.flatMap(({ calls }) => calls.flatMap(({ role, spent }) => (roles.includes(role) ? spent : []))),
  );
}

export interface SideTotals {
  caught: number;
  /** Those of the caught that a blocker named. */
  caughtAndBlocked: number;
  missed: number;
  /** Those of the missed that a reviewer had found. */
  lostToVerifier: number;
  /** Ordinary commits. */
  blocked: number;
  blockedWrongly: number;
  /** On commits of both kinds. */
  findings: number;
  blockers: number;
  overstatedBlockers: number;
  falseBlockers: number;
  spent: Spending;
}

export interface Totals {
  /** The valid ones. */
  bugs: number;
  invalid: number;
  ordinary: number;
  unfinished: number;
  ironworks: SideTotals;
  baseline: SideTotals | null;
  judge: Spending;
}

/** Counts only the finished cases, so that both sides are counted on the same ones. */
export function totalsOf(results: readonly CaseResult[], withBaseline: boolean): Totals {
  const done = results.filter(({ marks }) => marks !== null);
  const count = (valid: boolean | undefined): number =>
    done.filter(({ marks }) => marks?.bug?.valid === valid).length;
  return {
    bugs: count(true),
    invalid: count(false),
    ordinary: count(undefined),
    unfinished: results.length - done.length,
    ironworks: sideTotals(done, 'ironworks'),
    baseline: withBaseline ? sideTotals(done, 'baseline') : null,
    judge: spendingOf(done, 'judge'),
  };
}

function sideTotals(results: readonly CaseResult[], side: Side): SideTotals {
  const count = (...outcomes: CaseOutcome[]): number =>
    results.filter((result) => outcomes.includes(outcomeOf(result, side))).length;
  const shown = results.flatMap(({ marks }) => marks?.[side] ?? []).filter(({ rejected }) => !rejected);
  const ruled = (decision: string): number =>
    shown.filter(({ ruling }) => ruling?.decision === decision).length;
  return {
    caught: count('caught', 'caught and blocked'),
    caughtAndBlocked: count('caught and blocked'),
    missed: count('missed', 'lost to the verifier'),
    lostToVerifier: count('lost to the verifier'),
    blocked: count('blocked rightly', 'blocked wrongly'),
    blockedWrongly: count('blocked wrongly'),
    findings: shown.length,
    blockers: shown.filter(({ blocks }) => blocks).length,
    overstatedBlockers: ruled('overstated'),
    falseBlockers: ruled('false'),
    spent: spendingOf(results, ...ROLES_OF[side]),
  };
}
