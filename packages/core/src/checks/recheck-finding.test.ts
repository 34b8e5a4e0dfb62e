import { expect, test } from '@jest/globals';
import { check, noise, pushFiles } from '../../../../test/support/checks.js';
import type { Files } from '../../../../test/support/repository.js';
import { recheckRuleFinding } from './recheck-finding.js';

/** Whether each of the later pushes fixes the rule's finding. Undefined where it does not bear on it. */
async function fate(rule: string, before: Files, after: Files, pushes: Files[]) {
  const { repository, findings } = await check(before, after);
  const [finding] = findings.filter((found) => found.rule === rule);
  if (!finding) throw new Error(`No finding of ${rule}.`);
  const results = [];
  for (const files of pushes)
    results.push((await recheckRuleFinding(finding, await pushFiles(repository, files)))?.fixed);
  return results;
}

test('a test gap closes with a change that tests or deletes each of its files', async () => {
  const files = { 'a.py': 'def a(): return 1\n', 'b.py': 'def b(): return 2\n' };
  const pushes = [
    { 'tests/test_a.py': 'def test_a(): assert 1\n' },
    { 'tests/test_a.py': 'def test_a(): assert 2\n', 'b.py': null },
  ];
  expect(await fate('test-gap', {}, files, pushes)).toEqual([false, true]);
});

test('a secret stands until its line is gone', async () => {
  const line = `token: ghp_${noise(36)}\n`;
  const pushes = [{ 'other.yml': 'a: 1\n' }, { 'app.yml': `a: 1\n${line}` }, { 'app.yml': 'a: 1\n' }];
  expect(await fate('secret', {}, { 'app.yml': line }, pushes)).toEqual([undefined, false, true]);
});

test('an empty test is fixed by an assertion, though its quoted line stays', async () => {
  const version = (body: string) => ({ 'test_a.py': `def test_a():\n    ${body}\n` });
  expect(await fate('empty-test', {}, version('a()'), [version('a(1)'), version('assert a()')])).toEqual([
    false,
    true,
  ]);
});

test('a caller is fixed from either side', async () => {
  const version = (parameters: string) => ({ 'a.py': `def pay(${parameters}): pass\n` });
  const before = { ...version('a'), 'b.py': 'from a import pay\npay(1)\n' };
  const pushes = [
    version('a, c'),
    version('a, b=1'),
    { ...version('a, b'), 'b.py': 'from a import pay\npay(1, 2)\n' },
  ];
  expect(await fate('stale-caller', before, version('a, b'), pushes)).toEqual([false, true, true]);
});

test('a migration is fixed by its down file', async () => {
  const pushes = [{ 'db/1_a.down.sql': '-- Later.\n' }, { 'db/1_a.down.sql': 'DROP TABLE a;\n' }];
  expect(
    await fate('irreversible-migration', {}, { 'db/1_a.up.sql': 'CREATE TABLE a ();\n' }, pushes),
  ).toEqual([false, true]);
});

test('a copy is fixed when either function goes', async () => {
  const code = (name: string) =>
    `def ${name}(rows):\n    kept = [row.price for row in rows if row.count > 0]\n    return round(sum(kept) / len(kept), 2)\n`;
  const pushes = [{ 'b.py': `import os\n${code('average')}` }, { 'a.py': 'from b import average\n' }];
  expect(
    await fate('copied-function', { 'a.py': code('mean') }, { 'b.py': code('average') }, pushes),
  ).toEqual([false, true]);
});
