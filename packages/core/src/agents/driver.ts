import { counted } from '../base/words.js';
import type { AgentSettings, AgentTask, Effort } from './agent.js';
import type { Environment } from './environment.js';
import type { RunFailure } from './failures.js';
import type { Folders, Invocation, Listener } from './hosts/host.js';
import type { Installation } from './install.js';
import type { Meter } from './spending.js';

/** A CLI, and where it is about to run. */
export interface Site {
  installation: Installation;
  environment: Environment;
  folders: Folders;
}

/** A task, with all that stays the same however often the CLI is started for it. */
export interface AgentJob extends Site {
  settings: AgentSettings;
  task: AgentTask<unknown>;
  effort: Exclude<Effort, 'auto'> | undefined;
  maxTurns: number;
}

/** One start of the CLI. */
export interface AgentRun extends AgentJob {
  /** From the transcript of an earlier run, which this one takes up. */
  conversation?: string;
  /** The agent has no tools any more, and is asked for its answer. */
  concluding: boolean;
  turnsLeft: number;
  /** What is left of the agent's `maxCostUsd`. */
  remainingUsd?: number;
}

export type AgentOutcome<Answer> = { answer: Answer } | { failure: RunFailure };

/** Follows a CLI's output while it runs. */
export interface Transcript extends Listener {
  /** Set as soon as there is no point in going on. */
  readonly fault?: RunFailure;
  /** What the driver needs to take up the conversation in another run. */
  readonly conversation: string | undefined;
  /** The answer is still unchecked text. */
  outcome(exitCode: number): AgentOutcome<string> | Promise<AgentOutcome<string>>;
}

/** All that differs between the vendors. */
export interface Driver {
  invocation(run: AgentRun): Invocation;
  transcript(run: AgentRun, meter: Meter, signal: AbortSignal): Transcript;
  /** What a reader of the task's result should know. */
  notes(job: AgentJob): string[];
}

const GO_ON = 'The service was interrupted. Go on with the task from where you were.';
const CONCLUDE =
  'You can look nothing else up. Answer now, with all that you have established so far. ' +
  'Where part of the task is not done, say so in the answer.';

/** What the agent is told at the start of a run. `tools` tells how to work in the folder, and is null without any. */
export function messageFor(run: AgentRun, tools: string | null): string {
  const { task, folders, conversation, concluding, maxTurns } = run;
  if (conversation !== undefined) return concluding ? CONCLUDE : GO_ON;
  // Claude Code would take a leading slash for one of its commands.
  const text = `Task:\n${task.prompt}`;
  if (folders.workspace === null) return text;
  if (tools === null) return `${text}\n\nYou have no tools in this run. Answer from the text above alone.`;
  // The folder differs from run to run, so it comes last, after all that a provider could cache.
  const place = `The repository is at ${folders.workspace}. Paths are relative to it.`;
  return `${text}\n\n${place} You have at most ${counted(maxTurns, 'turn')}, the answer included. ${tools}`;
}
