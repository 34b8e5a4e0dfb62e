import { expect, test } from '@jest/globals';
import { aRankedFinding, aSynthesis } from '../../../../test/support/records.js';
import { UsageError } from '../base/errors.js';
import type { Verification } from '../model/finding.js';
import { calibrate, noisyClasses, parseCalibration } from './calibration.js';
import type { Decision } from './decisions.js';
import { parseOutcomes } from './outcomes.js';

const NO_OUTCOMES = parseOutcomes([]);

function decided(decision: Decision['decision'], count: number): Decision[] {
  return Array.from({ length: count }, (_, index) => ({
    finding: aRankedFinding({ id: `${decision}${index}` }),
    decision,
    reason: '',
    at: '2026-03-02T10:00:00Z',
  }));
}

test.each([
  [2, 0, []],
  [1, 5, []],
  [2, 1, ['correctness']],
  [2, 8, ['correctness']],
  [2, 9, []],
])('%i rejections and %i confirmations make %j noisy', (rejected, confirmed, expected) => {
  const decisions = [...decided('rejected', rejected), ...decided('confirmed', confirmed)];
  expect(noisyClasses(calibrate({ outcomes: NO_OUTCOMES, decisions, syntheses: [] }))).toEqual(expected);
});

test("the verifier's decisions are counted apart, once for each finding, and only when it ran", () => {
  const verified = (id: string, decision: Verification['decision'], by: Verification['by']) =>
    aRankedFinding({ id, verification: { decision, by, reason: '', evidence: null } });
  const synthesis = aSynthesis({
    findings: [verified('a', 'CONFIRMED', 'hammer'), verified('b', 'BLOCKED', null)],
  });
  const summary = calibrate({
    outcomes: NO_OUTCOMES,
    decisions: decided('rejected', 1),
    syntheses: [synthesis, synthesis],
  });
  const counts = { verified: 1, confirmed: 1, rejected: 0, blocked: 0, overturned: 1, upheld: 0 };
  expect(summary).toMatchObject({
    source_files: ['review-outcomes.jsonl', 'outcomes/'],
    agents: { anvil: counts },
    classes: { correctness: counts },
    totals: { finding_verified: 1, verifier_confirmed: 1, finding_overturned: 1 },
  });
  expect(parseCalibration(JSON.stringify(summary), 'summary.json')).toEqual(summary);
});

test("ForgeFlow's outcome rows count", () => {
  const row = {
    change_id: 'pr-7',
    review: {
      mode: 'deep-mode',
      agents_used: ['warden'],
      verifier_decisions: [{ reviewer: 'Warden', class: 'Data Loss', decision: 'rejected' }],
    },
    outcome: {
      findings_total: 2,
      findings_confirmed: 1,
      findings_rejected: 1,
      review_minutes: 4.5,
      auto_fix_success: false,
      post_merge_regression: false,
      finding_classes: [{ class: 'data loss', total: 2, confirmed: 1, rejected: 1 }],
    },
  };
  const summary = calibrate({
    outcomes: parseOutcomes([{ name: 'outcomes', text: JSON.stringify(row) }]),
    decisions: [],
    syntheses: [],
  });
  expect(summary.agents.warden?.rejected).toBe(1);
  expect(noisyClasses(summary)).toEqual(['data-loss']);
});

test("ForgeFlow's class names map to ours", () => {
  const noisy = { verified: 3, rejected: 2, confirmed: 1 };
  const classes = {
    'auth/session/permissions': noisy,
    'migration/schema/data-loss': noisy,
    'ux/connectivity': { overturned: 2 },
  };
  expect(noisyClasses(parseCalibration(JSON.stringify({ classes }), 'f.json'))).toEqual([
    'auth',
    'data-loss',
    'migration',
  ]);
});

test.each(['', '[]', '{"classes": {"auth": {"rejected": -1}}}'])('%j is no summary', (text) => {
  expect(() => parseCalibration(text, 'f.json')).toThrow(UsageError);
});
