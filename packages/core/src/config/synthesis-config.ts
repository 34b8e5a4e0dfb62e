import * as z from 'zod';
import { paths } from './paths.js';

const score = z.number().min(0).max(1);

export const synthesisConfigSchema = z.strictObject({
  $schema: z.string().optional(),
  app_repos: z
    .array(z.string().regex(/^([\w.-]+\/)?[\w.-]+$/, 'expected "name" or "owner/name"'))
    .default([])
    .describe('Repositories whose RFDs count as history, as "name" (same owner) or "owner/name".'),
  critical_paths: z
    .record(z.string(), paths)
    .default({})
    .describe('For each repository name, the prefixes, files or globs that raise a score.'),
  thresholds: z
    .strictObject({
      actionable: score.default(0.6).describe('The score from which a finding is actionable.'),
      create_issue: score.default(0.8).describe('The score from which a finding opens an issue.'),
    })
    .refine(({ actionable, create_issue }) => actionable <= create_issue, {
      message: 'actionable must not be above create_issue',
    })
    .prefault({}),
  issues: z
    .strictObject({
      enabled: z.boolean().default(true).describe('Whether forge opens issues.'),
      labels: z.array(z.string().min(1).max(50)).default([]).describe('Labels to add beside `ironworks`.'),
      max_per_push: z.int().min(0).default(10).describe('The most new issues for one push.'),
    })
    .prefault({}),
  authors_may_dismiss: z
    .boolean()
    .default(false)
    .describe(
      'Whether an author who is no maintainer may dismiss or accept a critical finding on their own change.',
    ),
  history_rfds: z
    .int()
    .min(0)
    .default(3000)
    .describe('How many of the newest RFDs of each repository count for recurrence and calibration.'),
});

export type SynthesisConfig = z.output<typeof synthesisConfigSchema>;
