import { describe, expect, test } from '@jest/globals';
import {
  BUGGY_LINE,
  bulk,
  cart,
  EMPTY_CART,
  EMPTY_CART_REWORDED,
  FIXED_LINE,
  ForgedRepository,
  ruling,
} from '../../../../test/support/forge.js';

const START = { 'src/index.js': 'export {};\n' };
const BUG = cart(BUGGY_LINE);
const BOTH = { hammer: [EMPTY_CART], anvil: [EMPTY_CART_REWORDED] };

describe('a problem over its life', () => {
  async function withStandingBug() {
    const shop = new ForgedRepository(START);
    const { findings } = await shop.push(BUG, BOTH);
    return { shop, first: findings[0] };
  }

  test('keeps its id when it is found again, reworded and renamed, and is no recurrence', async () => {
    const { shop, first } = await withStandingBug();
    const moved = { 'src/cart.js': null, 'src/basket.js': cart(BUGGY_LINE, '\n'.repeat(10))['src/cart.js'] };
    const record = await shop.push(moved, { anvil: [{ ...EMPTY_CART_REWORDED, path: 'src/basket.js' }] });
    expect(record.findings).toMatchObject([{ id: first.id, line: 12, factors: { recurrence: 0 } }]);
    expect(record).toMatchObject({ verdict: 'NEEDS REVISION', standing: [] });
  });

  test('stands through a review that omits it, without deciding the verdict on other code', async () => {
    const { shop, first } = await withStandingBug();
    expect(await shop.push(bulk('other'))).toMatchObject({
      verdict: 'APPROVE',
      rechecks: [],
      standing: [{ id: first.id }],
    });
  });

  test('stays a blocker when a later review calls it minor', async () => {
    const { shop, first } = await withStandingBug();
    await shop.push(cart(BUGGY_LINE, '\n'), { anvil: [{ ...EMPTY_CART, severity: 'low' }] });
    expect((await shop.state()).blockers).toMatchObject([{ id: first.id, severity: 'high' }]);
  });

  test('is fixed with evidence, and comes back as a regression', async () => {
    const { shop, first } = await withStandingBug();
    const fixed = await shop.push(cart(FIXED_LINE), {
      agents: { claude: ruling('claude', 'fixed', FIXED_LINE) },
    });
    expect(fixed).toMatchObject({
      verdict: 'APPROVE',
      standing: [],
      rechecks: [{ result: 'fixed', evidence: { line: 2 } }],
    });
    const back = await shop.push(BUG, { anvil: [EMPTY_CART] });
    expect(back.findings).toMatchObject([{ id: first.id, regression: true, factors: { recurrence: 0.5 } }]);
  });

  test.each([
    ['keeps', cart(FIXED_LINE, '// Amended.\n'), 0],
    ['drops', cart(BUGGY_LINE, '// Amended.\n'), 1],
  ])('is judged again when an amend %s its fix', async (_, files, blockers) => {
    const { shop } = await withStandingBug();
    const agents = { claude: ruling('claude', 'fixed', FIXED_LINE) };
    await shop.push(cart(FIXED_LINE), { agents });
    shop.repository.git('reset', '--quiet', '--hard', 'HEAD^');
    expect((await shop.push(files, { agents })).standing).toHaveLength(blockers);
    expect((await shop.state()).blockers).toHaveLength(blockers);
  });

  test('is not fixed on the word of an agent whose quote is invented, while the old code is there', async () => {
    const { shop } = await withStandingBug();
    const record = await shop.push(cart(BUGGY_LINE, '// fixed\n'), {
      agents: { claude: ruling('claude', 'fixed', 'guard(items);') },
    });
    expect(record).toMatchObject({ verdict: 'NEEDS REVISION', rechecks: [{ result: 'unchecked' }] });
  });

  test.each([
    ['blocker', { anvil: [EMPTY_CART] }, {}],
    [
      'actionable finding',
      { anvil: [{ ...EMPTY_CART, severity: 'medium' }] },
      { thresholds: { actionable: 0.3 } },
    ],
  ] as const)(
    'as an unfixed %s whose quote is gone, is asked about only when its file changes',
    async (_, run, config) => {
      const shop = new ForgedRepository(START, config);
      await shop.push(BUG, run);
      const claude = ruling('claude', 'not-fixed', 'invented();');
      const agents = { claude };
      await shop.push(cart('return items.reduce((a, b) => a + b.price);'), { agents });
      expect(await shop.push(bulk('other'), { agents })).toMatchObject({ verdict: 'APPROVE', rechecks: [] });
      expect(claude.tasks).toHaveLength(1);
      expect((await shop.push(cart(FIXED_LINE), { agents })).rechecks).toHaveLength(1);
    },
  );

  test('is fixed with no agent when a skipped push deletes its code', async () => {
    const { shop } = await withStandingBug();
    const claude = ruling('claude', 'not-fixed');
    const record = await shop.push(
      { 'src/cart.js': null },
      { agents: { claude }, unavailable: { hammer: 'A token.', anvil: 'A token.' } },
    );
    expect(record).toMatchObject({ status: 'skipped', verdict: null, rechecks: [{ result: 'fixed' }] });
    expect(claude.tasks).toEqual([]);
  });

  test('is checked by a later push when the fix was synthesised before the bug', async () => {
    const shop = new ForgedRepository(START);
    const bug = shop.repository.commit('Bug', BUG);
    await shop.push(cart(FIXED_LINE));
    await shop.forge({ ...BOTH, head: bug });
    const record = await shop.push(bulk('other'), {
      agents: { claude: ruling('claude', 'fixed', FIXED_LINE) },
    });
    expect(record).toMatchObject({ standing: [], rechecks: [{ result: 'fixed' }] });
  });

  const INSIDE_BASKET = { anvil: [{ ...EMPTY_CART_REWORDED, path: 'src/basket.js' }] };
  const inBasket = (line: string, before = '') => ({ 'src/basket.js': cart(line, before)['src/cart.js'] });
  const rejection = (finding) =>
    ({ finding, decision: 'rejected', reason: 'No.', at: new Date().toISOString() }) as const;

  test.each([
    ['renamed its file', { 'src/cart.js': null, ...inBasket(BUGGY_LINE) }],
    ['moved its code', { ...cart('return 0;'), 'src/basket.js': BUGGY_LINE }],
  ])('stays dismissed after an earlier push %s', async (_, move) => {
    const { shop, first } = await withStandingBug();
    shop.decisions.push(rejection(first));
    shop.repository.commit('Move', move);
    const record = await shop.push(inBasket(BUGGY_LINE, '\n'), INSIDE_BASKET);
    expect(record).toMatchObject({ verdict: 'APPROVE', findings: [{ id: first.id, dismissed: 'No.' }] });
  });

  test('is a regression in a file that was renamed after the fix', async () => {
    const { shop, first } = await withStandingBug();
    await shop.push(cart(FIXED_LINE), { agents: { claude: ruling('claude', 'fixed', FIXED_LINE) } });
    shop.repository.commit('Rename', { 'src/cart.js': null, 'src/bag.js': cart(FIXED_LINE)['src/cart.js'] });
    shop.repository.commit('Rename again', { 'src/bag.js': null, ...inBasket(FIXED_LINE) });
    const record = await shop.push(inBasket(BUGGY_LINE), INSIDE_BASKET);
    expect(record.findings).toMatchObject([{ id: first.id, regression: true }]);
  });

  test('lends neither its id nor its dismissal to a look-alike far down the file', async () => {
    const { shop, first } = await withStandingBug();
    shop.decisions.push(rejection(first));
    const quote = 'export const tax = (items) => items.reduce((sum, item) => sum + item.tax);';
    const record = await shop.push(
      { 'src/cart.js': `${BUG['src/cart.js']}${quote}\n` },
      { anvil: [{ ...EMPTY_CART, quote }] },
    );
    expect(record).toMatchObject({
      verdict: 'NEEDS REVISION',
      findings: [{ distinctFrom: [first.id] }],
    });
  });

  test('stands when a person rejects a look-alike that was reported beside it', async () => {
    const shop = new ForgedRepository(START);
    const { findings } = await shop.push(BUG, {
      anvil: [EMPTY_CART, { ...EMPTY_CART, quote: 'rate9 = 9;' }],
    });
    shop.decisions.push(rejection(findings[0]));
    expect((await shop.state()).blockers).toMatchObject([{ id: findings[1].id }]);
  });

  test('keeps its id though a look-alike is listed first', async () => {
    const { shop, first } = await withStandingBug();
    const record = await shop.push(cart(BUGGY_LINE, '\n'), { anvil: [EMPTY_CART_REWORDED, EMPTY_CART] });
    expect(record.findings.find(({ id }) => id === first.id)?.title).toBe(first.title);
  });

  test('still decides the verdict when more are in doubt than an agent is asked about', async () => {
    const shop = new ForgedRepository(START);
    const many = Array.from({ length: 37 }, (_, at) => ({
      title: `Rate ${at}`,
      path: 'src/cart.js',
      quote: `rate${at} = ${at};`,
    }));
    await shop.push(BUG, { anvil: many });
    const record = await shop.push(cart(FIXED_LINE), { agents: { claude: ruling('claude', 'fixed') } });
    expect(record).toMatchObject({ verdict: 'NEEDS REVISION', standing: [{}] });
  });

  test('neither blocks nor is verified again once a person has dismissed it', async () => {
    const { shop, first } = await withStandingBug();
    shop.decisions.push({
      finding: first,
      decision: 'rejected',
      reason: 'Carts are never empty.',
      at: new Date().toISOString(),
    });
    const codex = ruling('codex', 'CONFIRMED');
    const record = await shop.push(cart(BUGGY_LINE, '\n'), {
      anvil: [EMPTY_CART_REWORDED],
      agents: { codex },
    });
    expect(record).toMatchObject({
      verdict: 'APPROVE',
      findings: [{ dismissed: 'Carts are never empty.', tier: 'deferred' }],
    });
    expect(codex.tasks).toEqual([]);
  });
});
