import { expect, test } from '@jest/globals';
import { BROKEN, DISCOUNT, FIXED, openShop } from './support/github/shop.js';
import type { InlineComment } from './support/github/state.js';

const DOCS = { 'README.md': '# Shop\n\nIt has discounts.\n' };

test('a pull request gets one comment on a blocker from before it was opened, though two runs post it', async () => {
  const { world, model } = await openShop();
  const { github, repository } = world;
  world.setup.inputs.forge = { 'create-issues': 'false', 'bot-login': 'GitHub-Actions[bot]' };
  world.clone.git('switch', '--quiet', '--create', 'feature/discount');
  model.findings = [DISCOUNT];
  const commit = world.commitAndPush('Add discounts', BROKEN);
  await world.reviewThin();

  const pull = repository.addPullRequest('feature/discount');
  github.inject({
    on: 'pulls/create-review',
    when: 'after',
    effect: () => pull.inline.unshift({ ...(pull.inline[0] as InlineComment), id: 0 }),
  });
  world.commitAndPush('Explain', DOCS);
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
