export interface Usage {
  /** Cached tokens included. */
  inputTokens: number;
  outputTokens: number;
  /** Null when no agent reported a price; Codex never does. */
  costUsd: number | null;
  seconds: number;
}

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
