import { expect, test } from '@jest/globals';
import { aRankedFinding, aSynthesis } from '../../../../test/support/records.js';
import { Ledger } from './ledger.js';

test('an acceptance is taken back from a finding that format 1 lists with its reason alone', () => {
  const first = { code: 'one', sha: 'a', reason: 'Only a demo.', by: 'a', at: '2026-03-01T00:00:00Z' };
  const second = { code: 'two', sha: 'b', reason: 'Ship it.', by: 'b', at: '2026-03-02T00:00:00Z' };
  const record = aSynthesis({ findings: [], standing: [aRankedFinding({ accepted: first.reason })] });
  const acceptedAfter = (withdrawn) =>
    new Ledger([record], { withdrawn }).open.map(({ finding }) => finding.accepted);

  expect(acceptedAfter([second])).toEqual([first.reason]);
  expect(acceptedAfter([first])).toEqual([undefined]);

  const ledger = new Ledger([record]);
  ledger.accept(second);
  expect(ledger.open.map(({ finding }) => finding)).toEqual(record.standing);
});

test('a problem with two ids is one, although only the synthesis that gave the later id is read', () => {
  const reported = aSynthesis({ findings: [aRankedFinding({ id: 'later', issue: 7 })] });
  const finding = aRankedFinding({ id: 'first', aliases: ['later'] });
  const fixed = aSynthesis({
    rechecks: [{ finding, result: 'fixed', reason: 'It is gone.', evidence: null }],
  });
  const problem = { ids: ['first', 'later'], finding: { id: 'first', aliases: ['later'], issue: 7 } };

  expect(new Ledger([reported, fixed]).problems).toMatchObject([{ ...problem, state: 'fixed' }]);
  expect(new Ledger([reported, aSynthesis({ standing: [finding] })]).open).toMatchObject([problem]);
});

test('two problems are one from the record on that gives both their ids', () => {
  const [first, later] = ['first', 'later'].map((id) => aRankedFinding({ id }));
  const both = { ...first, aliases: ['later'] };
  const reportOf = (finding) => aSynthesis({ findings: [finding] });
  const fixOf = (finding) =>
    aSynthesis({
      findings: [],
      rechecks: [{ finding, result: 'fixed', reason: 'It is gone.', evidence: null }],
    });
  const apart = [reportOf(first), fixOf(first), reportOf(later)];
  const after = (...records) => new Ledger([...apart, ...records]).problems;
  const ids = ['first', 'later'];

  expect(after().map(({ state }) => state)).toEqual(['fixed', 'open']);
  expect(after(aSynthesis({ findings: [], standing: [both] }))).toMatchObject([{ ids, state: 'open' }]);
  expect(after(fixOf(both))).toMatchObject([{ ids, state: 'fixed' }]);
});
