import { chmodSync, existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { installGitHook } from '@ironworks/cli/gate/install-hooks.js';
import { Git } from '@ironworks/core/git/git.js';
import { describe, expect, test } from '@jest/globals';
import { DIST, run } from './support/command.js';
import { TestRepository, temporaryFolder } from './support/repository.js';
import { recordReview, unpushedClone } from './support/reviewed.js';

const CLI = join(DIST, 'cli/index.js');
const BLOCKER = { title: 'The total ignores tax' };

const push = (repository: TestRepository, args = '', env = {}) =>
  run('git', `push ${args}`.trim().split(' '), { cwd: repository.root, env });
const install = (repository: TestRepository) => installGitHook(new Git(repository.root), CLI);

function script(repository: TestRepository, path: string, text: string, mode = 0o755): void {
  repository.write({ [path]: text });
  chmodSync(join(repository.root, path), mode);
}

describe('the pre-push hook', () => {
  test('stops only a push to the default branch, and only once a review is stale or has blockers', async () => {
    const repository = unpushedClone();
    expect(await install(repository)).toMatchObject({ result: 'created' });
    expect(await install(repository)).toMatchObject({ result: 'unchanged' });
    expect((await push(repository)).exitCode).toBe(0);

    repository.commit('Add tax', { 'src/tax.js': 'tax\n' });
    await recordReview(repository);
    repository.commit('Add stock', { 'src/stock.js': 'stock\n' });
    expect(await push(repository)).toMatchObject({
      exitCode: 1,
      stderr: expect.stringMatching(/stopped this push to main.*Not reviewed: src\/stock\.js\./s),
    });
    expect((await push(repository, 'origin HEAD^:main')).exitCode).toBe(0);

    await recordReview(repository, [BLOCKER]);
    repository.git('tag', 'v1');
    expect((await push(repository, 'origin v1 main:feature/main main:ironworks-rfd')).exitCode).toBe(0);
    expect((await push(repository, 'origin --delete feature/main')).exitCode).toBe(0);
    repository.git('switch', '--quiet', '--create', 'other', 'HEAD~3');
    expect((await push(repository, '--all')).stderr).toContain(BLOCKER.title);
    expect((await push(repository, 'origin main', { IRONWORKS_HOOKS: '0' })).exitCode).toBe(0);
  });

  const NODE_HOOK = `#!/usr/bin/env node
const { readFileSync, writeFileSync } = require('fs');
writeFileSync('.git/seen', [require('path').basename(process.argv[1]), process.argv[2], readFileSync(0)].join(' '));
process.exit(Number(process.env.VERDICT));`;
  const SHELL_HOOK = 'echo "$(basename "$0") $1 $(cat)" > .git/seen\nexit "$VERDICT"\n';
  const setUps: Record<string, (repository: TestRepository) => void> = {
    'a shell script': (repository) =>
      script(repository, '.git/hooks/pre-push', `#!/bin/sh -eu\n${SHELL_HOOK}`),
    'a Node program': (repository) => script(repository, '.git/hooks/pre-push', NODE_HOOK),
    'a link to a dispatcher': (repository) => {
      script(repository, '.git/hooks/dispatch', `#!/bin/sh\n${SHELL_HOOK}`);
      symlinkSync('dispatch', join(repository.root, '.git/hooks/pre-push'));
    },
    'a committed folder of hooks': (repository) => {
      script(repository, '.githooks/pre-push', `#!/usr/bin/env bash\n${SHELL_HOOK}`);
      repository.git('config', 'core.hooksPath', '.githooks');
    },
    husky: (repository) => {
      script(repository, '.husky/_/pre-push', '#!/bin/sh\nsh -e .husky/pre-push "$@"\n');
      script(repository, '.husky/pre-push', SHELL_HOOK, 0o644);
      repository.git('config', 'core.hooksPath', '.husky/_');
    },
  };

  test.each(Object.keys(setUps))('goes beside %s, and either can stop the push', async (name) => {
    const repository = unpushedClone();
    await recordReview(repository);
    setUps[name](repository);
    const { path, result } = await install(repository);
    expect([result, (await install(repository)).result]).toEqual(['added', 'unchanged']);
    expect(readFileSync(path, 'utf8')).not.toMatch(new RegExp(`${DIST}|${repository.root}`));

    expect((await push(repository, '', { VERDICT: '1' })).exitCode).toBe(1);
    expect(readFileSync(join(repository.root, '.git/seen'), 'utf8')).toMatch(
      new RegExp(`^pre-push origin refs/heads/main ${repository.head()} refs/heads/main \\w{40}\n$`),
    );
    repository.commit('More', { 'src/cart.js': 'three\n' });
    expect((await push(repository, '', { VERDICT: '0' })).stderr).toContain('Ironworks stopped');
    expect((await push(repository, 'origin HEAD^:main', { VERDICT: '0' })).exitCode).toBe(0);
  });

  test('holds in every worktree, and lets a teammate without Ironworks push', async () => {
    const repository = unpushedClone();
    const linked = new TestRepository(temporaryFolder('linked'));
    repository.git('worktree', 'add', '--quiet', '-b', 'side', linked.root);
    await install(linked);
    await recordReview(repository, [BLOCKER]);
    expect((await push(repository)).exitCode).toBe(1);

    rmSync(join(repository.root, '.git/ironworks-launcher'));
    const PATH = process.env.PATH?.replace(/[^:]*node_modules[^:]*:/g, '');
    expect(await push(repository, '', { PATH })).toMatchObject({
      exitCode: 0,
      stderr: expect.stringContaining('Ironworks is not installed here'),
    });
  });

  test('leaves alone a folder of hooks that all repositories share', async () => {
    const [repository, shared] = [unpushedClone(), temporaryFolder()];
    writeFileSync(join(shared, 'config'), `[core]\nhooksPath = ${shared}\n`);
    const git = new Git(repository.root, { GIT_CONFIG_GLOBAL: join(shared, 'config') });
    await expect(installGitHook(git, CLI)).rejects.toThrow(/global git config.*gate --hook pre-push/);
    expect(existsSync(join(shared, 'pre-push'))).toBe(false);
  });
});
