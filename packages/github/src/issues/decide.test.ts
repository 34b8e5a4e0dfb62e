import type { RankedFinding } from '@ironworks/core/model/finding.js';
import type { SynthesisRecord } from '@ironworks/core/model/record.js';
import { describe, expect, test } from '@jest/globals';
import { aRankedFinding, aSynthesis, HEAD } from '../../../../test/support/records.js';
import { type IssuePlan, type Push, planIssues, problemsOf, type Relation } from './decide.js';
import type { IssueHistory, OwnIssue } from './own-issues.js';

const [EARLIER, LATER, ELSEWHERE, ON_MAIN] = ['a', 'b', 'c', 'd'].map((digit) => digit.repeat(40)) as [
  string,
  string,
  string,
  string,
];
const [YESTERDAY, TODAY, TOMORROW] = ['2026-03-01T09:00:00Z', '2026-03-02T09:00:00Z', '2026-03-03T09:00:00Z'];

const RELATIONS = new Map<string, Relation>([
  [HEAD, { order: 'same', onDefault: false }],
  [EARLIER, { order: 'older', onDefault: false }],
  [LATER, { order: 'newer', onDefault: false }],
  [ELSEWHERE, { order: 'unrelated', onDefault: false }],
  [ON_MAIN, { order: 'unrelated', onDefault: true }],
]);

const BUG = aRankedFinding({ severity: 'critical', tier: 'issue', score: 0.85 });
const OTHER_BUG = aRankedFinding({
  ...BUG,
  id: 'other',
  title: 'The audit log is written after the response has been sent',
  line: 90,
  endLine: 90,
  quote: 'void audit.write(entry);',
  failure: 'A crash in between loses the entry, and nobody can tell who asked.',
  fix: 'Await the write.',
});

const found = (...findings: RankedFinding[]) => ({ findings });
const FIXED: Partial<SynthesisRecord> = {
  rechecks: [{ finding: BUG, result: 'fixed', reason: '', evidence: null }],
};

function anIssue(history: Partial<IssueHistory> = {}, fields: Partial<OwnIssue> = {}): OwnIssue {
  const usual = { openedBy: EARLIER, lastSeen: EARLIER, onDefault: true };
  return { number: 1, closed: null, finding: BUG, history: { ...usual, ...history }, ...fields };
}

function fixedAt(sha: string, date = YESTERDAY, onDefault = true): OwnIssue {
  return anIssue({ fix: { sha, date, onDefault } }, { closed: { reason: 'completed', at: date } });
}

function plan(record: Partial<SynthesisRecord>, issues: OwnIssue[], push: Partial<Push> = {}): IssuePlan {
  const usual = {
    head: HEAD,
    date: TODAY,
    onDefault: true,
    relations: RELATIONS,
    fixedSince: new Set<string>(),
    isWithdrawn: false,
    room: 10,
  };
  return planIssues(problemsOf(aSynthesis(record), issues), { ...usual, ...push });
}

const kinds = (...args: Parameters<typeof plan>): string[] => plan(...args).writes.map(({ kind }) => kind);
const SIDE = { onDefault: false };

describe('a finding without an issue', () => {
  test('opens one only in the issue tier, and only while it stands', () => {
    expect(kinds(found(BUG), [])).toEqual(['create']);
    expect(kinds(found({ ...BUG, tier: 'actionable' }), [])).toEqual([]);
    expect(kinds(found({ ...BUG, dismissed: 'Intended.' }), [])).toEqual([]);
    expect(kinds({ standing: [BUG] }, [])).toEqual([]);
  });

  test('is marked when the cap or a later fix holds it back', () => {
    const capped = plan(found(BUG, OTHER_BUG), [], { room: 1 });
    expect(capped.writes).toMatchObject([{ finding: BUG }]);
    expect(capped.outcomes.get('other')?.noIssue).toContain('max_per_push');
    expect(plan(found(BUG), [], { isWithdrawn: true })).toMatchObject({ writes: [] });
    expect(plan(found(BUG), [], { fixedSince: new Set([BUG.id]) })).toMatchObject({ writes: [] });
  });

  test('does not take the issue of another bug in its file', () => {
    expect(kinds(found(OTHER_BUG), [anIssue()])).toEqual(['create']);
  });
});

describe('an open issue', () => {
  test('is updated by a reworded and moved finding with another id', () => {
    const reworded = {
      ...BUG,
      id: 'new',
      title: '`refund` sums lines that it has rounded one by one',
      line: 51,
      endLine: 52,
    };
    expect(plan(found(reworded), [anIssue()]).writes).toMatchObject([{ kind: 'update', number: 1 }]);
  });

  test.each<[string, Partial<SynthesisRecord>, OwnIssue, Partial<Push>, string[]]>([
    ['a rerun', found(BUG), anIssue({ lastSeen: HEAD }), {}, []],
    [
      'a late reviewer who agrees',
      found({ ...BUG, score: 0.9 }),
      anIssue({ lastSeen: HEAD }),
      {},
      ['update'],
    ],
    ['a late event of an older commit', found(BUG), anIssue({ lastSeen: LATER }), {}, []],
    ['a review that omits it', {}, anIssue(), {}, []],
    ['its arrival on the default branch', { standing: [BUG] }, anIssue(SIDE), {}, ['update']],
    ['a fix', FIXED, anIssue(), {}, ['close']],
    ['a fix that was forced away', FIXED, anIssue(), { isWithdrawn: true }, []],
    ['the loss of its fix', { standing: [{ ...BUG, seenAt: HEAD }] }, fixedAt(ELSEWHERE), {}, ['reopen']],
    ['a fix on a side branch', FIXED, anIssue(), SIDE, []],
    ['a fix on the side branch that alone has it', FIXED, anIssue(SIDE), SIDE, ['close']],
    ['a side fix of what was merged unnoticed', FIXED, anIssue({ ...SIDE, lastSeen: ON_MAIN }), SIDE, []],
    ['a rerun of the fix after a regression', FIXED, anIssue({ lastSeen: LATER }), {}, []],
    ['a rerun of the fix after a person reopened it', FIXED, { ...fixedAt(HEAD), closed: null }, {}, []],
  ])('after %s', (_, record, issue, push, expected) => {
    expect(kinds(record, [issue], push)).toEqual(expected);
  });

  test('is given up by the later of two runs that opened it', () => {
    const [theirs, ours] = [
      { openedBy: ELSEWHERE, lastSeen: LATER },
      { openedBy: HEAD, lastSeen: HEAD },
    ];
    const later = plan(found(BUG), [
      anIssue(theirs, { finding: { ...BUG, id: 'theirs' } }),
      anIssue(ours, { number: 2 }),
    ]);
    expect(later.writes).toEqual([{ kind: 'duplicate', number: 2, of: 1 }]);
    expect(later.outcomes.get(BUG.id)).toEqual({ issue: 1 });
    expect(kinds(found(BUG), [anIssue(ours), anIssue(theirs, { number: 2 })])).toEqual([]);
  });
});

describe('a closed issue that is found again', () => {
  const closedBy = (reason: 'completed' | 'not_planned' | 'duplicate', at: string) =>
    anIssue({}, { closed: { reason, at } });

  test.each<[string, OwnIssue, Partial<Push>, string[]]>([
    ['after its fix', fixedAt(EARLIER), {}, ['reopen']],
    ['on a branch that is gone', fixedAt(EARLIER), { isWithdrawn: true }, []],
    ['in a commit older than its fix', fixedAt(LATER, TOMORROW), {}, []],
    ['on a branch that lacks the fix', fixedAt(ON_MAIN), SIDE, []],
    [
      'on the default branch, which a side fix never reached',
      fixedAt(ELSEWHERE, TOMORROW, false),
      {},
      ['reopen'],
    ],
    ['on a branch that was rebased since the fix', fixedAt(ELSEWHERE, YESTERDAY, false), SIDE, ['reopen']],
    ['after a person completed it', closedBy('completed', YESTERDAY), {}, ['reopen']],
    ['in a commit from before a person completed it', closedBy('completed', TOMORROW), {}, []],
    ['after it was closed as not planned', closedBy('not_planned', YESTERDAY), {}, []],
    ['after a person called it a duplicate', closedBy('duplicate', YESTERDAY), {}, []],
  ])('%s', (_, issue, push, expected) => {
    expect(kinds(found(BUG), [issue], push)).toEqual(expected);
  });
});
