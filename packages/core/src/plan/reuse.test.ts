import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { aSynthesis } from '../../../../test/support/records.js';
import { findReuse } from './reuse.js';

const reviewOf = (patches: string[]) => aSynthesis({ coverage: { ...aSynthesis().coverage, patches } });
const commitsOf = (patches: string[]) => patches.map((patch, index) => ({ sha: `${index}`, patch }));

test('a review of an edit and its revert does not cover the same edit made again', () => {
  const sum = reviewOf(['edit', 'revert']);
  const reuse = findReuse(commitsOf(['edit', 'revert', 'edit']), 'edit', [sum]);
  expect(reuse).toEqual({ records: [sum], commits: 2 });
});

test('every reused review saw a run of the commits, and the last one ends where the reuse does', () => {
  const patches = fc.array(fc.constantFrom('a', 'b', 'c'), { minLength: 1, maxLength: 6 });
  const property = fc.property(patches, fc.array(patches), (pushed, reviewed) => {
    const reuse = findReuse(commitsOf(pushed), 'whole', reviewed.map(reviewOf));
    expect(reuse !== null).toBe(reviewed.some((each) => pushed.join('').startsWith(each.join(''))));
    if (reuse === null) return;
    const covered = pushed.slice(0, reuse.commits).join('');
    const seen = reuse.records.map(({ coverage }) => coverage.patches.join(''));
    expect(seen.filter((each) => !covered.includes(each))).toEqual([]);
    expect(covered.endsWith(seen.at(-1))).toBe(true);
  });
  fc.assert(property, { seed: 13, numRuns: 500 });
});
