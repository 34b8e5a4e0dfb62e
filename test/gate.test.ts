import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { agentEnvironment } from './support/agents.js';
import { ironworks } from './support/command.js';
import { startModelServer } from './support/model-server.js';
import type { TestRepository } from './support/repository.js';
import { recordReview, unpushedClone } from './support/reviewed.js';

const BLOCKER = { title: 'The total ignores tax' };

describe('the gate', () => {
  const gate = async (repository: TestRepository) =>
    JSON.parse((await ironworks(['gate', '--json'], { cwd: repository.root })).stdout);

  test('keeps the blockers of uncommitted work once it is committed and more code follows', async () => {
    const repository = unpushedClone();
    repository.write({ 'src/tax.js': 'tax\n' });
    await recordReview(repository, [BLOCKER]);
    repository.commit('Add tax');
    repository.commit('Add stock', { 'src/stock.js': 'stock\n' });
    expect(await gate(repository)).toMatchObject({
      open: false,
      blockers: [BLOCKER],
      files: ['src/stock.js'],
    });
  });

  test('opens by the commands that it suggests, past documentation and a stray file', async () => {
    const repository = unpushedClone();
    const server = await startModelServer(() => ({
      answer: { finished: true, not_reviewed: [], summary: 'Sound.', findings: [] },
    }));
    const env = { ...agentEnvironment(server), ANTHROPIC_API_KEY: '' };
    const follow = async (command: string) => {
      const { open, reasons } = await gate(repository);
      const words = new RegExp(`\`ironworks (${command}[^\`]*)\``).exec(reasons.at(-1))?.[1] ?? '';
      await ironworks(words.split(' '), { cwd: repository.root, env });
      expect([open, (await gate(repository)).open]).toEqual([false, true]);
    };
    repository.commit('Test', { 'src/cart.test.js': 'expect(1).toBe(1);\n' });
    repository.commit('Document', { 'README.md': 'Carts.\n' });
    repository.write({ 'scratch.js': 'scratch\n' });
    await follow('review').finally(() => server.close());

    repository.commit('More', { 'scratch.js': null, 'src/tax.js': 'tax\n' });
    repository.write({ 'scratch.js': 'scratch\n' });
    await recordReview(repository);
    await follow('accept');
  });

  test('opens for accepted work once it is committed, though documentation followed its review', async () => {
    const repository = unpushedClone();
    repository.write({ 'src/tax.js': 'tax\n' });
    await recordReview(repository, [BLOCKER]);
    repository.write({ 'README.md': 'Taxes.\n' });
    await ironworks(['accept', 'Known.'], { cwd: repository.root });
    repository.commit('Add tax');
    expect(await gate(repository)).toMatchObject({ open: true });
  });

  test.each([
    ['with the code that it approves', false],
    ['after that code', true],
  ])('and an RFD that is committed %s', async (_, open) => {
    const repository = unpushedClone();
    repository.write({ 'src/tax.js': 'tax\n' });
    if (open) repository.commit('Add tax');
    await recordReview(repository, [], join(repository.root, 'docs/rfd'));
    repository.commit('Add the RFD');
    expect(await gate(repository)).toMatchObject({ open });
  });
});
