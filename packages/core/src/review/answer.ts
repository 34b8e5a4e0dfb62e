import * as z from 'zod';
import { FINDING_CLASSES, SEVERITIES } from '../model/finding.js';

/**
 * What a reviewer answers. Codex's strict mode sends every key, so those that may have no value are nullable.
 * The brief explains the keys, and code bounds their lengths: a wordy answer is shortened, not refused.
 */
export const answerSchema = z.strictObject({
  finished: z.boolean(),
  not_reviewed: z.array(z.string()),
  summary: z.string(),
  /** Confirms test gaps. An answer without it confirms none. */
  needs_tests: z.array(z.string()).optional(),
  /** Values to hide wherever the review holds them. The list itself is never stored. */
  credentials: z.array(z.string()).optional(),
  findings: z.array(
    z.strictObject({
      severity: z.enum(SEVERITIES),
      class: z.enum(FINDING_CLASSES),
      title: z.string(),
      path: z.string().nullable(),
      line: z.number().nullable(),
      quote: z.string(),
      failure: z.string(),
      fix: z.string(),
      suggestion: z.string().nullable(),
    }),
  ),
});

export type Answer = z.output<typeof answerSchema>;
export type ReportedFinding = Answer['findings'][number];
