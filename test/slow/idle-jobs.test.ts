import { afterEach, expect, jest, test } from '@jest/globals';
import { Team } from '../support/github/team.js';
import { part, problemFile, widePart } from '../support/simulation/code.js';

jest.setTimeout(400_000);

let team: Team;
afterEach(() => team.close());

/** Runs all jobs. Gives the stages that got a runner, and what the reviewers read. */
async function settle(): Promise<{ started: string; hammer: string[]; anvil: string[] }> {
  const { world } = team;
  const first = world.jobs.indexOf(world.queued[0]);
  const { hammer, anvil } = await team.settle();
  const started = world.jobs.slice(first).filter((job) => !job.isSkipped);
  return { started: started.map(({ run }) => run.file.split('-')[0]).join(' '), hammer, anvil };
}

test("a merge queue's push starts forge alone, which reviews what nobody has and brings the RFDs", async () => {
  team = await Team.start();
  const { world } = team;
  world.commitAndPush('First', part(1));
  await team.settle();
  world.pull();
  world.clone.commit('Release [skip ci]', part(2));
  world.clone.git('push', '--quiet', 'origin', 'HEAD');
  world.switchTo('totals', 'main');
  world.commitAndPush('Totals', problemFile('1', 'broken', 1));
  const pull = world.open();
  await team.settle();
  const queued = world.enqueue(pull);
  await team.settle();

  world.mergeFromQueue(pull, queued);
  expect(await settle()).toMatchObject({ started: 'forge', anvil: ['part_2'] });
  expect(world.repository.check(queued)?.title).toContain('1 blocker');
  expect(world.repository.issues).toMatchObject([{ state: 'open' }]);
  expect(Object.keys(world.rfds('main')).join()).toContain(`${queued.slice(0, 7)}-synthesis`);
});

test('a skip token starts no job of its reviewer, unless a squash may have brought it, and costs no status', async () => {
  team = await Team.start();
  const { world } = team;
  world.switchTo('feature/tokens', 'main');
  const pushes = [
    ['Old (#1)\n\n* Try [skip-hammer]', 'hammer anvil forge forge', ['wide_0'], ['wide_0']],
    ['One [SKIP-HAMMER]', 'anvil forge', [], ['wide_1']],
    ['Two [skip-anvil]', 'hammer forge forge', ['wide_2'], []],
    ['Three [skip-hammer] [skip-anvil]', 'forge', [], []],
  ];
  for (const [index, [message, started, hammer, anvil]] of pushes.entries()) {
    const sha = world.commitAndPush(message, widePart(index));
    expect(await settle()).toEqual({ started, hammer, anvil });
    expect(team.state(sha)).toMatch(/success|failure/);
  }

  // The run of a deletion names the default branch's newest commit.
  world.clone.git('push', '--quiet', 'origin', 'HEAD:main');
  world.push('--delete', 'feature/tokens');
  expect((await settle()).started).toBe('');
});
