// A fix counts where its code is, however git has moved that code. No reviewer reports a problem a second time here.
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
import { GUARD, guarded, OTHER_GUARD, openShop, outage, UNQUOTED } from '../support/shop.js';

test('not on main while its revert of the bug is unmerged', async () => {
  const { shop, git, run, push, pushBug, blockers } = await openShop();
  await shop.push(bulk('more'), { hammer: 'failed' });
  await pushBug();
  git('switch', '--quiet', '--create', 'side');
  await run('revert', '--no-edit', 'HEAD');
  git('switch', '--quiet', 'main');
  expect(await blockers()).toBe(1);
  await push(bulk('next'));
  expect(await blockers()).toBe(1);
});

test('not where the branch only dropped the bug, which has landed by another', async () => {
  const { git, push, pushBug, squash, blockers } = await openShop();
  git('switch', '--quiet', '--create', 'side');
  await pushBug();
  git('branch', 'second');
  git('reset', '--hard', 'main');
  await push(bulk('rest'));
  await squash('second');
  await squash('side');
  expect(await blockers()).toBe(1);
});

test('not where a branch had merged it before main took it back', async () => {
  const { git, run, push, pushBug, blockers } = await openShop();
  await pushBug();
  git('switch', '--quiet', '--create', 'side');
  const { range } = await push(bulk('work'));
  git('switch', '--quiet', 'main');
  await push(cart(FIXED_LINE));
  git('switch', '--quiet', 'side');
  git('merge', '--no-edit', 'main');
  await push(bulk('more'), range.head);
  git('switch', '--quiet', 'main');
  await pushBug();
  await run('merge', '--no-edit', 'side');
  expect(await blockers()).toBe(1);
});

test("a branch that takes back main's fix is blocked, and so is main once that lands", async () => {
  const { git, push, pushBug, squash, blockers } = await openShop();
  await pushBug();
  await push(cart(FIXED_LINE));
  git('switch', '--quiet', '--create', 'side');
  expect((await push({ ...cart(BUGGY_LINE), ...bulk('rest') })).verdict).toBe('NEEDS REVISION');
  expect(await blockers()).toBe(1);
  await squash('side');
  expect(await blockers()).toBe(1);
  await push(cart(FIXED_LINE, '// Again.\n'));
  expect(await blockers()).toBe(0);
});

test("a branch that takes back its own fix of main's problem is not blocked, and main stays so", async () => {
  const { git, push, pushBug, squash, blockers } = await openShop();
  await pushBug();
  git('switch', '--quiet', '--create', 'side');
  await push(cart(FIXED_LINE));
  await push({ ...cart(BUGGY_LINE), ...bulk('rest') });
  expect(await blockers()).toBe(0);
  await squash('side');
  expect(await blockers()).toBe(1);
});

test('not where the branch has force-pushed it away before its squash', async () => {
  const { shop, git, push, pushBug, squash, blockers } = await openShop();
  await pushBug(UNQUOTED);
  git('switch', '--quiet', '--create', 'side');
  await push(cart(FIXED_LINE));
  git('reset', '--quiet', '--hard', 'main');
  await shop.push(bulk('more'), { anvil: 'failed' });
  git('switch', '--quiet', 'main');
  await push(bulk('other'));
  await squash('side');
  expect(await blockers()).toBe(1);
});

test('a revert on main blocks there even in an outage, and not on a branch that merges it', async () => {
  const { shop, git, run, push, pushBug, blockers } = await openShop();
  await pushBug();
  git('switch', '--quiet', '--create', 'side');
  await push(bulk('work'));
  git('switch', '--quiet', 'main');
  await push(cart(FIXED_LINE));
  git('revert', '--no-edit', 'HEAD');
  const revert = shop.repository.head();
  git('switch', '--quiet', 'side');
  await run('merge', '--no-edit', 'main');
  expect(await blockers()).toBe(0);
  git('switch', '--quiet', 'main');
  await shop.forge({ ...outage(), head: revert });
  expect(await blockers()).toBe(1);
});

test('a revert that was accepted on its branch stays accepted after the squash', async () => {
  const { shop, git, push, pushBug, squash, blockers } = await openShop();
  await pushBug();
  await push(cart(FIXED_LINE));
  git('switch', '--quiet', '--create', 'side');
  await push({ ...cart(BUGGY_LINE), ...bulk('rest') });
  await shop.accept('It is meant.');
  git('switch', '--quiet', 'main');
  await push(bulk('other'));
  await squash('side');
  expect([(await shop.state()).findings.length, await blockers()]).toEqual([1, 0]);
});

test.each(['forced', 'owed'])(
  'a guard arrives by squash from under a wider review that was %s',
  async (why) => {
    const { shop, git, push, pushBug, squash, blockers, claude } = await openShop();
    const agents = { claude };
    await pushBug();
    git('switch', '--quiet', '--create', 'side');
    await shop.push(
      { ...guarded(), ...bulk('work') },
      { agents, ...(why === 'owed' && { anvil: 'failed' }) },
    );
    await shop.push(bulk('more'), { agents, base: 'main', force: why === 'forced' });
    git('switch', '--quiet', 'main');
    await push(bulk('other'));
    await squash('side');
    expect(await blockers()).toBe(0);
    await push(bulk('later'));
    expect(await blockers()).toBe(0);
  },
);

test('a revert arrives by squash from under a wider review', async () => {
  const { shop, git, push, pushBug, squash, blockers, claude } = await openShop();
  await pushBug();
  await push(cart(FIXED_LINE));
  git('switch', '--quiet', '--create', 'side');
  await push({ ...cart(BUGGY_LINE), ...bulk('rest') });
  await shop.push(bulk('more'), { agents: { claude }, base: 'main', force: true });
  git('switch', '--quiet', 'main');
  await push(bulk('other'));
  await squash('side');
  expect(await blockers()).toBe(1);
});

test('a revert blocks, although a reviewer now rates the problem lower', async () => {
  const { shop, push, pushBug, blockers, claude } = await openShop();
  await pushBug();
  await push(cart(FIXED_LINE));
  const hammer = [{ ...EMPTY_CART, severity: 'medium' as const }];
  await shop.push({ ...cart(BUGGY_LINE), ...bulk('rest') }, { hammer, agents: { claude } });
  expect(await blockers()).toBe(1);
});

test('a guard that reviewers found to be too late still blocks after a squash in an outage', async () => {
  const { shop, git, push, pushBug, blockers } = await openShop();
  await pushBug();
  await push(guarded());
  git('switch', '--quiet', '--create', 'side');
  const tooLate = { ...cart(`${BUGGY_LINE}\n  ${GUARD}`), ...bulk('rest') };
  await shop.push(tooLate, { hammer: [EMPTY_CART], anvil: [EMPTY_CART] });
  git('switch', '--quiet', 'main');
  await push(bulk('other'));
  git('merge', '--squash', 'side');
  git('commit', '--message', 'Squash');
  await shop.forge(outage());
  expect(await blockers()).toBe(1);
  await shop.push(bulk('later'), { agents: { claude: ruling('claude', 'not-fixed') } });
  expect(await blockers()).toBe(1);
});

test('a guard that is commented out is asked about', async () => {
  const { push, pushBug } = await openShop();
  await pushBug();
  await push(guarded());
  expect((await push(guarded(`// ${GUARD}`))).rechecks).toHaveLength(1);
});

test('a guard that goes in an outage is asked about when its file next changes', async () => {
  const { shop, git, push, pushBug, blockers } = await openShop();
  await pushBug();
  await push(guarded());
  git('revert', '--no-edit', 'HEAD');
  await shop.forge(outage());
  await push(cart(BUGGY_LINE, '// Totals.\n'));
  expect(await blockers()).toBe(1);
});

test.each([EMPTY_CART, UNQUOTED])(
  'a guard outlives an amend of the commit after it, case %#',
  async (finding) => {
    const { shop, git, push, pushBug, blockers } = await openShop();
    git('switch', '--quiet', '--create', 'side');
    const { range } = await pushBug(finding);
    shop.repository.commit('Guard', guarded());
    await push(bulk('more'), range.head);
    git('reset', '--quiet', '--soft', 'HEAD^');
    await push(bulk('amended'));
    expect(await blockers()).toBe(0);
  },
);

test('not where it is dropped after a rebase', async () => {
  const { shop, git, push, pushBug, blockers, claude } = await openShop();
  git('switch', '--quiet', '--create', 'side');
  await pushBug();
  await push(guarded());
  git('switch', '--quiet', 'main');
  await push(bulk('other'));
  git('rebase', '--quiet', 'main', 'side');
  await shop.forge({ base: 'main', agents: { claude } });
  git('reset', '--quiet', '--hard', 'HEAD^');
  await push(bulk('rest'));
  expect(await blockers()).toBe(1);
});

test("a branch that merges main's fix and then takes it back is blocked", async () => {
  const { git, run, push, pushBug, blockers } = await openShop();
  await pushBug();
  git('switch', '--quiet', '--create', 'side');
  await push(cart(FIXED_LINE));
  git('switch', '--quiet', 'main');
  await push({ ...cart(FIXED_LINE), ...bulk('other') });
  git('switch', '--quiet', 'side');
  await run('merge', '--no-edit', 'main');
  await push({ ...cart(BUGGY_LINE), ...bulk('rest') });
  expect(await blockers()).toBe(1);
});

test("a branch's revert of its own fix blocks, once it is rebased on a main that has picked the fix", async () => {
  const { shop, git, run, push, pushBug, blockers, claude } = await openShop();
  await pushBug();
  git('switch', '--quiet', '--create', 'side');
  await push(guarded());
  await push({ ...cart(BUGGY_LINE), ...bulk('rest') });
  git('switch', '--quiet', 'main');
  await run('cherry-pick', '-x', 'side^');
  git('rebase', '--quiet', 'main', 'side');
  await shop.forge({ base: 'main', agents: { claude } });
  expect(await blockers()).toBe(1);
});

test("main's guard counts on a branch that merges it, although the branch reported the problem later", async () => {
  const { shop, git, run, push, pushBug, claude } = await openShop();
  await pushBug();
  git('branch', 'side');
  await push(guarded());
  git('switch', '--quiet', 'side');
  await shop.push(bulk('work'), { hammer: [EMPTY_CART], anvil: [EMPTY_CART], agents: { claude } });
  await run('merge', '--no-edit', 'main');
  expect((await shop.state()).findings).toEqual([]);
});

test('a guard that a force push puts back counts again', async () => {
  const { git, push, pushBug, blockers } = await openShop();
  await pushBug();
  await push(guarded());
  git('switch', '--quiet', '--create', 'side');
  await pushBug();
  git('reset', '--quiet', '--hard', 'main');
  await push(bulk('rest'));
  expect(await blockers()).toBe(0);
});

test('a guard that is rewritten is asked about once, and again when it goes', async () => {
  const { push, pushBug, claude, blockers } = await openShop();
  await pushBug();
  await push(guarded());
  await push(guarded(OTHER_GUARD));
  const asked = claude.tasks.length;
  await push(guarded(OTHER_GUARD, '// Totals.\n'));
  expect([claude.tasks.length, await blockers()]).toEqual([asked, 0]);
  await push(cart(BUGGY_LINE));
  expect(await blockers()).toBe(1);
});

test('a guard that is rewritten in an outage stays a fix', async () => {
  const { shop, push, pushBug, blockers } = await openShop();
  await pushBug();
  await push(guarded());
  await shop.push(guarded(OTHER_GUARD), outage());
  expect(await blockers()).toBe(0);
});

test.each(['merge', 'squash'])(
  "a %s brings the fix of a rule's finding, unless main has it again by then",
  async (way) => {
    const marker = { rule: 'conflict-marker', title: 'A merge conflict is committed unresolved' };
    const found = (path) => ({ ...marker, path, quote: '>>>>>>> theirs' });
    const marked = (path) => ({ [path]: 'export {};\n>>>>>>> theirs\n' });
    const clean = (path) => ({ [path]: 'export {};\n' });
    const { shop, git, run, push, squash } = await openShop();
    await shop.push({ ...marked('a.js'), ...marked('b.js') }, { checks: [found('a.js'), found('b.js')] });
    git('switch', '--quiet', '--create', 'side');
    await push({ ...clean('a.js'), ...bulk('work') });
    git('switch', '--quiet', 'main');
    await push(clean('a.js'));
    git('switch', '--quiet', 'side');
    await run('merge', '--no-edit', 'main');
    await push(clean('b.js'));
    git('switch', '--quiet', 'main');
    await shop.push(marked('a.js'), { checks: [found('a.js')] });
    await (way === 'merge' ? run('merge', '--no-edit', 'side') : squash('side'));
    expect((await shop.state()).blockers.map(({ path }) => path)).toEqual(['a.js']);
  },
);

test('a revert arrives commit by commit from under a wider review', async () => {
  const { shop, git, push, pushBug, blockers, claude } = await openShop();
  const agents = { claude };
  await pushBug();
  await push(cart(FIXED_LINE));
  git('switch', '--quiet', '--create', 'side');
  const first = await push(bulk('first'));
  await shop.push({ ...cart(BUGGY_LINE), ...bulk('work') }, { agents, anvil: 'failed' });
  await push(bulk('more'), first.range.head);
  git('switch', '--quiet', 'main');
  const { range } = await push(bulk('other'));
  git('cherry-pick', 'main..side');
  await shop.forge({ base: range.head, agents });
  expect(await blockers()).toBe(1);
});

test('a guard that is taken back is asked about, although another function has the same', async () => {
  const other = `export function first(items) {\n  ${GUARD}\n  return items[0];\n}\n${'\n'.repeat(40)}`;
  const { shop, run, push, blockers, claude } = await openShop();
  await shop.push(cart(BUGGY_LINE, other), { hammer: [EMPTY_CART], anvil: [EMPTY_CART], agents: { claude } });
  await push(guarded(GUARD, other));
  expect(await blockers()).toBe(0);
  await run('revert', '--no-edit', 'HEAD');
  expect(await blockers()).toBe(1);
});

test('a guard that comes in an outage counts from the next push', async () => {
  const { shop, push, pushBug, blockers } = await openShop();
  await pushBug();
  await shop.push(guarded(), outage());
  expect(await blockers()).toBe(1);
  await push(bulk('next'));
  expect(await blockers()).toBe(0);
});

test('a guard that a force push puts back in an outage counts from the next push', async () => {
  const { shop, git, push, pushBug, blockers } = await openShop(guarded());
  git('switch', '--quiet', '--create', 'side');
  await push(bulk('work'));
  await pushBug();
  git('reset', '--quiet', '--hard', 'HEAD^');
  await shop.push(bulk('rest'), { ...outage(), base: 'main' });
  await push(bulk('next'));
  expect(await blockers()).toBe(0);
});

test("main's guard outlives the squash of a branch that raced to report the problem in other words", async () => {
  const { shop, git, push, squash, blockers, claude } = await openShop();
  const reporting = (finding) => ({ hammer: [finding], anvil: [finding], agents: { claude } });
  shop.repository.commit('Bug', cart(BUGGY_LINE));
  git('switch', '--quiet', '--create', 'side');
  await shop.push(bulk('work'), reporting(EMPTY_CART_REWORDED));
  git('switch', '--quiet', 'main');
  await shop.forge(reporting(EMPTY_CART));
  await push(guarded());
  await squash('side');
  expect(await blockers()).toBe(0);
});

test('not where another branch took back what a later commit of the merge brings', async () => {
  const { shop, git, run, push, blockers, claude } = await openShop();
  const reporting = { hammer: [UNQUOTED], anvil: [UNQUOTED], agents: { claude }, base: 'main' };
  git('switch', '--quiet', '--create', 'side');
  shop.repository.commit('Work', bulk('work'));
  await shop.push(cart(BUGGY_LINE), reporting);
  git('switch', '--quiet', '--create', 'second');
  await run('revert', '--no-edit', 'HEAD');
  git('switch', '--quiet', 'main');
  await push(bulk('other'));
  await run('merge', '--no-edit', 'side');
  expect(await blockers()).toBe(1);
});

test.each([
  [cart(FIXED_LINE), BUGGY_LINE, 1],
  [bulk('work'), BUGGY_LINE.replaceAll('sum', 'total'), 0],
])(
  "a branch answers for main's problem only if main had fixed it, case %#",
  async (onMain, written, expected) => {
    const { shop, git, push, pushBug, blockers, claude } = await openShop();
    await pushBug();
    // Forge has not come to this commit.
    shop.repository.commit('Work', onMain);
    git('switch', '--quiet', '--create', 'side');
    const hammer = [{ ...EMPTY_CART, quote: written }];
    await shop.push({ ...cart(written), ...bulk('rest') }, { hammer, anvil: hammer, agents: { claude } });
    expect(await blockers()).toBe(expected);
    await push(bulk('later'));
    expect(await blockers()).toBe(expected);
  },
);

test("a branch answers for what it brings back, although main's report of it comes later", async () => {
  const { shop, git, pushBug, blockers, claude } = await openShop();
  shop.repository.commit('Bug', cart(BUGGY_LINE));
  const head = shop.repository.head();
  shop.repository.commit('Fix', cart(FIXED_LINE));
  git('switch', '--quiet', '--create', 'side');
  await pushBug();
  git('switch', '--quiet', 'main');
  await shop.forge({ head, hammer: [EMPTY_CART], anvil: [EMPTY_CART], agents: { claude } });
  git('switch', '--quiet', 'side');
  expect(await blockers()).toBe(1);
});
