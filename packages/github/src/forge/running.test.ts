import { IronworksError } from '@ironworks/core/base/errors.js';
import { expect, test } from '@jest/globals';
import { aReview } from '../../../../test/support/records.js';
import { awaitedReviewer } from './running.js';

const running = [
  { reviewer: 'anvil', isRunning: true, startedAt: Date.parse('2026-03-02T09:30:00Z') },
] as const;

test('forge waits only for an expected reviewer whose present run has left no RFD', () => {
  expect(awaitedReviewer(running, ['hammer', 'anvil'], [])).toBe('anvil');
  expect(awaitedReviewer(running, ['hammer'], [])).toBeUndefined();
  expect(awaitedReviewer(running, ['anvil'], [aReview({ recordedAt: '2026-03-02T09:29:00Z' })])).toBe(
    'anvil',
  );
  expect(
    awaitedReviewer(running, ['anvil'], [aReview({ recordedAt: '2026-03-02T09:31:00Z' })]),
  ).toBeUndefined();
});

test('a refused list of runs stops forge only while an RFD is missing', () => {
  const refusal = new IronworksError('Add `actions: read`.');
  expect(awaitedReviewer(refusal, ['anvil'], [aReview()])).toBeUndefined();
  expect(() => awaitedReviewer(refusal, ['hammer', 'anvil'], [aReview()])).toThrow(refusal);
});
