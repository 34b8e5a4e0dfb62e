import pLimit from 'p-limit';
import type { Agent, AgentResult, AgentSettings, AgentTask, Vendor } from '../agents/agent.js';
import { redact } from '../base/redact.js';
import type { Reviewer } from '../model/mode.js';
import type { Reporter } from '../model/reporter.js';
import { totalUsage, type Usage } from '../model/usage.js';
import { weighed } from '../review/push-budget.js';

/** One for each vendor, and one under a reviewer's name where that reviewer has moved to the other vendor. */
export type Agents = Partial<Record<Vendor | Reviewer, Agent>>;

/** Where each reviewer usually runs. */
export const USUAL_VENDOR: Record<Reviewer, Vendor> = { hammer: 'claude', anvil: 'codex' };

/** For the reviewer that moves to a vendor: another model than that vendor's default. */
const GUESTS: Record<Vendor, { reviewer: Reviewer; model: string }> = {
  claude: { reviewer: 'anvil', model: 'sonnet' },
  codex: { reviewer: 'hammer', model: 'gpt-6.2-sol' },
};

export function agentOf(agents: Agents, reviewer: Reviewer): Agent | undefined {
  return agents[reviewer] ?? agents[USUAL_VENDOR[reviewer]];
}

/** The same vendor and credential, for the reviewer that usually runs on the other. */
export function forOtherReviewer(settings: AgentSettings, model: string | undefined): AgentSettings {
  const guest = GUESTS[settings.vendor];
  return { ...settings, reviewer: guest.reviewer, model: model ?? guest.model };
}

const CALLS_AT_ONCE = 3;

/** Forge's calls to its agents: a few at a time, redacted, reported and added up. */
export class AgentCalls {
  readonly usages: Usage[] = [];
  readonly notes: string[] = [];
  failures = 0;
  private readonly askedOf = new Map<Agent, Usage[]>();
  private readonly limit = pLimit(CALLS_AT_ONCE);
  private readonly spent = new Map<object, number>();

  constructor(
    readonly agents: Agents,
    private readonly reporter: Reporter,
    /** Once they are spent, a call still starts, but answers from what it has. */
    private readonly tokens = Infinity,
  ) {}

  ask<Answer>(agent: Agent, stageName: string, task: AgentTask<Answer>): Promise<AgentResult<Answer>> {
    return this.limit(async () => {
      const stage = this.reporter.stage(stageName);
      const mayGoOn = (usage: Usage, requestTokens: number): boolean => {
        this.spent.set(task, weighed(usage) + requestTokens);
        return [...this.spent.values()].reduce((sum, tokens) => sum + tokens) < this.tokens;
      };
      const result = await agent.ask({ ...task, prompt: redact(task.prompt), mayGoOn });
      this.spent.set(task, weighed(result.usage));
      this.usages.push(result.usage);
      this.askedOf.set(agent, [...(this.askedOf.get(agent) ?? []), result.usage]);
      this.notes.push(...result.notes);
      if (!result.ok) this.failures += 1;
      stage.end(result.ok ? 'done' : `failed: ${result.failure.message}`, result.usage);
      return result;
    });
  }

  usageOf(agent: Agent): Usage {
    return totalUsage(this.askedOf.get(agent) ?? []);
  }
}

/** As JSON, one item a line, no text can pass for the prompt's own. */
export function jsonLines(heading: string, items: readonly unknown[]): string {
  return [`${heading}:`, ...items.map((item) => JSON.stringify(item))].join('\n');
}
