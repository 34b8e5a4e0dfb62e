import type { SynthesisConfig } from '../config/synthesis-config.js';
import {
  foundByBoth,
  type RankedFinding,
  SCORE_WEIGHTS,
  type Severity,
  type Tier,
  type Verification,
} from '../model/finding.js';
import { stands } from '../model/verdict.js';
import type { Identified } from '../problems/identify.js';
import { isSensitive } from '../rfd/seal.js';
import type { EarlierProblems } from './earlier-problems.js';

export interface Ranking {
  head: string;
  thresholds: SynthesisConfig['thresholds'];
  isCritical(path: string): boolean;
  recurrence(finding: Identified, options: { afterFix: boolean }): number;
}

type Factors = RankedFinding['factors'];

const SEVERITY_VALUE: Record<Severity, number> = {
  critical: 1,
  high: 0.8,
  medium: 0.5,
  low: 0.2,
  info: 0.1,
};

interface Facts {
  severity: Severity;
  agreed: boolean;
  onCriticalPath: boolean;
  recurrence: number;
}

/** Scores a finding as things stand before the verifier and people have had their say. */
export function rank(
  finding: Identified,
  { ledger, replaced }: EarlierProblems,
  ranking: Ranking,
): RankedFinding {
  const known = ledger.get(finding.id);
  const regression = known?.state === 'fixed' && finding.rule === undefined;
  const paths = finding.files ?? (finding.path === null ? [] : [finding.path]);
  const factors = factorsOf({
    severity: finding.severity,
    agreed: foundByBoth(finding),
    onCriticalPath: paths.some((path) => ranking.isCritical(path)),
    recurrence: ranking.recurrence(finding, { afterFix: regression }),
  });
  const same = replaced.find(({ id }) => id === finding.id || finding.aliases?.includes(id));
  const issue = same?.issue ?? known?.finding.issue;
  const aliases = [...new Set([known?.finding, same, finding].flatMap((each) => each?.aliases ?? []))];
  const ranked = {
    ...finding,
    firstSeen: known?.finding.firstSeen ?? ranking.head,
    seenAt: ranking.head,
    factors,
  };
  return scored(
    {
      ...ranked,
      ...(regression && { regression }),
      ...(aliases.length > 0 && { aliases }),
      ...(issue !== undefined && { issue }),
    },
    ranking.thresholds,
  );
}

/** The other reviewer's confirmation counts as agreement; a fresh run of the finder's own agent does not. */
export function withVerification(
  finding: RankedFinding,
  verification: Verification | undefined,
  thresholds: Ranking['thresholds'],
): RankedFinding {
  if (verification === undefined) return finding;
  const seconded =
    verification.decision === 'CONFIRMED' &&
    !finding.sources.some(({ reviewer }) => reviewer === verification.by);
  const severity = verification.lowered?.to ?? finding.severity;
  const factors = {
    ...finding.factors,
    severity: SEVERITY_VALUE[severity],
    ...(seconded && { consensus: 1 }),
  };
  // A lower severity must not publish what the reviewer's RFD has sealed.
  const staysSealed = verification.lowered !== undefined && isSensitive(finding);
  return scored(
    { ...finding, severity, verification, factors, ...(staysSealed && { confidential: true }) },
    thresholds,
  );
}

export function withDismissal(finding: RankedFinding, dismissed: string | undefined): RankedFinding {
  return dismissed === undefined ? finding : { ...finding, dismissed, tier: 'deferred' };
}

function scored(
  finding: Omit<RankedFinding, 'score' | 'tier'>,
  thresholds: Ranking['thresholds'],
): RankedFinding {
  const score = scoreOf(finding.factors);
  return { ...finding, score, tier: stands(finding) ? tierOf(score, thresholds) : 'deferred' };
}

export function factorsOf({ severity, agreed, onCriticalPath, recurrence }: Facts): Factors {
  return {
    severity: SEVERITY_VALUE[severity],
    consensus: agreed ? 1 : 0.5,
    criticalPath: onCriticalPath ? 1 : 0.3,
    recurrence,
  };
}

/** Sums whole numbers and divides once, so that a score on a threshold is never a rounding error below it. */
export function scoreOf(factors: Factors): number {
  const names = Object.keys(SCORE_WEIGHTS) as (keyof Factors)[];
  return names.reduce((sum, name) => sum + SCORE_WEIGHTS[name] * Math.round(factors[name] * 100), 0) / 10_000;
}

export function tierOf(score: number, thresholds: SynthesisConfig['thresholds']): Tier {
  if (score >= thresholds.create_issue) return 'issue';
  return score >= thresholds.actionable ? 'actionable' : 'deferred';
}
