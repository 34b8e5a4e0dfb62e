import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { temporaryFolder } from '../../../../test/support/repository.js';
import { readTestEvidence } from './test-evidence.js';

const file = join(temporaryFolder(), 'tests.log');

test('keeps the end of the run, without colours or secrets', async () => {
  writeFileSync(
    file,
    `first\n${'ok\n'.repeat(500)}ghp_${'aB3dE6'.repeat(6)}\n\u001b[32m500 passed\u001b[0m\n`,
  );
  const evidence = await readTestEvidence(file, 'abc1234');
  expect(evidence).toEqual({
    name: 'tests.log',
    sha: 'abc1234',
    excerpt: `${'ok\n'.repeat(38)}[redacted]\n500 passed`,
  });
});

test('hides the secrets of a run that was saved as UTF-16', async () => {
  writeFileSync(file, `\uFEFFok\r\nghp_${'aB3dE6'.repeat(6)}\r\n1 passed\r\n`, 'utf16le');
  expect((await readTestEvidence(file, 'abc1234')).excerpt).toMatch(/ok\n\[redacted\]\n1 passed$/);
});

test('refuses a run that is missing or empty', async () => {
  await expect(readTestEvidence(`${file}.old`, 'abc1234')).rejects.toThrow(
    /Could not read .*tests\.log\.old/,
  );
  writeFileSync(file, '\n');
  await expect(readTestEvidence(file, 'abc1234')).rejects.toThrow('is empty');
});
