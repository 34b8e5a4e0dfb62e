import { expect, test } from '@jest/globals';
import { agentEnvironment } from '../support/agents.js';
import { ironworks } from '../support/command.js';
import { BROKEN, DISCOUNT, openShop } from '../support/github/shop.js';

import { startModelServer } from '../support/model-server.js';

const NO_CREDIT = { status: 429, message: 'You exceeded your current quota.' };
const TAKEN_OVER = {
  status: 'complete',
  notes: expect.arrayContaining([expect.stringMatching(/hammer took over from anvil.*quota/)]),
  reviews: [
    { status: 'complete' },
    { status: 'skipped', reason: expect.stringContaining('hammer took over') },
  ],
  findings: [{ title: DISCOUNT.title, verification: { by: 'hammer' } }],
};

test('forge has hammer review a small push that anvil has no credit for, and no rerun pays again', async () => {
  const { world, model } = await openShop();
  model.findings = [DISCOUNT];
  model.overrides.anvil = NO_CREDIT;
  const sha = world.commitAndPush('Add a discount', BROKEN);
  await world.reviewThin();
  expect(world.synthesis(sha)).toMatchObject(TAKEN_OVER);

  const paid = world.models.requests.length;
  model.overrides = {};
  await world.execute(world.rerun(world.last('anvil')));
  await world.execute(world.last('forge'));
  expect(world.models.requests).toHaveLength(paid);
  expect(world.synthesis(sha)).toMatchObject(TAKEN_OVER);
});

test('so does the command, but not after a failure of another kind', async () => {
  const { world, model } = await openShop();
  model.findings = [DISCOUNT];
  world.clone.commit('Add a discount', BROKEN);
  const review = async () => {
    const run = { cwd: world.clone.root, env: agentEnvironment(world.models) };
    const { exitCode, stdout } = await ironworks(['review', '--json'], run);
    return { exitCode, ...JSON.parse(stdout) };
  };
  model.overrides.anvil = { prose: 'Looks fine.' };
  expect(await review()).toMatchObject({ exitCode: 1, status: 'failed' });

  model.overrides.anvil = NO_CREDIT;
  expect(await review()).toMatchObject({ exitCode: 0, ...TAKEN_OVER });
  const paid = world.models.requests.length;
  expect(await review()).toMatchObject({ exitCode: 0, status: 'complete' });
  expect(world.models.requests).toHaveLength(paid);
});

test('hammer takes over too when nothing answers anvil', async () => {
  const { world } = await openShop();
  const gone = await startModelServer(() => NO_CREDIT);
  await gone.close();
  world.clone.commit('Add a discount', BROKEN);
  const env = { ...agentEnvironment(world.models), OPENAI_BASE_URL: `${gone.url}/v1` };
  const { stdout } = await ironworks(['review', '--json'], { cwd: world.clone.root, env });
  expect(JSON.parse(stdout)).toMatchObject({
    status: 'complete',
    notes: expect.arrayContaining([expect.stringMatching(/hammer took over from anvil.*no reply/)]),
  });
});
