import { join } from 'node:path';
import { PROJECT_ROOT } from '../../test/support/command.js';

/** The variable that makes a process of ours report on itself. */
export const PROBE = {
  NODE_OPTIONS: `--require ${JSON.stringify(join(PROJECT_ROOT, 'bench/support/probe.cjs'))}`,
};

export interface Measured {
  /** The agent processes that it started. */
  agents: number;
  /** Its wall time, less the time in which an agent ran. */
  ownSeconds: number;
  peakBytes: number;
}

export function measured({ stderr, seconds }: { stderr: string; seconds: number }): Measured {
  const probe = /^probe (.+)$/m.exec(stderr)?.[1];
  if (probe === undefined) throw new Error(`A process ended without its probe's report:\n${stderr}`);
  const { agents, agentSeconds, peakBytes } = JSON.parse(probe);
  return { agents, ownSeconds: seconds - agentSeconds, peakBytes };
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}
