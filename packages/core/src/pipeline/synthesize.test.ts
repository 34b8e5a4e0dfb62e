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
  scriptedAgent,
} from '../../../../test/support/forge.js';
import { aRankedFinding } from '../../../../test/support/records.js';
import { webLinks } from '../rfd/links.js';
import { renderReport } from '../rfd/render.js';

const START = { 'src/index.js': 'export {};\n' };
const BUG = cart(BUGGY_LINE);
const CRITICAL = { ...EMPTY_CART, severity: 'critical' } as const;
const BOTH = { hammer: [EMPTY_CART], anvil: [EMPTY_CART_REWORDED] };

describe('scores', () => {
  test('a critical finding of both reviewers on a critical path reaches the issue tier', async () => {
    const shop = new ForgedRepository(START, { critical_paths: { Shop: ['src/', 'gone/'] } });
    const record = await shop.push(BUG, { hammer: [CRITICAL], anvil: [EMPTY_CART_REWORDED] });
    expect(record.findings).toMatchObject([{ severity: 'critical', score: 0.85, tier: 'issue', line: 2 }]);
    expect(record.findings[0].sources).toEqual([
      { reviewer: 'hammer', number: 1 },
      { reviewer: 'anvil', number: 1 },
    ]);
    expect(record.notes).toContain('The critical path "gone/" matches no file.');
  });

  test('a lone critical finding off the critical path blocks, and is not shown as deferred', async () => {
    const shop = new ForgedRepository(START, { critical_paths: { shop: ['src/index.js'] } });
    const record = await shop.push(BUG, { hammer: [CRITICAL] });
    expect(record.findings).toMatchObject([
      { score: 0.585, tier: 'deferred', verification: { decision: 'BLOCKED' } },
    ]);
    expect(renderReport(record, webLinks(null))).toMatch(/## Deferred Findings.*\n\nNone\./);
    expect(record.verdict).toBe('NEEDS REVISION');
  });

  test('with no config an agreed critical reaches an issue and rejects, and an agreed medium is actionable', async () => {
    const agreed = (finding) =>
      new ForgedRepository(START).push(BUG, { hammer: [finding], anvil: [finding] });
    expect(await agreed({ ...CRITICAL, class: 'data-loss' })).toMatchObject({
      verdict: 'REJECT',
      findings: [{ score: 0.85, tier: 'issue' }],
    });
    expect((await agreed({ ...EMPTY_CART, severity: 'medium' })).findings).toMatchObject([
      { score: 0.65, tier: 'actionable' },
    ]);
  });

  test('the code that ships stands in when no critical path matches', async () => {
    const shop = new ForgedRepository(START, { critical_paths: { shop: ['gone/'] } });
    const finding = { ...EMPTY_CART, path: 'src/auth/login.js' };
    const record = await shop.push({ [finding.path]: BUG['src/cart.js'] }, { anvil: [finding] });
    expect(record.findings[0].factors.criticalPath).toBe(1);
  });
});

describe('status', () => {
  test.each([
    [[], [], 'complete', 'APPROVE'],
    [[], null, 'incomplete', null],
    ['incomplete', [], 'incomplete', null],
    ['failed', null, 'failed', null],
  ] as const)('hammer %j and anvil %j make it %s', async (hammer, anvil, status, verdict) => {
    const record = await new ForgedRepository(START).push(BUG, { hammer, anvil });
    expect(record).toMatchObject({ status, verdict, unseen: status === 'failed' ? ['src/cart.js'] : [] });
  });

  test('no agent is started when there is nothing to match or verify', async () => {
    const claude = ruling('claude', 'CONFIRMED');
    await new ForgedRepository(START).push(BUG, { agents: { claude } });
    expect(claude.tasks).toEqual([]);
  });

  test('the matcher and a plain summary stand in when the call to Claude Code fails', async () => {
    const record = await new ForgedRepository(START).push(BUG, {
      hammer: [EMPTY_CART],
      anvil: [
        {
          ...EMPTY_CART,
          title: 'The total is wrong',
          failure: 'The first item is taken as the initial value.',
        },
      ],
      agents: { claude: scriptedAgent('claude', () => undefined) },
    });
    expect(record.findings).toHaveLength(2);
    expect(record.notes.join()).toMatch(/call to Claude Code failed, so the text matcher/);
  });
});

describe('the verifier', () => {
  test("is the other vendor, never hears the finder's reasoning, and its confirmation is agreement", async () => {
    const codex = ruling('codex', 'CONFIRMED');
    const finding = { ...CRITICAL, class: 'data-loss' } as const;
    const record = await new ForgedRepository(START).push(BUG, {
      hammer: [finding],
      agents: { claude: ruling('claude', 'REJECTED'), codex },
    });
    expect(record.findings).toMatchObject([
      { score: 0.85, verification: { by: 'anvil', evidence: { line: 2 } } },
    ]);
    expect(record.verdict).toBe('REJECT');
    expect(codex.tasks[0].prompt).not.toContain('TypeError');
  });

  test('is a fresh run of the same vendor when the other was skipped, which is no agreement', async () => {
    const agents = { claude: ruling('claude', 'CONFIRMED'), codex: ruling('codex', 'REJECTED') };
    const record = await new ForgedRepository(START).push(BUG, {
      hammer: [CRITICAL],
      agents,
      unavailable: { anvil: 'A token.' },
    });
    expect(record.findings).toMatchObject([
      { score: 0.725, verification: { decision: 'CONFIRMED', by: 'hammer' } },
    ]);
  });

  test.each([
    ['a rejection defers the finding', ruling('claude', 'REJECTED'), 'REJECTED', 'APPROVE'],
    [
      'a confirmation with an invented quote is none',
      ruling('claude', 'CONFIRMED', 'launch(missiles);'),
      'BLOCKED',
      'NEEDS REVISION',
    ],
    [
      'a crash leaves the finding standing',
      scriptedAgent('claude', () => undefined),
      'BLOCKED',
      'NEEDS REVISION',
    ],
    [
      'a missing answer leaves the finding standing',
      scriptedAgent('claude', () => ({ rulings: [] })),
      'BLOCKED',
      'NEEDS REVISION',
    ],
  ])('%s', async (_, claude, decision, verdict) => {
    const record = await new ForgedRepository(START).push(BUG, { anvil: [CRITICAL], agents: { claude } });
    expect(record).toMatchObject({ verdict, findings: [{ verification: { decision } }] });
  });

  test('sees a mild finding only when its class is noisy', async () => {
    const run = {
      anvil: [{ ...EMPTY_CART, severity: 'low' } as const],
      agents: { codex: ruling('codex', 'REJECTED') },
    };
    const quiet = await new ForgedRepository(START).push(BUG, run);
    const shop = new ForgedRepository(START);
    for (const id of 'abc')
      shop.decisions.push({
        finding: aRankedFinding({ id, class: 'correctness' }),
        decision: 'rejected',
        reason: '',
        at: new Date().toISOString(),
      });
    const noisy = await shop.push(BUG, run);
    expect([quiet, noisy].map(({ findings }) => findings[0].verification?.decision)).toEqual([
      undefined,
      'REJECTED',
    ]);
  });
});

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
