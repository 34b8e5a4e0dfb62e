import { describe, expect, it } from '@jest/globals';
import { aReview, aSynthesis, HEAD } from '../../../../test/support/records.js';
import type { FileCoverage, RfdRecord } from '../model/record.js';
import { shouldReplace } from './replace.js';

const seen = (path: string): FileCoverage => ({ path, included: 'full', reason: '', unseen: false });
const laterBase = { base: 'b'.repeat(40), head: HEAD, reason: '' };
const { coverage, reviews } = aSynthesis();

describe('shouldReplace', () => {
  it.each<[string, RfdRecord, RfdRecord]>([
    ['failed', aReview(), aReview({ status: 'failed' })],
    ['incomplete', aReview(), aReview({ status: 'incomplete', mode: 'deep-mode' })],
    ['skipped', aReview({ status: 'failed' }), aReview({ status: 'skipped' })],
    ['of a lower mode', aReview(), aReview({ mode: 'thin-mode' })],
    ['of fewer commits', aReview({ commits: 3 }), aReview({ commits: 1, range: laterBase })],
    [
      'of fewer files',
      aReview({ status: 'incomplete', files: [seen('a'), seen('b')] }),
      aReview({ status: 'incomplete', files: [seen('a'), { ...seen('b'), unseen: true }] }),
    ],
    ['of fewer reviews', aSynthesis(), aSynthesis({ reviews: reviews.slice(1) })],
    [
      'of fewer patches',
      aSynthesis({ coverage: { ...coverage, patches: ['a', 'b'] } }),
      aSynthesis({ range: laterBase }),
    ],
    [
      'that saw less',
      aSynthesis({ status: 'incomplete' }),
      aSynthesis({ status: 'incomplete', unseen: ['a'] }),
    ],
  ])('keeps the fuller result over one %s, in either order', (_, fuller, lesser) => {
    expect(shouldReplace(fuller, lesser)).toBe(false);
    expect(shouldReplace(lesser, fuller)).toBe(true);
  });

  it('lets a rerun replace its equal', () => {
    for (const record of [aReview(), aReview({ status: 'failed' }), aSynthesis()]) {
      expect(shouldReplace(record, record)).toBe(true);
    }
  });
});
