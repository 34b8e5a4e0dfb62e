import type { PromptConfig } from '../config/prompt-config.js';
import { totalUsage } from '../model/usage.js';
import type { RfdStore } from '../rfd/store.js';

/** RFDs are named by their commit's day, so an old commit reviewed today may lie this far down the list. */
const RFDS_READ = 3000;

/** Why no review may start today, or null while the repository is within its budget. */
export async function budgetRefusal(
  store: RfdStore,
  config: PromptConfig,
  now: Date,
): Promise<string | null> {
  const budget = config.daily_token_budget;
  if (budget === undefined) return null;
  const today = now.toISOString().slice(0, 10);
  const { rfds } = await store.read({ limit: RFDS_READ });
  const { inputTokens, outputTokens } = totalUsage(
    rfds.filter(({ record }) => record.recordedAt.startsWith(today)).map(({ record }) => record.usage),
  );
  const spent = inputTokens + outputTokens;
  if (spent < budget) return null;
  return `Not reviewed: ${spent} tokens of the daily_token_budget of ${budget} are spent. Rerun after midnight UTC, or raise it.`;
}
