import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { snapshot } from '@ironworks/core/change/snapshot.js';
import { Git } from '@ironworks/core/git/git.js';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { ANVIL, FORGE, HAMMER, HOST, project, readFile, setupCommand } from './support/setup.js';

const problemsOf = async (repository) =>
  (await setupCommand(repository, ['doctor'])).checks.filter(({ status }) => status === 'problem');

test('a cloud alone gives workflows that log in and pass no key, and doctor holds forge to it', async () => {
  const repository = project();
  const init = await setupCommand(repository, [
    'init',
    '--uses',
    HOST,
    '--provider',
    'bedrock',
    '--both-reviewers',
  ]);
  expect(init.notes.join()).not.toContain('not applied');
  expect(init.secret_commands.join()).not.toContain('API_KEY');
  expect(init.next_steps[0]).toContain('gh variable set AWS_ROLE_ARN');
  for (const path of [HAMMER, ANVIL, FORGE]) {
    const text = readFile(repository, path);
    const { permissions, jobs } = parse(text);
    expect(text).not.toMatch(/API_KEY|OAUTH/);
    expect(permissions['id-token']).toBe('write');
    expect(Object.values(jobs)[0].steps.slice(-2)).toMatchObject([
      { uses: expect.stringContaining('configure-aws-credentials') },
      { with: { vendor: 'claude' }, env: { CLAUDE_CODE_USE_BEDROCK: '1' } },
    ]);
  }
  expect((await setupCommand(repository, ['init', '--upgrade'])).changes).toEqual([]);
  repository.commit('Add Ironworks');
  expect(await problemsOf(repository)).toEqual([]);

  repository.commit('Break it', {
    [FORGE]: readFile(repository, FORGE).replace(/.*CLAUDE_CODE_USE_BEDROCK.*\n/, ''),
    [ANVIL]: readFile(repository, ANVIL).replace(/.*id-token.*\n/, ''),
  });
  const messages = (await problemsOf(repository)).map(({ message }) => message).join('\n');
  expect(messages).toMatch(/anvil-review.yml cannot log in.*forge may send code to the vendor/s);
});

test("the file of Google's login is no uncommitted work", async () => {
  const repository = project();
  writeFileSync(join(repository.root, 'gha-creds-1f2e3d4c.json'), '{}');
  expect(await snapshot(new Git(repository.root))).toBeNull();
});
