import * as z from 'zod';
import { messageOf } from '../base/errors.js';
import type { FindingClass } from '../model/finding.js';
import { OUTCOMES_FILE } from '../model/names.js';
import type { Decision } from './decisions.js';
import { openDecisions } from './decisions.js';
import { type OutcomeRow, outcomeRowSchema } from './outcome-row.js';

/** What became of an attempt by `ironworks fix`. */
export interface FixOutcome {
  class: FindingClass;
  result: 'applied' | 'failed';
}

export interface Outcomes {
  /** The latest decision on each finding, oldest first. */
  decisions: Decision[];
  fixes: FixOutcome[];
  /** Rows as ForgeFlow writes them, which count findings without naming them. */
  tallies: OutcomeRow[];
  /** One message for each row that was skipped. */
  problems: string[];
}

/** Reads `review-outcomes.jsonl`, or several copies of it joined by newlines: a repeated row counts once. */
export function parseOutcomes(text: string, sealKey?: string): Outcomes {
  const rows: OutcomeRow[] = [];
  const problems: string[] = [];
  const seen = new Set(['']);
  for (const [index, line] of text.split('\n').entries()) {
    const json = line.trim();
    if (seen.has(json)) continue;
    seen.add(json);
    try {
      rows.push(outcomeRowSchema.parse(JSON.parse(json)));
    } catch (error) {
      problems.push(`Skipped line ${index + 1} of ${OUTCOMES_FILE}: ${describeProblem(error)}`);
    }
  }
  return {
    decisions: openDecisions(
      rows.flatMap((row) => row.decisions ?? []),
      sealKey,
    ),
    fixes: rows.flatMap((row) => row.fixes ?? []),
    tallies: rows.filter((row) => row.decisions === undefined && row.fixes === undefined),
    problems,
  };
}

function describeProblem(error: unknown): string {
  if (error instanceof SyntaxError) return 'it is not JSON';
  if (!(error instanceof z.ZodError)) return messageOf(error);
  return error.issues.map((issue) => `${issue.path.join('.') || 'the row'}: ${issue.message}`).join('; ');
}
