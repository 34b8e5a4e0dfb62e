import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { model } from './support/agent-tasks.js';
import { agentEnvironment } from './support/agents.js';
import { ironworks } from './support/command.js';
import { ShopModel } from './support/github/shop.js';
import type { ModelRequest } from './support/model-server.js';
import { TestRepository } from './support/repository.js';
import { World } from './support/world.js';

const CONFIG = {
  'scripts/hammer/prompt_config.json': JSON.stringify({
    context_budget_tokens: 8000,
    push_token_budget: 28_000,
    routing: { ci_max_mode: 'thin-mode' },
  }),
};
const FOLDERS = ['first', 'second', 'third'];
const LARGE = Object.fromEntries(
  FOLDERS.map((folder) => [
    `${folder}/table.lua`,
    Array.from({ length: 400 }, (_, line) => `local ${folder}_${line} = compute(${line})\n`).join(''),
  ]),
);

const filesSent = (requests: ModelRequest[]) =>
  requests.flatMap(({ prompt }) => prompt.match(/(?<=^\d+\+ local )\w+(?=_60 )/gm) ?? []).toSorted();

test('a push past its budget is reviewed in part, and the manual run that it names does the rest', async () => {
  const world = await World.start({ files: CONFIG, script: new ShopModel().script });
  try {
    const sha = world.commitAndPush('Import the tables', LARGE);
    await world.reviewThin();
    const partial = world.synthesis(sha);
    expect(partial).toMatchObject({ status: 'incomplete', unseen: ['third/table.lua'] });

    const command = /gh workflow run anvil-review.yml --ref 'main' (.+?)`/.exec(JSON.stringify(partial))?.[1];
    const inputs = Object.fromEntries(
      [...(command ?? '').matchAll(/-f (\w+)=(\S+)/g)].map(([, name, value]) => [name, value]),
    );
    world.dispatch('anvil', inputs);
    await world.settle();
    expect(world.synthesis(sha)).toMatchObject({ status: 'complete', unseen: [] });
    expect(filesSent(world.models.requests)).toEqual(FOLDERS);
  } finally {
    await world.close();
  }
});

test('so does the command that a local review of uncommitted work names, and its RFDs show model and effort', async () => {
  const repository = TestRepository.create(CONFIG);
  repository.write(LARGE);
  const server = await model(new ShopModel().script);
  const options = { cwd: repository.root, env: agentEnvironment(server) };
  const first = await ironworks(['review', '--mode', 'thin', '--json'], options);
  expect(JSON.parse(first.stdout)).toMatchObject({ status: 'incomplete', unseen: ['third/table.lua'] });

  const command = /`ironworks (review .+?)`/.exec(first.stderr)?.[1] ?? '';
  const second = JSON.parse(
    (await ironworks([...command.split(' '), '--effort', 'high', '--json'], options)).stdout,
  );
  expect(second).toMatchObject({ status: 'complete', unseen: [] });
  expect(filesSent(server.requests)).toEqual(FOLDERS);
  const name = server.requests[0]?.model;
  expect(second.rfds).toHaveLength(2);
  for (const path of second.rfds) {
    expect(readFileSync(path, 'utf8')).toContain(`\`${name}\` at medium effort, \`${name}\` at high effort`);
  }
});
