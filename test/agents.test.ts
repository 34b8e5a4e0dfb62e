import { readdirSync } from 'node:fs';
import { VENDORS } from '@ironworks/core/agents/agent.js';
import { describe, expect, test } from '@jest/globals';
import { ANSWER, calling, failureOf, model, task, taskIn } from './support/agent-tasks.js';
import { testAgent } from './support/agents.js';
import { DUMMY_KEYS } from './support/model-server.js';
import { TestRepository, temporaryFolder } from './support/repository.js';

const workspace = TestRepository.create({ 'src/tax.ts': 'export const RATE = 0.2;\n' }).root;

const endlessReading = () => ({ tools: [{ read: 'src/tax.ts' }], usage: { input: 1000, output: 100 } });

describe.each(VENDORS)('%s', (vendor) => {
  test('reads and searches the workspace, answers, and leaves no folder behind', async () => {
    const script = calling({ read: 'src/tax.ts' }, { search: 'RATE' });
    const server = await model(async (request) => ({
      ...(await script(request)),
      usage: { input: 700, output: 30 },
    }));
    const TMPDIR = temporaryFolder();
    const agent = testAgent(vendor, server, { env: { TMPDIR }, maxTurns: 2 });
    const result = await agent.ask({ ...taskIn(workspace), effort: 'high' });

    expect(result).toMatchObject({ ok: true, answer: ANSWER, notes: [] });
    expect(result.usage).toMatchObject({ inputTokens: 1400, outputTokens: 60 });
    expect(result.usage.costUsd).toBeGreaterThan(0);
    expect(result.usage.estimated).toBe(vendor === 'codex' || undefined);
    const [first, second] = server.requests;
    expect(first?.effort).toBe('high');
    expect(first?.instructions).toContain('Review the change.');
    expect(first?.instructions).not.toContain(workspace);
    expect(first?.tools).toEqual(
      vendor === 'claude' ? ['Glob', 'Grep', 'Read'] : ['exec_command', 'write_stdin'],
    );
    expect(first?.bytes).toBeLessThan(vendor === 'claude' ? 8000 : 5000);
    expect(second?.toolResults).toEqual([
      expect.stringContaining('RATE = 0.2'),
      expect.stringContaining('src/tax.ts:1:'),
    ]);
    expect(second?.toolResults.join()).not.toContain('denied');
    expect(readdirSync(TMPDIR)).toEqual([]);
  });

  test('without a workspace it has no tools, and a large, odd prompt arrives whole', async () => {
    const answer = { summary: `one\u2028line with ${DUMMY_KEYS[vendor]}`, line: 3 };
    const server = await model(() => ({ answer }));
    const prompt = `/help é'"$HOME ${'x'.repeat(300_000)}`;
    const result = await testAgent(vendor, server).ask(task({ prompt }));

    expect(result).toMatchObject({ ok: true, answer: { summary: 'one\u2028line with [redacted]', line: 3 } });
    expect(server.requests).toHaveLength(1);
    expect(server.requests[0]?.tools).toEqual([]);
    expect(server.requests[0]?.prompt.includes(prompt)).toBe(true);
    expect(server.requests[0]?.bytes).toBeLessThan(prompt.length + 2500);
  });

  test('a refused key is named as the cause and never shown', async () => {
    const credential = { kind: 'api-key', value: 'a-wrong-dummy-key' } as const;
    const failure = failureOf(await testAgent(vendor, await model(), { credential }).ask(task()));
    expect(failure).toEqual({ kind: 'credential', message: expect.stringContaining('_API_KEY') });
    expect(failure.message).not.toContain(credential.value);
  });

  test('running out of quota keeps the usage so far', async () => {
    const server = await model((request) =>
      request.toolResults.length
        ? { status: 429, message: 'You exceeded your current quota.' }
        : endlessReading(),
    );
    const result = await testAgent(vendor, server, { model: 'a-gateway-model' }).ask(taskIn(workspace));
    expect(failureOf(result).kind).toBe('quota');
    expect(result.usage).toMatchObject({ inputTokens: 1000, outputTokens: 100 });
    expect(server.requests[0]?.model).toBe('a-gateway-model');
    expect(server.requests.length).toBeLessThanOrEqual(3);
  });

  test.each([
    ['prose', { prose: 'I found no issues.' }],
    ['the wrong shape', { answer: { summary: 7 } }],
  ])('%s is no answer', async (_, reply) => {
    const result = await testAgent(vendor, await model(() => reply)).ask(task());
    expect(failureOf(result).kind).toBe('answer');
  });

  test('endless tool calls end at the turn limit', async () => {
    const result = await testAgent(vendor, await model(endlessReading), { maxTurns: 3 }).ask(
      taskIn(workspace),
    );
    expect(failureOf(result)).toEqual({
      kind: 'limit',
      message: expect.stringMatching(/3 turns.*`max-turns`/),
    });
    expect(result.usage.inputTokens).toBeGreaterThanOrEqual(3000);
  });

  test('the token cap holds across tasks, overlapping or later', async () => {
    // Neither task can reach the cap alone.
    const server = await model((request) =>
      request.toolResults.length < 2 ? endlessReading() : { stall: true },
    );
    const interruption = new AbortController();
    const agent = testAgent(vendor, server, { maxTokens: 4000, signal: interruption.signal });
    const overlapping = [agent.ask(taskIn(workspace)), agent.ask(taskIn(workspace))];
    const first = await Promise.race(overlapping);
    const later = await agent.ask(task());
    interruption.abort();
    await Promise.all(overlapping);

    for (const result of [first, later]) expect(failureOf(result).message).toContain('`max-tokens`');
    expect(later.usage.inputTokens).toBe(0);
  });

  test('an interruption ends a stalled run and keeps its usage', async () => {
    const interruption = new AbortController();
    const server = await model((request) => {
      if (request.toolResults.length === 0) return endlessReading();
      interruption.abort();
      return { stall: true };
    });
    const result = await testAgent(vendor, server, { signal: interruption.signal }).ask(taskIn(workspace));
    expect(failureOf(result).message).toContain('interrupted');
    expect(result.usage).toMatchObject({ inputTokens: 1000, outputTokens: 100 });
    expect(result.usage.costUsd).toBeGreaterThan(0);
    expect(result.usage.estimated).toBe(vendor === 'codex' || undefined);
  });
});

test('overlapping Claude Code tasks share one cost cap', async () => {
  const server = await model(() => ({ ...endlessReading(), usage: { input: 100_000, output: 0 } }));
  const agent = testAgent('claude', server, { maxCostUsd: 0.01 });
  const results = await Promise.all([agent.ask(taskIn(workspace)), agent.ask(taskIn(workspace))]);
  for (const result of results) expect(failureOf(result).message).toMatch(/\$0\.01.*`max-cost`/);
  expect(server.requests).toHaveLength(1);
  expect(results[0].usage.costUsd).toBeGreaterThan(0.01);
});

test('an answer that went over the cost cap is still used', async () => {
  const server = await model(() => ({ answer: ANSWER, usage: { input: 100_000, output: 0 } }));
  const result = await testAgent('claude', server, { maxCostUsd: 0.01 }).ask(task());
  expect(result).toMatchObject({ ok: true, answer: ANSWER });
});

test('Claude Code takes an OAuth token, and a base URL that ends in /v1', async () => {
  const server = await model();
  const credential = { kind: 'oauth-token', value: DUMMY_KEYS.claudeOauth } as const;
  const result = await testAgent('claude', server, { credential, baseUrl: `${server.url}/v1/` }).ask(task());
  expect(result).toMatchObject({ ok: true, usage: { models: [{ name: server.requests[0]?.model }] } });
  expect(server.requests[0]).toMatchObject({ model: expect.stringContaining('opus'), effort: 'medium' });
});
