import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { aFinding } from '../../../../test/support/records.js';
import { SEVERITIES } from '../model/finding.js';
import { isSensitive } from '../rfd/seal.js';
import { mergeFindings, overrule } from './merge-reviews.js';

const severities = fc.array(fc.constantFrom(...SEVERITIES), { minLength: 1, maxLength: 6 });
const links = fc.array(fc.record({ a: fc.nat(), b: fc.nat() }), { maxLength: 8 });
const rulings = fc.array(fc.record({ pair: fc.integer({ min: -2, max: 12 }), same: fc.boolean() }));

const findingsOf = (reviewer, levels) =>
  levels.map((severity, index) => ({ severity, line: null, sources: [{ reviewer, number: index + 1 }] }));

test('whatever the model rules, every finding ends in one group at no lower severity', () => {
  fc.assert(
    fc.property(severities, severities, links, links, rulings, (first, second, same, doubts, answers) => {
      const all = [findingsOf('hammer', first), findingsOf('anvil', second)];
      const inRange = (list) => list.map(({ a, b }) => ({ a: a % first.length, b: b % second.length }));
      const merged = mergeFindings(all[0], all[1], overrule(inRange(same), inRange(doubts), answers));
      for (const { severity, sources } of all.flat()) {
        const groups = merged.filter((group) => group.sources.includes(sources[0]));
        expect(groups).toHaveLength(1);
        expect(SEVERITIES.indexOf(groups[0].severity)).toBeLessThanOrEqual(SEVERITIES.indexOf(severity));
      }
      expect(merged.flatMap(({ sources }) => sources)).toHaveLength(first.length + second.length);
    }),
    { seed: 1 },
  );
});

test('the model can part and join only the pairs that it was asked about', () => {
  const [sure, shaky, near] = [0, 1, 2].map((index) => ({ a: index, b: index }));
  const answers = [
    { pair: 1, same: false },
    { pair: 2, same: true },
    { pair: 3, same: false },
  ];
  expect(overrule([sure, shaky], [shaky, near], answers)).toEqual([sure, near]);
});

test('a finding that one reviewer calls a security problem stays one', () => {
  const [hammer, anvil] = [findingsOf('hammer', ['critical']), findingsOf('anvil', ['high'])];
  const merged = mergeFindings(
    [{ ...hammer[0], class: 'correctness' }],
    [{ ...anvil[0], class: 'auth' }],
    [{ a: 0, b: 0 }],
  );
  expect(merged).toMatchObject([{ severity: 'critical', class: 'auth' }]);
});

test('a model that says yes to everything folds no two findings of one reviewer together', () => {
  const doubts = [0, 1].flatMap((a) => [0, 1].map((b) => ({ a, b })));
  const answers = doubts.map((_, index) => ({ pair: index + 1, same: true }));
  expect(overrule([], doubts, answers)).toEqual([doubts[0], doubts[3]]);
});

test('a merged finding keeps the file that only the milder account names', () => {
  const [[hammer], [anvil]] = [findingsOf('hammer', ['critical']), findingsOf('anvil', ['low'])];
  const merged = mergeFindings([{ ...hammer, path: null }], [{ ...anvil, path: 'a.c' }], [{ a: 0, b: 0 }]);
  expect(merged).toMatchObject([{ severity: 'critical', path: 'a.c' }]);
});

test('a blocker is sealed that one reviewer took for a mild security problem', () => {
  const accounts = [[aFinding({ severity: 'critical' })], [aFinding({ class: 'security' })]] as const;
  expect(mergeFindings(...accounts, [{ a: 0, b: 0 }]).map(isSensitive)).toEqual([true]);
});
