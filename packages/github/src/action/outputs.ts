import type { RfdRecord } from '@ironworks/core/model/record.js';
import { blockersOf } from '@ironworks/core/model/standing.js';
import type { Usage } from '@ironworks/core/model/usage.js';
import { isBlocker } from '@ironworks/core/model/verdict.js';
import type { ActionResult } from './run-action.js';

/** What the reviewers and forge all tell later steps. None of it is secret in a public repository. */
export function recordOutputs(record: RfdRecord, usage: Usage): ActionResult['outputs'] {
  const findings = record.kind === 'review' ? [...record.findings, ...record.checks] : record.findings;
  return {
    status: record.status,
    verdict: record.verdict,
    'verdict-sha': record.range.head,
    findings: findings.length,
    blockers: (record.kind === 'review' ? findings.filter(isBlocker) : blockersOf(record)).length,
    tokens: usage.inputTokens + usage.outputTokens,
    'cost-usd': usage.costUsd?.toFixed(4),
  };
}
