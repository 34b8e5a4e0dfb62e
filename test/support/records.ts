import type { Finding, RankedFinding } from '@ironworks/core/model/finding.js';
import type { ReviewRecord, SynthesisRecord } from '@ironworks/core/model/record.js';

export const HEAD = '1a2b3c4d5e6f708192a3b4c5d6e7f8091a2b3c4d';
export const BASE = '9f8e7d6c5b4a39281706f5e4d3c2b1a09f8e7d6c';

const USAGE = { inputTokens: 48_210, outputTokens: 2_304, costUsd: 0.31, seconds: 74 };

export function aFinding(fields: Partial<Finding> = {}): Finding {
  return {
    severity: 'medium',
    class: 'correctness',
    title: '`refund` rounds each line before it sums them',
    path: 'src/billing/refund.ts',
    line: 41,
    endLine: 42,
    quote: 'const cents = lines.map((line) => Math.round(line.amount * rate));\nreturn sum(cents);',
    failure:
      'Three lines of 0.335 refund 1.02 where the charge was 1.01, and the provider refuses the refund.',
    fix: 'Sum first and round once, as `charge` does.',
    suggestion: null,
    sources: [{ reviewer: 'anvil', number: 1 }],
    ...fields,
  };
}

export function aRankedFinding(fields: Partial<RankedFinding> = {}): RankedFinding {
  return {
    ...aFinding(),
    id: '0123456789',
    firstSeen: HEAD,
    seenAt: HEAD,
    score: 0.385,
    factors: { severity: 0.5, consensus: 0.5, criticalPath: 0.3, recurrence: 0 },
    tier: 'deferred',
    ...fields,
  };
}

function common() {
  return {
    range: { base: BASE, head: HEAD, reason: 'the commits of this push' },
    branch: 'main',
    date: '2026-03-02T09:30:00Z',
    recordedAt: '2026-03-02T09:33:00.000Z',
    subject: 'Add partial refunds',
    mode: 'full-mode' as const,
    routeReasons: ['3 files and 120 lines changed'],
    status: 'complete' as const,
    verdict: 'APPROVE' as const,
    summary: 'The change adds partial refunds to the billing service.',
    notes: [],
    usage: USAGE,
  };
}

export function aReview(fields: Partial<ReviewRecord> = {}): ReviewRecord {
  return {
    kind: 'review',
    ...common(),
    reviewer: 'anvil',
    findings: [],
    checks: [],
    files: [],
    testGaps: [],
    ...fields,
  };
}

export function aSynthesis(fields: Partial<SynthesisRecord> = {}): SynthesisRecord {
  const { date, range } = { ...common(), ...fields };
  return {
    kind: 'synthesis',
    ...common(),
    reviews: (['hammer', 'anvil'] as const).map((reviewer) => ({
      reviewer,
      status: 'complete',
      reason: '',
      rfd: `RFD-${date.slice(0, 10)}-${range.head.slice(0, 7)}-${reviewer}-review.md`,
      usage: reviewer === 'hammer' ? USAGE : { ...USAGE, costUsd: null },
    })),
    inputs: 'inputs',
    thresholds: { actionable: 0.6, create_issue: 0.8 },
    findings: [],
    standing: [],
    rechecks: [],
    patterns: [],
    unseen: [],
    coverage: { code: 'code', baseCode: 'base', patches: ['patch'], branchPatches: [], branchPatch: null },
    reused: [],
    ...fields,
  };
}

/** The fields that make a record one of another commit. */
export function atCommit(head: string, date = '2026-03-02T09:30:00Z') {
  return { range: { base: BASE, head, reason: 'the commits of this push' }, date, recordedAt: date };
}
