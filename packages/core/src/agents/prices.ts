import * as z from 'zod';

const dollars = z.number().min(0);

/** US dollars for a million tokens. */
export const priceSchema = z.strictObject({
  input: dollars,
  /** Read from the cache. By default, as `input`. */
  cached_input: dollars.optional(),
  /** Written to the cache. By default, as `input`. */
  cache_write: dollars.optional(),
  output: dollars,
});

export type Price = z.output<typeof priceSchema>;

/** By the name that an agent asks for. */
export type Prices = Readonly<Record<string, Price>>;

/** OpenAI's standard rates of December 2026, for requests of up to 272,000 tokens. */
const LIST_PRICES: Prices = {
  'gpt-6.3-astra': { input: 8, cached_input: 0.4, cache_write: 10, output: 40 },
  'gpt-6.2-astra': { input: 8, cached_input: 0.4, cache_write: 10, output: 40 },
  'gpt-6.2-sol': { input: 2, cached_input: 0.1, cache_write: 2.5, output: 10 },
  'gpt-6.1-sol': { input: 2, cached_input: 0.1, cache_write: 2.5, output: 10 },
  'gpt-6.1-terra': { input: 1, cached_input: 0.05, cache_write: 1.25, output: 5 },
  'gpt-6-astra': { input: 10, cached_input: 1, cache_write: 12.5, output: 50 },
  'gpt-6-sol': { input: 2, cached_input: 0.2, cache_write: 2.5, output: 10 },
  'gpt-6-luna': { input: 0.1, cached_input: 0.01, cache_write: 0.125, output: 0.5 },
  'gpt-5.6-terra': { input: 2, cached_input: 0.2, cache_write: 2.5, output: 12 },
  'gpt-5.6-luna': { input: 0.2, cached_input: 0.02, cache_write: 0.25, output: 1.2 },
  'gpt-5.5': { input: 5, cached_input: 0.5, output: 30 },
  // What the pinned Claude Code charges. It reports its own cost, so these serve only to foretell one.
  opus: { input: 4, output: 20 },
  sonnet: { input: 2, output: 10 },
};

/** The tokens of one request. `input` includes those that were read from the cache or written to it. */
export type RequestTokens = Record<'input' | 'cached' | 'written' | 'output', number>;

export function priceOf(model: string, configured: Prices = {}): Price | undefined {
  return new Map(Object.entries({ ...LIST_PRICES, ...configured })).get(model);
}

/** Null for a model that has no price. */
export function estimatedCost(model: string, tokens: RequestTokens, configured: Prices = {}): number | null {
  const price = priceOf(model, configured);
  if (price === undefined) return null;
  const { input, cached_input = input, cache_write = input, output } = price;
  const fresh = Math.max(tokens.input - tokens.cached - tokens.written, 0);
  return (
    (fresh * input + tokens.cached * cached_input + tokens.written * cache_write + tokens.output * output) /
    1e6
  );
}
