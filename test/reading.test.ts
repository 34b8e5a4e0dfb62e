import { expect, test } from '@jest/globals';
import { openShop, SHOP } from './support/github/shop.js';

test('a push with nothing to send needs no key', async () => {
  const { world } = await openShop({ files: SHOP });
  world.setup.secrets = {};
  const sha = world.commitAndPush('Update a dependency', { 'package-lock.json': '{}\n' });
  const forge = await world.reviewThin();
  expect(world.last('anvil').result).toMatchObject({ exitCode: 0, outputs: { status: 'skipped' } });
  expect(forge.result.exitCode).toBe(0);
  expect(world.repository.check(sha)?.conclusion).toBe('neutral');
  expect(world.models.requests).toEqual([]);
});
