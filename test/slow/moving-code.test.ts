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

/** A shop whose agent calls the cart fixed wherever the faulty line is not there. */
async function openShop(files: Files = {}) {
  const shop = new ForgedRepository({ 'src/index.js': 'export {};\n', ...files });
  await shop.push(bulk('start'));
  const claude = scriptedAgent('claude', (items) => ({
    pairs: [],
    summary: 'A summary.',
    rulings: items.map(({ number, path, quote, code = '', change }) => ({
      number,
      path,
      reason: 'It was read.',
      quote: `${code}`.includes(FIXED_LINE) ? FIXED_LINE : quote,
      decision: change === undefined ? 'CONFIRMED' : `${code}`.includes(BUGGY_LINE) ? 'not-fixed' : 'fixed',
    })),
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

  test('a pick of an amended commit brings it', async () => {
    const { git, run, push, pushBug, blockers } = await openShop();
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

  test('a guard that is rewritten is asked about once, and stays a fix unless an agent denies it', async () => {
    const { shop, push, pushBug, claude, blockers } = await openShop();
    const guard = 'if (items.length === 0) return 0;';
    await pushBug();
    await shop.push(cart(`${guard}\n  ${BUGGY_LINE}`), {
      agents: { claude: ruling('claude', 'fixed', guard) },
    });
    const failing = scriptedAgent('claude', () => undefined);
    const rewritten = cart(`if (!items.at(0)) return 0;\n  ${BUGGY_LINE}`);
    expect((await shop.push(rewritten, { agents: { claude: failing } })).rechecks).toEqual([]);
    expect(failing.tasks.length).toBeGreaterThan(0);

    const asked = claude.tasks.length;
    await push(cart(`if (!items.at(0)) return 0;\n  ${BUGGY_LINE}`, '// Totals.\n'));
    expect(claude.tasks).toHaveLength(asked);
    expect(await blockers()).toBe(0);
  });
});
