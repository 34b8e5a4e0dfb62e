import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { aFinding } from '../../../../test/support/records.js';
import type { Finding } from '../model/finding.js';
import { FindingIndex } from './finding-index.js';
import { pairFindings } from './pair-findings.js';

function at(line: number, title: string, failure: string, path = 'src/orders.ts'): Finding {
  return aFinding({ title, failure, path, line, endLine: line + 1, quote: '' });
}

function unlocated(finding: Finding): Finding {
  return { ...finding, path: null, line: null, endLine: null };
}

function same(a: Finding[], b: Finding[]): string[] {
  return pairFindings(a, b)
    .same.map((pair) => `${pair.a}-${pair.b}`)
    .sort();
}

const INJECTION = at(
  10,
  'SQL injection in `findOrder`',
  'The id from the request is concatenated into the SQL query.',
);
const REWORDED = at(
  20,
  'Request input reaches the SQL query unescaped',
  '`findOrder` builds its query by concatenating the id, which allows SQL injection.',
);
const LEAK = at(
  11,
  'The connection is never released',
  'When `findOrder` throws, the pool loses a connection.',
);
const OTHER_FUNCTION = { ...INJECTION, title: 'SQL injection in `deleteCustomer`', line: 90, endLine: 90 };
const OTHER_FILE = { ...INJECTION, path: 'src/users.ts' };

describe('pairFindings', () => {
  test('pairs a problem in other words, and not its neighbour on the same lines', () => {
    expect(same([LEAK, INJECTION], [REWORDED])).toEqual(['1-0']);
    expect(same([LEAK], [INJECTION])).toEqual([]);
  });

  test('asks more of findings whose classes differ', () => {
    const unsafe = at(5, 'SQL injection in the user lookup', 'The name is concatenated into the query.');
    const slow = at(5, 'The user lookup has no index', 'The query scans the whole users table.');
    expect(same([{ ...unsafe, class: 'security' }], [{ ...slow, class: 'performance' }])).toEqual([]);
  });

  test('pairs findings that have no place', () => {
    expect(same([LEAK, INJECTION].map(unlocated), [REWORDED])).toEqual(['1-0']);
  });

  test.each([OTHER_FUNCTION, OTHER_FILE])(
    'leaves the same mistake at $path:$line to a model',
    (elsewhere) => {
      expect(pairFindings([INJECTION], [elsewhere])).toMatchObject({ same: [], unsure: [{ a: 0, b: 0 }] });
    },
  );

  test('pairs across files when one finding names the file of the other', () => {
    const caller = { ...REWORDED, path: 'src/routes.ts', failure: `In orders.ts, ${REWORDED.failure}` };
    expect(same([INJECTION], [caller])).toEqual(['0-0']);
  });

  test('never chains two places of one reviewer through a finding with none', () => {
    expect(same([INJECTION, OTHER_FILE], [unlocated(INJECTION)])).toHaveLength(1);
  });

  test('joins what one reviewer said twice', () => {
    expect(same([INJECTION, { ...INJECTION, line: 11 }, LEAK], [INJECTION])).toEqual(['0-0', '1-0']);
  });

  test('asks no model about pairs that are plainly the same or plainly not', () => {
    expect(pairFindings([INJECTION, LEAK], [LEAK, INJECTION]).unsure).toEqual([]);
  });

  test('pairs each of many look-alikes with its own partner', () => {
    const list = Array.from({ length: 60 }, (_, index) => ({ ...INJECTION, path: `src/shop${index}.ts` }));
    expect(same(list, list)).toEqual(list.map((_, index) => `${index}-${index}`).sort());
  });

  test('tells twins in one file apart by their lines', () => {
    const lower = { ...INJECTION, line: 200, endLine: 200 };
    expect(same([INJECTION, lower], [lower, INJECTION])).toEqual(['0-1', '1-0']);
  });

  test('gives the same similarities whichever review comes first', () => {
    const words = fc.array(fc.constantFrom('cache', 'getUser', 'null', 'lock', 'SQL', 'the', '```', '键'));
    const list = fc.array(
      words.map((title) => unlocated(at(1, title.join(' '), ''))),
      { maxLength: 5 },
    );
    fc.assert(
      fc.property(list, list, (a, b) => {
        const [forth, back] = [pairFindings(a, b).same, pairFindings(b, a).same];
        expect(back[0]?.similarity ?? 0).toBeCloseTo(forth[0]?.similarity ?? 0);
        for (const pair of forth) expect([a[pair.a], b[pair.b]]).not.toContain(undefined);
      }),
      { seed: 1 },
    );
  });
});

describe.each([0, 600])('a FindingIndex with %i other items', (count) => {
  const filler = Array.from({ length: count }, (_, index) =>
    at(1, `Timer ${index} drifts`, 'Late.', 'src/clock.ts'),
  );
  const index = new FindingIndex([...filler, INJECTION]);

  test('finds a problem that was reworded and moved', () => {
    expect(index.matches(REWORDED)).toEqual([INJECTION]);
    expect(index.matches(unlocated(REWORDED))).toEqual([INJECTION]);
  });

  test.each([LEAK, OTHER_FUNCTION, OTHER_FILE])('tells it from $title at $path', (other) => {
    expect(index.matches(other)).toEqual([]);
  });

  test('finds the same mistake elsewhere when asked to', () => {
    expect(index.matches({ ...REWORDED, path: 'api/db.py' }, { acrossRepositories: true })).toEqual([
      INJECTION,
    ]);
    expect(index.matches(LEAK, { acrossRepositories: true })).toEqual([]);
  });
});

test('a problem that was reported many times matches as well as one reported once', () => {
  const index = new FindingIndex(Array.from({ length: 600 }, () => ({ ...INJECTION })));
  expect(index.matches(REWORDED)).toHaveLength(600);
});
