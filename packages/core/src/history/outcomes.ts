import * as z from 'zod';
import type { FindingClass } from '../model/finding.js';
import { FINDING_CLASSES } from '../model/finding.js';
import type { Decision } from './decisions.js';
import { openDecisions, storedDecisionSchema } from './decisions.js';
import type { TextFile } from './rows.js';
import { parseRows } from './rows.js';

/** What became of an attempt by `ironworks fix`. */
export interface FixOutcome {
  class: FindingClass;
  result: 'applied' | 'failed';
}

export interface Outcomes {
  /** The latest decision on each finding, oldest first. */
  decisions: Decision[];
  /** The findings that were ever rejected, whatever the latest word on them is. */
  rejectedIds: string[];
  fixes: FixOutcome[];
  /** The tokens that commands used, which no RFD holds. */
  spent: { at: string; tokens: number }[];
  /** Rows as ForgeFlow writes them, which count findings without naming them. */
  tallies: OutcomeRow[];
  /** One message for each row that was skipped. */
  problems: string[];
}

const count = z.int().min(0);

/** A line of the outcomes: ForgeFlow's record, to which `decisions`, `fixes` and `tokens` are additions. */
const outcomeRowSchema = z.object({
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
  tokens: count.optional(),
  decisions: z.array(storedDecisionSchema).optional(),
  fixes: z
    .array(z.object({ class: z.enum(FINDING_CLASSES), result: z.enum(['applied', 'failed']) }))
    .optional(),
});

export type OutcomeRow = z.output<typeof outcomeRowSchema>;

export function parseOutcomes(files: readonly TextFile[], sealKey?: string): Outcomes {
  const { rows, problems } = parseRows(files, outcomeRowSchema);
  const stored = rows.flatMap((row) => row.decisions ?? []);
  return {
    decisions: openDecisions(stored, sealKey),
    rejectedIds: stored.flatMap(({ decision, finding }) => (decision === 'rejected' ? finding.id : [])),
    fixes: rows.flatMap((row) => row.fixes ?? []),
    spent: rows.flatMap(({ recorded_at: at, tokens }) => (at && tokens ? [{ at, tokens }] : [])),
    tallies: rows.filter((row) => (row.decisions ?? row.fixes ?? row.tokens) === undefined),
    problems,
  };
}
