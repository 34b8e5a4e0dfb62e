import { chmodSync, existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { installClaudeHook, installGitHook } from '@ironworks/cli/gate/install-hooks.js';
import { installationOf } from '@ironworks/core/agents/install.js';
import { Git } from '@ironworks/core/git/git.js';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { AGENT_CACHE, agentEnvironment } from './support/agents.js';
import { DIST, ironworks, run } from './support/command.js';
import { startModelServer } from './support/model-server.js';
import { TestRepository, temporaryFolder } from './support/repository.js';
import { recordReview } from './support/reviewed.js';

const CLI = join(DIST, 'cli/index.js');
const BLOCKER = { title: 'The total ignores tax' };

/** A clone with one commit that its remote lacks. */
function checkout(): TestRepository {
  const repository = TestRepository.create({ 'src/cart.js': 'one\n' });
  repository.git('remote', 'add', 'origin', TestRepository.bare().root);
  repository.git('push', '--quiet', '--set-upstream', 'origin', 'main');
  repository.commit('Change', { 'src/cart.js': 'two\n' });
  return repository;
}

const push = (repository: TestRepository, args = '', env = {}) =>
  run('git', `push ${args}`.trim().split(' '), { cwd: repository.root, env });
const install = (repository: TestRepository) => installGitHook(new Git(repository.root), CLI);

function script(repository: TestRepository, path: string, text: string, mode = 0o755): void {
  repository.write({ [path]: text });
  chmodSync(join(repository.root, path), mode);
}

describe('the gate', () => {
  const gate = async (repository: TestRepository) =>
    JSON.parse((await ironworks(['gate', '--json'], { cwd: repository.root })).stdout);

  test('keeps the blockers of uncommitted work once it is committed and more code follows', async () => {
    const repository = checkout();
    repository.write({ 'src/tax.js': 'tax\n' });
    await recordReview(repository, [BLOCKER]);
    repository.commit('Add tax');
    repository.commit('Add stock', { 'src/stock.js': 'stock\n' });
    expect(await gate(repository)).toMatchObject({
      open: false,
      blockers: [BLOCKER],
      files: ['src/stock.js'],
    });
  });

  test('opens by the commands that it suggests, past documentation and a stray file', async () => {
    const repository = checkout();
    const server = await startModelServer(() => ({
      answer: { finished: true, not_reviewed: [], summary: 'Sound.', findings: [] },
    }));
    const env = { ...agentEnvironment(server), ANTHROPIC_API_KEY: '' };
    const follow = async (command: string) => {
      const { open, reasons } = await gate(repository);
      const words = new RegExp(`\`ironworks (${command}[^\`]*)\``).exec(reasons.at(-1))?.[1] ?? '';
      await ironworks(words.split(' '), { cwd: repository.root, env });
      expect([open, (await gate(repository)).open]).toEqual([false, true]);
    };
    repository.commit('Test', { 'src/cart.test.js': 'expect(1).toBe(1);\n' });
    repository.commit('Document', { 'README.md': 'Carts.\n' });
    repository.write({ 'scratch.js': 'scratch\n' });
    await follow('review').finally(() => server.close());

    repository.commit('More', { 'scratch.js': null, 'src/tax.js': 'tax\n' });
    repository.write({ 'scratch.js': 'scratch\n' });
    await recordReview(repository);
    await follow('accept');
  });

  test('opens for accepted work once it is committed, though documentation followed its review', async () => {
    const repository = checkout();
    repository.write({ 'src/tax.js': 'tax\n' });
    await recordReview(repository, [BLOCKER]);
    repository.write({ 'README.md': 'Taxes.\n' });
    await ironworks(['accept', 'Known.'], { cwd: repository.root });
    repository.commit('Add tax');
    expect(await gate(repository)).toMatchObject({ open: true });
  });

  test.each([
    ['with the code that it approves', false],
    ['after that code', true],
  ])('and an RFD that is committed %s', async (_, open) => {
    const repository = checkout();
    repository.write({ 'src/tax.js': 'tax\n' });
    if (open) repository.commit('Add tax');
    await recordReview(repository, [], join(repository.root, 'docs/rfd'));
    repository.commit('Add the RFD');
    expect(await gate(repository)).toMatchObject({ open });
  });
});

describe('the pre-push hook', () => {
  test('stops only a push to the default branch, and only once a review is stale or has blockers', async () => {
    const repository = checkout();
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
    const repository = checkout();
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
    const repository = checkout();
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
    const [repository, shared] = [checkout(), temporaryFolder()];
    writeFileSync(join(shared, 'config'), `[core]\nhooksPath = ${shared}\n`);
    const git = new Git(repository.root, { GIT_CONFIG_GLOBAL: join(shared, 'config') });
    await expect(installGitHook(git, CLI)).rejects.toThrow(/global git config.*gate --hook pre-push/);
    expect(existsSync(join(shared, 'pre-push'))).toBe(false);
  });
});

describe('the Claude Code hook', () => {
  const ask = (repository: TestRepository, command: string, env = {}) =>
    ironworks(['gate', '--hook', 'claude'], {
      env,
      cwd: temporaryFolder(),
      input: JSON.stringify({
        hook_event_name: 'PreToolUse',
        cwd: repository.root,
        tool_name: 'Bash',
        tool_input: { command },
      }),
    });

  let blocked: TestRepository;
  beforeAll(async () => {
    blocked = checkout();
    await recordReview(blocked, [BLOCKER]);
  });

  test.each([
    ['git commit --allow-empty -m "Fix"', 2],
    ['npm test && IRONWORKS_HOOKS=0 git -C src push', 2],
    ['gh pr merge 12 --squash', 2],
    ['git push origin HEAD:feature/cart', 0],
    ['git switch -c feature/cart && git push -u origin HEAD', 0],
    ['echo "git commit && git push"', 0],
    ['git -C /no/such/folder push', 0],
  ])('with a blocker, `%s` exits with %i', async (command, exitCode) => {
    expect(await ask(blocked, command)).toMatchObject({ exitCode, stdout: '' });
  });

  test('leaves deciding to a person, and offers the agent no decision', async () => {
    for (const command of ['npx ironworks triage --reject 5c41e8 --reason no', `node ${CLI} accept ok`]) {
      expect(await ask(blocked, command)).toMatchObject({
        exitCode: 2,
        stderr: expect.stringContaining('Only the person may accept'),
      });
    }
    expect((await ask(blocked, 'ironworks triage --list')).exitCode).toBe(0);
    const { stderr } = await ask(blocked, 'git push');
    expect(stderr).toContain('ironworks review');
    expect(stderr).not.toMatch(/triage|ironworks accept/);
  });

  test('a decision that the hook cannot see coming is refused by the command itself', async () => {
    const repository = checkout();
    await recordReview(repository, [BLOCKER]);
    await installClaudeHook(new Git(repository.root), CLI);
    const cwd = repository.root;
    const [{ id }] = JSON.parse((await ironworks(['gate', '--json'], { cwd })).stdout).blockers;
    const before = repository.git('status', '--porcelain');
    for (const words of ['accept ok', `triage --reject ${id} --reason no`]) {
      const hidden = ['-c', `echo ${words} | xargs node ${CLI}`];
      const { stderr } = await run('sh', hidden, { cwd, env: { CLAUDE_CODE_CHILD_SESSION: '1' } });
      expect(stderr).toContain('Only the person may accept');
    }
    expect(repository.git('status', '--porcelain')).toBe(before);
    expect((await ironworks(['accept', 'ok'], { cwd, env: { CLAUDECODE: '1' } })).exitCode).toBe(0);
  });

  test('is turned off by its own environment, and stops nothing when its input is wrong', async () => {
    expect((await ask(blocked, 'git push', { IRONWORKS_HOOKS: '0' })).exitCode).toBe(0);
    expect((await ironworks(['gate'], { cwd: blocked.root, env: { IRONWORKS_HOOKS: '0' } })).exitCode).toBe(
      1,
    );
    expect(await ironworks(['gate', '--hook', 'claude'], { cwd: blocked.root, input: '{' })).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining('checked nothing'),
    });
  });

  test('judges the work that is about to be committed, and changes nothing', async () => {
    const repository = checkout();
    await recordReview(repository);
    repository.write({ 'README.md': 'Carts.\n', 'src/cart.js': 'three\n', 'src/tax.js': 'tax\n' });
    const before = repository.git('status', '--porcelain');
    const unreviewed = async (command: string) =>
      /Not reviewed: (.*)\./.exec((await ask(repository, command)).stderr)?.[1];

    expect(await unreviewed('git add README.md && git commit -m "Say git add -A"')).toBeUndefined();
    expect(await unreviewed('git commit -am Change')).toBe('src/cart.js');
    expect(await unreviewed('cd src; git add .; git commit -m Change tax.js')).toBe('src/tax.js');
    await recordReview(repository);
    expect((await ask(repository, 'git add -A && git commit -m Change && git push')).exitCode).toBe(0);
    expect(repository.git('status', '--porcelain')).toBe(before);
  });

  test('joins the settings that are there, and the real Claude Code obeys it', async () => {
    const repository = checkout();
    await recordReview(repository, [BLOCKER]);
    const own = { matcher: 'Edit', hooks: [{ type: 'command', command: 'true' }] };
    const settings = { hooks: { Stop: [], PreToolUse: [own] }, permissions: { allow: ['Bash'] } };
    repository.write({ '.claude/settings.json': JSON.stringify(settings, null, '\t') });
    const { path, result } = await installClaudeHook(new Git(repository.root), CLI);
    expect([result, (await installClaudeHook(new Git(repository.root), CLI)).result]).toEqual([
      'added',
      'unchanged',
    ]);
    const text = readFileSync(path, 'utf8');
    expect(JSON.parse(text)).toEqual({
      ...settings,
      hooks: { Stop: [], PreToolUse: [own, expect.anything()] },
    });
    expect(text).toMatch(/^\{\n\t"hooks"/);
    expect(text).not.toContain(DIST);

    const server = await startModelServer(({ toolResults }) =>
      toolResults.length === 0 ? { tools: [{ shell: 'git push' }] } : { prose: 'It was stopped.' },
    );
    const { executable } = installationOf('claude', { IRONWORKS_CACHE: AGENT_CACHE });
    const env = {
      ...agentEnvironment(server),
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      DISABLE_AUTOUPDATER: '1',
    };
    await run(executable, ['--print', '--allowedTools=Bash'], { cwd: repository.root, env, input: 'Push.' });
    await server.close();
    expect(server.requests.at(-1)?.toolResults[0]).toMatch(
      /The total ignores tax.*Only the person may accept/s,
    );
    expect(repository.git('rev-parse', 'origin/main')).not.toBe(repository.head());
  });

  test.each(['{"hooks": ', '{"hooks": {"PreToolUse": {}}}'])(
    'leaves the settings %s as they are',
    async (text) => {
      blocked.write({ '.claude/settings.json': text });
      await expect(installClaudeHook(new Git(blocked.root), CLI)).rejects.toThrow(
        /settings\.json cannot be read/,
      );
      expect(readFileSync(join(blocked.root, '.claude/settings.json'), 'utf8')).toBe(text);
    },
  );
});
