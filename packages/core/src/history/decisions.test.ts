import { expect, test } from '@jest/globals';
import { rejections } from './decisions.js';

test("a merged file that names its own pusher does not beat forge's limit on it", () => {
  const word = {
    finding: { id: 'a', severity: 'critical' },
    decision: 'rejected',
    at: '2026-01-05T10:00:00Z',
  };
  const claimed = { ...word, pushedBy: 'maintainer' };
  const vetted = { ...word, exceptCritical: true };
  expect(rejections([claimed])).toEqual([claimed]);
  expect(rejections([claimed, vetted])).toEqual([]);
  expect(rejections([vetted, claimed])).toEqual([]);
});
