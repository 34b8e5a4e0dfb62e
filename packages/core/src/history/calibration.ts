import * as z from 'zod';
import { UsageError } from '../base/errors.js';
import type { RankedFinding } from '../model/finding.js';
import { FINDING_CLASSES, type FindingClass } from '../model/finding.js';
import { OUTCOMES_FILE, OUTCOMES_FOLDER } from '../model/names.js';
import type { SynthesisRecord } from '../model/record.js';
import type { Decision } from './decisions.js';
import { latestDecisions } from './decisions.js';
import type { OutcomeRow, Outcomes } from './outcomes.js';

const FEWEST_EVENTS = 3;
const FEWEST_REJECTIONS = 2;
/** With more confirmations than this for each rejection, a class has earned its trust back. */
const CONFIRMATIONS_PER_REJECTION = 4;

const count = z.int().min(0).default(0);

/** People have `upheld` and `overturned` findings. The verifier has `verified` them, with one of three results. */
const countsSchema = z.object({
  upheld: count,
  overturned: count,
  verified: count,
  confirmed: count,
  rejected: count,
  blocked: count,
  auto_fix_applied: count,
  auto_fix_failed: count,
});

const summarySchema = z.object({
  schema_version: z.literal('1').default('1'),
  generated_at: z.string().optional(),
  source_files: z.array(z.string()).default([]),
  agents: z.record(z.string(), countsSchema).default({}),
  classes: z.record(z.string(), countsSchema),
  totals: z.record(z.string(), z.number()).default({}),
});

export type CalibrationSummary = z.output<typeof summarySchema>;
type Counts = z.output<typeof countsSchema>;

interface Event {
  agents: string[];
  class: string;
  counts: Partial<Counts>;
}

export interface CalibrationInput {
  outcomes: Outcomes;
  /** More decisions, from the way people closed issues. */
  decisions: readonly Decision[];
  syntheses: readonly SynthesisRecord[];
}

/** Counts each finding once for the verifier and once for people, however many pushes reported it. */
export function calibrate({ outcomes, decisions, syntheses }: CalibrationInput): CalibrationSummary {
  const decided = latestDecisions([...outcomes.decisions, ...decisions]);
  const events: Event[] = [
    ...decided.map(({ finding, decision }) =>
      eventOf(finding, decision === 'confirmed' ? { upheld: 1 } : { overturned: 1 }),
    ),
    ...verifierEvents(syntheses),
    ...outcomes.fixes.map((fix) => ({
      agents: [],
      class: fix.class,
      counts: { [`auto_fix_${fix.result}`]: 1 },
    })),
    ...outcomes.tallies.flatMap(talliedEvents),
  ];
  const total = sum(events.map((event) => event.counts));
  return {
    schema_version: '1',
    generated_at: new Date().toISOString(),
    source_files: [OUTCOMES_FILE, `${OUTCOMES_FOLDER}/`],
    agents: countBy(events, (event) => event.agents),
    classes: countBy(events, (event) => [event.class]),
    totals: {
      finding_upheld: total.upheld,
      finding_overturned: total.overturned,
      finding_verified: total.verified,
      verifier_confirmed: total.confirmed,
      verifier_rejected: total.rejected,
      verifier_blocked: total.blocked,
      auto_fix_applied: total.auto_fix_applied,
      auto_fix_failed: total.auto_fix_failed,
    },
  };
}

/** The classes whose findings were wrong often enough to be worth the verifier's time. */
export function noisyClasses(summary: CalibrationSummary): FindingClass[] {
  const entries = Object.entries(summary.classes);
  return FINDING_CLASSES.filter((findingClass) =>
    isNoisy(sum(entries.filter(([key]) => covers(key, findingClass)).map(([, counts]) => counts))),
  );
}

/** Reads a summary that Ironworks or ForgeFlow wrote. */
export function parseCalibration(text: string, fileName: string): CalibrationSummary {
  try {
    return summarySchema.parse(JSON.parse(text.trim()));
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : 'It is not JSON.';
    throw new UsageError(
      `${fileName} is not a calibration summary; \`ironworks triage\` writes one.\n${cause}`,
    );
  }
}

function isNoisy(counts: Counts): boolean {
  const wrong = counts.rejected + counts.overturned;
  const right = counts.confirmed + counts.upheld + counts.auto_fix_applied;
  const events =
    counts.verified + counts.upheld + counts.overturned + counts.auto_fix_applied + counts.auto_fix_failed;
  return (
    events >= FEWEST_EVENTS && wrong >= FEWEST_REJECTIONS && right <= wrong * CONFIRMATIONS_PER_REJECTION
  );
}

/** ForgeFlow joins several classes in one name, such as `migration/schema/data-loss`. */
function covers(key: string, findingClass: FindingClass): boolean {
  return `-${key.toLowerCase().replace(/[^a-z]+/g, '-')}-`.includes(`-${findingClass}-`);
}

function eventOf(finding: RankedFinding, counts: Partial<Counts>): Event {
  const agents = [...new Set(finding.sources.map((source) => source.reviewer))];
  return { agents, class: finding.class, counts };
}

function verifierEvents(syntheses: readonly SynthesisRecord[]): Event[] {
  const latest = new Map<string, Event>();
  for (const { findings } of syntheses.toSorted((a, b) => a.recordedAt.localeCompare(b.recordedAt))) {
    for (const finding of findings) {
      // A verifier that never ran says nothing about the finding.
      if (!finding.verification?.by) continue;
      latest.set(finding.id, eventOf(finding, verifierCounts(finding.verification.decision)));
    }
  }
  return [...latest.values()];
}

function verifierCounts(decision: string): Partial<Counts> {
  const result = ['confirmed', 'rejected', 'blocked'].find((name) => name === decision.toLowerCase());
  return result === undefined ? {} : { verified: 1, [result]: 1 };
}

function talliedEvents({ review, outcome }: OutcomeRow): Event[] {
  return [
    ...review.verifier_decisions.map((entry) => ({
      agents: [entry.reviewer],
      class: entry.class,
      counts: verifierCounts(entry.decision),
    })),
    ...outcome.finding_classes.map((entry) => ({
      agents: [],
      class: entry.class,
      counts: { upheld: entry.confirmed, overturned: entry.rejected },
    })),
  ];
}

function countBy(events: readonly Event[], namesOf: (event: Event) => string[]): Record<string, Counts> {
  const totals = new Map<string, Counts>();
  for (const event of events) {
    for (const name of namesOf(event)) {
      const key = name.trim().toLowerCase().replace(/\s+/g, '-');
      totals.set(key, sum([totals.get(key) ?? {}, event.counts]));
    }
  }
  return Object.fromEntries([...totals].sort(([a], [b]) => a.localeCompare(b)));
}

function sum(parts: readonly Partial<Counts>[]): Counts {
  const total = countsSchema.parse({});
  for (const name of Object.keys(total) as (keyof Counts)[]) {
    for (const part of parts) total[name] += part[name] ?? 0;
  }
  return total;
}
