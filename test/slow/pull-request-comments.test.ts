import { expect, test } from '@jest/globals';
import { commitComments } from '../support/github/commit-comment-routes.js';
import { BROKEN, DISCOUNT, FIXED, openShop } from '../support/github/shop.js';
import { type InlineComment, Refusal } from '../support/github/state.js';

const DOCS = { 'README.md': '# Shop\n\nIt has discounts.\n' };

test('a pull request gets one comment on a blocker from before it was opened, though two runs post it', async () => {
  const { world, model } = await openShop();
  const { github, repository } = world;
  world.setup.inputs.forge = { 'create-issues': 'false', 'bot-login': 'GitHub-Actions[bot]' };
  world.clone.git('switch', '--quiet', '--create', 'feature/discount');
  model.findings = [DISCOUNT];
  const first = world.commitAndPush('Add discounts', BROKEN);
  await world.reviewThin();
  expect(commitComments(repository)).toMatchObject([
    { sha: first, body: expect.stringContaining('ironworks triage --reject') },
  ]);

  const pull = repository.addPullRequest('feature/discount');
  github.inject({
    on: 'pulls/create-review',
    when: 'after',
    effect: () => pull.inline.unshift({ ...(pull.inline[0] as InlineComment), id: 0 }),
  });
  const commit = world.commitAndPush('Explain', DOCS);
  for (const job of world.queued) world.cancel(job);
  const forge = await world.execute(world.last('forge'));
  expect(forge.result.exitCode).toBe(0);
  expect(pull.inline).toMatchObject([{ id: 0, commit, line: 2 }]);
  expect(repository.issues).toEqual([]);
});

test('a late synthesis brings the check and the summary of the tip up to date', async () => {
  const { world } = await openShop();
  const { repository } = world;
  world.clone.git('switch', '--quiet', '--create', 'feature/discount');
  const pull = repository.addPullRequest('feature/discount');
  world.commitAndPush('Add discounts', FIXED);
  const slow = world.last('anvil');

  const tip = world.commitAndPush('Explain', DOCS);
  world.cancel(world.last('anvil'));
  await world.execute(world.last('forge'));
  expect(repository.check(tip)?.conclusion).toBe('failure');

  await world.execute(slow);
  await world.execute(world.last('forge'));
  expect(repository.checkRuns.filter(({ sha }) => sha === tip)).toMatchObject([{ conclusion: 'neutral' }]);
  expect(pull.comments).toMatchObject([{ body: expect.stringContaining(tip) }]);
});

test('a push with no pull request gets one comment on the blocker that it brings, and its issue an assignee', async () => {
  const { world, model } = await openShop();
  const { github, repository } = world;
  github.inject({ on: 'issues/create', effect: new Refusal(422, 'Validation Failed') });
  model.findings = [DISCOUNT];
  const sha = world.commitAndPush('Add discounts', BROKEN);
  await world.execute(world.rerun(await world.reviewThin()));
  const creates = github.requests.filter(({ operation }) => operation === 'issues/create');
  expect(creates.map(({ body }) => (body as { assignees?: string[] }).assignees)).toEqual([
    ['person'],
    undefined,
  ]);
  expect(repository.issues).toHaveLength(1);

  world.commitAndPush('Explain', DOCS);
  for (const job of world.queued) world.cancel(job);
  await world.execute(world.last('forge'));
  expect(commitComments(repository)).toMatchObject([
    { sha, body: expect.stringContaining('closing its issue') },
  ]);
});

test('each of two pull requests has a summary of all that it would merge', async () => {
  const { world, model } = await openShop();
  const { repository, clone } = world;
  const review = (summary: string) => {
    model.overrides.anvil = {
      answer: { finished: true, not_reviewed: [], summary, findings: model.findings },
    };
    return world.reviewThin();
  };
  clone.git('switch', '--quiet', '--create', 'feature/discount');
  model.findings = [DISCOUNT];
  world.commitAndPush('Add discounts', BROKEN);
  await review('It adds discounts.');
  clone.git('switch', '--quiet', '--create', 'feature/tax');
  const whole = repository.addPullRequest('feature/tax');
  const stacked = repository.addPullRequest('feature/tax', 'feature/discount');
  model.findings = [];
  world.commitAndPush('Add a tax rate', { 'src/tax.js': 'export const tax = 1;\n' });
  await review('It adds a rate. The change is sound.');

  const [summary] = whole.comments.map(({ body }) => body);
  expect(summary).toMatch(
    /^## Ironworks: NEEDS REVISION: 1 blocker stands.*It adds discounts.*Add a tax rate.*dismiss \w{10} REASON.*cost \$/s,
  );
  expect(summary).not.toContain('sound');
  expect(whole.inline[0]?.body).toMatch(/^\*\*The discount.*Reply `\/ironworks dismiss REASON`/s);
  expect(whole.inline[0]?.body).not.toContain('×');
  expect(stacked.comments[0]?.body).toMatch(/^## Ironworks: APPROVE.*It adds a rate.*judged against `main`/s);
  expect(stacked.inline).toEqual([]);

  world.commitAndPush('Subtract the discount', FIXED);
  await review('It subtracts.');
  expect(whole.comments[0]?.body).toMatch(
    /^## Ironworks: APPROVE.*Fixed by the last push\s+- \*\*Critical:\*\* The discount/s,
  );
});
