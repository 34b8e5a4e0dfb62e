import { expect, test } from '@jest/globals';
import { placeInDiff } from './inline-comments.js';

const hunk = (newStart: number, newLines: number) => ({
  oldStart: 1,
  oldLines: 1,
  newStart,
  newLines,
  lines: [],
});
const FILES = [{ path: 'a.js', hunks: [hunk(10, 7), hunk(30, 0), hunk(40, 5)] }];

test.each([
  ['inside a hunk', 12, 16, { startLine: 12, line: 16, isWhole: true }],
  ['across its end', 15, 42, { startLine: 15, line: 16, isWhole: false }],
  ['between hunks', 17, 39, null],
  ['nowhere', null, null, null],
])('a finding %s', (_, line, endLine, expected) => {
  expect(placeInDiff({ path: 'a.js', line, endLine }, FILES)).toEqual(
    expected && { path: 'a.js', ...expected },
  );
});
