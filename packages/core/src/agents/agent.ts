import type { ZodType } from 'zod';
import type { Reviewer } from '../model/mode.js';
import type { Usage } from '../model/usage.js';
import type { Prices } from './prices.js';
import type { CloudCredential } from './providers.js';

export const VENDORS = ['claude', 'codex'] as const;
export type Vendor = (typeof VENDORS)[number];

export const AGENT_NAMES: Record<Vendor, string> = { claude: 'Claude Code', codex: 'Codex' };

/** `auto` leaves it to the CLI, for a model that takes none. */
export const EFFORTS = ['low', 'medium', 'high', 'xhigh', 'max', 'auto'] as const;
export type Effort = (typeof EFFORTS)[number];

/** `login` is the CLI's own stored login, here or on a Sprite. */
export type Credential =
  { kind: 'api-key' | 'oauth-token' | 'bearer-token'; value: string } | { kind: 'login' } | CloudCredential;

export interface AgentSettings {
  vendor: Vendor;
  credential: Credential;
  model?: string;
  /** For every task, whatever it asks for itself. */
  effort?: Effort;
  baseUrl?: string;
  /** Sent with every request, for a gateway. */
  headers?: Record<string, string>;
  /** In addition to the list prices, for Codex. */
  prices?: Prices;
  /** Set where the agent is for the reviewer that usually runs on the other vendor. */
  reviewer?: Reviewer;
  /** Per task. */
  maxTurns?: number;
  /** The caps and the deadline hold for all of an agent's tasks together. */
  maxCostUsd?: number;
  maxTokens?: number;
  deadlineSeconds?: number;
  sprite?: SpriteSettings;
}

export interface SpriteSettings {
  name: string;
  token: string;
  baseUrl?: string;
}

export interface AgentTask<Answer> {
  /** The brief. It is the same on every push, so providers can cache it. */
  instructions: string;
  prompt: string;
  /** An object. Models must give every field, so one that may be missing is `nullable`. */
  schema: ZodType<Answer>;
  /** The only folder that the agent may open. Without one it has no tools. */
  workspace?: { path: string; access: 'read' | 'edit' };
  effort?: Effort;
  /**
   * Asked whenever the agent wants another turn, with what the task has used and the size of its latest request.
   * After a no, the agent must answer from what it has.
   */
  mayGoOn?(usage: Usage, requestTokens: number): boolean;
}

/**
 * What answers where no model is named. Claude Code is told its own, since on a subscription it would take a smaller
 * one, and knows each cloud's name for it. Codex's is the pinned version's choice.
 */
export const DEFAULT_MODELS: Record<Vendor, string> = { claude: 'opus', codex: 'gpt-6.3-astra' };

export interface AgentFailure {
  /** `waiting` is a backtest's request that has been put, and will be answered later. */
  kind:
    | 'waiting'
    | 'credential'
    | 'quota'
    | 'outage'
    | 'model'
    | 'refusal'
    | 'limit'
    | 'sandbox'
    | 'answer'
    | 'unavailable';
  /** The cause and what to do, free of secrets. */
  message: string;
}

/** Every later task would fail in the same way. An agent whose cap is spent refuses them by itself. */
export function isLasting({ kind }: AgentFailure): boolean {
  return kind === 'credential' || kind === 'quota' || kind === 'model' || kind === 'sandbox';
}

/** The service has no credit left or is down, so another may well succeed. */
export function isOutOfService({ kind }: AgentFailure): boolean {
  return kind === 'quota' || kind === 'outage';
}

export type AgentResult<Answer> = ({ ok: true; answer: Answer } | { ok: false; failure: AgentFailure }) & {
  usage: Usage;
  /** What a reader of the result should know, such as that the agent had no shell. */
  notes: string[];
  /** How often it looked into its workspace, where that is known. */
  reads?: number | undefined;
};

/** Nothing is installed or started before the first task. Tasks may overlap. */
export interface Agent {
  readonly vendor: Vendor;
  /** A failure of the agent is a result, never an exception. */
  ask<Answer>(task: AgentTask<Answer>): Promise<AgentResult<Answer>>;
}
