import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { rfdName } from '@ironworks/core/model/names.js';
import { webLinks } from '@ironworks/core/rfd/links.js';
import { renderRfd } from '@ironworks/core/rfd/render.js';
import { expect, test } from '@jest/globals';
import { ironworks } from '../support/command.js';
import { BROKEN, DISCOUNT, feature, openShop } from '../support/github/shop.js';
import type { Visibility } from '../support/github/state.js';
import { aRankedFinding, aSynthesis, atCommit } from '../support/records.js';
import { type Files, temporaryFolder } from '../support/repository.js';
import type { World } from '../support/world.js';

const KEY = 'a-seal-key-for-tests';

const BYPASS = {
  ...DISCOUNT,
  class: 'security',
  title: 'A forged coupon empties the basket price',
  path: 'src/billing/voucher.js',
  line: 1,
  quote: 'export const worth = (request) => request.body.off;',
  failure: 'Anybody may send a forged coupon in the request, and nothing validates it.',
  fix: 'Look the coupon up on the server.',
  suggestion: null,
};

const OPEN_TO_FORGERY = { [BYPASS.path]: `${BYPASS.quote}\n` };

/** Another repository, in which the discount bug was found in each of 30 syntheses. */
function addSibling(world: World, name: string, visibility: Visibility, more: Files = {}): void {
  const finding = aRankedFinding({ ...DISCOUNT, severity: 'critical', class: 'correctness' });
  const records = Array.from({ length: 30 }, (_, index) =>
    aSynthesis({ ...atCommit(`${1_000_000 + index}`.padEnd(40, 'a')), findings: [finding] }),
  );
  const files = records.map((record) => [
    `docs/rfd/${rfdName(record)}`,
    renderRfd(record, { links: webLinks(null) }),
  ]);
  const clone = world.github.addRepository(name, visibility).bare.clone();
  clone.commit('Start', { ...Object.fromEntries(files), ...more });
  clone.git('push', '--quiet', 'origin', 'HEAD:main');
}

test('a public repository shows neither a security finding nor a private sibling', async () => {
  const { world, model } = await openShop({ visibility: 'public' });
  const { github, repository, setup } = world;
  const config = {
    app_repos: ['skunkworks', 'acme/site', 'moonshot'],
    critical_paths: { shop: ['src/billing/'] },
  };
  addSibling(world, 'acme/site', 'public', { 'forge.json': JSON.stringify(config) });
  addSibling(world, 'acme/skunkworks', 'private');
  const historyToken = github.addToken({
    login: 'reader',
    repositories: ['acme/skunkworks'],
    permissions: { contents: 'read' },
  });
  Object.assign(setup.secrets, { IRONWORKS_SEAL_KEY: KEY, IRONWORKS_HISTORY_TOKEN: historyToken });
  const sarif = join(temporaryFolder(), 'out/findings.sarif');
  setup.inputs.forge = { 'synthesis-config': 'acme/site@main:forge.json', 'sarif-file': sarif };

  model.findings = [DISCOUNT, BYPASS];
  world.clone.git('switch', '--quiet', '--create', 'feature/discount');
  repository.addPullRequest('feature/discount');
  const sha = world.commitAndPush('Add discounts', { ...BROKEN, ...OPEN_TO_FORGERY });
  const forge = await world.reviewThin();
  expect(forge.result.exitCode).toBe(0);
  // What an upload of the SARIF file is filed against, though forge runs on the default branch.
  expect(forge.result.outputs).toMatchObject({ 'verdict-sha': sha, 'verdict-branch': 'feature/discount' });

  const published = JSON.stringify([
    world.rfds('ironworks-rfd'),
    [repository.issues, repository.pulls, repository.checkRuns],
    world.jobs.flatMap(({ steps }) =>
      Object.values(steps).map(({ log, summary, outputs }) => [log, summary, outputs]),
    ),
    readFileSync(sarif, 'utf8'),
  ]);
  expect(published).toContain(DISCOUNT.title);
  expect(published).not.toMatch(/coupon|skunkworks|moonshot|a-seal-key/);
  expect(repository.issues).toHaveLength(2);

  const synthesis = world.synthesis(sha, KEY);
  expect(synthesis?.findings).toMatchObject([
    { title: DISCOUNT.title, factors: { recurrence: 0.75 } },
    { title: BYPASS.title },
  ]);
  expect(synthesis?.notes.join(' ')).toMatch(
    /Entry 1 of app_repos is less visible.*Entry 3 of app_repos could not be read/,
  );
});

test('nothing public tells of a sealed problem: no milder account, no later push, no other branch', async () => {
  const { world, model } = await openShop({ visibility: 'public', files: OPEN_TO_FORGERY });
  const { repository, setup, clone } = world;
  setup.secrets.IRONWORKS_SEAL_KEY = KEY;
  const says = (...findings) => ({
    answer: { finished: true, not_reviewed: [], summary: 'A forged coupon is accepted.', findings },
  });
  const milder = { ...BYPASS, severity: 'medium', class: 'correctness' };
  const beside = {
    ...milder,
    title: 'A coupon of text gives NaN',
    failure: 'The sum is no number.',
    fix: 'Parse it.',
  };
  const push = async (branch: string, files: Files): Promise<string> => {
    clone.git('switch', '--quiet', '--create', branch, 'main');
    repository.addPullRequest(branch);
    const sha = world.commitAndPush('Work on billing', files);
    await world.review();
    expect(JSON.stringify(world.published()).match(/.{0,80}(coupon|request\.body).{0,40}/g)).toBeNull();
    return sha;
  };

  model.overrides = { hammer: says(BYPASS), anvil: says(milder, beside) };
  await push('feature/vouchers', feature('vouchers'));
  model.overrides = { hammer: says(beside, DISCOUNT), anvil: says(DISCOUNT) };
  const sha = await push('feature/discount', feature('discount', BROKEN));

  const titles = (key?: string) => world.synthesis(sha, key)?.findings.map(({ title }) => title);
  expect(titles()).toEqual([DISCOUNT.title, 'Sealed finding']);
  expect(titles(KEY)).toEqual([DISCOUNT.title, beside.title]);

  clone.git('fetch', '--quiet');
  const run = (...args: string[]) => ironworks(args, { cwd: clone.root });
  const [gate, triage, show] = await Promise.all([run('gate'), run('triage', '--list'), run('show', sha)]);
  expect([gate.exitCode, triage.exitCode, show.exitCode]).toEqual([1, 0, 0]);
  expect((await run('dashboard')).exitCode).toBe(0);
  for (const { stdout } of [gate, triage, show]) expect(stdout).toContain('The discount is added');
});
