import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { aRankedFinding, aSynthesis } from '../../../../test/support/records.js';
import { Ledger } from '../problems/ledger.js';
import { forStorage } from './checkpoint.js';

const hash = (index: number) => index.toString(16).padStart(40, '0');

test('a reader who starts at the last checkpoint finds all that is open, and the records grow only with what is new', () => {
  const steps = fc.array(fc.record({ bugs: fc.nat(6), fixes: fc.array(fc.nat(), { maxLength: 2 }) }), {
    minLength: 20,
    maxLength: 80,
  });
  fc.assert(
    fc.property(steps, (pushes) => {
      let line = [];
      let open = [];
      let stored = 0;
      for (const [index, { bugs, fixes }] of pushes.entries()) {
        const fixed = new Set(fixes.flatMap((pick) => open[pick % open.length] ?? []));
        const findings = Array.from({ length: bugs }, (_, at) =>
          aRankedFinding({
            id: `${index}-${at}`,
            path: `${index}/${at}.js`,
            severity: at % 2 ? 'low' : 'high',
          }),
        );
        const standing = open.filter((finding) => !fixed.has(finding));
        const rechecks = [...fixed].map((finding) => ({
          finding,
          result: 'fixed',
          reason: '',
          evidence: null,
        }));
        const whole = aSynthesis({
          range: { base: null, head: hash(index), reason: '' },
          findings,
          standing,
          rechecks,
        });
        const history = { line, merged: [], lineage: { own: null } };
        const record = forStorage(whole, { history, ledger: new Ledger(line), before: new Ledger(line) });
        line = record.checkpoint ? [record] : [...line, record];
        open = [...standing, ...findings];
        stored += record.standing.length;
        expect(new Set(new Ledger(line).open.map(({ finding }) => finding.id))).toEqual(
          new Set(open.map(({ id }) => id)),
        );
      }
      expect(stored).toBeLessThanOrEqual(6 * pushes.length);
    }),
    { seed: 13, numRuns: 15 },
  );
});
