import { expect, test } from '@jest/globals';
import { TestRepository, temporaryFolder } from '../../../../test/support/repository.js';
import { defaultBranch, openRepository, repositoryName } from './repository.js';

test('a default branch that was renamed on the server is not guessed from a stale local one', async () => {
  const origin = TestRepository.create({ a: '' });
  const clone = origin.clone();
  origin.git('branch', '--move', 'main', 'production');
  clone.git('fetch', '--quiet', '--prune');
  await expect(defaultBranch(await openRepository(clone.root))).rejects.toThrow('git remote set-head');
  clone.git('remote', 'set-head', 'origin', '--auto');
  expect((await defaultBranch(await openRepository(clone.root)))?.name).toBe('production');
});

test('a repository is named by its origin, without credentials', async () => {
  const clone = TestRepository.create({ a: '' }).clone();
  const git = await openRepository(clone.root);
  expect(await defaultBranch(git)).toEqual({ name: 'main', ref: 'refs/remotes/origin/main' });
  expect(await repositoryName(git)).toMatchObject({ owner: null, webUrl: null });
  for (const address of [
    'https://me:word@example.com/team/app.git',
    'git@example.com:team/app.git',
    'ssh://example.com:22/team/app',
  ]) {
    clone.git('remote', 'set-url', 'origin', address);
    expect(await repositoryName(git)).toMatchObject({
      owner: 'team',
      name: 'app',
      webUrl: 'https://example.com/team/app',
    });
  }
});

test('a config that moves the working tree is refused', async () => {
  const repository = TestRepository.create({ a: '' });
  repository.git('config', 'core.worktree', temporaryFolder());
  await expect(openRepository(repository.root)).rejects.toThrow('core.worktree');
});
