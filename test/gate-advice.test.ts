import { expect, test } from '@jest/globals';
import { ironworks } from './support/command.js';
import { TestRepository } from './support/repository.js';
import { recordReview } from './support/reviewed.js';

function reviewable(): TestRepository {
  const repository = TestRepository.create({ 'README.md': '# Shop\n' });
  repository.commit('Add the stock', { 'src/stock.js': 'export const stock = 1;\n' });
  return repository;
}

async function adviceIn({ root }: TestRepository): Promise<string> {
  const { exitCode, stdout } = await ironworks(['gate', '--json'], { cwd: root });
  expect(exitCode).toBe(1);
  return JSON.parse(stdout).reasons.at(-1);
}

test('the gate suggests a fetch before a review, and a fetch that brings the review opens it', async () => {
  const origin = reviewable();
  const clone = origin.clone();
  expect(await adviceIn(clone)).toMatch(/^Run `git fetch`.* run `ironworks review --base/);

  await recordReview(origin, [], `${origin.root}/docs/rfd`);
  origin.git('add', '--force', 'docs/rfd');
  origin.commit('RFD: the stock');
  clone.git('fetch', '--quiet');
  expect(await ironworks(['gate'], { cwd: clone.root })).toMatchObject({ exitCode: 0 });
});

test('it suggests a fetch before a fix too, since somebody may have dismissed the blocker', async () => {
  const clone = reviewable().clone();
  await recordReview(clone, [{ path: 'src/stock.js' }]);
  expect(await adviceIn(clone)).toMatch(/^Run `git fetch`.* fix what stands .*`ironworks review`/);
});

test('with no remote there is nothing to fetch', async () => {
  expect(await adviceIn(reviewable())).toMatch(/^Run `ironworks review --base/);
});
