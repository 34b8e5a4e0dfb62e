import type { Agent, AgentResult, AgentTask } from '@ironworks/core/agents/agent.js';
import { messageOf } from '@ironworks/core/base/errors.js';
import { text } from '@ironworks/core/base/markdown.js';
import { spendingFile } from '@ironworks/core/history/record-outcomes.js';
import { budgetRefusal } from '@ironworks/core/plan/budget.js';
import { log } from '../action/log.js';
import { loadDefaultBranchConfig } from '../config.js';
import { type Job, withAgents } from '../job.js';
import { Declined, type Order } from './command-job.js';

/** Runs a command's agents under the daily budget. A command leaves no RFD, so its tokens get a record of their own. */
export async function paidWork<Result>(
  { forge, target, state }: Order,
  work: (job: Job, signal: AbortSignal) => Promise<Result>,
  deadline?: AbortSignal,
): Promise<Result> {
  const job = await forge.jobFor(target);
  // A pull request cannot raise the budget for itself.
  const { config } = await loadDefaultBranchConfig(target, forge.settings);
  const refusal = await budgetRefusal(job.records, config, new Date());
  if (refusal !== null) throw new Declined(text(refusal));

  let tokens = 0;
  const counting = (agent: Agent): Agent => ({
    vendor: agent.vendor,
    async ask<Answer>(task: AgentTask<Answer>): Promise<AgentResult<Answer>> {
      const result = await agent.ask(task);
      tokens += result.usage.inputTokens + result.usage.outputTokens;
      return result;
    },
  });
  const counted = (running: Job, signal: AbortSignal): Promise<Result> => {
    const agents = Object.entries(running.agents).map(([name, agent]) => [name, counting(agent)]);
    return work({ ...running, agents: Object.fromEntries(agents) }, signal);
  };
  try {
    return await withAgents(job, forge.settings.agents, counted, deadline);
  } finally {
    if (tokens > 0 && config.daily_token_budget !== undefined) {
      // What was paid for is owed whether or not this works.
      await forge
        .archiveFor(target)
        .saveDecisions([spendingFile(target.range.head, state.records.at(-1)?.mode ?? 'full-mode', tokens)])
        .catch((error: unknown) =>
          log.warn(`The daily_token_budget misses these tokens. ${messageOf(error)}`),
        );
    }
  }
}
