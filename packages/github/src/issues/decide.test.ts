import { Ledger } from '@ironworks/core/problems/ledger.js';
import { expect, test } from '@jest/globals';
import { aRankedFinding, aSynthesis, HEAD } from '../../../../test/support/records.js';
import { CAPPED, planIssues } from './decide.js';
import { issueDecisions } from './own-issues.js';

const [EARLIER, FIX] = ['a', 'b'].map((digit) => digit.repeat(40));
const [YESTERDAY, TODAY, TOMORROW] = ['2026-03-01T09:00:00Z', '2026-03-02T09:00:00Z', '2026-03-03T09:00:00Z'];
const BUG = aRankedFinding({ severity: 'critical', tier: 'issue', score: 0.85 });
const OTHER_BUG = aRankedFinding({
  ...BUG,
  id: 'other',
  title: 'The audit log is written after the response has been sent',
  line: 90,
  endLine: 90,
  quote: 'void audit.write(entry);',
  failure: 'A crash in between loses the entry, and nobody can tell who asked.',
});
const SIDE = { branch: 'feature/a', isDefault: false };
const OF_SIDE = { onDefault: false, branch: 'feature/a' };

const at = (head: string, date: string, fields: object) =>
  aSynthesis({ range: { base: null, head, reason: '' }, date, recordedAt: date, findings: [], ...fields });
const found = (...findings) => [at(HEAD, TODAY, { findings })];
const rechecked = (result: string) => [
  at(EARLIER, YESTERDAY, { findings: [BUG] }),
  at(FIX, TODAY, { rechecks: [{ finding: BUG, result, reason: '', evidence: null }] }),
];

function anIssue(history = {}, closed?: [reason: string, at: string], fields = {}) {
  return {
    number: 1,
    body: '',
    updatedAt: YESTERDAY,
    closed: closed ? { reason: closed[0], at: closed[1], by: { login: 'person', isPerson: true } } : null,
    finding: BUG,
    history: { openedBy: EARLIER, lastSeen: EARLIER, onDefault: true, ...history },
    ...fields,
  };
}
const fixedAt = (date: string, history = {}) =>
  anIssue({ fix: { sha: FIX, date, onDefault: true }, ...history }, ['completed', date]);

function plan(records, issues, situation = {}) {
  const usual = {
    branch: 'main',
    isDefault: true,
    head: HEAD,
    isOpenOnDefault: () => false,
    lacksFix: () => false,
    isOrphan: () => false,
    room: 10,
  };
  return planIssues(issues, { ...usual, problems: new Ledger(records).problems, ...situation });
}

test.each([
  ['a finding of the issue tier', found(BUG), [], {}, ['create']],
  ['a lesser one', found({ ...BUG, tier: 'actionable' }), [], {}, []],
  ['a dismissed one', found({ ...BUG, dismissed: 'Intended.' }), [], {}, []],
  ['one that a later push has fixed', rechecked('fixed'), [], {}, []],
  [
    'one that an earlier push held back',
    [at(EARLIER, YESTERDAY, { findings: [{ ...BUG, noIssue: CAPPED }] })],
    [],
    {},
    [],
  ],
  ['more than the cap', found(BUG, OTHER_BUG), [], { room: 1 }, ['create']],
  ['another bug in the file of an issue', found(OTHER_BUG), [anIssue()], {}, ['create']],
  [
    'the same in other words, under another id',
    found({ ...BUG, id: 'new', title: '`refund` sums lines that it has rounded one by one' }),
    [anIssue()],
    {},
    ['update'],
  ],
  ['a rerun', found(BUG), [anIssue({ lastSeen: HEAD })], {}, []],
  [
    'a late reviewer who agrees',
    found({ ...BUG, score: 0.9 }),
    [anIssue({ lastSeen: HEAD })],
    {},
    ['update'],
  ],
  [
    'its arrival on the default branch',
    found(BUG),
    [anIssue({ ...OF_SIDE, lastSeen: HEAD })],
    {},
    ['update'],
  ],
  [
    'a second issue, whichever run opened it',
    found(BUG),
    [anIssue({ lastSeen: HEAD }), anIssue({}, undefined, { number: 2 })],
    {},
    ['duplicate'],
  ],
  ['a dismissal elsewhere', found({ ...BUG, dismissed: 'Intended.' }), [anIssue()], {}, ['dismiss']],
  ['a fix', rechecked('fixed'), [anIssue()], {}, ['close']],
  ['a fix on a side branch', rechecked('fixed'), [anIssue()], SIDE, []],
  ['a fix on the side branch that alone has it', rechecked('fixed'), [anIssue(OF_SIDE)], SIDE, ['close']],
  [
    'a fix on another side branch',
    rechecked('fixed'),
    [anIssue(OF_SIDE)],
    { ...SIDE, branch: 'feature/b' },
    [],
  ],
  [
    'a side fix of what was merged unnoticed',
    rechecked('fixed'),
    [anIssue(OF_SIDE)],
    { ...SIDE, isOpenOnDefault: () => true },
    [],
  ],
  [
    'a fix after which a person reopened it',
    rechecked('fixed'),
    [{ ...fixedAt(TODAY), closed: null }],
    {},
    [],
  ],
  ['a regression', found(BUG), [fixedAt(YESTERDAY)], {}, ['reopen']],
  ['a branch that lacks the fix', found(BUG), [fixedAt(YESTERDAY)], SIDE, []],
  [
    'a branch that brings it back',
    found({ ...BUG, regression: true }),
    [fixedAt(YESTERDAY)],
    SIDE,
    ['reopen'],
  ],
  [
    'a later commit than its completion by a person',
    found(BUG),
    [anIssue({}, ['completed', YESTERDAY])],
    {},
    ['reopen'],
  ],
  ['an earlier one', found(BUG), [anIssue({}, ['completed', TOMORROW])], {}, []],
  [
    'a recheck that finds it unfixed',
    rechecked('not-fixed'),
    [anIssue({}, ['completed', YESTERDAY])],
    {},
    ['reopen'],
  ],
  ['a closing that dismissed nothing', found(BUG), [anIssue({}, ['not_planned', YESTERDAY])], {}, ['reopen']],
  [
    'a later issue that a side branch opened for it in other words',
    found(BUG),
    [anIssue({ lastSeen: HEAD }), anIssue(OF_SIDE, undefined, { number: 2, finding: { ...BUG, id: 'new' } })],
    {},
    ['duplicate'],
  ],
  [
    'a regression under another id, with the issue of what was fixed',
    [...rechecked('fixed'), ...found({ ...BUG, id: 'new', issue: 1 })],
    [anIssue()],
    {},
    ['update'],
  ],
  [
    'a fix of what a job that died had filed in other words',
    rechecked('fixed'),
    [fixedAt(TODAY), anIssue({}, undefined, { number: 2, finding: { ...BUG, id: 'new' } })],
    {},
    ['close'],
  ],
  [
    'a fix of what a side branch has too, in other words',
    rechecked('fixed'),
    [anIssue(OF_SIDE, undefined, { finding: { ...BUG, id: 'new' } })],
    {},
    [],
  ],
  ["a person's word that it is a duplicate", found(BUG), [anIssue({}, ['duplicate', YESTERDAY])], {}, []],
])('what %s does to the issues', (_, records, issues, situation, expected) => {
  expect(plan(records, issues, situation).writes.map(({ kind }) => kind)).toEqual(expected);
});

test('a regression that a side branch reopened ends with that branch', () => {
  const reopened = { ...fixedAt(TODAY, OF_SIDE), closed: null };
  expect(plan(rechecked('fixed'), [reopened]).writes).toEqual([]);
  expect(plan(rechecked('fixed'), [reopened], { isOrphan: () => true }).writes).toMatchObject([
    { kind: 'close', history: { onDefault: true } },
  ]);
});

test("the default branch's fix closes for good what a side branch without it has filed in other words", () => {
  const issue = anIssue(OF_SIDE, undefined, { finding: { ...BUG, id: 'new' } });
  const [write] = plan(rechecked('fixed'), [issue], { lacksFix: () => true }).writes;
  expect(write).toMatchObject({ kind: 'close' });
  const closed = anIssue(write.history, ['completed', TODAY]);
  expect(plan(found(BUG), [closed], SIDE).writes).toEqual([]);
});

test('a side branch closes the issue of a regression that it has amended away', () => {
  const { problems } = new Ledger(rechecked('fixed'), { isOwn: () => false });
  const reopened = anIssue({ ...OF_SIDE, fix: { sha: EARLIER, date: YESTERDAY, onDefault: true } });
  expect(plan([], [reopened], { ...SIDE, problems }).writes).toMatchObject([{ kind: 'close' }]);
});

test('only a person dismisses, and reopening takes it back', () => {
  const closed = anIssue({}, ['not_planned', YESTERDAY]);
  const byBot = { ...closed, closed: { ...closed.closed, by: { login: 'stale[bot]', isPerson: false } } };
  expect(issueDecisions([byBot], [])).toEqual([]);
  const dismissal = issueDecisions([closed], []);
  expect(dismissal).toMatchObject([{ decision: 'rejected', by: 'person' }]);
  expect(issueDecisions([closed], dismissal)).toEqual([]);
  expect(issueDecisions([anIssue({}, undefined, { updatedAt: TODAY })], dismissal)).toMatchObject([
    { decision: 'confirmed' },
  ]);
});
