import { afterEach, expect, jest, test } from '@jest/globals';
import { Team } from '../support/github/team.js';
import { part, problemFile, widePart } from '../support/simulation/code.js';

// Pushes that come faster than their runs, so that GitHub drops or cancels some.
jest.setTimeout(400_000);

let team: Team;
afterEach(() => team.close());

test.each(['feature/burst', 'fix/burst'])(
  'a burst on %s is read once, though the reviewers lose different runs',
  async (branch) => {
    team = await Team.start();
    const { world } = team;
    world.switchTo(branch, 'main');
    world.commitAndPush('One', widePart(1));
    if (branch === 'fix/burst') world.open();
    const [hammerOfFirst, anvilOfFirst] = world.queued;
    world.commitAndPush('Two', { ...widePart(2), ...problemFile('2', 'broken', 1) });
    const [hammerOfSecond, anvilOfSecond] = world.queued.slice(2);
    world.commitAndPush('Three', widePart(3));
    const [hammerOfThird, anvilOfThird] = world.queued.slice(4);
    const last = world.commitAndPush('Four', widePart(4));

    for (const job of [anvilOfFirst, hammerOfSecond, hammerOfThird, anvilOfThird]) world.cancel(job);
    await Promise.all([hammerOfFirst, anvilOfSecond].map((job) => world.execute(job)));
    const all = ['wide_1', 'wide_2', 'wide_3', 'wide_4'];
    expect(await team.settle()).toMatchObject({ hammer: all, anvil: all });
    expect(world.synthesis(last)?.status).toBe('complete');
    expect(world.repository.check(last)?.title).toContain('1 blocker');
    expect(world.repository.issues).toHaveLength(1);

    // Any later forge joins the reviews again.
    const { recordedAt } = world.synthesis(last) ?? {};
    world.dispatch('forge', { force: 'true' }, branch);
    await team.settle();
    expect(world.synthesis(last)?.recordedAt).not.toBe(recordedAt);
  },
);

test('the rerun of a dropped push does not break the chain of reviews that went round it', async () => {
  team = await Team.start();
  const { world } = team;
  world.switchTo('feature/burst', 'main');
  const pushes = [1, 2, 3].map((number) => world.commitAndPush(`Part ${number}`, widePart(number)));
  const [hammerOfFirst, anvilOfFirst, hammerOfSecond, anvilOfSecond, hammerOfThird] = world.queued;
  for (const job of [anvilOfFirst, anvilOfSecond]) world.cancel(job);
  for (const job of [hammerOfSecond, hammerOfThird, hammerOfFirst]) await world.execute(job);
  await team.settle();
  expect(world.synthesis(pushes[2])?.status).toBe('complete');
});

test('a bug that a burst brings and fixes does not block, though one reviewer saw it', async () => {
  team = await Team.start();
  const { world } = team;
  world.switchTo('feature/burst', 'main');
  world.commitAndPush('Break', { ...widePart(1), ...problemFile('1', 'broken', 1) });
  const [hammer, anvil] = world.queued;
  const last = world.commitAndPush('Mend', { ...widePart(2), ...problemFile('1', 'fixed', 1) });
  world.cancel(anvil);
  await world.execute(hammer);
  await team.settle();
  expect(world.synthesis(last)).toMatchObject({ status: 'complete', findings: [] });
});

test('a failure stops counting once the rest of its range needs that reviewer no more', async () => {
  team = await Team.start();
  const { world } = team;
  world.switchTo('fix/small', 'main');
  world.commitAndPush('One', { ...part(1), ...part(2) });
  const pull = world.open();
  const first = world.queued;
  world.commitAndPush('Two', part(3));
  const [hammer, anvil] = world.queued.slice(2);
  team.isOutOfQuota = true;
  await world.execute(hammer);
  team.isOutOfQuota = false;
  for (const job of [anvil, ...first]) await world.execute(job);
  await world.settle();
  world.rerun(hammer);
  await world.settle();
  expect(team.state(pull)).toBe('success');
});

test('a cancelled review is not left to a later push that started no run', async () => {
  team = await Team.start();
  const { world } = team;
  world.switchTo('feature/quiet', 'main');
  const sha = world.commitAndPush('One', widePart(1));
  const [hammer] = world.queued;
  world.clone.commit('Two [skip ci]', widePart(2));
  world.clone.git('push', '--quiet', 'origin', 'HEAD');
  world.cancel(hammer);
  await world.settle();
  expect(world.synthesis(sha)?.status).toBe('incomplete');
});

test('a dropped push that needs no review does not hide the dropped one before it', async () => {
  team = await Team.start();
  const { world } = team;
  world.switchTo('feature/done', 'main');
  const reviewed = world.commitAndPush('Reviewed', widePart(3));
  await team.settle();
  world.switchTo('feature/burst', 'main');
  world.commitAndPush('One', widePart(1));
  world.clone.git('cherry-pick', reviewed);
  world.push();
  const dropped = world.queued;
  const last = world.commitAndPush('Two', widePart(2));
  for (const job of dropped) world.cancel(job);
  for (const forge of world.queued.filter(({ run }) => run.file.startsWith('forge')))
    await world.execute(forge);
  expect((await team.settle()).anvil).toEqual(['wide_1', 'wide_2', 'wide_3']);
  expect(team.state(last)).toBe('success');
});
