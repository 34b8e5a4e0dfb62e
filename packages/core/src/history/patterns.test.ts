import { describe, expect, test } from '@jest/globals';
import { aRankedFinding, aReview, aSynthesis, atCommit, HEAD } from '../../../../test/support/records.js';
import type { RankedFinding } from '../model/finding.js';
import { rfdName } from '../model/names.js';
import type { RfdRecord } from '../model/record.js';
import { History, type RepositoryHistory } from './patterns.js';
import { type Hindsight, NO_HINDSIGHT } from './sightings.js';

const NOW = aRankedFinding();
const ELSEWHERE = aRankedFinding({ id: 'elsewhere', path: 'src/billing/credit.ts' });
const REJECTED = { decision: 'REJECTED', by: 'hammer', reason: 'It sums first.', evidence: null } as const;

function commit(day: number): ReturnType<typeof atCommit> {
  return atCommit(String(day).repeat(40), `2026-01-0${day}T00:00:00Z`);
}

function push(day: number, ...findings: RankedFinding[]): RfdRecord[] {
  return [aReview({ ...commit(day), findings }), aSynthesis({ ...commit(day), findings })];
}

function repository(name: string | null, records: RfdRecord[]): RepositoryHistory {
  const rfds = records.map((record) => ({
    name: rfdName(record),
    path: rfdName(record),
    record,
    branch: 'main',
    freeForm: false,
  }));
  return { repository: name, rfds, rfdUrl: (rfd) => `https://example.com/${name}/${rfd.name}` };
}

function historyOf(
  own: RfdRecord[],
  others: RfdRecord[][] = [],
  hindsight: Partial<Hindsight> = {},
): History {
  const histories = [
    repository(null, own),
    ...others.map((records, at) => repository(`other${at}`, records)),
  ];
  return new History(histories, HEAD, { ...NO_HINDSIGHT, ...hindsight });
}

describe('recurrence', () => {
  test.each<[string, number, History]>([
    ['new', 0, historyOf([])],
    ['seen again, lower down', 0, historyOf(push(1, { ...NOW, line: 7, endLine: 8 }))],
    ['seen at another place', 0.5, historyOf(push(1, ELSEWHERE))],
    ['seen at another place in a review alone', 0.5, historyOf(push(1, ELSEWHERE).slice(0, 1))],
    ['seen again after another place', 0.5, historyOf([...push(1, ELSEWHERE), ...push(2, NOW)])],
    ['rebased with its twin', 0, historyOf(push(1, NOW, ELSEWHERE))],
    [
      'renamed with its file',
      0,
      historyOf(push(1, ELSEWHERE), [], {
        renames: new Map([['src/billing/credit.ts', 'src/billing/refund.ts']]),
      }),
    ],
    ['renamed by an earlier push', 0, historyOf([...push(1, { ...ELSEWHERE, id: NOW.id }), ...push(2, NOW)])],
    ['only in this very commit', 0, historyOf([], [[aSynthesis({ findings: [ELSEWHERE] })]])],
    ['rejected by the verifier', 0, historyOf(push(1, { ...ELSEWHERE, verification: REJECTED }))],
    [
      'dismissed later',
      0,
      historyOf([...push(1, ELSEWHERE), ...push(2, { ...ELSEWHERE, dismissed: 'No.' })]),
    ],
    ['rejected by a person', 0, historyOf(push(1, ELSEWHERE), [], { rejectedIds: [ELSEWHERE.id] })],
    [
      'like a rule or a stand-in',
      0,
      historyOf(push(1, { ...ELSEWHERE, rule: 'r' }, { ...ELSEWHERE, sealed: true })),
    ],
    ['twice in one other repository', 0.75, historyOf([], [[...push(1, ELSEWHERE), ...push(2, NOW)]])],
    ['in two other repositories', 1, historyOf([], [push(1, ELSEWHERE), push(2, NOW)])],
  ])('%s is %d', (_, expected, history) => {
    expect(history.recurrence(NOW, { afterFix: false })).toBe(expected);
  });

  test('a look-alike of one that stands elsewhere in the file is 0.5', () => {
    const twin = { ...NOW, distinctFrom: [NOW.id] };
    expect(historyOf(push(1, NOW)).recurrence(twin, { afterFix: false })).toBe(0.5);
  });

  test('back after a fix is 0.5', () => {
    expect(historyOf(push(1, NOW)).recurrence(NOW, { afterFix: true })).toBe(0.5);
  });
});

describe('patterns', () => {
  test('link a shared problem once for each repository', () => {
    const rfd = 'RFD-2026-01-02-2222222-synthesis.md';
    expect(historyOf([], [[...push(1, NOW), ...push(2, NOW)]]).patterns([NOW])).toEqual([
      {
        kind: 'cross-repository',
        title: `${NOW.title} (in 2 repositories)`,
        class: 'correctness',
        sightings: [
          { repository: 'other0', rfd, url: `https://example.com/other0/${rfd}`, title: NOW.title },
        ],
      },
    ]);
  });

  test('count a review and its synthesis as one return', () => {
    expect(historyOf([...push(1, ELSEWHERE), ...push(2, ELSEWHERE)]).patterns([NOW])).toMatchObject([
      { kind: 'recurring', title: `${NOW.title} (in 3 commits)` },
    ]);
  });

  test('leave out a finding that merely stays unfixed, but not one that came back', () => {
    const history = historyOf(push(1, NOW));
    expect(history.patterns([NOW])).toEqual([]);
    expect(history.patterns([{ ...NOW, regression: true }])).toMatchObject([{ kind: 'recurring' }]);
  });

  test('name a class that this change shares with two other repositories', () => {
    const auth = (title: string): RankedFinding => aRankedFinding({ class: 'auth', title, failure: '' });
    const others = [push(1, auth('Expired tokens pass')), push(2, auth('Logout keeps the cookie'))];
    const current = auth('Guests reach the admin page');
    expect(historyOf([], others).patterns([current])).toMatchObject([
      { kind: 'systemic', title: 'auth findings in 3 repositories', sightings: [{}, {}] },
    ]);
    expect(historyOf([], others.slice(1)).patterns([current])).toEqual([]);
    expect(historyOf([], others).patterns([NOW])).toEqual([]);
  });
});
