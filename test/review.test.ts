import type { ChildProcess } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { agentEnvironment } from './support/agents.js';
import { ironworks } from './support/command.js';
import { BUGGY_LINE, cart, EMPTY_CART } from './support/forge.js';
import { type ModelServer, startModelServer } from './support/model-server.js';
import { TestRepository, temporaryFolder } from './support/repository.js';

const START = { 'src/index.js': 'export {};\n' };
const CART_TEST = {
  'src/cart.test.js':
    "import { cartTotal } from './cart.js';\ntest('sums', () => {\n  expect(cartTotal([{ price: 1 }])).toBe(1);\n});\n",
};

let server: ModelServer;
afterEach(() => server?.close());

/** Both reviewers report `findings`, and the verifier confirms them. */
async function modelsReporting(findings) {
  const reported = findings.map((finding) => ({
    severity: 'high',
    class: 'correctness',
    line: null,
    fix: 'Start from 0.',
    suggestion: null,
    ...finding,
  }));
  const rulings = reported.map(({ path, quote }, index) => ({
    number: index + 1,
    path,
    quote,
    reason: 'It throws.',
    decision: 'CONFIRMED',
    severity: null,
  }));
  server = await startModelServer(({ schema }) => ({
    answer: schema.properties.findings
      ? { finished: true, not_reviewed: [], summary: 'Adds a cart.', findings: reported }
      : { rulings },
  }));
  return agentEnvironment(server);
}

async function json(repository, args, env?) {
  const { stdout, exitCode, stderr } = await ironworks([...args, '--json', '--root', repository.root], {
    env,
  });
  return { exitCode, stderr, ...JSON.parse(stdout || '{}') };
}

test('with no key, the rule checks run and the output says that no model reviewed', async () => {
  const repository = TestRepository.create(START);
  repository.commit('Add a cart', cart(BUGGY_LINE));
  const { exitCode, stdout } = await ironworks(['review'], { cwd: repository.root });
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/No model reviewed.*review incomplete/s);
  expect(stdout).toMatch(/src\/cart\.js:\d+.*ANTHROPIC_API_KEY/s);
  expect(stdout).not.toContain('\u001B');
  expect(readdirSync(join(repository.root, '.ironworks/rfd'))).toEqual([
    expect.stringMatching(/-synthesis\.md$/),
  ]);
  expect(repository.git('status', '--porcelain')).toBe('');

  repository.commit('Test the cart', CART_TEST);
  expect(await json(repository, ['review'])).toMatchObject({
    status: 'incomplete',
    verdict: null,
    findings: [],
    standing: [],
  });
  expect(await json(repository, ['gate'])).toMatchObject({ exitCode: 1, open: false });
});

test('both agents review, forge merges what they agree on, and nothing is paid for twice', async () => {
  const repository = TestRepository.create(START);
  const head = repository.commit('Add a cart', { ...cart(BUGGY_LINE), ...CART_TEST });
  const env = await modelsReporting([EMPTY_CART]);
  const sarif = join(temporaryFolder(), 'findings.sarif');
  const result = await json(repository, ['review', '--sarif', sarif], env);
  const sources = [
    { reviewer: 'hammer', number: 1 },
    { reviewer: 'anvil', number: 1 },
  ];
  const expected = {
    exitCode: 0,
    status: 'complete',
    verdict: 'NEEDS REVISION',
    verdict_sha: head,
    findings: [{ path: 'src/cart.js', line: 2, score: 0.77, tier: 'actionable', sources }],
  };
  expect(result).toMatchObject(expected);
  expect(result.rfds.filter(existsSync)).toHaveLength(3);
  expect(JSON.parse(readFileSync(sarif, 'utf8')).runs[0].results).toHaveLength(1);

  const paidFor = server.requests.length;
  expect(await json(repository, ['review'], env)).toMatchObject(expected);
  expect(await json(repository, ['synthesize', '--sha', 'HEAD', '--no-model'], env)).toMatchObject(expected);
  expect(server.requests).toHaveLength(paidFor);

  expect(await json(repository, ['gate'])).toMatchObject({
    exitCode: 1,
    reasons: [expect.stringContaining(EMPTY_CART.title), expect.stringContaining('ironworks accept')],
  });
  expect(await json(repository, ['accept', 'Carts are never empty.'])).toMatchObject({
    exitCode: 0,
    open: true,
  });
  repository.commit('Accept the cart');
  expect(await json(repository, ['gate'])).toMatchObject({
    exitCode: 0,
    reasons: [expect.stringContaining('Carts are never empty.')],
  });
});

test('a review of uncommitted work opens the gate once that work is committed, until code changes', async () => {
  const repository = TestRepository.create(START);
  repository.write({ ...cart(BUGGY_LINE), ...CART_TEST });
  const { ANTHROPIC_API_KEY: _, ...onlyOpenAi } = await modelsReporting([]);
  expect(await json(repository, ['review'], onlyOpenAi)).toMatchObject({
    status: 'complete',
    verdict: 'APPROVE',
  });
  expect((await json(repository, ['gate'])).open).toBe(false);
  repository.commit('Add a cart', { 'README.md': 'Carts.\n' });
  expect(await json(repository, ['gate'])).toMatchObject({ exitCode: 0, open: true });
  repository.commit('Change more', { 'src/index.js': 'export const version = 2;\n' });
  expect(await json(repository, ['gate'])).toMatchObject({ exitCode: 1, files: ['src/index.js'] });
});

test('a reviewer that answers in prose fails the command, and nothing is approved', async () => {
  const repository = TestRepository.create(START);
  repository.commit('Test the cart', CART_TEST);
  server = await startModelServer(() => ({ prose: 'Looks good to me!' }));
  const result = await json(repository, ['review'], agentEnvironment(server));
  expect(result).toMatchObject({
    exitCode: 1,
    status: 'failed',
    verdict: null,
    unseen: ['src/cart.test.js'],
  });
  expect(result.stderr).toMatch(/ironworks: anvil did not finish/);
});

test('Ctrl-C stops the agents and leaves nothing behind', async () => {
  const repository = TestRepository.create(START);
  repository.commit('Add a cart', cart(BUGGY_LINE));
  const temporary = temporaryFolder();
  let command: ChildProcess;
  server = await startModelServer(() => {
    if (server.requests.length === 2) command.kill('SIGINT');
    return { stall: true };
  });
  const env = { ...agentEnvironment(server), TMPDIR: temporary };
  const onStart = (child) => {
    command = child;
  };
  expect((await ironworks(['review'], { cwd: repository.root, env, onStart })).exitCode).toBe(130);
  expect(readdirSync(temporary)).toEqual([]);
  expect(existsSync(join(repository.root, '.ironworks'))).toBe(false);
});

test('a saved test run is cited with its commit, and is never taken for the change', async () => {
  const repository = TestRepository.create(START);
  const head = repository.commit('Test the cart', CART_TEST);
  repository.write({ 'run.log': '7 passed\n' });
  const review = () => json(repository, ['review', '--test-results', join(repository.root, 'run.log')]);
  expect(await review()).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('uncommitted work') });
  repository.write({ '.git/info/exclude': 'run.log\n' });
  expect(readFileSync((await review()).rfds[0], 'utf8')).toMatch(
    new RegExp(`run\\.log[^\\n]*${head.slice(0, 7)}.*7 passed`, 's'),
  );
});

test('a secret in documentation is reported though no reviewer is called', async () => {
  const repository = TestRepository.create(START);
  const token = `ghp_${'Zx8kQ2mVb7Lr4Tn9Wc1Hs6Yd3Fj5Pa0GeUiO'}`;
  repository.commit('Explain the set-up', { 'README.md': `Log in with ${token}\n` });
  const result = await json(repository, ['review']);
  expect(result).toMatchObject({
    status: 'skipped',
    verdict: 'NEEDS REVISION',
    findings: [{ path: 'README.md', line: 1 }],
  });
  expect(JSON.stringify(result) + readFileSync(result.rfds[0], 'utf8')).not.toContain(token);
});

test.each([
  ['an unknown ref', ['review', '--base', 'nowhere'], {}, 2, /nowhere/],
  [
    'a mistyped key',
    ['review'],
    { 'scripts/forge/synthesis_config.json': '{"threshold": {}}' },
    2,
    /synthesis_config\.json.*thresholds/s,
  ],
  ['a bad limit', ['review', '--max-cost', 'lots'], {}, 2, /--max-cost/],
  ['a commit with no reviews', ['synthesize', '--sha', 'HEAD'], {}, 1, /no review RFD/],
  ['an empty reason', ['accept', ' '], {}, 2, /own words/],
])('%s gets one message and no stack', async (_, args, files, exitCode, message) => {
  const repository = TestRepository.create({ ...START, ...files });
  const result = await ironworks(args, { cwd: repository.root });
  expect(result).toMatchObject({ exitCode, stdout: '', stderr: expect.stringMatching(message) });
  expect(result.stderr).not.toMatch(/^\s+at /m);
});
