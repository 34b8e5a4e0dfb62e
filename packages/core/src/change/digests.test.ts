import { expect, test } from '@jest/globals';
import { TestRepository } from '../../../../test/support/repository.js';
import { Git } from '../git/git.js';
import { codeDigest } from './code-digest.js';
import { coverageOf, patchDigests } from './digests.js';

const MAIN = 'refs/heads/main';

async function patchesFrom(repository: TestRepository, base: string): Promise<(string | null)[]> {
  const range = { base, head: repository.head(), reason: '' };
  return (await patchDigests(new Git(repository.root), range, MAIN)).map(({ patch }) => patch);
}

test('patches outlive a clean rebase, a merge and a squash', async () => {
  const repository = TestRepository.create({ 'a.py': '1\n2\n3\n4\n' });
  const start = repository.head();
  const moved = repository.commit('Theirs', { 'a.py': '0\none\n2\n3\n4\n' });
  repository.git('checkout', '--quiet', '-b', 'feature', start);
  repository.commit('Edit', { 'a.py': '1\n2\nthree\n4\n' });
  repository.commit('Document', { 'README.md': 'x' });
  const head = repository.commit('Add', { 'b.bin': Buffer.from([0, 1]) });
  const patches = await patchesFrom(repository, start);
  expect(patches).toEqual([expect.any(String), null, expect.any(String)]);
  const { branchPatch, branchPatches } = await coverageOf(
    new Git(repository.root),
    { base: start, head, reason: '' },
    MAIN,
  );
  expect(branchPatches).toEqual([patches[0], patches[2]]);

  repository.git('merge', '--quiet', '--no-edit', 'main');
  expect(await patchesFrom(repository, head)).toEqual([null]);
  repository.write({ 'slipped.py': 'x' });
  repository.git('add', '.');
  repository.git('commit', '--quiet', '--amend', '--no-edit');
  expect(await patchesFrom(repository, head)).toEqual([expect.any(String)]);

  repository.git('reset', '--quiet', '--hard', head);
  repository.git('rebase', '--quiet', 'main');
  expect(await patchesFrom(repository, moved)).toEqual(patches);

  repository.git('checkout', '--quiet', 'main');
  repository.git('merge', '--quiet', '--squash', head);
  repository.commit('Squash');
  expect(await patchesFrom(repository, moved)).toEqual([branchPatch]);
});

test('whitespace, line endings and place all count', async () => {
  const repository = TestRepository.create({ 'a.py': 'a\nb\n' });
  const start = repository.head();
  const digests = new Set<unknown>();
  const texts = ['a\nx\nb\n', 'a\n x\nb\n', 'a\nx\r\nb\n', 'a\nb\nx\n', 'a\nb\nx'];
  for (const text of texts) {
    repository.git('checkout', '--quiet', '--detach', start);
    repository.commit('Edit', { 'a.py': text });
    digests.add((await patchesFrom(repository, start))[0]);
  }
  expect(digests.size).toBe(texts.length);
});

test('the digest of the code leaves out documentation and records', async () => {
  const repository = TestRepository.create({ 'a.py': 'a' });
  const git = new Git(repository.root);
  const digest = await codeDigest(git, 'HEAD');
  repository.commit('Document', { 'README.md': 'x', 'docs/rfd/acceptances.jsonl': '{}' });
  expect(await codeDigest(git, 'HEAD')).toBe(digest);
  repository.commit('Depend', { 'requirements.txt': 'x' });
  expect(await codeDigest(git, 'HEAD')).not.toBe(digest);
});
