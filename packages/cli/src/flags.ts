import {
  type AgentSettings,
  EFFORTS,
  type Effort,
  VENDORS,
  type Vendor,
} from '@ironworks/core/agents/agent.js';
import { createAgent } from '@ironworks/core/agents/create-agent.js';
import { settingsFromEnvironment } from '@ironworks/core/agents/credentials.js';
import type { Prices } from '@ironworks/core/agents/prices.js';
import { UsageError } from '@ironworks/core/base/errors.js';
import type { LocalRefs } from '@ironworks/core/change/snapshot.js';
import { MODES, type Mode } from '@ironworks/core/model/mode.js';
import type { Reporter } from '@ironworks/core/model/reporter.js';
import { type Agents, forOtherReviewer } from '@ironworks/core/problems/agent-calls.js';
import { type Command, InvalidArgumentError, Option } from 'commander';

export interface AgentOptions {
  /** False with `--no-model`. */
  model?: boolean;
  login?: Vendor[];
  claudeModel?: string;
  codexModel?: string;
  vendor?: Vendor;
  secondModel?: string;
  effort?: Effort;
  maxTurns?: number;
  maxCost?: number;
  maxTokens?: number;
  deadline?: number;
}

export interface RangeOptions extends LocalRefs {
  mode?: Mode;
}

/** The flags that say which change a command is about, and how much review it gets. */
export function addRangeFlags(command: Command): Command {
  return command
    .option('--base <ref>', 'where the change starts')
    .option('--head <ref>', 'where it ends (default: uncommitted work, or else the last commit)')
    .option('--mode <mode>', 'skip, thin, full or deep, in place of the routed mode', parseMode);
}

export function parseMode(text: string): Mode {
  const mode = MODES.find((each) => each === text || each === `${text}-mode`);
  if (mode === undefined) throw new InvalidArgumentError('Expected skip, thin, full or deep.');
  return mode;
}

export function addAgentFlags(command: Command): Command {
  return command
    .addOption(
      new Option('--login <cli...>', "use that CLI's stored login in place of a key").choices(VENDORS),
    )
    .option('--claude-model <name>', 'the model for Claude Code')
    .option('--codex-model <name>', 'the model for Codex')
    .addOption(
      new Option(
        '--effort <level>',
        'how hard the models think (default: medium, and high in deep mode)',
      ).choices(EFFORTS),
    )
    .option(
      '--max-turns <n>',
      'the model requests in one agent call, after which it must answer',
      wholeNumber,
    )
    .option('--max-cost <dollars>', 'the most that each agent may spend', positiveNumber)
    .option('--max-tokens <n>', 'the most tokens that each agent may use', wholeNumber)
    .option('--deadline <seconds>', 'how long each agent may take in all', wholeNumber);
}

export function addVendorFlags(command: Command): Command {
  return command
    .addOption(
      new Option('--vendor <cli>', 'run both reviewers on it, with different models').choices(VENDORS),
    )
    .option('--second-model <name>', 'the model of the reviewer that --vendor moves');
}

/** An agent for each reviewer that has a credential. */
export function agentsFor(
  options: AgentOptions,
  reporter: Reporter,
  signal: AbortSignal,
  prices?: Prices,
): Agents {
  return Object.fromEntries(
    agentSettings(options, prices).map((each) => [
      each.reviewer ?? each.vendor,
      createAgent(each, reporter, signal),
    ]),
  );
}

/** Claude Code's come first, and a vendor's own reviewer before the one that moved. */
export function agentSettings(options: AgentOptions, prices?: Prices): AgentSettings[] {
  const found: AgentSettings[] = [];
  if (options.secondModel !== undefined && options.vendor === undefined) {
    throw new UsageError('--second-model needs --vendor.');
  }
  const vendors = options.vendor ? [options.vendor] : VENDORS;
  for (const vendor of options.model === false ? [] : vendors) {
    const access: AgentSettings | null = options.login?.includes(vendor)
      ? { vendor, credential: { kind: 'login' } }
      : settingsFromEnvironment(vendor, process.env);
    if (access === null) continue;
    const settings: AgentSettings = {
      ...access,
      model: options[`${vendor}Model`] ?? access.model,
      prices,
      effort: options.effort,
      maxTurns: options.maxTurns,
      maxCostUsd: options.maxCost,
      maxTokens: options.maxTokens,
      deadlineSeconds: options.deadline,
    };
    found.push(settings);
    if (options.vendor) found.push(forOtherReviewer(settings, options.secondModel));
  }
  return found;
}

function positiveNumber(text: string): number {
  if (!(Number(text) > 0 && Number.isFinite(Number(text))))
    throw new InvalidArgumentError('Expected a number above 0.');
  return Number(text);
}

export function wholeNumber(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Expected a whole number above 0.');
  return Number(text);
}
