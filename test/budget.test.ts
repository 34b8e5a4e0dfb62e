import { expect, test } from '@jest/globals';
import { World } from './support/world.js';

test('past the daily token budget, a push is reported as not reviewed and no model is called', async () => {
  const config = { daily_token_budget: 100, test_gaps: { exempt: ['src/'] } };
  const world = await World.start({
    files: { 'scripts/hammer/prompt_config.json': JSON.stringify(config) },
    script: () => ({ answer: { finished: true, not_reviewed: [], summary: 'Fine.', findings: [] } }),
  });
  try {
    const within = world.commitAndPush('First', { 'src/a.js': 'export const a = 1;\n' });
    await world.reviewThin();
    expect(world.synthesis(within)).toMatchObject({ verdict: 'APPROVE' });

    const paidFor = world.models.requests.length;
    const past = world.commitAndPush('Second', { 'src/b.js': 'export const b = 2;\n' });
    await world.reviewThin();
    expect(world.synthesis(past)).toMatchObject({ status: 'failed', verdict: null, unseen: ['src/b.js'] });
    expect(JSON.stringify(world.synthesis(past))).toContain('daily_token_budget');
    expect(world.models.requests).toHaveLength(paidFor);
  } finally {
    await world.close();
  }
});
