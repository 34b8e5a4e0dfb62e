import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { aRankedFinding } from '../../../../test/support/records.js';
import { temporaryFolder } from '../../../../test/support/repository.js';
import type { Decision } from './decisions.js';
import { parseOutcomes } from './outcomes.js';
import { decisionFile, recordFixes } from './record-outcomes.js';

const REJECTION: Decision = {
  finding: aRankedFinding(),
  decision: 'rejected',
  reason: 'The provider rounds alike.',
  at: '2026-03-02T10:00:00.000Z',
};

const read = (text: string, key?: string) => parseOutcomes([{ name: 'review-outcomes.jsonl', text }], key);
const written = (decisions: Decision[], key?: string) =>
  decisions.map((decision) => decisionFile(decision, 'full-mode', key).text).join('');

test("a decision reads back, inside ForgeFlow's record", () => {
  const text = written([REJECTION]);
  expect(read(text)).toEqual({
    decisions: [REJECTION],
    rejectedIds: [REJECTION.finding.id],
    fixes: [],
    spent: [],
    tallies: [],
    problems: [],
  });
  expect(JSON.parse(text)).toMatchObject({
    review: { mode: 'full-mode', agents_used: ['anvil'], verifier_decisions: [] },
    outcome: { findings_total: 1, findings_confirmed: 0, findings_rejected: 1 },
  });
});

test('the latest decision wins, wherever its row stands', () => {
  const later: Decision = { ...REJECTION, decision: 'confirmed', at: '2026-03-03T10:00:00.000Z' };
  expect(read(written([later, REJECTION])).decisions).toEqual([later]);
});

test('bad rows are named and skipped', () => {
  const good = written([REJECTION]).trim();
  const rows = [
    '<<<<<<< HEAD',
    good.replace('"findings_total":1', '"findings_total":0'),
    good.replace('"medium"', '7'),
  ];
  const { decisions, problems } = read(`\ufeff${good}\r\n${rows.join('\r\n')}`);
  expect(decisions).toEqual([REJECTION]);
  expect(problems).toEqual([
    expect.stringMatching(/line 2 .*not JSON/),
    expect.stringMatching(/line 3 .*in total/),
    expect.stringMatching(/line 4 .*decisions.0.finding/),
  ]);
});

test('the outcomes of fixes stay out of the working tree, and a second copy of them adds nothing', () => {
  const root = temporaryFolder();
  const fixes = [{ class: 'tests', result: 'failed' } as const];
  recordFixes(root, { changeId: 'abc1234', mode: 'thin-mode', fixes });
  const text = readFileSync(
    join(root, '.ironworks/rfd/outcomes', readdirSync(join(root, '.ironworks/rfd/outcomes'))[0]),
    'utf8',
  );
  expect(read(text.repeat(2))).toMatchObject({ fixes, problems: [] });
});

test('a sensitive finding and its reason are readable only with the key', () => {
  const decision = { ...REJECTION, finding: aRankedFinding({ severity: 'critical', class: 'auth' }) };
  const text = written([decision], 'secret');
  expect(text).not.toMatch(/refund|provider|auth/);
  expect(read(text, 'secret').decisions).toEqual([decision]);
  for (const key of [undefined, 'another']) {
    expect(read(text, key).decisions).toMatchObject([
      { decision: 'rejected', finding: { id: decision.finding.id, sealed: true } },
    ]);
  }
});

test("a decision does not publish the verifier's words that its synthesis seals", () => {
  const verification = {
    decision: 'CONFIRMED',
    by: 'hammer',
    reason: 'Forged.',
    evidence: null,
    confidential: true,
  } as const;
  const text = written([{ ...REJECTION, finding: aRankedFinding({ verification }) }], 'key');
  expect(text).toContain(REJECTION.reason);
  expect(text).not.toContain('Forged');
});
