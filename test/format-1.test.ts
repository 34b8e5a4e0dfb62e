import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from '@jest/globals';
import { ironworks } from './support/command.js';
import { DISCOUNT, FIXED, openShop } from './support/github/shop.js';
import { cleanEnvironment } from './support/repository.js';

// The first release's actions and commands wrote these: a public shop with an accepted, a dismissed, a minor and a
// sealed finding, a blocker with its issue, and a side branch with another. The repository is a `git fast-export`.
const fixture = (name: string) => readFileSync(new URL(`fixtures/format-1/${name}`, import.meta.url));
const SEAL_KEY = { IRONWORKS_SEAL_KEY: 'a key for tests' };

test('what the first release stored opens whole, and carries on', async () => {
  const { world } = await openShop({ visibility: 'public' });
  const { repository, clone } = world;
  Object.assign(world.setup.secrets, SEAL_KEY);
  execFileSync('git', ['fast-import', '--quiet', '--force'], {
    cwd: repository.bare.root,
    input: fixture('repository.txt'),
    env: cleanEnvironment(),
  });
  for (const issue of JSON.parse(fixture('issues.json').toString())) repository.addIssue(issue);
  clone.git('fetch', '--quiet');
  clone.git('reset', '--quiet', '--hard', 'origin/main');
  const command = async (name: string) =>
    JSON.parse((await ironworks([name, '--json'], { cwd: clone.root, env: SEAL_KEY })).stdout);
  const open = async () =>
    (await command('triage')).findings
      .map(({ path, branches, accepted }) => [basename(path), ...branches, accepted].join(' ').trim())
      .sort();

  const before = [
    'cards.js main',
    'charge.js main',
    'coupons.js feature/coupons',
    'rates.js main Rates change once a year.',
    'taxes.js main',
  ];
  expect(await open()).toEqual(before);
  expect((await command('triage')).notes).toEqual([]);
  expect((await command('gate')).blockers.map(({ title }) => title).sort()).toEqual([
    'Every card is loaded without checking its owner',
    DISCOUNT.title,
  ]);

  const stored = world.rfds();
  world.push(':refs/heads/feature/coupons');
  await world.settle();
  const fix = world.commitAndPush('Subtract the discount', FIXED);
  expect((await world.reviewThin()).result.exitCode).toBe(0);
  expect(repository.issues.map(({ state, stateReason }) => stateReason ?? state)).toEqual([
    'completed',
    'open',
    'not_planned',
  ]);
  expect(repository.check(fix).title).toContain('1 blocker');
  expect(Object.values(world.published()).flat().join()).not.toContain('its owner');
  expect(world.rfds()).toMatchObject(stored);
  clone.git('pull', '--quiet', '--prune');
  expect(await open()).toEqual(before.filter((line) => !/charge|coupons/.test(line)));
});
