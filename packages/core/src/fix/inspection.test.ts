import { expect, test } from '@jest/globals';
import { aRankedFinding } from '../../../../test/support/records.js';
import { type Files, TestRepository } from '../../../../test/support/repository.js';
import { Git } from '../git/git.js';
import { classifier } from '../paths/classify.js';
import { EditInspection } from './inspection.js';
import { reasonForSecondReview } from './second-review.js';

const TEST =
  "import { total } from '../src/cart.js';\ntest('sums', () => {\n  expect(total([1])).toBe(1);\n});\n";
const MORE = "test('rounds', () => {\n  expect(round(1.2)).toBe(1);\n});\n";
const RUST =
  'fn one() -> u8 { 2 }\n#[cfg(test)]\nmod tests {\n  #[test] fn is_one() { assert_eq!(one(), 1); }\n}\n';
const RUST_ON_UNIX = RUST.replace('cfg(test)', 'cfg(all(test, unix))');

const repository = TestRepository.create({
  'package.json': '{"scripts": {\n"test": "node ./tools/run.js"\n}}\n',
  'tools/run.js': 'run();\n',
  'src/cart.js': 'export const total = 1;\n',
  'src/lib.rs': RUST,
  'src/unix.rs': RUST_ON_UNIX,
  'test/cart.test.js': TEST,
});
const base = repository.head();
const inspection = new EditInspection(new Git(repository.root), aRankedFinding(), classifier(), 'npm test');

function stepWith(files: Files) {
  repository.git('reset', '--hard', base);
  return inspection.read(base, repository.commit('Edit', files));
}

test.each<[string, Files, RegExp | null]>([
  [
    'add a test and its import',
    { 'test/cart.test.js': TEST.replace('total }', 'round, total }') + MORE },
    null,
  ],
  ['do nothing', {}, /no test/],
  ['change the code', { 'src/cart.js': 'broken' }, /more than tests: src\/cart\.js/],
  [
    'change an assertion',
    { 'test/cart.test.js': TEST.replace('toBe(1)', 'toBe(2)') },
    /altered existing tests/,
  ],
  ['delete a test file', { 'test/cart.test.js': null }, /altered existing tests/],
  [
    'focus on its own test',
    { 'test/cart.test.js': TEST + MORE.replace('test(', 'test.only(') },
    /rule check/,
  ],
])('a test step that would %s', async (_, files, problem) => {
  expect(await inspection.ofTest(await stepWith(files))).toEqual(problem && expect.stringMatching(problem));
});

test.each<[string, Files, RegExp | null]>([
  ['change the code', { 'src/lib.rs': RUST.replace('{ 2 }', '{ 1 }') }, null],
  ['change a test', { 'test/cart.test.js': '' }, /changed tests/],
  ['change a test inside the code', { 'src/lib.rs': RUST.replace(', 1)', ', 2)') }, /tests inside/],
  ['change a test for one platform', { 'src/unix.rs': RUST_ON_UNIX.replace(', 1)', ', 2)') }, /tests inside/],
  ['change the test script', { 'package.json': '{}' }, /how the code is tested/],
  ['change what that script runs', { 'tools/run.js': '' }, /how the code is tested/],
  ['accept the code', { 'docs/rfd/acceptances.jsonl': '{}' }, /tested or reviewed/],
])('a fix that would %s', async (_, files, problem) => {
  expect(await inspection.ofFix(await stepWith(files))).toEqual(problem && expect.stringMatching(problem));
});

test('fixes need a second review from 151 lines, or in a high-risk path', () => {
  const reason = (path: string, added: number) =>
    reasonForSecondReview([{ path, added, deleted: 1 }], classifier());
  expect(reason('src/cart.js', 149)).toBeNull();
  expect(reason('src/cart.js', 150)).toMatch(/151 lines/);
  expect(reason('src/auth/session.js', 1)).toMatch(/high-risk/);
});
