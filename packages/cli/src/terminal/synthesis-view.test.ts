import { expect, test } from '@jest/globals';
import { aRankedFinding, aSynthesis } from '../../../../test/support/records.js';
import { viewSynthesis } from './synthesis-view.js';

test('a finding that a person dismissed with no reason is not put down to the verifier', () => {
  const record = aSynthesis({ findings: [aRankedFinding({ title: 'Cache grows', dismissed: '' })] });
  expect(viewSynthesis(record, '.', [])).toContain('Cache grows (dismissed)');
});

test('an approval names the earlier blockers that are still open', () => {
  const record = aSynthesis({ standing: [aRankedFinding({ severity: 'high', id: 'abcdef0123' })] });
  expect(viewSynthesis(record, '.', [])).toMatch(
    /Still standing.*abcdef0123.*APPROVE, with 1 earlier blocker open/s,
  );
});
