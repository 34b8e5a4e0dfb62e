import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { pullRequestOf, readFixMessage } from './fix-message.js';

test.each([
  ['Fix the total of an empty cart', true, []],
  ['fix(cart): start from zero\n\nFixes #12', true, []],
  ['Start from zero\n\nFixes #12', true, []],
  ['Start from zero\n\nFixes: 1a2b3c4d5e6f ("Add a cart")', true, ['1a2b3c4d5e6f']],
  ['Start from zero\n\nThis was a regression\nfrom #34.', true, ['#34']],
  ['Fix the total\n\n(cherry picked from commit 1a2b3c4d5e6f)', true, []],
  [
    'Revert "Add a cart"\n\nThis reverts commit 1a2b3c4, reversing\nchanges made to 5d6e7f8.',
    true,
    ['1a2b3c4'],
  ],
  ['Revert "Add a cart" (#35)\n\nReverts acme/shop#34', true, ['#34']],
  ['Add a prefix to the fixtures, as 1a2b3c4 did', false, []],
  ['feat: add coupons\n\nFixes #12', false, []],
  ['Fix a typo', false, []],
  ['test: fix a flaky wait', false, []],
])('%j', (message, isFix, names) => {
  expect(readFixMessage(message)).toMatchObject({ isFix, names });
});

test('knows a pull request by its merge or its squash', () => {
  const subjects = ['Merge pull request #7 from acme/cart', 'Undo #5 (#7)\n\nSee (#6)', 'See #7 for more'];
  expect(subjects.map(pullRequestOf)).toEqual(['#7', '#7', undefined]);
});

test('only a fix names anything, and only what its message holds', () => {
  const word = fc.constantFrom(
    'Fix',
    'Revert',
    'caused by',
    '#1',
    '1a2b3c4',
    'docs:',
    '\n',
    'This reverts commit',
  );
  fc.assert(
    fc.property(fc.array(fc.oneof(word, fc.string())), (words) => {
      const message = words.join(' ');
      const { isFix, names } = readFixMessage(message);
      expect(names.every((name) => isFix && message.includes(name))).toBe(true);
    }),
    { seed: 15 },
  );
});
