// A problem follows its code through picks, squashes, merges and reverts. No reviewer reports it a second time here.
import { expect, test } from '@jest/globals';
import {
  BUGGY_LINE,
  bulk,
  cart,
  EMPTY_CART,
  EMPTY_CART_REWORDED,
  FIXED_LINE,
  ruling,
} from '../support/forge.js';
import { guarded, openShop, outage, UNQUOTED } from '../support/shop.js';

test.each([EMPTY_CART, UNQUOTED])('a harmless pick leaves it on its branch, case %#', async (finding) => {
  const { git, run, push, pushBug, blockers } = await openShop();
  git('switch', '--quiet', '--create', 'dev');
  await pushBug(finding);
  await push(bulk('harmless'));
  git('switch', '--quiet', 'main');
  expect(await run('cherry-pick', '-x', 'dev')).toMatchObject({ findings: [], standing: [], rechecks: [] });
  git('switch', '--quiet', 'dev');
  await run('merge', '--no-edit', 'main');
  git('switch', '--quiet', 'main');
  await run('merge', '--no-ff', '--no-edit', 'dev');
  expect(await blockers()).toBe(1);
});

test("a pick in its file leaves it behind, where the quoted line is main's too", async () => {
  const { git, run, push, pushBug, blockers } = await openShop(guarded());
  git('switch', '--quiet', '--create', 'dev');
  await pushBug();
  await push({ 'src/cart.js': `${cart(BUGGY_LINE)['src/cart.js']}export const more = 1;\n` });
  git('switch', '--quiet', 'main');
  await run('cherry-pick', '-x', 'dev');
  expect(await blockers()).toBe(0);
});

test.each(['was reset to main', 'merged main'])(
  'a second squash of a branch that %s does not bring back what main has guarded since',
  async (way) => {
    const { shop, git, run, push, pushBug, squash, blockers } = await openShop();
    git('switch', '--quiet', '--create', 'dev');
    await pushBug();
    git('switch', '--quiet', 'main');
    await push(bulk('other'));
    await squash('dev');
    git('switch', '--quiet', 'dev');
    if (way === 'merged main') await run('merge', '--no-edit', 'main');
    else git('reset', '--quiet', '--hard', 'main');
    await shop.push(bulk('work'), way === 'merged main' ? {} : { anvil: 'failed' });
    git('switch', '--quiet', 'main');
    await push(guarded());
    await squash('dev');
    expect(await blockers()).toBe(0);
  },
);

test.each([{}, guarded()])('a pick of an amended commit brings it, case %#', async (files) => {
  const { git, run, push, pushBug, blockers } = await openShop(files);
  git('switch', '--quiet', '--create', 'dev');
  await push(bulk('harmless'));
  await pushBug();
  git('reset', '--quiet', '--soft', 'HEAD^');
  await push(bulk('amended'));
  git('switch', '--quiet', 'main');
  expect((await run('cherry-pick', '-x', 'dev')).plan.reusesAll).toBe(true);
  expect(await blockers()).toBe(1);
});

test('a squash brings it, although the reviews cannot be reused', async () => {
  const { shop, git, push, pushBug, squash, blockers } = await openShop();
  git('switch', '--quiet', '--create', 'side');
  await pushBug();
  await shop.push(bulk('more'), { anvil: 'failed' });
  git('switch', '--quiet', 'main');
  await push(bulk('other'));
  expect((await squash('side')).reused).toEqual([]);
  expect(await blockers()).toBe(1);
});

test('a squash of a stacked branch brings all of them, more than forge would ask about', async () => {
  const { shop, git, run, push, blockers, claude } = await openShop();
  git('switch', '--quiet', '--create', 'lower');
  await push(bulk('lower'));
  git('switch', '--quiet', '--create', 'upper');
  const names = ['alpha', 'beta', 'gamma', 'delta', 'omega', 'sigma'];
  const found = names.map((name) => ({
    title: `${name} is wrong`,
    path: `src/${name}.js`,
    quote: `export const ${name}3 = 3;`,
    failure: `${name} fails`,
  }));
  await shop.push(Object.assign({}, ...names.map((name) => bulk(name))), {
    hammer: found,
    anvil: found,
    agents: { claude },
  });
  git('switch', '--quiet', 'main');
  await run('merge', '--no-ff', '--no-edit', 'lower');
  git('switch', '--quiet', 'upper');
  await shop.push(bulk('more'), { anvil: 'failed' });
  git('switch', '--quiet', 'main');
  await push(bulk('other'));
  git('merge', '--squash', 'upper');
  git('commit', '--message', 'Squash');
  await shop.forge({ agents: { claude: ruling('claude', 'not-fixed') } });
  expect(await blockers()).toBe(names.length);
});

test('it goes with the commit that took a guard away, although its quote stays', async () => {
  const { git, push, pushBug, blockers } = await openShop(guarded());
  git('switch', '--quiet', '--create', 'side');
  await push(bulk('work'));
  await pushBug();
  git('reset', '--quiet', '--hard', 'HEAD^');
  await push(bulk('rest'));
  expect(await blockers()).toBe(0);
});

test("a stacked branch that is rebased owns the lower one's problem, also after an amend", async () => {
  const { shop, git, push, pushBug, blockers, claude } = await openShop();
  git('switch', '--quiet', '--create', 'lower');
  await pushBug();
  git('switch', '--quiet', '--create', 'upper');
  await push(bulk('upper'));
  git('switch', '--quiet', 'main');
  await push(bulk('other'));
  git('rebase', '--quiet', 'main', 'upper');
  await shop.forge({ base: 'main', agents: { claude } });
  git('reset', '--quiet', '--soft', 'HEAD^');
  await push(bulk('amended'));
  expect(await blockers()).toBe(1);
});

test('a new branch with the name of a deleted one does not have it', async () => {
  const { git, push, pushBug, blockers } = await openShop();
  git('switch', '--quiet', '--create', 'side');
  await pushBug(UNQUOTED);
  git('switch', '--quiet', '--force-create', 'side', 'main');
  await push(bulk('new'));
  expect(await blockers()).toBe(0);
});

test("a backport leaves main's problem on main, although its branch had merged that", async () => {
  const { git, run, push, pushBug, squash, blockers } = await openShop();
  git('branch', 'release');
  git('switch', '--quiet', '--create', 'fix');
  await push(bulk('fix'));
  git('switch', '--quiet', 'main');
  await pushBug(UNQUOTED);
  git('switch', '--quiet', 'fix');
  await run('merge', '--no-edit', 'main');
  await squash('fix');
  git('switch', '--quiet', 'release');
  await push(bulk('version'));
  expect(await run('cherry-pick', '-x', 'main')).toMatchObject({ standing: [], rechecks: [] });
  git('switch', '--quiet', 'main');
  await run('merge', '--no-edit', 'release');
  expect(await blockers()).toBe(1);
});

test.each(['before', 'after'])('a hotfix leaves behind the problem that its base got %s it', async (when) => {
  const { shop, git, run, push, pushBug, blockers } = await openShop();
  shop.targets.fix = 'dev';
  git('switch', '--quiet', '--create', 'dev');
  await (when === 'before' ? pushBug() : push(bulk('work')));
  git('switch', '--quiet', '--create', 'fix');
  const { range } = await push(bulk('fix'));
  if (when === 'after') {
    git('switch', '--quiet', 'dev');
    await pushBug();
    git('switch', '--quiet', 'fix');
    await run('merge', '--no-edit', 'dev');
  }
  git('switch', '--quiet', 'main');
  git('cherry-pick', '-x', range.head);
  expect(await shop.forge(outage())).toMatchObject({ standing: [], rechecks: [] });
  expect(await blockers()).toBe(0);
});

test.each(['an earlier push', 'a replaced commit'])(
  'it stays one where a synthesis that raced with that of %s is written again',
  async (rival) => {
    const { shop, git, push, blockers, claude } = await openShop();
    const base = shop.repository.head();
    const reporting = (finding) => ({ base, hammer: [finding], anvil: [finding], agents: { claude } });
    shop.repository.commit('Bug', cart(BUGGY_LINE));
    const first = shop.repository.head();
    if (rival === 'a replaced commit') git('reset', '--quiet', '--soft', base);
    const ids = [];
    const beforeSaving = async () =>
      ids.push((await shop.forge({ ...reporting(EMPTY_CART), head: first })).findings[0].id);
    const raced = await shop.push(bulk('work'), { ...reporting(EMPTY_CART_REWORDED), beforeSaving });
    ids.push(raced.findings[0].id);

    await shop.forge(reporting(EMPTY_CART_REWORDED));
    await shop.forge(reporting(EMPTY_CART_REWORDED));
    expect((await shop.state()).ledger.problems).toMatchObject([{ ids }]);
    await push(cart(FIXED_LINE));
    expect(await blockers()).toBe(0);
  },
);
