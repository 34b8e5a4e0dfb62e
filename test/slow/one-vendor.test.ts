import { expect, test } from '@jest/globals';
import { agentEnvironment } from '../support/agents.js';
import { ironworks } from '../support/command.js';
import { BROKEN, DISCOUNT, feature, openShop } from '../support/github/shop.js';

test('in the actions both reviewers run on Codex, and two models can agree', async () => {
  const { world, model } = await openShop();
  model.findings = [DISCOUNT];
  const inputs = { vendor: 'codex', 'openai-api-key': world.setup.secrets.OPENAI_API_KEY };
  world.setup.inputs = { hammer: inputs, anvil: inputs, forge: inputs };
  const sha = world.commitAndPush('Add a discount', feature('cart', BROKEN));
  await world.review();

  expect(new Set(world.models.requests.map(({ vendor }) => vendor))).toEqual(new Set(['codex']));
  expect(world.synthesis(sha)).toMatchObject({
    status: 'complete',
    notes: expect.arrayContaining([expect.stringContaining('Both reviewers are on Codex')]),
    reviews: [{ usage: { models: [{ name: 'gpt-6.2-sol' }], estimated: true } }, { status: 'complete' }],
    findings: [{ factors: { consensus: 1 } }],
  });
});

test.each([
  ['another model agrees by verifying', [], { consensus: 1 }, 'hammer'],
  ['one model under two names does not', ['--second-model', 'claude-opus-5-6'], { consensus: 0.5 }, 'anvil'],
  ['nor as both reviewers', ['--second-model', 'opus', '--mode', 'full'], { consensus: 0.5 }, 'hammer'],
])('on Claude Code alone, %s', async (_, flags, factors, by) => {
  const { world, model } = await openShop();
  model.findings = [DISCOUNT];
  world.clone.commit('Add a discount', BROKEN);
  const run = { cwd: world.clone.root, env: agentEnvironment(world.models) };
  const { stdout } = await ironworks(['review', '--json', '--vendor', 'claude', ...flags], run);
  expect(JSON.parse(stdout)).toMatchObject({
    status: 'complete',
    findings: [{ factors, verification: { by } }],
  });
  expect(world.models.requests.filter(({ vendor }) => vendor === 'codex')).toEqual([]);
});
