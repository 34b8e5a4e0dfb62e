import pLimit from 'p-limit';
import type { Agent, AgentResult, AgentTask, Vendor } from '../agents/agent.js';
import { redact } from '../base/redact.js';
import type { Reviewer } from '../model/mode.js';
import type { Reporter } from '../model/reporter.js';
import type { Usage } from '../model/usage.js';
import { weighed } from '../review/push-budget.js';

export type Agents = Partial<Record<Vendor, Agent>>;

export const VENDORS: Record<Reviewer, Vendor> = { hammer: 'claude', anvil: 'codex' };

const CALLS_AT_ONCE = 3;
const FINDINGS_PER_CALL = 12;

/** Forge's calls to its agents: a few at a time, redacted, reported and added up. */
export class AgentCalls {
  readonly usages: Usage[] = [];
  readonly notes: string[] = [];
  failures = 0;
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
      this.notes.push(...result.notes);
      if (!result.ok) this.failures += 1;
      stage.end(result.ok ? 'done' : `failed: ${result.failure.message}`, result.usage);
      return result;
    });
  }
}

export function batches<Item>(items: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / FINDINGS_PER_CALL) }, (_, index) =>
    items.slice(index * FINDINGS_PER_CALL, (index + 1) * FINDINGS_PER_CALL),
  );
}

/** As JSON, one item a line, no text can pass for the prompt's own. */
export function quoted(heading: string, items: readonly unknown[]): string {
  return [`${heading}:`, ...items.map((item) => JSON.stringify(item))].join('\n');
}
