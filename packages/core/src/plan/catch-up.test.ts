import { expect, test } from '@jest/globals';
import { bulk, ForgedRepository } from '../../../../test/support/forge.js';
import { LocalRecords } from '../history/local-records.js';
import { withUnsettledPushes } from './catch-up.js';

test('a fast-forwarded branch has not settled what it merged from the default branch', async () => {
  const shop = new ForgedRepository({ 'src/index.js': 'export {};\n' });
  const { repository } = shop;
  repository.git('branch', 'feature/cart');
  repository.commit('Dropped', bulk('stock'));
  repository.git('switch', '--quiet', 'feature/cart');
  const beforeMerge = (await shop.push(bulk('cart'))).range.head;
  repository.git('merge', '--quiet', '--no-edit', 'main');
  const merged = (await shop.forge()).range.head;
  repository.git('switch', '--quiet', '--force-create', 'main');

  const pushed = { base: merged, head: repository.commit('Next', bulk('fees')), reason: 'A push.' };
  const onMain = { branch: 'main', baseRef: 'refs/heads/main' };
  const range = await withUnsettledPushes(await LocalRecords.open(shop.git), pushed, onMain);
  expect(range.base).toBe(beforeMerge);
});
