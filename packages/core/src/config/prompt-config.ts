import * as z from 'zod';
import { priceSchema } from '../agents/prices.js';
import { SEVERITIES } from '../model/finding.js';
import { MODES } from '../model/mode.js';
import { paths } from './paths.js';

const count = z.int().min(0);

function pathOverrides(kind: string): z.ZodPrefault<z.ZodType<{ add: string[]; remove: string[] }>> {
  return z
    .strictObject({
      add: paths.default([]).describe(`More paths that count as ${kind}.`),
      remove: paths.default([]).describe(`Paths that never count as ${kind}.`),
    })
    .prefault({});
}

export const promptConfigSchema = z.strictObject({
  $schema: z.string().optional(),
  docs_candidates: paths
    .default(['README.md'])
    .describe('Files searched for an excerpt of the documentation.'),
  context_files: paths.default([]).describe('Files that every review is given.'),
  prompt_append: z.string().default('').describe('Notes for both reviewers.'),
  recent_commits: count.max(500).default(5).describe('How many earlier commit subjects reviewers see.'),
  recent_rfds: count.max(500).default(5).describe('How many recent RFD file names reviewers see.'),
  path_rules: z
    .array(z.strictObject({ paths: paths.min(1), rule: z.string().min(1) }))
    .default([])
    .describe('Review rules that apply when a changed file matches their paths.'),
  routing: z
    .strictObject({
      ci_max_mode: z
        .enum(MODES.slice(1, 3) as ['thin-mode', 'full-mode'])
        .default('full-mode')
        .describe('The largest review that CI gives a change that is not deep.'),
      high_risk: pathOverrides('high-risk'),
      tests: pathOverrides('tests'),
      docs: pathOverrides('documentation'),
      frontend: pathOverrides('frontend'),
      generated: pathOverrides('generated'),
    })
    .prefault({}),
  test_gaps: z
    .strictObject({
      severity: z
        .enum(SEVERITIES)
        .optional()
        .describe(
          'The severity of every change with no test. Unset, a gap blocks only when a reviewer confirms it and such code usually comes with tests.',
        ),
      exempt: paths.default([]).describe('Paths that need no test.'),
    })
    .prefault({}),
  context_budget_tokens: z
    .int()
    .min(2000)
    .max(200_000)
    .default(32_000)
    .describe('The most tokens in one packet. Context is trimmed to it, and a larger change is split.'),
  push_token_budget: z
    .int()
    .min(1)
    .default(3_000_000)
    .describe('Tokens that the reviewers of one push may use together. A rerun goes on with the rest.'),
  daily_token_budget: z
    .int()
    .min(1)
    .optional()
    .describe(
      'Tokens that the actions may spend in one UTC day. Later pushes are reported as not reviewed, and `ask` and `fix` are declined.',
    ),
  prices: z
    .record(z.string(), priceSchema)
    .default({})
    .describe(
      'By the name of a Codex model, its dollars for a million tokens: `input`, `output`, and optionally `cached_input` and `cache_write`. They add to the list prices, or replace them.',
    ),
  fix: z
    .strictObject({
      test_command: z
        .string()
        .min(1)
        .optional()
        .describe('The shell command that `ironworks fix` tests with.'),
      setup_command: z
        .string()
        .min(1)
        .optional()
        .describe('Runs once before it in the new worktree, to install dependencies.'),
      test_timeout_seconds: z.int().min(1).default(600).describe('The deadline for one run of either.'),
    })
    .prefault({}),
});

export type PromptConfig = z.output<typeof promptConfigSchema>;
