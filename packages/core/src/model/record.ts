import { z } from 'zod';
import { hashSchema, timeSchema } from './fields.js';
import type { Finding, RankedFinding } from './finding.js';
import { evidenceSchema, FINDING_CLASSES, findingSchema, rankedFindingSchema } from './finding.js';
import { MODES, REVIEWERS } from './mode.js';
import { sharesModel, usageSchema } from './usage.js';

/*
 * What an RFD's data block holds. Users store these, so any change but a new optional field needs a new format
 * version and a migration.
 */

const strings = z.array(z.string());

const statusSchema = z.enum(['complete', 'incomplete', 'failed', 'skipped']);
export type Status = z.output<typeof statusSchema>;

/** A saved run of the project's tests: the commit that it ran on, and the end of its output. */
const testEvidenceSchema = z.object({ name: z.string(), sha: z.string(), excerpt: z.string() });
export type TestEvidence = z.output<typeof testEvidenceSchema>;

const baseSchema = z.object({
  /** `range.head` is the `verdict_sha`. */
  range: z.object({ base: hashSchema.nullable(), head: hashSchema, reason: z.string() }),
  branch: z.string().nullable(),
  /** The head's commit time, in UTC. It dates the file. */
  date: timeSchema,
  /** When the record was written. */
  recordedAt: timeSchema,
  /** The head commit's subject line. */
  subject: z.string(),
  mode: z.enum(MODES),
  routeReasons: strings,
  status: statusSchema,
  verdict: z.enum(['APPROVE', 'NEEDS REVISION', 'REJECT']).nullable(),
  summary: z.string(),
  /** Why the status is not `complete`, and anything else that qualifies the result. */
  notes: strings,
  usage: usageSchema,
  testEvidence: testEvidenceSchema.optional(),
});
export type Verdict = NonNullable<z.output<typeof baseSchema>['verdict']>;

const fileCoverageSchema = z.object({
  path: z.string(),
  included: z.enum(['full', 'hunks', 'omitted']),
  reason: z.string(),
  /** It needed a review and no model finished one. A lockfile or a binary is omitted but not unseen. */
  unseen: z.boolean(),
  /** Of its bulk, only a sample was shown. */
  sampled: z.boolean().optional(),
});
/** The reason where the change itself could not be read. */
export const NOT_READ = 'not read';
export type FileCoverage = z.output<typeof fileCoverageSchema>;

const omittedFileSchema = fileCoverageSchema.pick({ path: true, reason: true });
export type OmittedFile = z.output<typeof omittedFileSchema>;

const testGapSchema = z.object({
  path: z.string(),
  /** Inclusive line spans in the head. */
  changedLines: z.array(z.tuple([z.number(), z.number()])),
  tests: strings,
  coverage: z.enum(['tested', 'untested', 'not-needed']),
  reason: z.string(),
});
export type TestGap = z.output<typeof testGapSchema>;

export const RECHECK_DECISIONS = ['fixed', 'partly-fixed', 'not-fixed'] as const;
export type RecheckDecision = (typeof RECHECK_DECISIONS)[number];

/** An agent's word on the finding with this id. */
const recheckRulingSchema = z.object({
  id: z.string(),
  decision: z.enum(RECHECK_DECISIONS),
  reason: z.string(),
  evidence: evidenceSchema.nullable(),
});
export type RecheckRuling = z.output<typeof recheckRulingSchema>;

const reviewSchema = baseSchema.extend({
  kind: z.literal('review'),
  reviewer: z.enum(REVIEWERS),
  /** Set where the reviewer ran on the other reviewer's vendor. */
  movedTo: z.enum(['claude', 'codex']).optional(),
  /** It failed for lack of credit or in an outage, so another reviewer may take over. */
  outOfService: z.boolean().optional(),
  /** How many commits the range holds. It tells a narrower review of the same head from a wider one. */
  commits: z.number().optional(),
  findings: z.array(findingSchema),
  /** From the rules that need no model. */
  checks: z.array(findingSchema),
  files: z.array(fileCoverageSchema),
  testGaps: z.array(testGapSchema),
  /** In an incomplete review, the keys of the work that did finish, which a rerun leaves out. */
  finishedWork: strings.optional(),
  /** What its agent said, in a call of its own, of earlier findings whose code the change touched. */
  rulings: z.array(recheckRulingSchema).optional(),
});
export type ReviewRecord = z.output<typeof reviewSchema>;

const reviewOutcomeSchema = z.object({
  reviewer: z.enum(REVIEWERS),
  status: statusSchema,
  /** Why it is not `complete`, else empty. */
  reason: z.string(),
  /** The review's file name, where there is one. */
  rfd: z.string().nullable(),
  usage: usageSchema,
});
export type ReviewOutcome = z.output<typeof reviewOutcomeSchema>;

/** Digests of content, which outlive a commit, a rebase or a squash. */
const coverageSchema = z.object({
  /** All code at the head, without documentation and Ironworks' records. */
  code: z.string(),
  /** The same at the base. */
  baseCode: z.string().nullable(),
  /** The patch of each commit in the range that changes code. */
  patches: strings,
  /** On a side branch, the same for every commit of the branch. */
  branchPatches: strings,
  /** On a side branch, the patch of the whole branch, as a squash would hold it. */
  branchPatch: z.string().nullable(),
  /** The range merges the base branch, whose commits are left to that branch's own reviews. */
  mergesBase: z.boolean().optional(),
});
export type Coverage = z.output<typeof coverageSchema>;

const recheckSchema = z.object({
  finding: rankedFindingSchema,
  result: z.enum([...RECHECK_DECISIONS, 'unchecked']),
  reason: z.string(),
  evidence: evidenceSchema.nullable(),
  /** An earlier synthesis called it fixed, and this code lacks that fix. */
  reopens: z.literal(true).optional(),
});
export type Recheck = z.output<typeof recheckSchema>;

const patternSchema = z.object({
  kind: z.enum(['cross-repository', 'recurring', 'systemic']),
  /** Such as "auth findings in 3 repositories". */
  title: z.string(),
  class: z.enum(FINDING_CLASSES),
  sightings: z.array(
    z.object({
      /** Null for this one. */
      repository: z.string().nullable(),
      rfd: z.string(),
      url: z
        .string()
        .regex(/^https?:\/\//)
        .nullable(),
      title: z.string(),
    }),
  ),
});
export type Pattern = z.output<typeof patternSchema>;

const synthesisSchema = baseSchema.extend({
  kind: z.literal('synthesis'),
  reviews: z.array(reviewOutcomeSchema),
  /** The branch that a side branch was judged against. */
  base: z.string().optional(),
  /** The login of whoever pushed the change, or opened its pull request. */
  pushedBy: z.string().optional(),
  /** A digest of the input reviews. The synthesis is written again when it changes. */
  inputs: z.string(),
  /** How many of forge's own calls to an agent failed. The next run makes them again. */
  failedCalls: z.number().optional(),
  /** The scores from which a finding was actionable, and opened an issue. */
  thresholds: z.object({ actionable: z.number(), create_issue: z.number() }),
  /** This change's findings, by rank. */
  findings: z.array(rankedFindingSchema),
  /** Open problems from earlier pushes: all in a checkpoint, and else only a few, or those that are news. */
  standing: z.array(rankedFindingSchema),
  checkpoint: z.boolean().optional(),
  /** In a checkpoint: the findings whose dismissal it knew to be taken back, so it lists any that is open. */
  takenBack: strings.optional(),
  /** How many of the branch's earlier blockers and issues `standing` leaves out. */
  unlisted: z.object({ blockers: z.number(), others: z.number() }).optional(),

  /** Earlier findings whose code this change touched. */
  rechecks: z.array(recheckSchema),
  patterns: z.array(patternSchema),
  /** Files that needed a review, and that no model saw. */
  unseen: strings,
  /** Files whose lines were left out by design, in whole or but for a sample. */
  omitted: z.array(omittedFileSchema).optional(),
  coverage: coverageSchema,
  /** The heads of earlier reviews that stand in for a new one. */
  reused: z.array(hashSchema),
  /** A sealed problem was open in this code, so a public repository shows none of the models' prose. */
  confidential: z.boolean().optional(),
});
export type SynthesisRecord = z.output<typeof synthesisSchema>;

export const recordSchema = z.discriminatedUnion('kind', [reviewSchema, synthesisSchema]);
export type RfdRecord = z.output<typeof recordSchema>;

/** An RFD as it was read back. */
export interface StoredRfd<Content extends RfdRecord = RfdRecord> {
  name: string;
  /** Within the folder of RFDs: its name, or that in its day's folder. */
  path: string;
  record: Content;
  /** The branch that holds it, or null for a file on disk. */
  branch: string | null;
  /** Read from the prose of a free-form RFD: `range.head` is then a short hash, and it approves nothing. */
  freeForm: boolean;
}

export function changesCode({ coverage }: SynthesisRecord): boolean {
  return coverage.baseCode !== coverage.code;
}

/** The reviews that Ironworks wrote. */
export function reviewsOf(rfds: readonly StoredRfd[]): ReviewRecord[] {
  return rfds.flatMap(({ record, freeForm }) => (record.kind === 'review' && !freeForm ? [record] : []));
}

/** Ironworks wrote it. A free-form synthesis has no ids and no coverage, so it tracks and covers nothing. */
export function isSynthesis(rfd: StoredRfd): rfd is StoredRfd<SynthesisRecord> {
  return rfd.record.kind === 'synthesis' && !rfd.freeForm;
}

export function synthesesOf(rfds: readonly StoredRfd[]): SynthesisRecord[] {
  return rfds.filter(isSynthesis).map(({ record }) => record);
}

/** The findings of every list in a record. */
export function allFindings(record: SynthesisRecord): RankedFinding[];
export function allFindings(record: RfdRecord): Finding[];
export function allFindings(record: RfdRecord): Finding[] {
  if (record.kind === 'review') return [...record.findings, ...record.checks];
  return [...record.findings, ...record.standing, ...record.rechecks.map(({ finding }) => finding)];
}

/** Whether the same model replied to both reviewers, so that their agreement is one opinion given twice. */
export function haveOneModel([one, other]: readonly ReviewRecord[]): boolean {
  return one !== undefined && other !== undefined && sharesModel(one.usage, other.usage);
}

export function headsOf(records: readonly SynthesisRecord[]): string[] {
  return records.map(({ range }) => range.head);
}
