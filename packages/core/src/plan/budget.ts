import type { PromptConfig } from '../config/prompt-config.js';
import type { Records } from '../history/records.js';
import { totalUsage } from '../model/usage.js';

/** RFDs are named by their commit's day, so an old commit reviewed today may lie this far down the list. */
const RFDS_READ = 3000;

/** Why no review or command may start an agent today, or null while the repository is within its budget. */
export async function budgetRefusal(
  records: Records,
  config: PromptConfig,
  now: Date,
): Promise<string | null> {
  const budget = config.daily_token_budget;
  if (budget === undefined) return null;
  const today = now.toISOString().slice(0, 10);
  const { rfds } = await (await records.store()).read({ limit: RFDS_READ });
  const { inputTokens, outputTokens } = totalUsage(
    rfds.filter(({ record }) => record.recordedAt.startsWith(today)).map(({ record }) => record.usage),
  );
  const commands = (await records.decided()).outcomes.spent.filter(({ at }) => at.startsWith(today));
  const spent = commands.reduce((sum, { tokens }) => sum + tokens, inputTokens + outputTokens);
  if (spent < budget) return null;
  return `${spent} tokens of the daily_token_budget of ${budget} are spent. Try again after midnight UTC, or raise it.`;
}
