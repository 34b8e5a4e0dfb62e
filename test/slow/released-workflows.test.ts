import { join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { Team } from '../support/github/team.js';
import { TEMPLATES } from '../support/github/workflow.js';
import { part, problemFile } from '../support/simulation/code.js';

let team: Team;
afterEach(() => team.close());

test("the first release's workflows work with today's actions, though they may neither read pull requests nor post statuses", async () => {
  team = await Team.start({ templates: join(TEMPLATES, 'released/0.1.0') });
  const { world } = team;
  const { repository } = world;
  world.setup.skipsRoute = false;
  world.as('alice').switchTo('feature/cart', 'main');
  const broken = world.commitAndPush('Cart', { ...part(1), ...problemFile('1', 'broken', 1) });
  const pull = world.open();
  expect((await team.settle()).anvil).toEqual(['part_1']);
  expect([repository.check(broken)?.conclusion, pull.comments.length, pull.inline.length]).toEqual([
    'failure',
    1,
    1,
  ]);
  expect(repository.statuses).toEqual([]);

  const fixed = world.update(pull, 'Subtract', { ...part(2), ...problemFile('1', 'fixed', 1) });
  expect((await team.settle()).anvil).toEqual(['part_2']);
  expect([repository.check(fixed)?.conclusion, repository.issues[0]?.state]).toEqual(['success', 'closed']);
});

test('a reviewer that cannot see the target of a pull request and a forge that can agree on one review', async () => {
  team = await Team.start({ templates: join(TEMPLATES, 'released/0.1.0') });
  const { world } = team;
  world.switchTo('groundwork', 'main');
  world.commitAndPush('Groundwork', part(1));
  world.switchTo('feature/on-top', 'groundwork');
  const sha = world.commitAndPush('On top', part(2));
  world.open({ base: 'groundwork' });
  expect((await team.settle()).anvil).toContain('part_2');
  expect(world.repository.check(sha)?.conclusion).toBe('success');
});
