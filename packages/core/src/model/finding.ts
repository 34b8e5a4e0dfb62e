import { z } from 'zod';
import { hashSchema } from './fields.js';
import { REVIEWERS } from './mode.js';

/** Most severe first. */
export const SEVERITIES = ['critical', 'high', 'medium', 'low', 'info'] as const;
export type Severity = (typeof SEVERITIES)[number];

export const FINDING_CLASSES = [
  'security',
  'auth',
  'data-loss',
  'migration',
  'correctness',
  'concurrency',
  'error-handling',
  'compatibility',
  'performance',
  'tests',
  'architecture',
  'duplication',
  'documentation',
  'accessibility',
  'ux',
  'hygiene',
  'other',
] as const;
export type FindingClass = (typeof FINDING_CLASSES)[number];

/** The `rule` of the finding about changes that have no test. */
export const TEST_GAP = 'test-gap';

/** The one type that passes from an agent's answer to an issue. */
export const findingSchema = z.object({
  severity: z.enum(SEVERITIES),
  class: z.enum(FINDING_CLASSES),
  title: z.string(),
  path: z.string().nullable(),
  /** Where code found the quote in the head. Null when the finding is unlocated. */
  line: z.number().nullable(),
  endLine: z.number().nullable(),
  quote: z.string(),
  /** The way it fails. */
  failure: z.string(),
  fix: z.string(),
  /** Code to put in place of lines `line` to `endLine`, where the fix is that small. */
  suggestion: z.string().nullable(),
  /** Who reported it, and its place in that list, from 1. */
  sources: z.array(z.object({ reviewer: z.enum([...REVIEWERS, 'checks']), number: z.number() })),
  /** Both reviewers reported it, but with the same model. */
  oneModel: z.boolean().optional(),
  /** The rule check that reported it. */
  rule: z.string().optional(),
  /** Every file that it is about, where one finding lists several. */
  files: z.array(z.string()).optional(),
  /** On a test gap: a reviewer said that the change to its files adds behaviour or fixes a bug. */
  confirmed: z.boolean().optional(),
  /** Its details are encrypted, and the words here are stand-ins. */
  sealed: z.boolean().optional(),
  /** It could tell of a security finding, so a public repository seals it too. */
  confidential: z.boolean().optional(),
});
export type Finding = z.output<typeof findingSchema>;

/** A quote that code has found in the head. */
export const evidenceSchema = z.object({ path: z.string(), line: z.number(), quote: z.string() });
export type Evidence = z.output<typeof evidenceSchema>;

const verificationSchema = z.object({
  /** A verifier that failed or could not be started counts as BLOCKED. */
  decision: z.enum(['CONFIRMED', 'REJECTED', 'BLOCKED']),
  /** Whose agent decided. Null when none did. */
  by: z.enum(REVIEWERS).nullable(),
  reason: z.string(),
  evidence: evidenceSchema.nullable(),
  /** The verifier found it true but overstated. `from` is what the reviewer said. */
  lowered: z.object({ from: z.enum(SEVERITIES), to: z.enum(SEVERITIES) }).optional(),
  /** It was made while a sealed problem was open, so a public repository shows the decision alone. */
  confidential: z.boolean().optional(),
});
export type Verification = z.output<typeof verificationSchema>;

/** Each factor's share of a score, in hundredths. */
export const SCORE_WEIGHTS = { severity: 40, consensus: 25, criticalPath: 20, recurrence: 15 } as const;

/** A finding once forge has named its problem and scored it. */
export const rankedFindingSchema = findingSchema.extend({
  /** Names the problem for its whole life, across rewordings and moves. */
  id: z.string(),
  /** The commit whose review first reported it. */
  firstSeen: hashSchema,
  /** The commit that `line` counts in. */
  seenAt: hashSchema,
  score: z.number(),
  /** Each factor's value from 0 to 1, before its weight. */
  factors: z.object({
    severity: z.number(),
    consensus: z.number(),
    criticalPath: z.number(),
    recurrence: z.number(),
  }),
  /** By the score alone. People are shown `urgencyOf`. */
  tier: z.enum(['issue', 'actionable', 'deferred']),
  verification: verificationSchema.optional(),
  /** A person ruled it out, for this reason. It neither blocks nor opens an issue. */
  dismissed: z.string().optional(),
  /** On an earlier finding: a person accepted it, in these words. It no longer shuts the gate. */
  accepted: z.string().optional(),
  acceptedBy: z.string().optional(),
  /** The time of that acceptance, by which it is known if it is taken back. */
  acceptedAt: z.string().optional(),
  /** Other ids that the problem got from syntheses that could not know of this one. */
  aliases: z.array(z.string()).optional(),
  /** On a side branch. True: it came with the base, and does not count. False: its code came with the branch. */
  inherited: z.boolean().optional(),
  /** The ids of earlier findings that read like it, but whose own code still stands far off in the file. */
  distinctFrom: z.array(z.string()).optional(),
  /** It was fixed once and is back. */
  regression: z.boolean().optional(),
  /** A digest of its file as it was when an agent found it unfixed, though its quote was gone. */
  unfixedIn: z.string().optional(),
  issue: z.number().optional(),
  /** Why a finding of the issue tier has no issue. */
  noIssue: z.string().optional(),
});
export type RankedFinding = z.output<typeof rankedFindingSchema>;
export type Tier = RankedFinding['tier'];

export function isBlocking(severity: Severity): boolean {
  return severity === 'critical' || severity === 'high';
}

export function isSecurityClass(findingClass: FindingClass): boolean {
  return findingClass === 'security' || findingClass === 'auth';
}

export function bySeverity(a: Pick<Finding, 'severity'>, b: Pick<Finding, 'severity'>): number {
  return SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);
}

/** Each by itself: one model that says a thing twice does not count. */
export function foundByBoth({ sources, oneModel }: Finding): boolean {
  return !oneModel && REVIEWERS.every((name) => sources.some(({ reviewer }) => reviewer === name));
}

/** The order of every list. A missing test comes after each finding about the code itself. */
export function byRank(a: RankedFinding, b: RankedFinding): number {
  return isGap(a) - isGap(b) || b.score - a.score || bySeverity(a, b);
}

/** The order of blockers: the most severe first, and a missing test last. */
export function byUrgency(a: RankedFinding, b: RankedFinding): number {
  return isGap(a) - isGap(b) || bySeverity(a, b) || b.score - a.score;
}

function isGap({ rule }: Finding): number {
  return Number(rule === TEST_GAP);
}

/** Whether anybody waits on it: it blocks, or has a comment or an issue. */
export function isTracked({ severity, tier, issue }: RankedFinding): boolean {
  return isBlocking(severity) || tier !== 'deferred' || issue !== undefined;
}
