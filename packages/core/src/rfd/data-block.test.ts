import { expect, test } from '@jest/globals';
import { aSynthesis } from '../../../../test/support/records.js';
import { NO_USAGE, type Usage } from '../model/usage.js';
import { encodeBlock, readRecord } from './data-block.js';

function approvalOfFormat1(usage: Usage) {
  const review = { reviewer: 'anvil', status: 'complete', reason: '', rfd: 'RFD.md', usage } as const;
  const record = aSynthesis({ status: 'complete', verdict: 'APPROVE', findings: [], reviews: [review] });
  return readRecord(encodeBlock('rfd', { format: 1, record }));
}

test('an old approval stands only if an agent reviewed', () => {
  expect(approvalOfFormat1({ ...NO_USAGE, seconds: 3 })).toMatchObject({
    status: 'complete',
    verdict: 'APPROVE',
  });
  expect(approvalOfFormat1(NO_USAGE)).toMatchObject({ status: 'incomplete', verdict: null });
});
