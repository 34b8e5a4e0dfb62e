import { expect, test } from '@jest/globals';
import {
  BUGGY_LINE,
  bulk,
  cart,
  EMPTY_CART,
  FIXED_LINE,
  ForgedRepository,
  ruling,
} from '../../../../test/support/forge.js';

const REWORDED_LINE = 'return items.reduce((a, b) => a + b.price);';
const inBasket = (line: string) => ({ 'src/cart.js': null, 'src/basket.js': cart(line)['src/cart.js'] });

async function withBug(finding = EMPTY_CART) {
  const shop = new ForgedRepository({ 'README.md': 'A shop.\n' });
  await shop.push(cart(BUGGY_LINE), { anvil: [finding] });
  return shop;
}

test("forge takes a reviewer's ruling, and nobody is asked about a finding that a push leaves alone", async () => {
  const shop = await withBug();
  const [ahead, claude] = [ruling('codex', 'fixed', FIXED_LINE), ruling('claude', 'not-fixed')];
  await shop.push(bulk('other'), { ahead, agents: { claude } });
  const record = await shop.push(cart(FIXED_LINE), { ahead, agents: { claude } });
  expect(record).toMatchObject({
    verdict: 'APPROVE',
    rechecks: [{ result: 'fixed', evidence: { line: 2 } }],
  });
  expect([ahead.tasks.length, claude.tasks.length]).toEqual([1, 0]);
});

test('forge asks again where the ruling quotes a fix that is not there', async () => {
  const shop = await withBug();
  const run = {
    ahead: ruling('codex', 'fixed', 'guard(items);'),
    agents: { claude: ruling('claude', 'not-fixed') },
  };
  expect((await shop.push(cart(BUGGY_LINE, '\n'), run)).rechecks).toMatchObject([{ result: 'not-fixed' }]);
});

test('forge asks again where the ruling quotes faulty code that is gone', async () => {
  const shop = await withBug();
  const run = {
    ahead: ruling('codex', 'not-fixed'),
    agents: { claude: ruling('claude', 'fixed', FIXED_LINE) },
  };
  expect((await shop.push(cart(FIXED_LINE), run)).rechecks).toMatchObject([{ result: 'fixed' }]);
});

test('a finding that may need sealing is left to forge', async () => {
  const shop = await withBug({ ...EMPTY_CART, class: 'security' });
  const [ahead, claude] = [ruling('codex', 'fixed', FIXED_LINE), ruling('claude', 'fixed', FIXED_LINE)];
  await shop.push(cart(FIXED_LINE), { ahead, agents: { claude } });
  expect([ahead.tasks.length, claude.tasks.length]).toEqual([0, 1]);
});

test('a file that an unreviewed push renamed is not taken for deleted', async () => {
  const shop = await withBug();
  shop.repository.commit('Rename', inBasket(BUGGY_LINE));
  const run = {
    ahead: ruling('codex', 'fixed'),
    agents: { claude: ruling('claude', 'not-fixed', REWORDED_LINE) },
  };
  const record = await shop.push({ 'src/basket.js': cart(REWORDED_LINE)['src/cart.js'] }, run);
  expect(record).toMatchObject({ verdict: 'NEEDS REVISION', standing: [{ path: 'src/basket.js' }] });
  expect(run.ahead.tasks).toEqual([]);
});

test('an unfixed finding whose file is gone is still asked about', async () => {
  const shop = await withBug();
  const replaced = { 'src/cart.js': null, 'src/sum.js': `${REWORDED_LINE}\n` };
  await shop.push(replaced, { agents: { claude: ruling('claude', 'not-fixed', 'invented();') } });
  const record = await shop.push(
    { 'src/sum.js': `${FIXED_LINE}\n` },
    { agents: { claude: ruling('claude', 'fixed') } },
  );
  expect(record).toMatchObject({ standing: [], rechecks: [{ result: 'fixed' }] });
});
