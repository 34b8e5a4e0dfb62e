import { describe, expect, test } from '@jest/globals';
import { BROKEN, DISCOUNT, feature, openShop } from '../support/github/shop.js';

const endings = (rfds: Record<string, string>): string[] =>
  Object.keys(rfds).map((name) => name.replace(/^RFD-[\d-]{10}-\w{7}-/, ''));

const CONFIG = 'scripts/hammer/prompt_config.json';
const ALL_THREE = ['anvil-review.md', 'hammer-review.md', 'synthesis.md'];

test('a push gets three RFDs in one commit, one issue and one check, however often its jobs run', async () => {
  const { world, model } = await openShop();
  const { github, repository, models } = world;
  model.findings = [DISCOUNT];
  const sha = world.commitAndPush('Add discounts', feature('cart', BROKEN));

  world.setup.skipsRoute = false;
  const hammer = await world.execute(world.last('hammer'));
  expect(hammer.steps.route?.outputs).toMatchObject({ mode: 'full-mode', hammer: 'true', anvil: 'true' });
  world.setup.skipsRoute = true;
  const early = await world.execute(world.last('forge'));
  expect(early.result.outputs.status).toBe('waiting');

  // anvil ends after this forge has fetched, and before it learns who is running.
  const anvilEnds = world.last('anvil');
  let ending: Promise<unknown> | undefined;
  github.inject({
    on: 'actions/list-workflow-runs-for-repo',
    times: 2,
    effect: () => (ending ??= world.execute(anvilEnds)),
  });
  const forge = await world.execute(world.rerun(early));

  expect(forge.result.outputs).toMatchObject({
    status: 'complete',
    verdict: 'NEEDS REVISION',
    'verdict-sha': sha,
    issues: '[1]',
  });
  expect(endings(world.rfds())).toEqual(ALL_THREE);
  expect(repository.issues).toMatchObject([
    { labels: ['ironworks'], body: expect.stringContaining('**0.85**') },
  ]);
  expect(repository.checkRuns).toMatchObject([
    { sha, conclusion: 'failure', annotations: [{ path: DISCOUNT.path, start_line: 2 }] },
  ]);
  expect(repository.bare.git('log', '--format=%B', `${sha}..main`)).toBe(
    `RFD: synthesis of ${sha.slice(0, 7)}`,
  );
  expect(github.apiRequests.length).toBeLessThanOrEqual(30);
  expect(models.requests.some(({ body }) => body.includes('dummy-github-'))).toBe(false);

  const [requests, paid] = [github.requests.length, models.requests.length];
  await world.execute(world.rerun(hammer));
  await world.execute(world.last('forge'));
  expect(github.requests.slice(requests).filter(({ write }) => write)).toEqual([]);
  expect(models.requests).toHaveLength(paid);
});

test('manual runs find the commit behind the RFD commits, and a rerun repairs one that lacked its secret', async () => {
  const { world } = await openShop();
  world.setup.skipsRoute = false;
  const { setup, repository } = world;
  const base = world.clone.head();
  world.clone.commit('Add a cart', feature('cart'));
  const sha = world.commitAndPush('Add a list [SKIP-ANVIL] [skip-forge]', feature('list'));
  await world.review();
  expect(endings(world.rfds())).toEqual(['hammer-review.md']);
  expect(repository.check(sha)).toBeDefined();

  const { secrets } = setup;
  Object.assign(setup, { secrets: { ...secrets, OPENAI_API_KEY: '' }, skipsRoute: true });
  const anvil = world.dispatch('anvil');
  await world.review();
  expect(anvil.result).toMatchObject({
    exitCode: 1,
    log: expect.stringContaining('OPENAI_API_KEY is not set'),
  });
  expect(world.synthesis(sha)).toMatchObject({ range: { base }, status: 'incomplete', verdict: null });
  expect(repository.check(sha)).toMatchObject({
    conclusion: 'failure',
    summary: expect.stringContaining('anvil failed'),
  });

  setup.secrets = secrets;
  await world.execute(world.rerun(anvil));
  const manual = await world.execute(world.dispatch('forge', { base: 'HEAD~2' }));
  expect(manual.result.outputs).toMatchObject({ 'verdict-sha': sha, conclusion: 'success' });
  expect(endings(world.rfds())).toEqual(ALL_THREE);
  expect(world.synthesis(sha)).toMatchObject({ range: { base, head: sha }, verdict: 'APPROVE' });
  expect(repository.checkRuns).toMatchObject([{ conclusion: 'success' }]);
});

test('a broken config is named, recorded and fails the check, and its repair is reviewed', async () => {
  const { world } = await openShop({ files: { [CONFIG]: '{"recent_comits": 3}' } });
  world.setup.skipsRoute = false;
  const sha = world.commitAndPush('Add discounts', BROKEN);
  await world.reviewThin();
  expect(world.last('anvil').result).toMatchObject({
    exitCode: 1,
    log: expect.stringContaining('recent_commits'),
  });
  expect(world.synthesis(sha)).toMatchObject({ status: 'failed', verdict: null });
  expect(world.repository.check(sha)).toMatchObject({
    conclusion: 'failure',
    summary: expect.stringContaining('config.json'),
  });
  expect(world.models.requests).toEqual([]);

  world.setup.skipsRoute = true;
  world.commitAndPush('Repair the config', { [CONFIG]: '{"recent_commits": 3}' });
  const anvil = world.last('anvil');
  // The default branch and the visibility are looked up where an event leaves them out.
  Object.assign(anvil.trigger.event, { repository: {} });
  const { result } = await world.execute(anvil);
  expect(result).toMatchObject({
    outputs: { status: 'complete' },
    summary: expect.stringContaining('reviewed with the default settings'),
  });
});

test('a branch that is fast-forwarded is not paid for again, and then counts for a protected main', async () => {
  const { world, model } = await openShop();
  const { repository, clone } = world;
  world.setup.shallow = true;
  repository.protectedBranches.add('main');
  model.findings = [DISCOUNT];
  clone.git('switch', '--quiet', '--create', 'feature/discount');
  const sha = world.commitAndPush('Add discounts', BROKEN);
  await world.reviewThin();
  expect(repository.tips().get('feature/discount')).toBe(sha);

  const paid = world.models.requests.length;
  world.push('HEAD:main');
  const forge = await world.reviewThin();
  expect(forge.result.outputs['rfd-branch']).toBe('ironworks-rfd');
  expect(forge.result.summary).toMatch(/main takes no RFD: GH006.*The RFDs stay on ironworks-rfd/);
  expect(world.synthesis(sha)).toMatchObject({ branch: 'main', reused: [sha], findings: [{ issue: 1 }] });
  expect(repository.issues).toMatchObject([{ body: expect.stringContaining('"onDefault":true') }]);
  expect(world.models.requests).toHaveLength(paid);

  const checks = structuredClone(repository.checkRuns);
  for (const job of world.push('HEAD:refs/heads/feature/copy')) world.cancel(job);
  await world.execute(world.last('forge'));
  expect(repository.checkRuns).toEqual(checks);
});

describe('with no model call', () => {
  test('documentation gets a neutral check and no RFD', async () => {
    const { world } = await openShop();
    world.setup.skipsRoute = false;
    const sha = world.commitAndPush('Explain', { 'README.md': '# Shop\n\nIt sells things.\n' });
    await world.reviewThin();
    expect(Object.keys(world.last('anvil').steps)).toEqual(['route']);
    expect(world.repository.check(sha)?.conclusion).toBe('neutral');
    expect([world.rfds(), world.models.requests]).toEqual([{}, []]);
  });

  test.each([
    ['a token that may not push', { permissions: { contents: 'read' } }, 'private', 'contents: write'],
    ['a malformed input', { inputs: { anvil: { 'max-turns': 'many' } } }, 'private', 'max-turns is "many"'],
    ['a public repository with no seal key', {}, 'public', 'IRONWORKS_SEAL_KEY'],
  ] as const)('%s fails the reviewer', async (_, setup, visibility, message) => {
    const { world } = await openShop({ visibility });
    Object.assign(world.setup, setup);
    world.commitAndPush('Add discounts', BROKEN);
    const { result } = await world.execute(world.last('anvil'));
    expect(result).toMatchObject({ exitCode: 1, log: expect.stringContaining(message) });
    expect(world.models.requests).toEqual([]);
  });

  test.each([
    ['a change past the limit', {}, { 'a.csv': '\n'.repeat(1_000_001) }, 'over the limit'],
    ['a missing test run', { 'test-results': 'none.log' }, BROKEN, 'none.log'],
  ])('%s is a failed review on record', async (_, anvil, files, message) => {
    const { world } = await openShop();
    world.setup.inputs = { anvil };
    world.commitAndPush('Add data', files);
    const { result } = await world.execute(world.last('anvil'));
    expect(result).toMatchObject({ exitCode: 1, outputs: { status: 'failed', verdict: '' } });
    expect(Object.values(world.rfds('ironworks-rfd'))).toEqual([expect.stringContaining(message)]);
    expect(world.models.requests).toEqual([]);
  });
});
