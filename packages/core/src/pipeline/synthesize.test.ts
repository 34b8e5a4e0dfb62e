import { describe, expect, test } from '@jest/globals';
import {
  BUGGY_LINE,
  cart,
  EMPTY_CART,
  EMPTY_CART_REWORDED,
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
