import pLimit, { type LimitFunction } from 'p-limit';
import { sumOf } from '../base/collections.js';
import { deadlineIn } from '../base/deadline.js';
import { messageOf } from '../base/errors.js';
import { redact } from '../base/redact.js';
import type { Reporter } from '../model/reporter.js';
import {
  AGENT_NAMES,
  type Agent,
  type AgentFailure,
  type AgentResult,
  type AgentSettings,
  type AgentTask,
  type Vendor,
} from './agent.js';
import { parseAnswer } from './answer.js';
import { claudeDriver } from './claude/driver.js';
import { codexDriver } from './codex/driver.js';
import { secretsOf } from './credentials.js';
import type { AgentOutcome, Driver } from './driver.js';
import type { Environment } from './environment.js';
import { limitFailure } from './failures.js';
import type { Host } from './hosts/host.js';
import { LocalHost } from './hosts/local.js';
import { type Installation, install } from './install.js';
import { Outage } from './outage.js';
import { localPaths } from './providers.js';
import { runTask, TaskUsage } from './run-task.js';
import { Allowance } from './spending.js';

const DEFAULT_MAX_TURNS = 30;
/** Left to itself, Codex would work at `low`. */
const DEFAULT_EFFORT = 'medium';
/** For each task, where the settings give no deadline for all of them. */
const DEFAULT_DEADLINE_SECONDS = 20 * 60;
const MAX_MESSAGE_LENGTH = 800;
/** Gateways take placeholders such as "none" for a key, and masking those would damage answers. */
const MIN_SECRET_LENGTH = 8;

/** `signal` interrupts all tasks. Of `environment`, only what finds programs, caches and the network is used. */
export function createAgent(
  settings: AgentSettings,
  reporter: Reporter,
  signal: AbortSignal = new AbortController().signal,
  environment: Environment = process.env,
): Agent {
  return new CliAgent(settings, reporter, signal, environment);
}

interface Setup {
  host: Host;
  installation: Installation;
  driver: Driver;
}

class CliAgent implements Agent {
  readonly vendor: Vendor;
  private readonly allowance: Allowance;
  private readonly outage = new Outage();
  private readonly queue: LimitFunction;
  private sharedDeadline: AbortSignal | undefined;
  private setup: Promise<Setup> | undefined;

  constructor(
    private readonly settings: AgentSettings,
    private readonly reporter: Reporter,
    private readonly interruption: AbortSignal,
    private readonly environment: Environment,
  ) {
    this.vendor = settings.vendor;
    this.allowance = new Allowance(settings);
    // Claude Code names its price only at the end, so tasks under a cost cap take turns, each with what is left.
    this.queue = pLimit(settings.vendor === 'claude' && settings.maxCostUsd !== undefined ? 1 : Infinity);
  }

  ask<Answer>(task: AgentTask<Answer>): Promise<AgentResult<Answer>> {
    return this.queue(async () => {
      const started = performance.now();
      const used = new TaskUsage(this.settings.effort ?? task.effort ?? DEFAULT_EFFORT);
      const deadline = this.deadline();
      const outcome = await this.attempt(task, used, AbortSignal.any([this.interruption, deadline])).catch(
        (error) => ({ failure: this.failureOf(error, deadline) }),
      );

      const notes = [...used.notes, ...this.priceNotes(used)];
      const usage = { ...used.usage, seconds: (performance.now() - started) / 1000 };
      const reads = sumOf(used.meters, (meter) => meter.toolCalls);
      if ('answer' in outcome) return { ok: true, answer: outcome.answer, usage, notes, reads };
      // A gateway's refusal may quote a header. An answer cannot, and there a header's value may be a plain word.
      const headers = Object.values(this.settings.headers ?? {}).flatMap((value) => value.split(' '));
      const message = redact(masked(outcome.failure.message, [...this.secrets, ...headers]))
        .replace(/\s+/g, ' ')
        .slice(0, MAX_MESSAGE_LENGTH);
      return { ok: false, failure: { kind: outcome.failure.kind, message }, usage, notes };
    });
  }

  private async attempt<Answer>(
    task: AgentTask<Answer>,
    used: TaskUsage,
    signal: AbortSignal,
  ): Promise<AgentOutcome<Answer>> {
    const { settings, allowance, outage, reporter, vendor } = this;
    signal.throwIfAborted();
    if (task.workspace?.access === 'edit' && (vendor !== 'claude' || settings.sprite)) {
      throw new Error('Only Claude Code on this machine can edit files.');
    }
    const refusal = allowance.refusal();
    if (refusal) return { failure: refusal };

    this.setup ??= this.prepare(signal);
    const { host, installation, driver } = await this.setup;
    const outcome = await host.withFolders(task.workspace?.path ?? null, signal, (folders) => {
      const site = { installation, environment: host.environment, folders };
      const maxTurns = settings.maxTurns ?? DEFAULT_MAX_TURNS;
      const effort = used.effort === 'auto' ? undefined : used.effort;
      const job = { ...site, settings, task, effort, maxTurns };
      used.notes.push(...driver.notes(job));
      return runTask(job, { host, driver, allowance, outage, used, reporter, signal });
    });
    return 'answer' in outcome
      ? parseAnswer(vendor, masked(outcome.answer, this.secrets), task.schema)
      : outcome;
  }

  private priceNotes({ meters }: TaskUsage): string[] {
    const cap = this.settings.maxCostUsd === undefined ? '' : ' and `max-cost` does not limit it';
    return [...new Set(meters.flatMap(({ unpriced }) => [...unpriced]))].map(
      (model) =>
        `The model ${model} has no price, so its cost is not counted${cap}. Give it one under \`prices\` in the reviewer config.`,
    );
  }

  private async prepare(signal: AbortSignal): Promise<Setup> {
    const { sprite, credential } = this.settings;
    const [path] = sprite && credential.kind === 'cloud' ? localPaths(credential) : [];
    if (path) {
      throw new Error(
        `${path} names a file of this machine, which the Sprite lacks. Log in to the cloud there.`,
      );
    }
    const host = sprite
      ? await (await import('./hosts/sprite.js')).connectToSprite(sprite, signal)
      : new LocalHost(this.environment);
    const installation = await install(this.vendor, host, this.reporter, signal);
    const driver = this.vendor === 'claude' ? claudeDriver : await codexDriver(host, installation, signal);
    return { host, installation, driver };
  }

  private deadline(): AbortSignal {
    const { deadlineSeconds } = this.settings;
    if (deadlineSeconds === undefined) return deadlineIn(DEFAULT_DEADLINE_SECONDS);
    this.sharedDeadline ??= deadlineIn(deadlineSeconds);
    return this.sharedDeadline;
  }

  private failureOf(error: unknown, deadline: AbortSignal): AgentFailure {
    const { vendor, deadlineSeconds = DEFAULT_DEADLINE_SECONDS } = this.settings;
    if (deadline.aborted) return this.outage.failure ?? limitFailure(vendor, 'deadline', deadlineSeconds);
    const message = this.interruption.aborted ? `${AGENT_NAMES[vendor]} was interrupted.` : messageOf(error);
    return { kind: 'unavailable', message };
  }

  private get secrets(): string[] {
    const { credential, sprite } = this.settings;
    return [...secretsOf(credential), sprite?.token ?? ''];
  }
}

function masked(text: string, secrets: readonly string[]): string {
  return secrets
    .filter((secret) => secret.length >= MIN_SECRET_LENGTH)
    .reduce((rest, secret) => rest.replaceAll(secret, '[redacted]'), text);
}
