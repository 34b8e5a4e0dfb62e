import { FINDING_CLASSES, type Finding, SEVERITIES, type Source } from '../model/finding.js';
import { MODES, REVIEWERS } from '../model/mode.js';
import type * as Rfd from '../model/record.js';
import { RECHECK_DECISIONS } from '../model/record.js';
import type { Usage } from '../model/usage.js';
import {
  array,
  boolean,
  type Fields,
  matching,
  nullable,
  number,
  object,
  oneOf,
  optional,
  pair,
  string,
  time,
} from './shape.js';

const strings = array(string);
/** Callers hand these to git, so one must never look like a flag. */
const hash = matching(/^[0-9a-f]{4,64}$/);
const reviewer = oneOf(REVIEWERS);
const status = oneOf<Rfd.Status>(['complete', 'incomplete', 'failed', 'skipped']);
const findingClass = oneOf(FINDING_CLASSES);
const evidence = nullable(object<Rfd.Evidence>({ path: string, line: number, quote: string }));
const usage = object<Usage>({
  inputTokens: number,
  outputTokens: number,
  costUsd: nullable(number),
  seconds: number,
});

const findingFields: Fields<Finding> = {
  severity: oneOf(SEVERITIES),
  class: findingClass,
  title: string,
  path: nullable(string),
  line: nullable(number),
  endLine: nullable(number),
  quote: string,
  failure: string,
  fix: string,
  suggestion: nullable(string),
  sources: array(object<Source>({ reviewer: oneOf([...REVIEWERS, 'checks']), number })),
  rule: optional(string),
  files: optional(strings),
  sealed: optional(boolean),
};

export const rankedFindingShape = object<Rfd.RankedFinding>({
  ...findingFields,
  id: string,
  firstSeen: hash,
  seenAt: hash,
  score: number,
  factors: object({ severity: number, consensus: number, criticalPath: number, recurrence: number }),
  tier: oneOf(['issue', 'actionable', 'deferred']),
  verification: optional(
    object<Rfd.Verification>({
      decision: oneOf(['CONFIRMED', 'REJECTED', 'BLOCKED']),
      by: nullable(reviewer),
      reason: string,
      evidence,
    }),
  ),
  dismissed: optional(string),
  accepted: optional(string),
  distinctFrom: optional(array(string)),
  regression: optional(boolean),
  unfixedIn: optional(string),
  issue: optional(number),
  noIssue: optional(string),
});

const baseFields: Fields<Omit<Rfd.RfdRecord, 'kind' | 'findings'>> = {
  range: object({ base: nullable(hash), head: hash, reason: string }),
  branch: nullable(string),
  date: time,
  recordedAt: time,
  subject: string,
  mode: oneOf(MODES),
  routeReasons: strings,
  status,
  verdict: nullable(oneOf<Rfd.Verdict>(['APPROVE', 'NEEDS REVISION', 'REJECT'])),
  summary: string,
  notes: strings,
  usage,
  testEvidence: optional(object<Rfd.TestEvidence>({ name: string, sha: string, excerpt: string })),
};

const reviewShape = object<Rfd.ReviewRecord>({
  kind: oneOf(['review']),
  ...baseFields,
  reviewer,
  commits: optional(number),
  finishedWork: optional(strings),
  rulings: optional(
    array(
      object<Rfd.RecheckRuling>({ id: string, decision: oneOf(RECHECK_DECISIONS), reason: string, evidence }),
    ),
  ),
  findings: array(object(findingFields)),
  checks: array(object(findingFields)),
  files: array(
    object<Rfd.FileCoverage>({
      path: string,
      included: oneOf(['full', 'hunks', 'omitted']),
      reason: string,
      unseen: boolean,
    }),
  ),
  testGaps: array(
    object<Rfd.TestGap>({
      path: string,
      changedLines: array(pair(number)),
      tests: strings,
      coverage: oneOf(['tested', 'untested', 'not-needed']),
      reason: string,
    }),
  ),
});

const synthesisShape = object<Rfd.SynthesisRecord>({
  kind: oneOf(['synthesis']),
  ...baseFields,
  reviews: array(
    object<Rfd.ReviewOutcome>({ reviewer, status, reason: string, rfd: nullable(string), usage }),
  ),
  inputs: string,
  thresholds: object({ actionable: number, create_issue: number }),
  findings: array(rankedFindingShape),
  standing: array(rankedFindingShape),
  rechecks: array(
    object<Rfd.Recheck>({
      finding: rankedFindingShape,
      result: oneOf([...RECHECK_DECISIONS, 'unchecked']),
      reason: string,
      evidence,
    }),
  ),
  patterns: array(
    object<Rfd.Pattern>({
      kind: oneOf(['cross-repository', 'recurring', 'systemic']),
      title: string,
      class: findingClass,
      sightings: array(
        object({
          repository: nullable(string),
          rfd: string,
          url: nullable(matching(/^https?:\/\//)),
          title: string,
        }),
      ),
    }),
  ),
  unseen: strings,
  coverage: object<Rfd.Coverage>({
    code: string,
    baseCode: nullable(string),
    patches: strings,
    branchPatches: strings,
    branchPatch: nullable(string),
  }),
  reused: array(hash),
  failedCalls: optional(number),
});

/** Null for a record of either kind, else the path to its first wrong field. */
export function recordProblem(value: unknown): string | null {
  const isReview = (value as Partial<Rfd.RfdRecord> | null | undefined)?.kind === 'review';
  return (isReview ? reviewShape : synthesisShape)(value);
}
