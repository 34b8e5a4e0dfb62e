import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { SEVERITIES } from '../model/finding.js';
import { factorsOf, scoreOf, tierOf } from './score.js';

const facts = fc.record({
  severity: fc.constantFrom(...SEVERITIES),
  agreed: fc.boolean(),
  onCriticalPath: fc.boolean(),
  recurrence: fc.constantFrom(0, 0.5, 0.75, 1),
});

test.each([
  ['critical', true, true, 0, 0.85],
  ['high', true, true, 0, 0.77],
  ['critical', false, true, 0, 0.725],
  ['high', false, true, 0, 0.645],
  ['critical', false, false, 0, 0.585],
  ['critical', false, true, 0.5, 0.8],
  ['info', false, false, 0.75, 0.3375],
] as const)(
  '%s, agreed %s, critical path %s, recurrence %s scores %s',
  (severity, agreed, onCriticalPath, recurrence, score) => {
    expect(scoreOf(factorsOf({ severity, agreed, onCriticalPath, recurrence }))).toBe(score);
  },
);

test('a score is exact, so it reaches a threshold written with the same digits', () => {
  fc.assert(
    fc.property(facts, (given) => {
      const score = scoreOf(factorsOf(given));
      const written = Number(score.toFixed(4));
      expect(tierOf(score, { actionable: 0, create_issue: written })).toBe('issue');
      expect(tierOf(score, { actionable: written + 0.0001, create_issue: 2 })).toBe('deferred');
    }),
    { seed: 1 },
  );
});
