import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { VENDORS } from '@ironworks/core/agents/agent.js';
import { checkSprite } from '@ironworks/core/agents/hosts/sprite.js';
import { isInstalled } from '@ironworks/core/agents/install.js';
import { expect, test } from '@jest/globals';
import {
  ANSWER,
  calling,
  failureOf,
  forThisTest,
  isRunning,
  model,
  PRINT_CLAUDE_ANSWER,
  task,
  taskIn,
} from './support/agent-tasks.js';
import { standInCache, testAgent } from './support/agents.js';
import { DUMMY_KEYS } from './support/model-server.js';
import { startRegistry } from './support/registry-server.js';
import { TestRepository, temporaryFolder } from './support/repository.js';
import { startSpriteServer } from './support/sprite-server.js';

const sprite = (env?: Record<string, string>) => forThisTest(startSpriteServer(env));

test.each(VENDORS)('%s reads its own copy of the workspace, and no secret is in a URL', async (vendor) => {
  const remote = await sprite({ SPRITE_SECRET: 'kept-on-the-sprite' });
  const workspace = temporaryFolder();
  writeFileSync(join(workspace, "it's é.txt"), 'inside');
  const server = await model(calling({ read: "it's é.txt" }, { shell: 'env' }));
  const [prompt, instructions] = [`$(false) ' ${'x'.repeat(300_000)}`, `It's "$HOME" \\n \`true\``];
  const agent = testAgent(vendor, server, {
    sprite: remote.settings,
    env: { IRONWORKS_CACHE: temporaryFolder() },
  });

  expect(await agent.ask({ ...taskIn(workspace), prompt, instructions })).toMatchObject({
    answer: ANSWER,
    notes: [],
  });
  const request = server.requests[1];
  expect(request?.instructions).toContain(instructions);
  expect(request?.prompt.includes(`${prompt}\n\nThe repository is at ${remote.temporary}/`)).toBe(true);
  expect(request?.toolResults[0]).toContain('inside');
  expect(request?.toolResults[1]).not.toMatch(/kept-on-the-sprite|dummy-/);
  expect(remote.urls.join()).not.toMatch(/dummy-|xxxx/);
  expect(readdirSync(remote.temporary)).toEqual([]);
});

test("the Sprite's own login works", async () => {
  const home = new TestRepository(temporaryFolder());
  home.write({ '.codex/auth.json': JSON.stringify({ OPENAI_API_KEY: DUMMY_KEYS.codex }) });
  const remote = await sprite({ HOME: home.root });
  const agent = testAgent('codex', await model(), { sprite: remote.settings, credential: { kind: 'login' } });
  expect(await agent.ask(task())).toMatchObject({ ok: true });
  expect(existsSync(join(home.root, '.codex/auth.json'))).toBe(true);
});

test("the CLI is installed there on first use, and gets none of the Sprite's variables", async () => {
  const seen = join(temporaryFolder(), 'seen');
  const registry = await forThisTest(startRegistry(`env > ${seen}; ${PRINT_CLAUDE_ANSWER}`));
  const env = {
    IRONWORKS_CACHE: temporaryFolder(),
    npm_config_registry: registry.url,
    SPRITE_SECRET: 'a-secret',
  };
  const agent = testAgent('claude', await model(), { sprite: (await sprite(env)).settings });
  expect(await agent.ask(task())).toMatchObject({ ok: true });
  expect(isInstalled('claude', env)).toBe(true);
  expect(readFileSync(seen, 'utf8')).not.toContain('a-secret');
});

test('a missing Sprite and a wrong token are told apart', async () => {
  const { settings } = await sprite();
  await expect(checkSprite(settings)).resolves.toBeUndefined();
  await expect(checkSprite({ ...settings, token: 'wrong' })).rejects.toThrow('refused the token');
  const agent = testAgent('claude', await model(), { sprite: { ...settings, name: 'other' } });
  expect(failureOf(await agent.ask(task())).message).toContain('There is no Sprite named "other"');
});

test('a dropped connection is a clear failure, and the folder still goes', async () => {
  const remote = await sprite();
  const server = await model(() => {
    remote.drop();
    return { stall: true };
  });
  const { message } = failureOf(await testAgent('claude', server, { sprite: remote.settings }).ask(task()));
  expect(message).toMatch(/^Lost the connection to the Sprite "reviewer"/);
  await remote.close();
  expect(readdirSync(remote.temporary)).toEqual([]);
});

test('an interruption ends the processes on the Sprite', async () => {
  const pidFile = join(temporaryFolder(), 'pid');
  const remote = await sprite({
    IRONWORKS_CACHE: standInCache('claude', `sleep 600 & echo $! > ${pidFile}; wait`),
  });
  const interruption = new AbortController();
  const asking = testAgent('claude', await model(), {
    sprite: remote.settings,
    signal: interruption.signal,
  }).ask(task());
  while (!existsSync(pidFile)) await sleep(10);
  interruption.abort();

  expect(failureOf(await asking).message).toContain('interrupted');
  expect(isRunning(pidFile)).toBe(false);
  expect(readdirSync(remote.temporary)).toEqual([]);
});

test('a silent command still sends signs of life', async () => {
  // On this Sprite, any sleep lasts a moment.
  const programs = temporaryFolder();
  writeFileSync(join(programs, 'sleep'), '#!/bin/sh\nexec /bin/sleep 0.02', { mode: 0o755 });
  const remote = await sprite({ PATH: `${programs}:${process.env.PATH}` });
  const server = await model(async () => {
    const before = remote.framesSent;
    while (remote.framesSent < before + 20) await sleep(10);
    return { answer: ANSWER };
  });
  expect(await testAgent('claude', server, { sprite: remote.settings }).ask(task())).toMatchObject({
    ok: true,
  });
});
