import { expect, test } from '@jest/globals';
import { simulate } from './support/simulation/simulate.js';

// bench/simulation.ts runs any seed for longer, and keeps its diary. CI runs a second seed with it.
test('a busy repository loses nothing and approves nothing unreviewed', async () => {
  const { violations, tally } = await simulate({ seed: 1, pushes: 4, pushesPerRound: 4, lanes: 1 });
  expect(violations).toEqual([]);
  expect(tally.rerun).toBeGreaterThan(0);
}, 300_000);
