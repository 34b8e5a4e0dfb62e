import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from '@jest/globals';
import { ironworks } from '../support/command.js';
import { cleanEnvironment, TestRepository } from '../support/repository.js';

// Version 1.0.0's actions and commands wrote this `git fast-export`: a checkpoint with seven blockers, the dismissal of
// one, and a clean push whose synthesis only counts the other six.
const FIXTURE = new URL('../fixtures/format-2/repository.txt', import.meta.url);

test('what format 2 stored opens whole, and its dismissal can be taken back', async () => {
  const repository = TestRepository.create();
  const cwd = repository.root;
  execFileSync('git', ['fast-import', '--quiet'], {
    cwd,
    input: readFileSync(FIXTURE),
    env: cleanEnvironment(),
  });
  repository.git('reset', '--quiet', '--hard');
  const command = async (...args: string[]) =>
    JSON.parse((await ironworks([...args, '--json'], { cwd })).stdout);
  const blocked = async () =>
    (await command('gate')).blockers.map(({ path }) => basename(path, '.js')).sort();

  const names = repository.git('ls-files', 'docs/rfd/RFD-*').split('\n');
  expect(names).toHaveLength(6);
  const records = [];
  for (const name of names) {
    const [, block] = /^<!-- ironworks:rfd (.*) -->$/m.exec(repository.git('show', `main:${name}`));
    records.push(JSON.parse(block).record);
    expect((await command('show', name)).rfds[0].record).toEqual(records.at(-1));
  }

  const open = ['coupons', 'fees', 'rates', 'refunds', 'stock', 'taxes'];
  expect(await blocked()).toEqual(open);
  const { id } = records
    .find(({ checkpoint }) => checkpoint)
    .findings.find(({ path }) => path.includes('cards'));
  await command('triage', '--confirm', id);
  expect(await blocked()).toEqual(['cards', ...open]);
});
