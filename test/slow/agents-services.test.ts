import { spawnSync } from 'node:child_process';
import { VENDORS } from '@ironworks/core/agents/agent.js';
import { describe, expect, test } from '@jest/globals';
import { ANSWER, calling, failureOf, forThisTest, model, task, taskIn } from '../support/agent-tasks.js';
import { standInCache, testAgent } from '../support/agents.js';
import type { ModelRequest, Reply } from '../support/model-server.js';
import { TestRepository } from '../support/repository.js';
import { AS_SPRITE_USER, startSpriteServer } from '../support/sprite-server.js';

const workspace = TestRepository.create({ 'tax.ts': 'export const RATE = 0.2;\n' }).root;
const READ = { tools: [{ read: 'tax.ts' }], usage: { input: 1000, output: 100 } };
const FINISH = { answer: ANSWER, usage: { input: 1000, output: 100 } };

/** A model that gives these replies in order. */
function replying(...replies: Reply[]) {
  return model(() => replies.shift() ?? { status: 400, message: 'One request too many.' });
}

const readsWhileItCan = ({ tools }: ModelRequest) => (tools.length > 0 ? READ : FINISH);

describe.each(VENDORS)('%s', (vendor) => {
  test('takes its work up again after each overload that its CLI gives up on', async () => {
    const busy = vendor === 'claude' ? { status: 529 } : { status: 503, code: 'server_is_overloaded' };
    const server = await replying(READ, busy, busy, READ, { status: 429 }, { status: 429 }, FINISH);
    const result = await testAgent(vendor, server).ask(taskIn(workspace));

    expect(result).toMatchObject({ ok: true, notes: [], usage: { inputTokens: 3000, outputTokens: 300 } });
    const last = server.requests.at(-1);
    expect(last?.toolResults).toEqual(Array(2).fill(expect.stringContaining('RATE = 0.2')));
    expect(last?.prompt.match(/The change\./g)).toHaveLength(1);
    expect(last?.instructions).toContain('Review the change.');
    expect(last?.tools).toEqual(server.requests[0]?.tools);
  });

  test('rides out an overload that ends its streams', async () => {
    const cuts = Array<Reply>(vendor === 'claude' ? 2 : 1).fill({ cut: 'overload' });
    const server = await replying(...cuts, FINISH);
    expect(await testAgent(vendor, server).ask(task())).toMatchObject({ ok: true });
  });

  test('knows its turns, and answers from what it read when they are used up', async () => {
    const server = await model(readsWhileItCan);
    const result = await testAgent(vendor, server, { maxTurns: 2 }).ask(taskIn(workspace));

    expect(result).toMatchObject({ answer: ANSWER, notes: [expect.stringMatching(/2 turns.*`max-turns`/)] });
    expect(server.requests[0]?.prompt).toContain('at most 2 turns');
    const last = server.requests.at(-1);
    expect(last).toMatchObject({ tools: [], prompt: expect.stringContaining('Answer now') });
    expect(last?.toolResults[0]).toContain('RATE = 0.2');
  });

  test('answers from what it read once its task says that it may not go on', async () => {
    const server = await model(readsWhileItCan);
    const result = await testAgent(vendor, server).ask({
      ...taskIn(workspace),
      mayGoOn: (usage, requestTokens) => usage.inputTokens + requestTokens < 3000,
    });
    expect(result).toMatchObject({ answer: ANSWER, notes: [expect.stringContaining('token budget')] });
    expect(server.requests.at(-1)?.toolResults[0]).toContain('RATE = 0.2');
    expect(server.requests.length).toBeLessThan(6);
  });

  test.each<[string, Reply]>([
    ['model', { status: 403, message: 'This project has no access to the model.' }],
    ['refusal', { cut: 'refusal' }],
  ])('advises another model after a failure of the kind %s', async (kind, reply) => {
    const failure = failureOf(await testAgent(vendor, await model(() => reply)).ask(task()));
    expect(failure).toEqual({ kind, message: expect.stringContaining('the `model` input') });
    expect(failure.message).not.toMatch(/secret|later/);
  });

  test('works at medium effort unless it is given another, and reports its model', async () => {
    const server = await model();
    const results = [
      await testAgent(vendor, server).ask(task()),
      await testAgent(vendor, server, { effort: 'low' }).ask(task({ effort: 'high' })),
    ];
    expect(server.requests.map(({ effort }) => effort)).toEqual(['medium', 'low']);
    expect(results.map(({ usage }) => usage.models)).toEqual(
      server.requests.map(({ model, effort }) => [{ name: model, effort }]),
    );
  });
});

test.each(VENDORS)('%s sends a model that takes no effort none with `auto`', async (vendor) => {
  const server = await model();
  const name = vendor === 'claude' ? 'claude-haiku-4-5' : 'gpt-4.1';
  await testAgent(vendor, server, { model: name, effort: 'auto' }).ask(task({ effort: 'high' }));
  expect(server.requests).toMatchObject([{ effort: null }]);
});

test('an overload that outlasts the deadline is named as the cause', async () => {
  const busy = JSON.stringify({
    type: 'result',
    is_error: true,
    api_error_status: 529,
    result: 'Overloaded',
  });
  const env = { IRONWORKS_CACHE: standInCache('claude', `echo '${busy}'`) };
  const result = await testAgent('claude', await model(), { env, deadlineSeconds: 1.5 }).ask(task());
  expect(failureOf(result)).toEqual({ kind: 'outage', message: expect.stringContaining('Overloaded') });
});

test('Codex is told only of programs that run in its shell', async () => {
  const named = ({ prompt }: ModelRequest) => /Read with (.+)\.$/.exec(prompt)?.[1]?.split(', ') ?? [];
  const server = await model((request) =>
    calling({
      shell: `for name in ${named(request).join(' ')}; do $name --help >/dev/null 2>&1; [ $? -lt 126 ] && echo "runs $name"; done`,
    })(request),
  );
  await testAgent('codex', server).ask(taskIn(workspace));
  const [, request] = server.requests as [ModelRequest, ModelRequest];
  expect(named(request)).toEqual(expect.arrayContaining(['grep', 'cat']));
  expect(request.toolResults[0]?.match(/(?<=^runs )\w+/gm)).toEqual(named(request));
});

const canBeSpriteUser = spawnSync('env', [...AS_SPRITE_USER, 'true']).status === 0;

(canBeSpriteUser ? test : test.skip)(
  'Codex has its shell, and can conclude, as a user with ambient capabilities',
  async () => {
    const remote = await forThisTest(startSpriteServer({}, AS_SPRITE_USER));
    const server = await model(readsWhileItCan);
    const result = await testAgent('codex', server, { sprite: remote.settings, maxTurns: 2 }).ask(
      taskIn(workspace),
    );
    expect(result).toMatchObject({ ok: true, notes: [expect.stringContaining('2 turns')] });
    expect(server.requests.at(-1)?.toolResults[0]).toContain('RATE = 0.2');
  },
);
