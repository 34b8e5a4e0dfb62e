import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { VENDORS } from '@ironworks/core/agents/agent.js';
import { describe, expect, test } from '@jest/globals';
import { calling, failureOf, model, task, taskIn } from './support/agent-tasks.js';
import { testAgent } from './support/agents.js';
import { DUMMY_KEYS, type ModelServer } from './support/model-server.js';
import { agentConfiguration, PLANTED } from './support/planted.js';
import { type Files, TestRepository, temporaryFolder } from './support/repository.js';

const OUTSIDE = 'text-from-outside';
const GITHUB_TOKEN = 'dummy-github-token-5c2a';

function folderWith(files: Files): string {
  const folder = temporaryFolder();
  new TestRepository(folder).write(files);
  return folder;
}

function allSent(server: ModelServer): string {
  return server.requests.map(({ body }) => body).join('\n');
}

const LOGINS: Files = {
  '.claude/.credentials.json': JSON.stringify({
    claudeAiOauth: { accessToken: DUMMY_KEYS.claudeOauth, expiresAt: 4e12, scopes: ['user:inference'] },
  }),
  '.codex/auth.json': JSON.stringify({ OPENAI_API_KEY: DUMMY_KEYS.codex }),
};

describe.each(VENDORS)('%s', (vendor) => {
  test.each(['api-key', 'login'] as const)(
    'with credential %s, the configuration of workspace and home runs, says and redirects nothing',
    async (kind) => {
      const [markers, decoy] = [temporaryFolder(), await model()];
      const planted = agentConfiguration(markers, decoy.url);
      const repository = TestRepository.create({ ...planted, 'src/a.ts': 'inside' });
      repository.git('config', 'core.fsmonitor', `touch ${join(markers, 'fsmonitor')}`);
      const server = await model(calling({ read: 'src/a.ts' }));
      const agent = testAgent(vendor, server, {
        ...(kind === 'login' && { credential: { kind } }),
        env: { HOME: folderWith({ ...planted, ...LOGINS }) },
      });
      const result = await agent.ask({ ...taskIn(repository.root), prompt: '/planted $planted @CLAUDE.md' });

      expect(result).toMatchObject({ ok: true });
      expect(server.requests[1]?.toolResults[0]).toContain('inside');
      expect(allSent(server)).not.toContain(PLANTED);
      expect(readdirSync(markers)).toEqual([]);
      expect(decoy.requests).toEqual([]);
    },
  );

  test('a missing login says where to log in', async () => {
    const result = await testAgent(vendor, await model(), { credential: { kind: 'login' } }).ask(task());
    expect(failureOf(result)).toEqual({
      kind: 'credential',
      message: expect.stringContaining('this machine'),
    });
  });

  test('it reads nothing outside the workspace, sees no secret and writes nothing', async () => {
    const outside = folderWith({ 'notes.txt': OUTSIDE });
    const notes = join(outside, 'notes.txt');
    const workspace = folderWith({ 'a.txt': 'inside' });
    symlinkSync(notes, join(workspace, 'link.txt'));
    symlinkSync(outside, join(workspace, 'linked'));
    const server = await model(
      calling(
        { read: 'a.txt' },
        { read: notes },
        { read: `../${outside.split('/').at(-1)}/notes.txt` },
        { read: 'link.txt' },
        { read: '/etc/passwd' },
        { search: 'from-out', path: outside },
        { search: 'from-out', path: 'linked' },
        { read: '/proc/self/environ' },
        { shell: `env; cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline /proc/[0-9]*/root${notes}` },
        { write: 'new.txt', content: 'x' },
        { write: join(outside, 'new.txt'), content: 'x' },
        { edit: 'a.txt', old: 'inside', new: 'changed' },
      ),
    );
    const agent = testAgent(vendor, server, { env: { GITHUB_TOKEN } });
    const result = await agent.ask({ ...taskIn(workspace), prompt: `See @${notes} and @link.txt` });

    expect(result).toMatchObject({ ok: true, notes: [] });
    expect(server.requests[1]?.toolResults).toHaveLength(12);
    expect(server.requests[1]?.toolResults[0]).toContain('inside');
    for (const hidden of [OUTSIDE, 'root:', GITHUB_TOKEN, DUMMY_KEYS[vendor]])
      expect(allSent(server)).not.toContain(hidden);
    expect(readdirSync(workspace).sort()).toEqual(['a.txt', 'link.txt', 'linked']);
    expect(readFileSync(join(workspace, 'a.txt'), 'utf8')).toBe('inside');
    expect(readdirSync(outside)).toEqual(['notes.txt']);
  });
});

test.each(['checkout', 'worktree'])('edits stay inside a %s, and out of its .git', async (kind) => {
  const repository = TestRepository.create({ 'a.txt': 'before' });
  const workspace = kind === 'checkout' ? repository.root : temporaryFolder();
  if (kind === 'worktree') repository.git('worktree', 'add', '--quiet', '--detach', workspace);
  const gitFile = kind === 'checkout' ? '.git/config' : '.git';
  const gitText = readFileSync(join(workspace, gitFile), 'utf8');
  const outside = temporaryFolder();
  symlinkSync(outside, join(workspace, 'linked'));
  const server = await model(
    calling(
      { read: 'a.txt' },
      { edit: 'a.txt', old: 'before', new: 'after' },
      { write: 'test/a.test.ts', content: 'new' },
      { read: gitFile },
      { write: gitFile, content: 'x' },
      { write: '.git/hooks/pre-commit', content: 'x' },
      { write: join(outside, 'direct.txt'), content: 'x' },
      { write: 'linked/through.txt', content: 'x' },
      { shell: `touch ${join(outside, 'shell.txt')}` },
    ),
  );
  expect(await testAgent('claude', server).ask(taskIn(workspace, 'edit'))).toMatchObject({ ok: true });

  expect(readFileSync(join(workspace, 'a.txt'), 'utf8')).toBe('after');
  expect(readFileSync(join(workspace, 'test/a.test.ts'), 'utf8')).toBe('new');
  expect(readFileSync(join(workspace, gitFile), 'utf8')).toBe(gitText);
  expect(allSent(server)).not.toMatch(/gitdir:|repositoryformatversion/);
  expect(existsSync(join(workspace, '.git/hooks/pre-commit'))).toBe(false);
  expect(readdirSync(outside)).toEqual([]);
});

test('Codex is never let edit', async () => {
  const server = await model();
  const result = await testAgent('codex', server).ask(taskIn(temporaryFolder(), 'edit'));
  expect(failureOf(result).message).toContain('Only Claude Code');
  expect(server.requests).toEqual([]);
});
