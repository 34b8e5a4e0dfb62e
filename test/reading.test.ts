import { expect, test } from '@jest/globals';
import { DISCOUNT, openShop } from './support/github/shop.js';

test('a push with nothing to send needs no key', async () => {
  const { world } = await openShop({ visibility: 'public' });
  world.setup.secrets = {};
  const sha = world.commitAndPush('Update a dependency', { 'package-lock.json': '{}\n' });
  const forge = await world.reviewThin();
  expect(world.last('anvil').result).toMatchObject({ exitCode: 0, outputs: { status: 'skipped' } });
  expect(forge.result.exitCode).toBe(0);
  expect(world.repository.check(sha)?.conclusion).toBe('neutral');
  expect(world.models.requests).toEqual([]);
});

test('UTF-16 and our own vendor folder are reviewed, and what is not is named in the pull request', async () => {
  const { world, model } = await openShop({ files: { 'vendor/modules.txt': '# a.io/b v1\n' } });
  const { repository } = world;
  world.clone.git('switch', '--quiet', '--create', 'feature/tidy');
  const pull = repository.addPullRequest('feature/tidy');
  model.findings = [{ ...DISCOUNT, path: 'tidy.cmd', line: 1, quote: 'del /q orders', suggestion: null }];
  const sha = world.commitAndPush('Tidy up', {
    'tidy.cmd': Buffer.from('\uFEFF@echo off\r\ndel /q orders\r\n', 'utf16le'),
    'api/vendor/payouts.py': 'pay(everyone)\n',
    'tool.dll': Buffer.from([0, 1, 2]),
    ...Object.fromEntries(
      Array.from({ length: 70 }, (_, index) => [`vendor/a.io/b/${index}.go`, 'package b\n']),
    ),
  });
  await world.review();

  const sent = JSON.stringify(world.models.requests);
  expect(['2+ del /q orders', '1+ pay(everyone)', 'package b'].map((code) => sent.includes(code))).toEqual([
    true,
    true,
    false,
  ]);
  const synthesis = world.synthesis(sha);
  expect(synthesis).toMatchObject({ status: 'incomplete', unseen: ['tool.dll'] });
  expect(synthesis?.findings).toContainEqual(expect.objectContaining({ path: 'tidy.cmd', line: 2 }));
  expect(synthesis?.omitted).toHaveLength(70);
  for (const markdown of [repository.check(sha)?.summary, pull.comments[0]?.body]) {
    expect(markdown).toMatch(/<summary>1 file that no model saw.*tool\.dll/s);
    expect(markdown).toMatch(/<summary>70 files left out.*Vendored by Go.*b\/0\.go.*and 10 more files/s);
  }
  // GitHub shows no lines of UTF-16, and refuses a comment on one.
  expect(pull.inline.filter(({ path }) => path === 'tidy.cmd')).toEqual([]);
});
