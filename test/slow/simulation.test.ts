import { expect, test } from '@jest/globals';
import { simulate } from '../support/simulation/simulate.js';

// bench/simulation.ts runs any seed for longer, and keeps its diary.
test.each([1, 2])(
  'a busy repository loses nothing and approves nothing unreviewed, with seed %i',
  async (seed) => {
    const { violations, tally } = await simulate({ seed, pushes: 4, pushesPerRound: 4, lanes: 1 });
    expect(violations).toEqual([]);
    expect(tally.rerun).toBeGreaterThan(0);
  },
  300_000,
);
