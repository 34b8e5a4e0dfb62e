import type { SynthesisConfig } from '../config/synthesis-config.js';
import type { RankedFinding, Severity, Tier } from '../model/finding.js';
import { SCORE_WEIGHTS } from '../model/finding.js';

export type Factors = RankedFinding['factors'];

export const SEVERITY_VALUE: Record<Severity, number> = {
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
