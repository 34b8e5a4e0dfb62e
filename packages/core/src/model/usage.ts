import { z } from 'zod';
import { grouped } from '../base/words.js';

export const usageSchema = z.object({
  /** Cached tokens included. */
  inputTokens: z.number(),
  outputTokens: z.number(),
  /** Null when no agent reported a price; Codex never does. */
  costUsd: z.number().nullable(),
  seconds: z.number(),
});
export type Usage = z.output<typeof usageSchema>;

export const NO_USAGE: Usage = { inputTokens: 0, outputTokens: 0, costUsd: null, seconds: 0 };

export function totalUsage(usages: readonly Usage[]): Usage {
  return usages.reduce(
    (sum, usage) => ({
      inputTokens: sum.inputTokens + usage.inputTokens,
      outputTokens: sum.outputTokens + usage.outputTokens,
      costUsd: usage.costUsd === null ? sum.costUsd : (sum.costUsd ?? 0) + usage.costUsd,
      seconds: sum.seconds + usage.seconds,
    }),
    NO_USAGE,
  );
}

export function tokenCounts({ inputTokens, outputTokens }: Usage): string {
  return `${grouped(inputTokens)} in, ${grouped(outputTokens)} out`;
}
