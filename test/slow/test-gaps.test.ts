import { expect, test } from '@jest/globals';
import { feature, openShop } from '../support/github/shop.js';

const CONFIG = 'scripts/hammer/prompt_config.json';

function confirming(...paths: string[]) {
  return {
    answer: {
      finished: true,
      not_reviewed: [],
      summary: 'It adds a cart.',
      findings: [],
      needs_tests: paths,
    },
  };
}

test('a test gap blocks once a reviewer confirms it where tests are the habit, until the config exempts it', async () => {
  const { world, model } = await openShop({ files: { [CONFIG]: '{}' } });
  for (const round of [1, 2, 3]) {
    const code = `export const rate = ${round};\n`;
    world.commitAndPush('Set the rate', {
      'src/rate.js': code,
      'test/rate.test.js': code,
    });
  }
  for (const job of world.queued) world.cancel(job);
  const gapsOf = async (files) => {
    const sha = world.commitAndPush('Change the shop', files);
    await world.review();

    const { findings = [], standing = [] } = world.synthesis(sha) ?? {};
    return [...findings, ...standing]
      .filter(({ severity }) => severity !== 'low')
      .map(({ severity, files }) => [severity, files]);
  };

  // hammer's answer lacks the field, and Claude Code has to let that pass.
  model.overrides = { anvil: confirming('src/cart/b.js', 'README.md') };
  expect(await gapsOf(feature('cart'))).toEqual([['critical', ['src/cart/b.js']]]);
  expect(world.last('forge').result.outputs).toMatchObject({ status: 'complete', verdict: 'NEEDS REVISION' });

  model.overrides = {};
  expect(await gapsOf({ [CONFIG]: JSON.stringify({ test_gaps: { exempt: ['src\\cart'] } }) })).toEqual([]);
  expect(world.last('forge').result.outputs.verdict).toBe('APPROVE');
});
