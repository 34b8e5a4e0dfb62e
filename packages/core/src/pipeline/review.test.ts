import { expect, test } from '@jest/globals';
import {
  BUGGY_LINE,
  bulk,
  cart,
  EMPTY_CART,
  ForgedRepository,
  scriptedAgent,
} from '../../../../test/support/forge.js';
import { webLinks } from '../rfd/links.js';
import { writeLocalRfds } from '../rfd/local-store.js';
import { plan, type ReviewRequest } from './plan.js';
import { review } from './review.js';

const BUG = {
  ...EMPTY_CART,
  severity: 'high',
  class: 'correctness',
  line: 2,
  fix: 'Start at 0.',
  suggestion: null,
};

/** Two commits, the second with a bug. Gives what is on record after anvil has reviewed the last few. */
function reviewsOfTwoCommits() {
  const shop = new ForgedRepository({ 'README.md': 'A shop.\n' });
  const { repository } = shop;
  repository.commit('First', bulk('first'));
  const head = repository.commit('Second', cart(BUGGY_LINE));
  return async (commits: number, findings: unknown[], more: Partial<ReviewRequest> = {}) => {
    const answer = { finished: true, not_reviewed: [], summary: 'Read.', findings };
    const runtime = await shop.runtime({ codex: scriptedAgent('codex', () => answer) });
    const range = { base: repository.git('rev-parse', `${head}~${commits}`), head, reason: '' };
    const request = { range, branch: 'main', baseRef: null, unavailable: {}, ci: false, ...more };
    const { reviews } = await review(runtime, await plan(runtime, request), ['anvil']);
    await writeLocalRfds(repository.root, reviews, { links: webLinks(null) });
    return (await (await shop.runtime()).records.ofCommit(head)).rfds.map(({ record }) => record);
  };
}

test.each(['full-mode', 'deep-mode'] as const)(
  'a wider review of a commit keeps what a narrower one found in %s',
  async (mode) => {
    const afterReviewOf = reviewsOfTwoCommits();
    await afterReviewOf(1, [BUG], { mode });
    expect(await afterReviewOf(2, [])).toMatchObject([
      { commits: 2, verdict: 'NEEDS REVISION', findings: [{ title: BUG.title }] },
    ]);
  },
);

test('what both find is there once, and a forced review starts afresh', async () => {
  const afterReviewOf = reviewsOfTwoCommits();
  await afterReviewOf(1, [BUG]);
  expect(await afterReviewOf(2, [BUG])).toMatchObject([{ commits: 2, findings: [{ title: BUG.title }] }]);
  expect(await afterReviewOf(2, [], { force: true })).toMatchObject([{ findings: [] }]);
});
