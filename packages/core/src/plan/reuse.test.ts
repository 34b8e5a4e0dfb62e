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

test("a review covers its commits also where a merge has put a colleague's between them", () => {
  const [mine, theirs] = [reviewOf(['first', 'second']), reviewOf(['theirs'])];
  const reuse = findReuse(commitsOf(['first', 'theirs', 'second']), 'whole', [mine, theirs]);
  expect(reuse).toEqual({ records: [theirs, mine], commits: 3 });
});

test('the commits of every reused review are here in their order, and the last word is of the last commit', () => {
  const patches = fc.array(fc.constantFrom('a', 'b', 'c'), { minLength: 1, maxLength: 6 });
  const property = fc.property(patches, fc.array(patches), (pushed, reviewed) => {
    const reuse = findReuse(commitsOf(pushed), 'whole', reviewed.map(reviewOf));
    const isHere = (seen: string[], from = '') => new RegExp(from + seen.join('.*')).test(pushed.join(''));
    expect(reuse !== null).toBe(reviewed.some((seen) => isHere(seen, '^')));
    if (reuse === null) return;
    const used = reuse.records.map(({ coverage }) => coverage.patches);
    expect(used.filter((seen) => !isHere(seen))).toEqual([]);
    if (reuse.commits === pushed.length) expect(used.at(-1).at(-1)).toBe(pushed.at(-1));
  });
  fc.assert(property, { seed: 13, numRuns: 500 });
});
