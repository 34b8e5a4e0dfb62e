import { expect, test } from '@jest/globals';
import { aSynthesis } from '../../../../test/support/records.js';
import { branchCoverage } from './branch-coverage.js';

/** Each commit's name is also the digest of its code. */
const reviewOf = (base: string, head: string) =>
  aSynthesis({
    range: { base, head, reason: '' },
    coverage: { code: head, baseCode: base, patches: [], branchPatches: [], branchPatch: null },
  });

test.each([
  [4, [{ base: 'a', head: 'c' }]],
  [1, []],
])('with the syntheses of %i commits read, an old fork leaves the gaps %j', (horizon, gaps) => {
  const coverage = branchCoverage({
    head: { code: 'd', commit: 'd' },
    fork: null,
    lineage: {
      branch: 'main',
      commits: ['d', 'c', 'b', 'a'],
      own: null,
      parents: new Map(Object.entries({ d: ['c'], c: ['b'], b: ['a'], a: [] })),
      times: [],
    },
    horizon,
    records: [reviewOf('c', 'd'), reviewOf('a', 'side')],
    acceptances: [],
  });
  expect(coverage.gaps).toMatchObject(gaps);
});
