import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import {
  BUGGY_LINE,
  cart,
  EMPTY_CART,
  ForgedRepository,
  ruling,
  scriptedAgent,
} from '../../../../test/support/forge.js';
import { SEVERITIES } from '../model/finding.js';
import { blockersOf } from '../model/standing.js';
import { NO_USAGE } from '../model/usage.js';
import { webLinks } from '../rfd/links.js';
import { renderReport } from '../rfd/render.js';
import { toSarif } from '../rfd/sarif.js';
import { isSensitive } from '../rfd/seal.js';
import { factorsOf, scoreOf, tierOf } from './rank.js';

const START = { 'src/index.js': 'export {};\n' };
const BUG = cart(BUGGY_LINE);
const HIGH = { ...EMPTY_CART, severity: 'high' } as const;
const MEDIUM = { ...EMPTY_CART, severity: 'medium' } as const;

function push(finding, codex, files = BUG) {
  return new ForgedRepository(START).push(files, { hammer: [finding], agents: { codex } });
}

function rating(severity: string, decision = 'CONFIRMED') {
  return scriptedAgent('codex', (items) => ({
    rulings: items.map(({ number, path, quote }) => ({
      number,
      path,
      quote,
      reason: 'Rare.',
      decision,
      severity,
    })),
  }));
}

test('a lowered finding no longer blocks, keeps its first severity, and stays sealed', async () => {
  const record = await push({ ...HIGH, class: 'security' }, rating('medium'));
  expect(record).toMatchObject({
    verdict: 'APPROVE',
    findings: [
      { severity: 'medium', score: 0.65, verification: { lowered: { from: 'high', to: 'medium' } } },
    ],
  });
  expect(isSensitive(record.findings[0])).toBe(true);
  expect(renderReport(record, webLinks(null))).toContain('lowered from high');
});

test.each([
  ['critical', 'CONFIRMED'],
  ['low', 'BLOCKED'],
])('%s with %s changes no severity', async (severity, decision) => {
  expect((await push(HIGH, rating(severity, decision))).findings).toMatchObject([{ severity: 'high' }]);
});

test('a lone medium finding is examined with the diff and the goal, within the budget', async () => {
  const codex = ruling('codex', 'CONFIRMED');
  const record = await push(MEDIUM, codex);
  expect(record.findings).toMatchObject([{ severity: 'medium', tier: 'actionable' }]);
  const [{ prompt, mayGoOn }] = codex.tasks;
  expect(prompt).toContain(`Stated goal:\n"${record.subject}`);
  expect(prompt).toMatch(/src\/cart\.js \(added\)\\n1\+ /);
  expect(mayGoOn(NO_USAGE, 1000)).toBe(true);
  expect(mayGoOn({ ...NO_USAGE, inputTokens: 3_000_000 }, 1000)).toBe(false);
});

test('a lone medium finding in code that does not ship is not', async () => {
  const codex = ruling('codex', 'CONFIRMED');
  const path = 'examples/cart.js';
  await push({ ...MEDIUM, path }, codex, { [path]: BUG['src/cart.js'] });
  expect(codex.tasks).toEqual([]);
});

test('findings that need neither pairing nor the verifier start no agent', async () => {
  const claude = ruling('claude', 'CONFIRMED');
  const record = await new ForgedRepository(START).push(BUG, {
    hammer: [MEDIUM],
    anvil: [MEDIUM],
    agents: { claude },
  });
  expect(record.findings).toHaveLength(1);
  expect(claude.tasks).toEqual([]);
});

test('a blocker that both reviewers report is rated afresh, by a verifier that is not told their rating', async () => {
  const codex = rating('medium');
  const record = await new ForgedRepository(START).push(BUG, {
    hammer: [HIGH],
    anvil: [HIGH],
    agents: { codex },
  });
  expect(record).toMatchObject({ verdict: 'APPROVE', findings: [{ severity: 'medium' }] });
  expect(codex.tasks[0].prompt).not.toContain('high');
});

test.each([
  ['rejects', rating('high', 'REJECTED')],
  ['lowers', rating('medium')],
])('an open blocker stays, and is listed, when the verifier %s its repetition', async (_, codex) => {
  const shop = new ForgedRepository(START);
  const both = { hammer: [HIGH], anvil: [HIGH] };
  const [{ id }] = (await shop.push(BUG, both)).findings;
  const record = await shop.push(cart(BUGGY_LINE, '\n'), { ...both, agents: { codex } });
  expect((await shop.state()).blockers).toMatchObject([{ id, severity: 'high' }]);
  expect(blockersOf(record)).toMatchObject([{ id, severity: 'high' }]);
  expect(toSarif(record).runs[0].results).toMatchObject([{ level: 'error' }]);
});

const facts = fc.record({
  severity: fc.constantFrom(...SEVERITIES),
  agreed: fc.boolean(),
  onCriticalPath: fc.boolean(),
  recurrence: fc.constantFrom(0, 0.5, 0.75, 1),
});

test.each([
  ['critical', true, true, 0, 0.85],
  ['high', true, true, 0, 0.77],
  ['critical', false, true, 0, 0.725],
  ['high', false, true, 0, 0.645],
  ['critical', false, false, 0, 0.585],
  ['critical', false, true, 0.5, 0.8],
  ['info', false, false, 0.75, 0.3375],
] as const)(
  '%s, agreed %s, critical path %s, recurrence %s scores %s',
  (severity, agreed, onCriticalPath, recurrence, score) => {
    expect(scoreOf(factorsOf({ severity, agreed, onCriticalPath, recurrence }))).toBe(score);
  },
);

test('a score is exact, so it reaches a threshold written with the same digits', () => {
  fc.assert(
    fc.property(facts, (given) => {
      const score = scoreOf(factorsOf(given));
      const written = Number(score.toFixed(4));
      expect(tierOf(score, { actionable: 0, create_issue: written })).toBe('issue');
      expect(tierOf(score, { actionable: written + 0.0001, create_issue: 2 })).toBe('deferred');
    }),
    { seed: 1 },
  );
});
