import * as z from 'zod';
import { FINDING_CLASSES } from '../model/finding.js';
import { storedDecisionSchema } from './decisions.js';

const count = z.int().min(0);

/** A line of `review-outcomes.jsonl`: ForgeFlow's record, to which `decisions` and `fixes` are additions. */
export const outcomeRowSchema = z.object({
  schema_version: z.literal('1').optional(),
  change_id: z.string().min(1),
  recorded_at: z.string().optional(),
  review: z.object({
    mode: z.string(),
    agents_used: z.array(z.string()),
    verifier_decisions: z.array(z.object({ reviewer: z.string(), class: z.string(), decision: z.string() })),
  }),
  outcome: z
    .object({
      findings_total: count,
      findings_confirmed: count,
      findings_rejected: count,
      review_minutes: z.number().min(0),
      auto_fix_success: z.boolean(),
      post_merge_regression: z.boolean(),
      finding_classes: z
        .array(z.object({ class: z.string(), total: count, confirmed: count, rejected: count }))
        .default([]),
    })
    .refine((outcome) => outcome.findings_confirmed + outcome.findings_rejected <= outcome.findings_total, {
      message: 'more findings are confirmed and rejected than there are in total',
    }),
  decisions: z.array(storedDecisionSchema).optional(),
  fixes: z
    .array(z.object({ class: z.enum(FINDING_CLASSES), result: z.enum(['applied', 'failed']) }))
    .optional(),
});

export type OutcomeRow = z.output<typeof outcomeRowSchema>;
