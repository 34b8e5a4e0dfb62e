import { expect, test } from '@jest/globals';
import { aRankedFinding, aSynthesis } from '../../../../test/support/records.js';
import { viewSynthesis } from './synthesis-view.js';

test('a finding that a person dismissed with no reason is not put down to the verifier', () => {
  const record = aSynthesis({ findings: [aRankedFinding({ title: 'Cache grows', dismissed: '' })] });
  expect(viewSynthesis(record, '.', [])).toContain('Cache grows (dismissed)');
});
