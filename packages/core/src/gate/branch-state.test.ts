import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import {
  BUGGY_LINE,
  bulk,
  cart,
  EMPTY_CART,
  FIXED_LINE,
  ForgedRepository,
  ruling,
} from '../../../../test/support/forge.js';
import { rfdName } from '../model/names.js';

const BLOCKED = [cart(BUGGY_LINE), { hammer: [EMPTY_CART] }] as const;

function shopOn(branch: string) {
  const shop = new ForgedRepository({ 'src/index.js': 'export {};\n' });
  shop.repository.git('switch', '--quiet', '--force-create', branch);
  return shop;
}

describe.each(['main', 'feature/cart'])('on %s', (branch) => {
  test('an approval holds through documentation, and not through code', async () => {
    const shop = shopOn(branch);
    expect(await shop.state()).toMatchObject({ open: false, hasReview: false, unreviewed: [] });
    const { range } = await shop.push(bulk('tax'));
    await shop.push({ 'README.md': 'Taxes.\n' });
    expect(await shop.state()).toMatchObject({ open: true, hasReview: true });
    const head = shop.repository.commit('More', bulk('stock'));
    expect(await shop.state()).toMatchObject({ open: false, unreviewed: [{ base: range.head, head }] });
  });

  test('an approved push does not cover a failed or skipped one before it, until that is reviewed', async () => {
    const shop = shopOn(branch);
    const { range } = await shop.push(bulk('tax'), {
      unavailable: { hammer: 'A token.', anvil: 'A token.' },
    });
    await shop.push(bulk('stock'));
    expect(await shop.state()).toMatchObject({
      open: false,
      unreviewed: [{ base: range.base, head: range.head }],
    });
    await shop.forge({ head: range.head });
    expect((await shop.state()).open).toBe(true);
  });

  test('a blocker shuts later pushes out until it is dismissed', async () => {
    const shop = shopOn(branch);
    const { findings } = await shop.push(...BLOCKED);
    await shop.push(bulk('tax'));
    expect(await shop.state()).toMatchObject({ open: false, blockers: [{ id: findings[0].id }] });
    shop.decisions.push({
      finding: findings[0],
      decision: 'rejected',
      reason: '',
      at: new Date().toISOString(),
    });
    expect((await shop.state()).open).toBe(true);
  });

  test('an acceptance is for that exact code, and its blockers stay accepted once later code is reviewed', async () => {
    const shop = shopOn(branch);
    await shop.push(...BLOCKED);
    await shop.accept('Known.');
    expect(await shop.state()).toMatchObject({ open: true, acceptance: { reason: 'Known.' } });
    shop.repository.commit('More', bulk('tax'));
    expect(await shop.state()).toMatchObject({ open: false, blockers: [] });
    expect((await shop.forge()).standing).toMatchObject([{ accepted: 'Known.' }]);
    expect((await shop.state()).open).toBe(true);
  });

  test('an amended commit keeps its blocker though the new review omits it', async () => {
    const shop = shopOn(branch);
    await shop.push(...BLOCKED);
    shop.repository.git('reset', '--soft', 'HEAD^');
    await shop.push(bulk('tax'));
    expect((await shop.state()).blockers).toHaveLength(1);
  });

  test('a reviewed change and its reviewed revert leave nothing unreviewed', async () => {
    const shop = shopOn(branch);
    await shop.push(bulk('tax'));
    await shop.push({ 'src/tax.js': null });
    expect((await shop.state()).unreviewed).toEqual([]);
    await shop.push(bulk('stock'));
    expect(await shop.state()).toMatchObject({ open: true, unreviewed: [] });
  });

  test('what follows an acceptance starts from it, though the accepted code had no review', async () => {
    const shop = shopOn(branch);
    await shop.push(...BLOCKED);
    const base = shop.repository.commit('More', bulk('tax'));
    await shop.accept('Known.');
    shop.repository.commit('More', bulk('stock'));
    expect(await shop.state()).toMatchObject({ open: false, blockers: [], unreviewed: [{ base }] });
    await shop.forge();
    expect((await shop.state()).open).toBe(true);
  });

  test('a squash does not hide an unreviewed commit behind a reviewed one', async () => {
    const shop = shopOn(branch);
    const base = (await shop.push(bulk('tax'))).range.head;
    shop.repository.commit('Unreviewed', bulk('stock'));
    await shop.push(bulk('rates'));
    shop.repository.git('reset', '--soft', base);
    const head = shop.repository.commit('Squash');
    expect(await shop.state()).toMatchObject({ open: false, unreviewed: [{ base, head }] });
  });
});

test("the default branch's blockers are not a side branch's", async () => {
  const shop = shopOn('main');
  await shop.push(...BLOCKED);
  shop.repository.git('switch', '--quiet', '--create', 'feature/tax');
  await shop.push(bulk('tax'));
  expect(await shop.state()).toMatchObject({ open: true, blockers: [] });
});

test('a side branch that merged the default branch does not vouch for it there', async () => {
  const shop = shopOn('main');
  const { repository } = shop;
  await shop.push(bulk('tax'));
  repository.git('branch', 'feature/cart');
  const unreviewed = repository.commit('Unreviewed', bulk('stock'));
  repository.git('switch', '--quiet', 'feature/cart');
  const base = (await shop.push(bulk('cart'))).range.head;
  repository.git('merge', '--quiet', '--no-edit', 'main');
  await shop.push(bulk('fees'), { base });
  expect((await shop.state()).open).toBe(true);
  repository.git('switch', '--quiet', 'main');
  repository.git('merge', '--quiet', '--squash', 'feature/cart');
  await shop.push({});
  expect((await shop.state()).unreviewed).toMatchObject([{ head: unreviewed }]);
});

test('a blocker that a squash brought along stands until a later push fixes it', async () => {
  const shop = shopOn('feature/cart');
  await shop.push(...BLOCKED);
  shop.repository.git('switch', '--quiet', 'main');
  shop.repository.commit('Squash', BLOCKED[0]);
  expect((await shop.state()).blockers).toHaveLength(1);
  await shop.push(cart(FIXED_LINE), { agents: { claude: ruling('claude', 'fixed', FIXED_LINE) } });
  expect((await shop.state()).open).toBe(true);
});

test.each([
  ['a commit that names it', 'correctness', 'src/guard.js', true],
  ['a new test, where it asked for one', 'tests', 'src/cart.test.js', false],
] as const)('a blocker is fixed in another file by %s', async (_, kind, path, isNamed) => {
  const shop = shopOn('main');
  const { findings } = await shop.push(BLOCKED[0], { hammer: [{ ...EMPTY_CART, class: kind }] });
  shop.repository.commit(isNamed ? `Fix\n\nIronworks-Finding: ${findings[0].id}` : 'Test', {
    [path]: 'check();\n',
  });
  await shop.forge({ agents: { claude: ruling('claude', 'fixed') } });
  expect((await shop.state()).open).toBe(true);
});

test("another branch's review does not make documentation before the first review a gap", async () => {
  const shop = shopOn('feature/stock');
  await shop.push(bulk('stock'));
  shop.repository.git('switch', '--quiet', 'main');
  await shop.push({ 'README.md': 'A shop.\n' });
  await shop.push(bulk('tax'));
  expect((await shop.state()).open).toBe(true);
});

test('every commit of a side branch needs a review, not only the last', async () => {
  const shop = shopOn('feature/tax');
  const [base, head] = [shop.repository.head(), shop.repository.commit('First', bulk('stock'))];
  await shop.push(bulk('tax'));
  expect(await shop.state()).toMatchObject({ open: false, unreviewed: [{ base, head }] });
});

test('every gap is named, and one review from the oldest closes them, even by fewer reviewers', async () => {
  const shop = shopOn('feature/tax');
  const base = shop.repository.head();
  shop.repository.commit('First', bulk('stock'));
  const { range } = await shop.push(bulk('tax'));
  shop.repository.commit('Third', bulk('rates'));
  await shop.push(bulk('fees'));
  expect((await shop.state()).unreviewed).toMatchObject([{ base: range.head }, { base }]);
  await shop.forge({ base, unavailable: { hammer: 'No key.' } });
  expect((await shop.state()).open).toBe(true);
});

test('a damaged synthesis is named, and its push counts as unreviewed', async () => {
  const shop = shopOn('main');
  await shop.push(bulk('tax'));
  const name = rfdName((await shop.push(...BLOCKED)).stored);
  const file = join(shop.repository.root, '.ironworks/rfd', name);
  appendFileSync(file, readFileSync(file));
  expect(await shop.state()).toMatchObject({ open: false, notes: [expect.stringContaining(name)] });
});
