// A problem follows its code through picks, squashes, merges and reverts. No reviewer reports it a second time here.
import { describe, expect, test } from '@jest/globals';
import {
  BUGGY_LINE,
  bulk,
  cart,
  EMPTY_CART,
  FIXED_LINE,
  ForgedRepository,
  type Reported,
  ruling,
  scriptedAgent,
} from '../support/forge.js';
import type { Files } from '../support/repository.js';

const UNQUOTED = { ...EMPTY_CART, quote: '' };
const GUARD = 'if (items.length === 0) return 0;';
const OTHER_GUARD = 'if (!items.at(0)) return 0;';
const guarded = (guard = GUARD, before = '') => cart(`${guard}\n  ${BUGGY_LINE}`, before);
const outage = () => ({ agents: { claude: scriptedAgent('claude', () => undefined) } });

/** A shop whose agent calls the cart fixed wherever the faulty line is guarded, or is not there. */
async function openShop(files: Files = {}) {
  const shop = new ForgedRepository({ 'src/index.js': 'export {};\n', ...files });
  await shop.push(bulk('start'));
  const claude = scriptedAgent('claude', (items) => ({
    pairs: [],
    summary: 'A summary.',
    rulings: items.map(({ number, path, quote, code = '', change }) => {
      const fix = [FIXED_LINE, GUARD, OTHER_GUARD].find((line) => `${code}`.includes(line));
      const recheck = fix === undefined && `${code}`.includes(BUGGY_LINE) ? 'not-fixed' : 'fixed';
      const decision = change === undefined ? 'CONFIRMED' : recheck;
      return { number, path, decision, quote: fix ?? quote, reason: 'It was read.' };
    }),
  }));
  const agents = { claude };
  const git = (...args: string[]) => shop.repository.git(...args);
  const run = (...args: string[]) => {
    git(...args);
    return shop.forge({ agents });
  };
  return {
    shop,
    git,
    run,
    claude,
    push: (changed: Files, base?: string) => shop.push(changed, { agents, base }),
    pushBug: (finding: Reported = EMPTY_CART) =>
      shop.push(cart(BUGGY_LINE), { hammer: [finding], anvil: [finding], agents }),
    squash(branch: string) {
      git('switch', '--quiet', 'main');
      git('merge', '--squash', branch);
      return run('commit', '--message', 'Squash');
    },
    blockers: async () => (await shop.state()).blockers.length,
  };
}

describe('a problem goes where its code goes', () => {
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
});

describe('a fix counts where its code is', () => {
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
    await push(bulk('later'));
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
});
