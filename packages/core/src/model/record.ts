import type { Range } from './change.js';
import type { Finding, FindingClass } from './finding.js';
import type { Mode, Reviewer } from './mode.js';
import type { Usage } from './usage.js';

export type Status = 'complete' | 'incomplete' | 'failed' | 'skipped';
export type Verdict = 'APPROVE' | 'NEEDS REVISION' | 'REJECT';
export type Tier = 'issue' | 'actionable' | 'deferred';

/** What an RFD's data block holds. Users store these, so any change but a new optional field needs a new format version and a migration. */
export type RfdRecord = ReviewRecord | SynthesisRecord;

interface RecordBase {
  /** `range.head` is the `verdict_sha`. */
  range: Range;
  branch: string | null;
  /** The head's commit time, as ISO 8601 in UTC. It dates the file. */
  date: string;
  /** When the record was written. */
  recordedAt: string;
  /** The head commit's subject line. */
  subject: string;
  mode: Mode;
  routeReasons: string[];
  status: Status;
  verdict: Verdict | null;
  summary: string;
  /** Why the status is not `complete`, and anything else that qualifies the result. */
  notes: string[];
  usage: Usage;
  testEvidence?: TestEvidence;
}

export interface ReviewRecord extends RecordBase {
  kind: 'review';
  reviewer: Reviewer;
  /** How many commits the range holds. It tells a narrower review of the same head from a wider one. */
  commits?: number;
  findings: Finding[];
  /** From the rules that need no model. Both reviews of a commit hold the same ones. */
  checks: Finding[];
  files: FileCoverage[];
  testGaps: TestGap[];
  /** In an incomplete review, the keys of the work that did finish, which a rerun leaves out. */
  finishedWork?: string[];
  /** What its agent said, in a call of its own, of earlier findings whose code the change touched. */
  rulings?: RecheckRuling[];
}

export interface FileCoverage {
  path: string;
  included: 'full' | 'hunks' | 'omitted';
  reason: string;
  /** It needed a review and no model finished one. A lockfile or a binary is omitted but not unseen. */
  unseen: boolean;
}

export interface TestGap {
  path: string;
  /** Inclusive line spans in the head. */
  changedLines: [number, number][];
  tests: string[];
  coverage: 'tested' | 'untested' | 'not-needed';
  reason: string;
}

/** A saved run of the project's tests. */
export interface TestEvidence {
  name: string;
  /** The commit that it ran on. */
  sha: string;
  /** The end of its output. */
  excerpt: string;
}

export interface SynthesisRecord extends RecordBase {
  kind: 'synthesis';
  reviews: ReviewOutcome[];
  /** A digest of the input reviews. The synthesis is written again when it changes. */
  inputs: string;
  /** How many of forge's own calls to an agent failed. The next run makes them again. */
  failedCalls?: number;
  /** The scores from which a finding was actionable, and opened an issue. */
  thresholds: { actionable: number; create_issue: number };
  /** This change's findings, highest score first. */
  findings: RankedFinding[];
  /** Blockers and issues from earlier pushes on the branch that still stand. */
  standing: RankedFinding[];
  /** Earlier findings whose code this change touched. */
  rechecks: Recheck[];
  patterns: Pattern[];
  /** Source files that no model saw. */
  unseen: string[];
  coverage: Coverage;
  /** The heads of earlier reviews that stand in for a new one. */
  reused: string[];
}

export interface ReviewOutcome {
  reviewer: Reviewer;
  status: Status;
  /** Why it is not `complete`, else empty. */
  reason: string;
  /** The review's file name, where there is one. */
  rfd: string | null;
  usage: Usage;
}

/** Digests of content, which outlive a commit, a rebase or a squash. */
export interface Coverage {
  /** All code at the head, without documentation and Ironworks' records. */
  code: string;
  /** The same at the base. */
  baseCode: string | null;
  /** The patch of each commit in the range that changes code. */
  patches: string[];
  /** On a side branch, the same for every commit of the branch. */
  branchPatches: string[];
  /** On a side branch, the patch of the whole branch, as a squash would hold it. */
  branchPatch: string | null;
}

/** Each factor's share of a score, in hundredths. */
export const SCORE_WEIGHTS = { severity: 40, consensus: 25, criticalPath: 20, recurrence: 15 } as const;

export interface RankedFinding extends Finding {
  /** Names the problem for its whole life, across rewordings and moves. */
  id: string;
  /** The commit whose review first reported it. */
  firstSeen: string;
  /** The commit that `line` counts in. */
  seenAt: string;
  score: number;
  /** Each factor's value from 0 to 1, before its weight. */
  factors: { severity: number; consensus: number; criticalPath: number; recurrence: number };
  tier: Tier;
  verification?: Verification;
  /** A person ruled it out, for this reason. It neither blocks nor opens an issue. */
  dismissed?: string;
  /** On a standing finding: a person accepted it, in these words. It no longer shuts the gate. */
  accepted?: string;
  /** The ids of earlier findings that read like it, but whose own code still stands far off in the file. */
  distinctFrom?: string[];
  /** It was fixed once and is back. */
  regression?: boolean;
  /** A digest of its file as it was when an agent found it unfixed, though its quote was gone. */
  unfixedIn?: string;
  issue?: number;
  /** Why a finding of the issue tier has no issue. */
  noIssue?: string;
}

export interface Verification {
  /** A verifier that failed or could not be started counts as BLOCKED. */
  decision: 'CONFIRMED' | 'REJECTED' | 'BLOCKED';
  /** Whose agent decided. Null when none did. */
  by: Reviewer | null;
  reason: string;
  evidence: Evidence | null;
}

/** A quote that code has found in the head. */
export interface Evidence {
  path: string;
  line: number;
  quote: string;
}

export const RECHECK_DECISIONS = ['fixed', 'partly-fixed', 'not-fixed'] as const;
export type RecheckDecision = (typeof RECHECK_DECISIONS)[number];

export interface Recheck {
  finding: RankedFinding;
  result: RecheckDecision | 'unchecked';
  reason: string;
  evidence: Evidence | null;
}

/** An agent's word on the finding with this id. */
export interface RecheckRuling extends Pick<Recheck, 'reason' | 'evidence'> {
  id: string;
  decision: RecheckDecision;
}

export interface Pattern {
  kind: 'cross-repository' | 'recurring' | 'systemic';
  /** Such as "auth findings in 3 repositories". */
  title: string;
  class: FindingClass;
  /** `repository` is null for this one. */
  sightings: { repository: string | null; rfd: string; url: string | null; title: string }[];
}

/** An RFD as it was read back. */
export interface StoredRfd<Content extends RfdRecord = RfdRecord> {
  name: string;
  record: Content;
  /** The branch that holds it, or null for a file on disk. */
  branch: string | null;
  /** Read from the prose of a free-form RFD: `range.head` is then a short hash, and it approves nothing. */
  freeForm: boolean;
}
