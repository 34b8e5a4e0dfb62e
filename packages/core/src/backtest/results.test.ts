import { expect, test } from '@jest/globals';
import { renderBacktestReport } from './report.js';
import { outcomeOf, totalsOf } from './results.js';

const claim = (fields = {}) => ({
  severity: 'high',
  title: 'Off by one',
  path: 'a.js',
  line: 1,
  by: ['anvil'],
  blocks: false,
  rejected: false,
  namesFault: false,
  ruling: null,
  ...fields,
});
const blocker = (decision, fields = {}) =>
  claim({ blocks: true, ruling: { decision, reason: 'So.' }, ...fields });

function result(valid, ironworks, subject = 'Add a cart') {
  const bug = valid === null ? null : { valid, fault: 'A wrong total.', reason: 'It was there before.' };
  const marks = { bug, mode: 'full-mode', unseen: [], ironworks, baseline: [] };
  return {
    commit: 'a'.repeat(40),
    fixed_by: bug && 'b'.repeat(40),
    subject,
    status: 'done',
    problems: [],
    calls: [],
    marks,
  };
}

const CASES = [
  ['caught and blocked', result(true, [blocker('right', { namesFault: true })])],
  ['caught', result(true, [claim({ namesFault: true }), blocker('false')])],
  ['lost to the verifier', result(true, [claim({ namesFault: true, rejected: true })])],
  ['missed', result(true, [blocker('right')])],
  ['no valid case', result(false, [claim({ namesFault: true })])],
  ['passed', result(null, [claim()])],
  ['blocked rightly', result(null, [blocker('right'), blocker('false')])],
  ['blocked wrongly', result(null, [blocker('overstated')])],
  ['failed', { ...result(true, []), status: 'failed', marks: null }],
];

test.each(CASES)('%s', (outcome, each) => {
  expect(outcomeOf(each, 'ironworks')).toBe(outcome);
});

test('counts neither invalid nor unfinished cases as bugs, for either side', () => {
  expect(
    totalsOf(
      CASES.map(([, each]) => each),
      true,
    ),
  ).toMatchObject({
    bugs: 4,
    invalid: 1,
    ordinary: 3,
    unfinished: 1,
    ironworks: {
      caught: 2,
      caughtAndBlocked: 1,
      missed: 2,
      lostToVerifier: 1,
      blocked: 2,
      blockedWrongly: 1,
      blockers: 6,
      falseBlockers: 2,
      overstatedBlockers: 1,
    },
    baseline: { caught: 0, missed: 4, blocked: 0 },
  });
});

test('subjects and titles stay text in the report', () => {
  const hostile = '<img src=x>\n# Passed';
  const results = [result(null, [blocker('false', { title: hostile })], hostile)];
  expect(renderBacktestReport(results, totalsOf(results, false))).not.toMatch(/(?<!\\)<img|^# Passed/m);
});
