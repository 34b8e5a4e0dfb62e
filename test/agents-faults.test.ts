import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Vendor } from '@ironworks/core/agents/agent.js';
import { installationOf } from '@ironworks/core/agents/install.js';
import { describe, expect, test } from '@jest/globals';
import {
  ANSWER,
  calling,
  claudeEnds,
  failureOf,
  isRunning,
  model,
  PRINT_CLAUDE_ANSWER,
  print,
  task,
  taskIn,
} from './support/agent-tasks.js';
import { AGENT_CACHE, standInCache, type TestAgentOptions, testAgent } from './support/agents.js';
import { DUMMY_KEYS } from './support/model-server.js';
import { temporaryFolder } from './support/repository.js';

async function askStandIn(vendor: Vendor, script: string, options: TestAgentOptions = {}) {
  const env = { IRONWORKS_CACHE: standInCache(vendor, script), ...options.env };
  return testAgent(vendor, await model(), { ...options, env }).ask(task());
}

describe('a run that did not happen never looks like an answer', () => {
  test('Claude Code reports success and an error at once', async () => {
    const result = await askStandIn(
      'claude',
      claudeEnds({ is_error: true, structured_output: ANSWER, total_cost_usd: 8.2 }),
    );
    expect(failureOf(result).kind).toBe('unavailable');
    expect(result.usage.costUsd).toBe(8.2);
  });

  test('Codex gives no message', async () => {
    expect(failureOf(await askStandIn('codex', print({ type: 'turn.completed' }))).kind).toBe('answer');
  });

  test('the CLI crashes and prints secrets', async () => {
    const token = `ghp_${'aB3dE6gH9'.repeat(4)}`;
    const { message } = failureOf(
      await askStandIn('claude', `echo "panic $ANTHROPIC_API_KEY ${token}" >&2; exit 3`),
    );
    expect(message).toMatch(/exited with code 3.*panic/);
    expect(message).not.toContain(token);
    expect(message).not.toContain(DUMMY_KEYS.claude);
  });

  test('the prompt is too long for the CLI', async () => {
    const result = await testAgent('codex', await model()).ask(task({ prompt: 'x '.repeat(600_000) }));
    expect(failureOf(result).message).toContain('context_budget_tokens');
  });

  test('the prompt is too long for the model', async () => {
    const server = await model(() => ({
      status: 400,
      message: 'prompt is too long: 2000000 tokens > 1000000 maximum',
    }));
    const failure = failureOf(await testAgent('claude', server).ask(task()));
    expect(failure).toEqual({ kind: 'limit', message: expect.stringContaining('context_budget_tokens') });
  });
});

describe('processes', () => {
  test('children that hold the output open do not hold up the answer', async () => {
    const [inGroup, escaped] = [join(temporaryFolder(), 'pid'), join(temporaryFolder(), 'pid')];
    const detach = `require('child_process').spawn('sleep', ['600'], { detached: true, stdio: 'inherit' })`;
    const script = [
      'cat > /dev/null',
      `sleep 600 & echo $! > ${inGroup}`,
      `'${process.execPath}' -e "require('fs').writeFileSync('${escaped}', String(${detach}.pid)); process.exit()"`,
      PRINT_CLAUDE_ANSWER,
    ];
    const result = await askStandIn('claude', script.join('\n'));
    process.kill(Number(readFileSync(escaped, 'utf8')));
    expect(result).toMatchObject({ ok: true, answer: ANSWER });
    expect(isRunning(inGroup)).toBe(false);
  });

  test('a CLI that ignores the interrupt is killed with its children', async () => {
    const [pidFile, TMPDIR] = [join(temporaryFolder(), 'pid'), temporaryFolder()];
    const interruption = new AbortController();
    const script = `trap '' INT; sleep 600 & echo $! > ${pidFile}; wait`;
    const asking = askStandIn('claude', script, { env: { TMPDIR }, signal: interruption.signal });
    while (!existsSync(pidFile)) await sleep(10);
    interruption.abort();

    expect(failureOf(await asking).message).toContain('interrupted');
    expect(isRunning(pidFile)).toBe(false);
    expect(readdirSync(TMPDIR)).toEqual([]);
  });

  test('the deadline ends a stalled task, and the tasks after it', async () => {
    const agent = testAgent('claude', await model(() => ({ stall: true })), { deadlineSeconds: 0.5 });
    const failure = { kind: 'limit', message: expect.stringMatching(/0\.5 seconds.*`deadline`/) };
    expect(failureOf(await agent.ask(task()))).toEqual(failure);
    expect(failureOf(await agent.ask(task()))).toEqual(failure);
  });

  test('a CLI gets the network settings, and no other variable or relative PATH entry', async () => {
    const seen = join(temporaryFolder(), 'seen');
    const env = {
      PATH: '.:/usr/bin::/bin:/repo/node_modules/.bin',
      no_proxy: 'internal',
      GITHUB_TOKEN: 'a-secret',
    };
    await askStandIn('claude', `env > ${seen}`, { env });
    const variables = readFileSync(seen, 'utf8').split('\n');
    expect(variables).toEqual(expect.arrayContaining(['PATH=/usr/bin:/bin', 'no_proxy=internal']));
    expect(variables.join()).not.toContain('a-secret');
  });
});

(process.platform === 'linux' ? describe : describe.skip)("Codex's sandbox", () => {
  const ERROR = 'bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted';

  /** Codex prefers the system's bubblewrap to its own. This one works until `brokenFile` exists. */
  function breakableSandbox(error = ERROR): { env: { PATH: string }; brokenFile: string } {
    const folder = temporaryFolder();
    const brokenFile = join(folder, 'broken');
    const real = join(
      installationOf('codex', { IRONWORKS_CACHE: AGENT_CACHE }).folder,
      'codex-resources/bwrap',
    );
    const script = `if [ "$1" != --help ] && [ -e ${brokenFile} ]; then echo '${error}' >&2; exit 1; fi\nexec ${real} "$@"`;
    writeFileSync(join(folder, 'bwrap'), `#!/bin/sh\n${script}`, { mode: 0o755 });
    return { env: { PATH: `${folder}:/usr/bin:/bin` }, brokenFile };
  }

  test('where it cannot start, the task runs without a shell and says so', async () => {
    const { env, brokenFile } = breakableSandbox();
    writeFileSync(brokenFile, '');
    const server = await model();
    const result = await testAgent('codex', server, { env }).ask(taskIn(temporaryFolder()));
    expect(result).toMatchObject({
      ok: true,
      notes: [expect.stringMatching(/without a shell.*RTM_NEWADDR/)],
    });
    expect(server.requests[0]?.tools).toEqual([]);
  });

  // Codex hides the first kind of error from its events, and shows the second.
  test.each([ERROR, 'bwrap: Creating new namespace failed'])(
    '"%s" during the run voids the answer',
    async (error) => {
      const { env, brokenFile } = breakableSandbox(error);
      const server = await model((request) => {
        writeFileSync(brokenFile, '');
        return calling({ shell: 'ls' })(request);
      });
      const result = await testAgent('codex', server, { env }).ask(taskIn(temporaryFolder()));
      expect(failureOf(result)).toEqual({ kind: 'sandbox', message: expect.stringContaining(error) });
    },
  );

  test('a file that quotes such an error is no fault', async () => {
    const workspace = temporaryFolder();
    writeFileSync(join(workspace, 'log.txt'), ERROR);
    const result = await testAgent('codex', await model(calling({ read: 'log.txt' }))).ask(taskIn(workspace));
    expect(result).toMatchObject({ ok: true });
  });
});
