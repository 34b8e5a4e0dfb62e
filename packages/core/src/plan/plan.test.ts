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

/** A side branch of two reviewed pushes with a documentation push after them, and main checked out. */
async function reviewedBranch() {
  const shop = new ForgedRepository({ 'src/index.js': 'export {};\n' });
  const git = shop.repository.git.bind(shop.repository);
  const start = shop.repository.head();
  git('switch', '--quiet', '--create', 'feature/cart');
  const { findings } = await shop.push(cart(BUGGY_LINE), { hammer: [EMPTY_CART] });
  await shop.push(bulk('tax'));
  await shop.push({ 'README.md': 'Carts.\n' });
  git('switch', '--quiet', 'main');
  return {
    shop,
    git,
    start,
    carried: { status: 'complete', verdict: 'NEEDS REVISION', findings: [{ id: findings[0].id }] },
  };
}

test('a fast-forward reuses the reviews of the branch, also when forge runs again', async () => {
  const { shop, git, start, carried } = await reviewedBranch();
  git('merge', '--quiet', '--ff-only', 'feature/cart~1');
  for (const _ of ['first', 'again']) {
    expect(await shop.forge({ base: start })).toMatchObject({
      ...carried,
      plan: { route: { reviewers: [] } },
    });
  }
});

test.each([
  ['a squash', (git) => [git('merge', '--squash', 'feature/cart'), git('commit', '--message', 'Squash')]],
  ['a merge', (git) => git('merge', '--no-edit', 'feature/cart')],
  ['a clean rebase', (git) => git('cherry-pick', 'main..feature/cart')],
])('%s onto a branch that has moved reuses them, and their blocker stands there', async (_, land) => {
  const { shop, git, carried } = await reviewedBranch();
  const { range } = await shop.push(bulk('stock'));
  land(git);
  expect(await shop.forge({ base: range.head })).toMatchObject({ ...carried, plan: { reusesAll: true } });
  expect(await shop.state()).toMatchObject({ open: false, unreviewed: [], blockers: carried.findings });
});

test.each([
  ['a squash', (git) => [git('merge', '--squash', 'feature/cart'), git('commit', '--message', 'Squash')]],
  ['a merge', (git) => git('merge', '--no-ff', '--no-edit', 'feature/cart')],
])('a blocker whose fix was reverted on the branch stands after %s', async (_, land) => {
  const shop = new ForgedRepository({ 'src/index.js': 'export {};\n', ...cart(FIXED_LINE) });
  const git = shop.repository.git.bind(shop.repository);
  const start = shop.repository.head();
  git('switch', '--quiet', '--create', 'feature/cart');
  const { findings } = await shop.push(cart(BUGGY_LINE), { anvil: [EMPTY_CART] });
  await shop.push(cart(FIXED_LINE), { agents: { claude: ruling('claude', 'fixed', FIXED_LINE) } });
  expect((await shop.state()).open).toBe(true);
  await shop.push(cart(BUGGY_LINE));
  git('switch', '--quiet', 'main');
  land(git);
  expect(await shop.forge({ base: start })).toMatchObject({ rechecks: [], plan: { reusesAll: true } });
  expect(await shop.state()).toMatchObject({ open: false, blockers: [{ id: findings[0].id }] });
});

test('only the commits after the covered ones are reviewed', async () => {
  const { shop, git, start, carried } = await reviewedBranch();
  git('merge', '--quiet', '--ff-only', 'feature/cart');
  const covered = shop.repository.head();
  const record = await shop.push(bulk('stock'), { base: start });
  expect(record).toMatchObject({
    ...carried,
    range: { base: start },
    plan: { range: { base: covered }, reusesAll: false },
  });
});

test('a squash with an edit of its own, and a forced run, are reviewed', async () => {
  const { shop, git, start } = await reviewedBranch();
  git('merge', '--squash', 'feature/cart');
  expect((await shop.push({ 'src/index.js': 'export const extra = 1;\n' })).reused).toEqual([]);
  git('reset', '--hard', 'feature/cart');
  expect((await shop.forge({ base: start, force: true })).reused).toEqual([]);
});

test('a branch with an unfinished review is not reused as a whole', async () => {
  const { shop, git } = await reviewedBranch();
  git('switch', '--quiet', 'feature/cart');
  await shop.push(bulk('stock'), { anvil: 'failed' });
  await shop.push(bulk('refund'));
  git('switch', '--quiet', 'main');
  git('merge', '--squash', 'feature/cart');
  expect((await shop.push({})).plan).toMatchObject({
    reusesAll: false,
    route: { reviewers: ['hammer', 'anvil'] },
  });
});

test('one commit out of a push that was reviewed as a sum is reviewed by itself', async () => {
  const shop = new ForgedRepository({ 'src/index.js': 'export {};\n' });
  shop.repository.git('switch', '--quiet', '--create', 'feature/cart');
  const bug = shop.repository.commit('Bug', cart(BUGGY_LINE));
  await shop.push(cart(FIXED_LINE), { base: 'main' });
  shop.repository.git('switch', '--quiet', 'main');
  shop.repository.git('cherry-pick', '-x', bug);
  expect((await shop.forge()).reused).toEqual([]);
});

test("a side branch's fix of a problem on main arrives with its squash", async () => {
  const shop = new ForgedRepository({ 'src/index.js': 'export {};\n' });
  const { findings } = await shop.push(cart(BUGGY_LINE), { hammer: [EMPTY_CART] });
  shop.repository.git('switch', '--quiet', '--create', 'feature/fix');
  await shop.push(cart(FIXED_LINE), { agents: { claude: ruling('claude', 'fixed', FIXED_LINE) } });
  shop.repository.git('switch', '--quiet', 'main');
  expect((await shop.state()).open).toBe(false);
  shop.repository.git('merge', '--squash', 'feature/fix');
  shop.repository.commit('Squash');
  expect((await shop.forge()).rechecks).toMatchObject([{ result: 'fixed', finding: { id: findings[0].id } }]);
  expect((await shop.state()).open).toBe(true);
});
