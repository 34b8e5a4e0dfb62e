import type { RankedFinding } from '../model/finding.js';

/**
 * What became of one finding.
 * - `not-shown`: no test showed it, or for a missing test, none was written that runs and passes.
 * - `not-fixed`: a test showed it, and no fix passed.
 * - `unfinished`: the agent failed or the run was stopped, so nothing was learnt of it.
 * - `skipped`: it is not an agent's to fix.
 */
export interface FixResult {
  finding: RankedFinding;
  result: 'fixed' | 'not-shown' | 'not-fixed' | 'unfinished' | 'skipped';
  reason: string;
  commit: string | null;
  /** The end of the test run that decided against it. */
  output?: string;
}
