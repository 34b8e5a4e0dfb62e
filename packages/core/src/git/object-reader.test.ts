import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { TestRepository } from '../../../../test/support/repository.js';
import { Git } from './git.js';
import { ObjectReader } from './object-reader.js';
import { findCommit } from './repository.js';

test('answers overlapping requests in their own order, whatever the files hold', async () => {
  const files = {
    'empty.txt': '',
    'a missing\nb.txt': 'HEAD:gone missing\n',
    'header.txt': `${'a'.repeat(40)} blob 5\n`,
    'long.txt': 'line\n'.repeat(50_000),
  };
  const git = new Git(TestRepository.create({ ...files, 'folder/file.txt': 'x' }).root);
  const paths = fc.array(fc.constantFrom(...Object.keys(files), 'gone', 'gone\nfor good', 'folder'));
  await fc.assert(
    fc.asyncProperty(fc.array(paths, { maxLength: 4 }), async (requests) => {
      const texts = await Promise.all(requests.map((each) => git.texts(each.map((path) => `HEAD:${path}`))));
      expect(texts).toEqual(requests.map((each) => each.map((path) => files[path] ?? null)));
    }),
    { seed: 1, numRuns: 25 },
  );
});

test('a name at which git gives up fails its own request alone', async () => {
  const repository = TestRepository.create({ 'a.txt': 'a' });
  const git = new Git(repository.root);
  const [outside, inside] = await Promise.allSettled([
    git.texts(['HEAD:../a.txt']),
    git.texts(['HEAD:a.txt']),
  ]);
  expect(outside).toMatchObject({ reason: { message: expect.stringContaining('outside repository') } });
  expect(inside).toMatchObject({ value: ['a'] });
  expect(await findCommit(git, '@{upstream}')).toBeNull();
  expect(await findCommit(git, 'HEAD')).toBe(repository.head());
});

test('sees commits and packs that were made after it started', async () => {
  const repository = TestRepository.create({ 'a.txt': 'a' });
  const git = new Git(repository.root);
  await findCommit(git, 'HEAD');
  const sha = repository.commit('Second', { 'a.txt': 'b' });
  repository.git('gc', '--quiet');
  expect([await findCommit(git, 'main'), await git.texts(['main:a.txt'])]).toEqual([sha, ['b']]);
});

test('sees the parents that a fetch gives to a shallow clone', async () => {
  const origin = TestRepository.create({ 'a.txt': 'a' });
  const first = origin.head();
  origin.commit('Second', { 'a.txt': 'b' });
  const git = new Git(origin.clone('--depth=1').root);
  expect(await findCommit(git, 'HEAD^')).toBeNull();
  await git.fetch(['--unshallow'], []);
  expect(await findCommit(git, 'HEAD^')).toBe(first);
});

test('starts git again after it was killed while idle', async () => {
  const { root } = TestRepository.create({ 'a.txt': 'a' });
  const started = [];
  const reader = new ObjectReader((args) => {
    started.push(spawn('git', args, { cwd: root }));
    return started.at(-1);
  });
  await reader.info(['HEAD']);
  started[0].ref();
  started[0].kill();
  await once(started[0], 'exit');
  expect(await reader.info(['HEAD'])).toMatchObject([{ type: 'commit' }]);
});
