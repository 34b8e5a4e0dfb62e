import { setTimeout as sleep } from 'node:timers/promises';
import { sumOf } from '../base/collections.js';
import type { Reporter } from '../model/reporter.js';
import { totalUsage, type Usage } from '../model/usage.js';
import { AGENT_NAMES, type Effort } from './agent.js';
import type { AgentJob, AgentOutcome, AgentRun, Driver, Transcript } from './driver.js';
import { budgetFailure, type RunFailure } from './failures.js';
import type { Host } from './hosts/host.js';
import { type Outage, PATIENCE_MINUTES } from './outage.js';
import type { Allowance, Meter } from './spending.js';

/** One for the answer, and the rest for correcting one that broke the schema. */
const CONCLUDING_TURNS = 3;

/** What a task leaves behind, however it ends. */
export class TaskUsage {
  readonly meters: Meter[] = [];
  readonly notes: string[] = [];

  constructor(readonly effort: Effort) {}

  get turns(): number {
    return sumOf(this.meters, (meter) => meter.turns);
  }

  get usage(): Usage {
    return totalUsage(this.meters.map((meter) => meter.usage(this.effort)));
  }
}

export interface Supervision {
  host: Host;
  driver: Driver;
  allowance: Allowance;
  outage: Outage;
  used: TaskUsage;
  reporter: Reporter;
  signal: AbortSignal;
}

/**
 * Takes a task to its end. Neither CLI rides out every overload or keeps anything when it is out of turns, so after
 * either it is started again on the same conversation. Throws when `signal` cut it short.
 */
export async function runTask(job: AgentJob, supervision: Supervision): Promise<AgentOutcome<string>> {
  const { driver, allowance, used, signal } = supervision;
  let conversation: string | undefined;
  let concludingNote: string | undefined;
  for (;;) {
    const concluding = concludingNote !== undefined;
    const turnsLeft = concluding ? CONCLUDING_TURNS : Math.max(job.maxTurns - used.turns, 1);
    const run = { ...job, conversation, concluding, turnsLeft, remainingUsd: allowance.remainingUsd };
    const meter = allowance.newMeter();
    used.meters.push(meter);
    const transcript = driver.transcript(run, meter, signal);
    const outcome = await runOnce(run, transcript, meter, supervision);
    if ('answer' in outcome) {
      if (concludingNote) used.notes.push(concludingNote);
      return outcome;
    }

    const { failure } = outcome;
    if (meter.turns > 0) conversation = transcript.conversation;
    if (failure.concludingNote && conversation && !concluding) concludingNote = failure.concludingNote;
    else if (!(await waitOut(failure, job, supervision))) return outcome;
    const refusal = allowance.refusal();
    if (refusal) return { failure: refusal };
  }
}

/** Runs the CLI, and stops it as soon as it breaks a limit. */
async function runOnce(
  run: AgentRun,
  transcript: Transcript,
  meter: Meter,
  { host, driver, allowance, outage, used, signal }: Supervision,
): Promise<AgentOutcome<string>> {
  const stop = new AbortController();
  let refusal: RunFailure | null = null;
  const overBudget = (): RunFailure | null =>
    !run.concluding && run.task.mayGoOn?.(used.usage, meter.requestTokens) === false
      ? budgetFailure(run.settings.vendor)
      : null;
  const follow = (stream: 'stdout' | 'stderr', line: string): void => {
    const { turns } = meter;
    transcript[stream](line);
    if (meter.turns > turns) outage.end();
    if (meter.wantsAnotherTurn) refusal ??= allowance.refusal() ?? overBudget();
    if (transcript.fault || refusal) stop.abort();
  };
  const exitCode = await host.run(
    driver.invocation(run),
    { stdout: (line) => follow('stdout', line), stderr: (line) => follow('stderr', line) },
    AbortSignal.any([signal, stop.signal]),
  );

  const failure = transcript.fault ?? refusal;
  if (failure) return { failure };
  const outcome = await transcript.outcome(exitCode);
  // An answer counts even when the CLI then hung until the deadline.
  if ('failure' in outcome) signal.throwIfAborted();
  return outcome;
}

/** Says whether to try again. */
async function waitOut(
  failure: RunFailure,
  { settings }: AgentJob,
  { outage, reporter, signal }: Supervision,
): Promise<boolean> {
  const isNew = outage.failure === undefined;
  const seconds = outage.pauseAfter(failure, performance.now() / 1000);
  if (seconds === null) return false;
  if (isNew) {
    reporter.info(
      `${AGENT_NAMES[settings.vendor]}'s service is busy or out of reach. Trying again for up to ${PATIENCE_MINUTES} minutes.`,
    );
  }
  await sleep(seconds * 1000, undefined, { signal });
  return true;
}
