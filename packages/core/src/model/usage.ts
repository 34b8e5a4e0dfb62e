import { z } from 'zod';
import { sumOf } from '../base/collections.js';
import { costOf, grouped } from '../base/words.js';

const modelSchema = z.object({ name: z.string(), effort: z.string() });

export const usageSchema = z.object({
  /** Cached tokens included. */
  inputTokens: z.number(),
  /** The part of them that was read from the vendor's cache. */
  cachedTokens: z.number().optional(),
  outputTokens: z.number(),
  /** Null when no model that replied has a price. */
  costUsd: z.number().nullable(),
  /** The cost comes from a price table, in whole or in part. */
  estimated: z.boolean().optional(),
  seconds: z.number(),
  /** The models that replied, each with the effort that was asked of it. */
  models: z.array(modelSchema).optional(),
});
export type Usage = z.output<typeof usageSchema>;

export const NO_USAGE: Usage = { inputTokens: 0, outputTokens: 0, costUsd: null, seconds: 0 };

export function totalUsage(usages: readonly Usage[]): Usage {
  const sum = (amount: (usage: Usage) => number | null | undefined): number =>
    sumOf(usages, (usage) => amount(usage) ?? 0);
  const cachedTokens = sum((usage) => usage.cachedTokens);
  const models = new Map(
    usages.flatMap((usage) => usage.models ?? []).map((model) => [`${model.effort} ${model.name}`, model]),
  );
  return {
    inputTokens: sum((usage) => usage.inputTokens),
    ...(cachedTokens > 0 && { cachedTokens }),
    outputTokens: sum((usage) => usage.outputTokens),
    costUsd: usages.some(({ costUsd }) => costUsd !== null) ? sum((usage) => usage.costUsd) : null,
    ...(usages.some(({ estimated }) => estimated) && { estimated: true }),
    seconds: sum((usage) => usage.seconds),
    ...(models.size > 0 && { models: [...models.values()] }),
  };
}

export function tokenCounts({ inputTokens, outputTokens }: Usage): string {
  return `${grouped(inputTokens)} in, ${grouped(outputTokens)} out`;
}

/** Null where no price is known. */
export function costText({ costUsd, estimated }: Usage): string | null {
  return costUsd === null ? null : `${costOf(costUsd)}${estimated ? ' (estimate)' : ''}`;
}

/** Goes by the models that replied, since two names can stand for one. */
export function sharesModel({ models: ours = [] }: Usage, { models: theirs = [] }: Usage): boolean {
  return ours.some((our) => theirs.some(({ name }) => name === our.name));
}
