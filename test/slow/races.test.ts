import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import type { Job } from '../support/github/job.js';
import { Team } from '../support/github/team.js';
import type { Files } from '../support/repository.js';
import { part, problemFile, problemLine, problemPath, widePart } from '../support/simulation/code.js';

// Orders of jobs that the simulation comes upon by chance.
jest.setTimeout(400_000);

let team: Team;
beforeEach(async () => {
  team = await Team.start();
});
afterEach(() => team.close());

const BROKEN = problemFile('1', 'broken', 1);
const FIXED = problemFile('1', 'fixed', 1);

interface Pushed {
  sha: string;
  hammer: Job;
  anvil: Job;
}

/** Files to commit, or a commit to copy. */
function push(change: Files | string): Pushed {
  const { world } = team;
  world.pull();
  if (typeof change === 'string') world.clone.git('cherry-pick', '-x', change);
  else world.clone.commit('Change', change);
  const [hammer, anvil] = world.push();
  return { sha: world.clone.head(), hammer, anvil };
}

async function run(...jobs: Job[]): Promise<void> {
  for (const job of jobs) await team.world.execute(job);
}

/** The newest of a push's waiting forge jobs. GitHub drops the others. */
function forgeOf({ sha }: Pushed): Job {
  const { world } = team;
  const waiting = world.queued.filter(({ run }) => run.title === `Synthesis ${sha}`);
  for (const job of waiting.slice(0, -1)) world.cancel(job);
  return waiting.at(-1) as Job;
}

/** All that a small push needs. */
async function finish(pushed: Pushed): Promise<Pushed> {
  await run(pushed.anvil);
  team.world.cancel(pushed.hammer);
  await run(forgeOf(pushed));
  return pushed;
}

const openIssues = () => team.world.repository.issues.filter(({ state }) => state === 'open');

test('a push takes on a dropped one that lies behind a push with a synthesis', async () => {
  const { world } = team;
  await finish(push(part(1)));
  const dropped = push(widePart(2));
  const second = push(part(3));
  world.cancel(dropped.hammer);
  await run(dropped.anvil, second.anvil);
  await run(forgeOf(second));
  for (const stage of ['anvil', 'forge'] as const) await run(world.dispatch(stage, { sha: second.sha }));
  const last = push(part(4));
  world.cancel(second.hammer);
  expect((await team.settle()).hammer).toContain('wide_2');
  expect(team.state(last.sha)).toBe('success');
});

test('forge gives the review that one reviewer thought it could reuse, and the other did not', async () => {
  const { world } = team;
  world.switchTo('feature/first', 'main');
  const first = push(widePart(1));
  await run(first.hammer, first.anvil);
  world.switchTo('feature/copy', 'main');
  const copy = push(first.sha);
  const meanwhile = () => run(forgeOf(first), copy.hammer);
  world.github.inject({ on: 'git/push', effect: meanwhile });
  await run(copy.anvil);
  expect(copy.hammer.result.log).toContain('not called for');
  await team.settle();
  expect(world.synthesis(copy.sha)?.status).toBe('complete');
});

test('a takeover of the first push of a burst does not pass for one of the second', async () => {
  const { world } = team;
  world.switchTo('feature/burst', 'main');
  const [first, second] = [push(part(1)), push(part(2))];
  for (const { hammer } of [first, second]) world.cancel(hammer);
  team.isOutOfQuota = true;
  await run(first.anvil, second.anvil);
  team.isOutOfQuota = false;
  // Its review is stored, and its synthesis is not.
  world.github.inject({ on: 'git/push', when: 'after', effect: 'kill' });
  await run(forgeOf(first), forgeOf(second));
  expect(team.state(second.sha)).toBe('success');
  expect(team.takeCalls().flatMap(({ marks }) => marks)).toContain('part_2');
});

test('a bug whose synthesis comes after that of its burst is still found fixed', async () => {
  const { world } = team;
  world.switchTo('feature/burst', 'main');
  const first = push(widePart(1));
  await run(first.hammer, first.anvil);
  const bug = push(BROKEN);
  await run(bug.anvil);
  world.cancel(bug.hammer);
  const fix = push(FIXED);
  const last = push(part(2));
  for (const job of [fix.hammer, fix.anvil]) world.cancel(job);
  await run(last.hammer, last.anvil);
  await run(forgeOf(last), forgeOf(first), forgeOf(bug));
  await team.settle();
  expect(team.state(last.sha)).toBe('success');
  expect(openIssues()).toEqual([]);
});

test('a reused review that knew nothing of a bug does not keep its fix from counting', async () => {
  const { world } = team;
  const bug = push(BROKEN);
  await run(bug.anvil, bug.hammer);
  world.switchTo('feature/fix', 'main');
  const fix = await finish(push(FIXED));
  await run(forgeOf(bug));
  world.switchTo('main');
  const merged = push(fix.sha);
  await team.settle();
  expect(world.synthesis(merged.sha)?.reused).toEqual([fix.sha]);
  expect(team.state(merged.sha)).toBe('success');
  expect(openIssues()).toEqual([]);
});

test('a side branch that files what main has just filed closes the second issue', async () => {
  const { world } = team;
  const bug = push(BROKEN);
  await run(bug.anvil, bug.hammer);
  world.switchTo('feature/move', 'main');
  const moved = push({ [problemPath('1')]: `${problemLine('1', 'broken')} // Still.\n` });
  await run(moved.anvil, moved.hammer);
  world.github.inject({ on: 'issues/create', effect: () => run(forgeOf(bug)) });
  await run(forgeOf(moved));
  expect(world.repository.issues).toHaveLength(2);
  expect(openIssues()).toHaveLength(1);
});

test("a rerun of forge tries again the review that it gave for a pull request's sake", async () => {
  const { world } = team;
  world.switchTo('feature/quiet', 'main');
  const sha = world.clone.commit('One [skip ci]', widePart(1));
  world.clone.git('push', '--quiet', 'origin', 'HEAD');
  world.open();
  team.isOutOfQuota = true;
  await world.settle();
  team.isOutOfQuota = false;
  world.rerun(world.jobs.findLast(({ run }) => run.conclusion === 'failure') as Job);
  await team.settle();
  expect(team.state(sha)).toBe('success');
});

test('a clean merge of main leaves a reviewed branch reviewed', async () => {
  const { world } = team;
  world.switchTo('feature/behind', 'main');
  await finish(push(part(1)));
  world.switchTo('main');
  await finish(push(part(2)));
  world.switchTo('feature/behind');
  world.clone.git('merge', '--quiet', '--no-edit', 'origin/main');
  world.push();
  const merge = world.clone.head();
  team.takeCalls();
  expect(await team.settle()).toMatchObject({ calls: [] });
  expect(team.state(merge)).toBe('success');
});

test('a failed review of a burst that ends in documentation gives way once the rest is reviewed', async () => {
  const { world } = team;
  world.switchTo('feature/burst', 'main');
  const [code, docs] = [push(part(1)), push({ 'docs/note.md': '# Note\n' })];
  for (const job of [code.hammer, code.anvil, docs.hammer]) world.cancel(job);
  team.isOutOfQuota = true;
  await run(docs.anvil);
  await run(forgeOf(docs));
  team.isOutOfQuota = false;
  await run(world.rerun(code.anvil));
  await run(forgeOf(code), world.rerun(docs.anvil));
  await team.settle();
  expect(world.synthesis(docs.sha)?.status).toBe('complete');
});

test('a push takes on one that has only reviews of its last commit', async () => {
  const { world } = team;
  world.switchTo('feature/burst', 'main');
  world.clone.commit('First', widePart(1));
  const dropped = push(widePart(2));
  for (const stage of ['hammer', 'anvil'] as const) await run(world.dispatch(stage, {}, 'feature/burst'));
  for (const forge of world.queued.slice(2)) world.cancel(forge);
  for (const job of world.queued) world.cancel(job);
  await run(forgeOf(dropped));
  const last = push(part(3));
  expect((await team.settle()).hammer).toContain('wide_1');
  expect(team.state(last.sha)).toBe('success');
});

test('forge does not wait for a run that will be skipped', async () => {
  const { world } = team;
  world.switchTo('feature/burst', 'main');
  const first = push(widePart(1));
  await run(first.hammer, first.anvil);
  world.open();
  const second = push(part(2));
  await run(second.hammer, second.anvil);
  await run(forgeOf(second));
  expect(team.state(second.sha)).toBe('success');
});

test("what a reviewer said of a bug in a burst's first push does not outweigh its fix in the second", async () => {
  const { world } = team;
  world.switchTo('feature/burst', 'main');
  await finish(push(BROKEN));
  const moved = push({ ...widePart(1), ...problemFile('1', 'broken', 2) });
  await run(moved.hammer, moved.anvil);
  // With a cap, the reviewer leaves the question to forge.
  world.setup.inputs.anvil = { 'max-tokens': '1000000' };
  const fix = await finish(push(FIXED));
  expect(team.state(fix.sha)).toBe('success');
});

test('an issue that is filed while an amend fixes its problem is closed', async () => {
  const { world } = team;
  const bug = push(BROKEN);
  await run(bug.anvil, bug.hammer);
  const amend = async (): Promise<void> => {
    world.clone.write(FIXED);
    world.clone.git('commit', '--quiet', '--all', '--amend', '--no-edit');
    const [hammer, anvil] = world.push('--force', 'HEAD');
    await finish({ sha: world.clone.head(), hammer, anvil });
  };
  world.github.inject({ on: 'issues/create', effect: amend });
  await run(forgeOf(bug));
  expect(world.repository.issues).toMatchObject([{ state: 'closed', stateReason: 'completed' }]);
});

test("main's fix closes the issue that a side branch filed first, in other words", async () => {
  const { world } = team;
  const bug = push(BROKEN);
  await run(bug.anvil, bug.hammer);
  const meanwhile = async (): Promise<void> => {
    team.finding = { title: 'Total 1 adds the discount onto the price' };
    world.switchTo('feature/move', 'main');
    await finish(push({ [problemPath('1')]: `${problemLine('1', 'broken')} // Still.\n` }));
    world.switchTo('main');
    await finish(push(FIXED));
  };
  world.github.inject({ on: 'issues/create', effect: meanwhile });
  await run(forgeOf(bug));
  expect(world.repository.issues).toHaveLength(2);
  expect(openIssues()).toEqual([]);
});

test('the next push takes away a second summary that a job left when it died', async () => {
  const { world } = team;
  world.switchTo('feature/twice', 'main');
  const first = push(part(1));
  const pull = world.open();
  await finish(first);
  const [{ author, body }] = pull.comments;
  world.repository.addComment(pull, author, body);
  await finish(push(part(2)));
  expect(pull.comments).toHaveLength(1);
});

test('a push that has its reviews is not left to a later one because of a push before it', async () => {
  const { world } = team;
  world.switchTo('feature/burst', 'main');
  const [first, second] = [push(widePart(1)), push(part(2))];
  push(part(3));
  await run(first.anvil, second.anvil);
  world.cancel(second.hammer);
  await run(forgeOf(second));
  expect(world.synthesis(second.sha)?.status).toBe('complete');
});
