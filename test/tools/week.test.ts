import { expect, test } from '@jest/globals';
import { inNamespace } from './act.js';
import type { Week } from './week-under-act.js';

test("under act, a team's week leaves a status on every pull request, and no code is paid for twice", async () => {
  const { steps, read, faults } = await inNamespace<Week>('week-under-act.ts', {
    tools: process.env.IRONWORKS_TOOLS,
  });
  expect(faults).toEqual([]);
  expect(steps.map(({ name, state, jobs, modelCalls }) => [name, state, jobs, modelCalls > 0])).toEqual([
    ['push to dev', 'success', 4, true],
    ['push with a bug', 'failure', 4, true],
    ['open it', 'failure', 1, false],
    ['stack another', 'success', 4, true],
    ['ask', 'failure', 1, true],
    ['chat', 'failure', 0, false],
    ['dismiss', 'success', 1, false],
    ['small push', 'success', 4, true],
    ['fork', 'pending', 1, false],
    ['review the fork', 'success', 1, true],
    ['dependency bump', 'success', 4, false],
    ['squash', 'success', 4, false],
    ['retarget', 'success', 4, false],
    ['queue', 'success', 1, false],
    ['merge from the queue', 'success', 1, false],
  ]);
  expect(read).toEqual({
    hammer: ['wide_1', 'wide_2'],
    anvil: ['wide_1', 'wide_2', 'part_3', 'part_4', 'part_5'],
  });
}, 600_000);
