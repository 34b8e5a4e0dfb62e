import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { TestRepository } from '../../../../test/support/repository.js';
import { openRepository } from '../git/repository.js';
import { arrivals, mine, parseSince } from './mine.js';

async function listing(repository, options = {}) {
  const git = await openRepository(repository.root);
  const { cases, ordinary } = await mine(git, {
    limit: 20,
    ordinary: 20,

    ...options,
  });
  return {
    cases: cases.map(({ commit, fixed_by, evidence }) => [commit, fixed_by, evidence]),
    ordinary: ordinary.map(({ commit }) => commit),
  };
}

test('finds what a fix rewrites, surrounds, names or reverts, and mixes in the rest', async () => {
  const repository = TestRepository.create({
    'src/first.js': 'first(1);\n',
    '.gitattributes': 'src/packed.js linguist-generated\n',
  });
  const rewritten = repository.commit('Add a total', {
    'src/packed.js': 'packed();\n'.repeat(3000),
    'src/[id] é.js': 'start(1);\nsum(items);\n',
  });
  repository.commit('Indent', { 'src/[id] é.js': '  start(1);\n  sum(items);\n' });
  const unguarded = repository.commit('Add a refund', { 'src/refund.js': 'load(order);\npay(order);\n' });
  const named = repository.commit('Add tax', { 'src/tax.js': 'tax(19);\n' });
  const reverted = repository.commit('Cache prices', { 'src/cache.js': 'cache();\n' });
  const plain = repository.commit('Add coupons', { 'src/coupon.js': '// Gives a rebate\ncoupon();\n' });
  repository.commit('Describe it', { 'README.md': 'A shop\n' });
  const fixes = [
    repository.commit('Fix the total', { 'src/[id] é.js': '  start(0);\n  sum(items);\n' }),
    repository.commit('Fix a double refund', {
      'src/refund.js': 'load(order);\nonce(order);\npay(order);\n',
    }),
    repository.commit(`Round it\n\nFixes: ${named.slice(0, 12)}`, { 'src/round.js': 'round();\n' }),
    repository.commit(`Revert "Cache prices"\n\nThis reverts commit ${reverted}.`, { 'src/cache.js': null }),
  ];
  repository.commit('Fix the wording', { 'src/coupon.js': '// Gives a discount\ncoupon();\n' });
  repository.commit('Fix the README', { 'README.md': 'The shop\n' });
  repository.commit('Fix what came with the import', { 'src/first.js': 'first(2);\n' });

  const { cases, ordinary } = await listing(repository);
  expect(cases).toEqual([
    [reverted, fixes[3], 'reverted'],
    [named, fixes[2], 'named'],
    [unguarded, fixes[1], 'blamed'],
    [rewritten, fixes[0], 'blamed'],
  ]);
  expect(ordinary).toContain(plain);
  expect(ordinary.filter((sha) => cases.flat().includes(sha))).toEqual([]);
  expect((await listing(repository, { limit: 1 })).cases).toEqual(cases.slice(0, 1));
  expect((await listing(repository, { since: 2 ** 32 })).cases).toEqual([]);
});

test('a bug that its own branch repaired did not escape, and one that was merged did', async () => {
  const repository = TestRepository.create({ 'README.md': 'A shop\n' });
  repository.git('switch', '--quiet', '--create', 'cart');
  repository.commit('Add a cart', { 'src/cart.js': 'start(1);\n' });
  repository.commit('Fix the cart', { 'src/cart.js': 'start(0);\n' });
  const tax = repository.commit('Add tax', { 'src/tax.js': 'tax(19);\n' });
  repository.git('switch', '--quiet', 'main');
  repository.git('merge', '--quiet', '--no-ff', '--message', 'Merge pull request #7 from acme/cart', 'cart');
  const merge = repository.head();
  const fix = repository.commit('Fix the tax', { 'src/tax.js': 'tax(20);\n' });
  const later = repository.commit('Round it, a regression from #7', { 'src/round.js': 'round();\n' });
  expect((await listing(repository)).cases).toEqual([
    [merge, later, 'named'],
    [tax, fix, 'blamed'],
  ]);
});

test('no commit arrives before its parents', () => {
  fc.assert(
    fc.property(fc.array(fc.option(fc.nat()), { minLength: 1 }), (picks) => {
      const parentsOf = (pick, index) =>
        index === 0 ? [] : pick === null ? [index - 1] : [pick % index, index - 1];
      const log = picks
        .map((pick, index) => ({ sha: `${index}`, parents: parentsOf(pick, index).map(String) }))
        .reverse();
      const steps = arrivals(log);
      for (const { sha, parents } of log)
        for (const parent of parents) expect(steps.get(parent)).toBeLessThanOrEqual(steps.get(sha));
    }),
    { seed: 15 },
  );
});

test('reads dates, and refuses what is none', async () => {
  const git = await openRepository(TestRepository.create().root);
  expect(await parseSince(git, '2025-01-01')).toBe(1735689600);
  expect(Date.now() / 1000 - (await parseSince(git, '2 days ago'))).toBeGreaterThan(86400);
  for (const text of ['banana', '2025-13-45', ''])
    await expect(parseSince(git, text)).rejects.toThrow('is no date');
});
