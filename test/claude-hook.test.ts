import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { installClaudeHook } from '@ironworks/cli/gate/install-hooks.js';
import { installationOf } from '@ironworks/core/agents/install.js';
import { Git } from '@ironworks/core/git/git.js';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { AGENT_CACHE, agentEnvironment } from './support/agents.js';
import { DIST, ironworks, run } from './support/command.js';
import { startModelServer } from './support/model-server.js';
import { type TestRepository, temporaryFolder } from './support/repository.js';
import { recordReview, unpushedClone } from './support/reviewed.js';

const CLI = join(DIST, 'cli/index.js');
const BLOCKER = { title: 'The total ignores tax' };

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
    blocked = unpushedClone();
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
    const repository = unpushedClone();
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
    const repository = unpushedClone();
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
    const repository = unpushedClone();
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
