import type { Agent, AgentFailure, AgentResult, AgentSettings, AgentTask, Vendor } from '../agents/agent.js';
import { strictJsonSchema } from '../agents/answer.js';
import { sumOf } from '../base/collections.js';
import { digest } from '../change/code-digest.js';
import { REVIEWERS } from '../model/mode.js';
import { NO_USAGE, totalUsage, type Usage } from '../model/usage.js';
import type { Agents } from '../problems/agent-calls.js';

export const ROLES = [...REVIEWERS, 'forge', 'verifier', 'baseline', 'judge'] as const;
export type RequestRole = (typeof ROLES)[number];

/** One of a backtest's agents. It names a reviewer where that has moved to the other vendor. */
export type Member = Pick<AgentSettings, 'vendor' | 'reviewer' | 'model' | 'effort'>;

/** Who is asked, and about which commit. */
export interface Seat {
  role: RequestRole;
  agent: Member;
  commit: string;
}

/** Where a backtest's answers come from. Each answer is kept under its request's name, which is how a run resumes. */
export interface AgentSource {
  /** The first is the bare agent and the judge too. */
  members: readonly Member[];
  ask<Answer>(seat: Seat, task: AgentTask<Answer>): Promise<AgentResult<Answer>>;
}

/** A digest of all that an answer depends on. `model` tells the answers of two models apart. */
export function requestName(seat: Seat, task: AgentTask<unknown>, model = ''): string {
  return digest(JSON.stringify([seat.role, seat.commit, model, task.effort, ...partsOf(task)])).slice(0, 16);
}

function partsOf({ instructions, prompt, schema }: AgentTask<unknown>): string[] {
  return [instructions, prompt, strictJsonSchema(schema)];
}

/** The result of a request that has no answer yet. */
export function waiting<Answer>(): AgentResult<Answer> {
  return {
    ok: false,
    failure: { kind: 'waiting', message: 'It waits for an answer.' },
    usage: NO_USAGE,
    notes: [],
  };
}

/** What some calls took. */
export interface Spending extends Usage {
  runs: number;
  /** Looks into the repository. Null when no answer told of any number. */
  reads: number | null;
  /** Of the instructions, prompts and schemas. */
  bytes: number;
}

export function totalSpending(spendings: readonly Spending[]): Spending {
  const sum = (key: 'runs' | 'reads' | 'bytes'): number => sumOf(spendings, (spent) => spent[key] ?? 0);
  const reads = spendings.some((spent) => spent.reads !== null) ? sum('reads') : null;
  return { ...totalUsage(spendings), runs: sum('runs'), reads, bytes: sum('bytes') };
}

export interface Call {
  role: RequestRole;
  vendor: Vendor;
  /** The one that was asked for, unless it is the vendor's default. */
  model?: string | undefined;
  spent: Spending;
  /** Null when it was answered. */
  failure: AgentFailure | null;
}

/** The calls that are made for one commit. */
export class CaseCalls {
  readonly made: Call[] = [];

  constructor(
    private readonly source: AgentSource,
    private readonly commit: string,
  ) {}

  /** Whether a call in one of these roles has no answer. */
  lacks(...roles: RequestRole[]): boolean {
    return this.made.some(({ role, failure }) => failure !== null && roles.includes(role));
  }

  /** For the roles that are no part of a review. */
  askAny<Answer>(role: RequestRole, task: AgentTask<Answer>): Promise<AgentResult<Answer>> {
    const [first = { vendor: 'claude' }] = this.source.members;
    return this.ask(role, first, task);
  }

  /** The agents for a stage of the pipeline, which knows of no roles. */
  agents(roleOf: (member: Member, task: AgentTask<unknown>) => RequestRole): Agents {
    const agentOf = (member: Member): Agent => ({
      vendor: member.vendor,
      ask: (task) => this.ask(roleOf(member, task), member, task),
    });
    return Object.fromEntries(
      this.source.members.map((member) => [member.reviewer ?? member.vendor, agentOf(member)]),
    );
  }

  private async ask<Answer>(
    role: RequestRole,
    agent: Member,
    task: AgentTask<Answer>,
  ): Promise<AgentResult<Answer>> {
    // What the verifier is asked follows from forge's answer, so an answer to it now might be of no use.
    if (role === 'verifier' && this.lacks('forge')) return waiting();
    const result = await this.source.ask({ role, agent, commit: this.commit }, task);
    const spent = {
      ...result.usage,
      runs: 1,
      reads: result.reads ?? null,
      bytes: Buffer.byteLength(partsOf(task).join('')),
    };
    const { vendor, model } = agent;
    this.made.push({ role, vendor, model, spent, failure: result.ok ? null : result.failure });
    return result;
  }
}

/** An answer may give paths in full, and the folder is another on every run. */
export function withRelativePaths(json: string, folder: string): string {
  return json.replaceAll(`${JSON.stringify(folder).slice(1, -1)}/`, '');
}
