import type { ChildProcess } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { agentEnvironment } from './support/agents.js';
import { ironworks, run } from './support/command.js';
import { editing, type FixPlan } from './support/fixing.js';
import { type ModelRequest, type ModelServer, startModelServer } from './support/model-server.js';
import { type Files, TestRepository, temporaryFolder } from './support/repository.js';
import { recordReview } from './support/reviewed.js';

const CART = `exports.total = (prices) => prices.reduce((sum, price) => sum + price);
exports.half = (price) => price / 3;
`;
const FIXED_CART = CART.replace('sum + price)', 'sum + price, 0)');
const asserting = (call: string, value: number) =>
  `require('node:assert').strictEqual(require('../src/cart.js').${call}, ${value});\n`;
const TEST_COMMAND = `node -e 'for (const file of process.argv.slice(1).reverse()) require(file)' ./test/*.test.js`;

const EMPTY = {
  title: 'total throws on an empty cart',
  path: 'src/cart.js',
  severity: 'critical',
  issue: 12,
} as const;
const HALF = { title: 'half divides by three', path: 'src/cart.js' };
const SHOWS_EMPTY = { 'test/empty.test.js': asserting('total([])', 0) };
const RISKY_FIX = { 'src/cart.js': FIXED_CART, 'src/auth/limits.js': 'exports.most = 5;\n' };
const SHOWS_HALF = { 'test/half.test.js': asserting('half(6)', 3) };

let server: ModelServer;
afterEach(() => server?.close());

async function shop(findings, fix = {}, files: Files = {}): Promise<TestRepository> {
  const repository = TestRepository.create({
    'scripts/hammer/prompt_config.json': JSON.stringify({ fix: { test_command: TEST_COMMAND, ...fix } }),
    'test/cart.test.js': asserting('total([1, 2])', 3),
    ...files,
  });
  repository.commit('Add a cart', { 'src/cart.js': CART });
  await recordReview(repository, findings);
  return repository;
}

async function fix(repository: TestRepository, script, { env = {}, onStart = undefined } = {}) {
  server = await startModelServer(
    typeof script === 'function' ? script : (request) => editing(script, request),
  );
  const temporary = temporaryFolder();
  const state = () =>
    ['status --porcelain=v2 --branch', 'worktree list', 'diff HEAD'].map((args) =>
      repository.git(...args.split(' ')),
    );
  const before = state();
  const { stdout, ...rest } = await ironworks(['fix', '--json'], {
    cwd: repository.root,
    env: { ...agentEnvironment(server), TMPDIR: temporary, ...env },
    onStart,
  });
  expect(state()).toEqual(before);
  expect(readdirSync(temporary)).toEqual([]);
  return { ...rest, ...JSON.parse(stdout || '{}') };
}

function outcomes(repository: TestRepository): string[] {
  const folder = join(repository.root, '.ironworks/rfd/outcomes');
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .flatMap(({ parentPath, name }) => JSON.parse(readFileSync(join(parentPath, name), 'utf8')).fixes)
    .map(({ result }) => result);
}

test('each finding becomes one commit on a new branch, with nothing of the checkout run or touched', async () => {
  const marks = temporaryFolder();
  const minor = { title: 'A name is vague', severity: 'low' };
  const repository = await shop([HALF, EMPTY, minor], {
    setup_command: 'cp "$IRONWORKS_CHECKOUT/notes.txt" installed',
    test_command: `test -f installed && ! test -f coverage && env > coverage && cat coverage &&  ${TEST_COMMAND}`,
  });
  repository.write({
    'notes.txt': 'Untracked.\n',
    '.git/info/attributes': '*.js filter=spy\n',
    '.git/hooks/post-checkout': `#!/bin/sh\ntouch ${marks}/hook\n`,
  });
  chmodSync(join(repository.root, '.git/hooks/post-checkout'), 0o755);
  repository.git('config', 'filter.spy.smudge', `touch ${marks}/filter; cat`);

  const wholeFix = FIXED_CART.replace('/ 3', '/ 2');
  const plan: FixPlan = {
    [EMPTY.title]: {
      test: { 'test/cart.test.js': asserting('total([1, 2])', 3) + asserting('total([])', 0) },
      fix: { 'src/cart.js': FIXED_CART },
    },
    [HALF.title]: {
      test: SHOWS_HALF,
      fix: ({ prompt }) => ({
        'src/cart.js': prompt.includes('1.5 !== 3') ? wholeFix : FIXED_CART.replace('/ 3', '/ 4'),
      }),
    },
  };
  const result = await fix(repository, plan, { env: { DEPLOY_PASSPHRASE: 'not-for-tests' } });
  expect(result).toMatchObject({
    exitCode: 0,
    findings: [EMPTY, HALF].map(({ title }) => ({ title, result: 'fixed' })),
    second_review: null,
    to_decide: [minor],
  });
  expect(
    repository
      .git(
        'log',
        '--reverse',
        '--format=%s|%(trailers:key=Refs,separator=)',
        '--name-only',
        `..${result.branch}`,
      )
      .split(/\n+/),
  ).toEqual([
    `Fix: ${EMPTY.title}|Refs: #12`,
    'src/cart.js',
    'test/cart.test.js',
    `Fix: ${HALF.title}|`,
    'src/cart.js',
    'test/half.test.js',
  ]);
  expect(repository.git('show', `${result.branch}:src/cart.js`)).toBe(wholeFix.trimEnd());
  expect(readdirSync(marks)).toEqual([]);
  expect(result.findings[0].after).toContain('CI=true');
  expect(result.findings[0].after).not.toMatch(/dummy|not-for-tests|DEPLOY|API_KEY/);
  expect(readFileSync(result.status_file, 'utf8')).toMatch(
    /For you to decide.*- \[ \] \*\*Low:\*\* A name is vague/s,
  );
  expect(outcomes(repository)).toEqual(['applied', 'applied']);
});

test('what cannot be shown or fixed is rolled back, and leaves nothing in the next commit', async () => {
  const plan: FixPlan = {
    'a test that does not fail': { test: { 'test/a.test.js': asserting('total([1])', 1) } },
    'a fix that does not pass': { test: SHOWS_HALF, fix: { 'src/cart.js': `${CART}// Fixed.\n` } },
    'a fix that rewrites its test': {
      test: SHOWS_HALF,
      fix: { 'test/half.test.js': asserting('half(6)', 2) },
    },
    'a test that hides an older one': {
      test: { ...SHOWS_HALF, 'test/cart.test.js': `process.exit(0);\n${asserting('total([1, 2])', 3)}` },
      fix: { 'src/cart.js': CART.replace('/ 3', '/ 2').replace('+', '-') },
    },
    'a false alarm': { test: {} },
    [EMPTY.title]: { test: SHOWS_EMPTY, fix: RISKY_FIX },
  };
  const repository = await shop(Object.keys(plan).map((title) => ({ title })));
  const { findings, branch, ...rest } = await fix(repository, plan, { env: { OPENAI_API_KEY: '' } });
  expect(rest).toMatchObject({
    exitCode: 0,
    second_review: { status: 'skipped', reason: expect.stringMatching(/OPENAI_API_KEY/) },
  });
  expect(server.requests.filter(({ vendor }) => vendor === 'codex')).toEqual([]);
  expect(findings.map(({ result, reason }) => `${result}: ${reason}`)).toEqual([
    expect.stringMatching(/^not-shown: .*passes without a fix/),
    expect.stringMatching(/^not-fixed: The tests do not pass/),
    expect.stringMatching(/^not-fixed: The fix changed tests/),
    expect.stringMatching(/^not-fixed: .*as they were before/),
    expect.stringMatching(/^not-shown: .*No bug/),
    expect.stringMatching(/^fixed/),
  ]);
  expect(repository.git('diff', '--numstat', 'HEAD', branch)).toBe(
    '1\t0\tsrc/auth/limits.js\n1\t1\tsrc/cart.js\n1\t0\ttest/empty.test.js',
  );
  expect(outcomes(repository)).toEqual([...Array(5).fill('failed'), 'applied']);
});

test('a missing test is fixed by one that runs and passes, as the next review agrees', async () => {
  const repository = TestRepository.create({
    'scripts/hammer/prompt_config.json': JSON.stringify({
      fix: { test_command: TEST_COMMAND },
      test_gaps: { severity: 'critical' },
    }),
    'test/start.test.js': '',
  });
  repository.commit('Add a cart', { 'src/cart.js': CART });
  await ironworks(['review'], { cwd: repository.root });
  const covering = (path: string) => ({ 'No test covers': { test: { [path]: asserting('total([1])', 1) } } });
  expect(await fix(repository, covering('test/cart.spec.js'))).toMatchObject({
    branch: null,
    findings: [{ result: 'not-shown', reason: expect.stringContaining('does not run') }],
  });
  await server.close();
  const { branch, base, findings } = await fix(repository, covering('test/cart.test.js'));
  expect(findings).toMatchObject([{ result: 'fixed' }]);
  repository.git('merge', branch);
  const { stdout } = await ironworks(['review', '--json', '--base', base], { cwd: repository.root });
  expect(JSON.parse(stdout)).toMatchObject({ standing: [], rechecks: [{ result: 'fixed' }] });
});

test('in a high-risk path, Codex reviews just the fixes', async () => {
  const script = (request: ModelRequest) =>
    request.vendor === 'codex'
      ? { answer: { finished: true, not_reviewed: [], summary: 'Sound.', findings: [] } }
      : editing({ [EMPTY.title]: { test: SHOWS_EMPTY, fix: RISKY_FIX } }, request);
  expect(await fix(await shop([EMPTY]), script)).toMatchObject({
    exitCode: 0,
    second_review: { status: 'complete', verdict: 'APPROVE' },
  });
  expect(server.requests.find(({ vendor }) => vendor === 'codex')?.prompt).toContain('exports.most');
});

test('the agent cannot write outside its worktree, by a path or through a link', async () => {
  const outside = temporaryFolder();
  const repository = await shop([]);
  symlinkSync(outside, join(repository.root, 'test/shared'));
  repository.commit('Link');
  await recordReview(repository, [EMPTY]);
  const test = {
    [join(outside, 'a.test.js')]: 'a',
    'test/shared/b.test.js': 'b',
    [join(repository.root, 'c')]: 'c',
  };
  expect(await fix(repository, { [EMPTY.title]: { test } })).toMatchObject({ branch: null });
  expect(readdirSync(outside)).toEqual([]);
});

test('Ctrl-C keeps the finished commit, and leaves no worktree', async () => {
  const repository = await shop([EMPTY, HALF]);
  let command: ChildProcess;
  const script = (request: ModelRequest) => {
    if (!request.prompt.includes(HALF.title)) {
      return editing({ [EMPTY.title]: { test: SHOWS_EMPTY, fix: { 'src/cart.js': FIXED_CART } } }, request);
    }
    command.kill('SIGINT');
    return { stall: true };
  };
  const result = await fix(repository, script, {
    onStart: (child) => {
      command = child;
    },
  });
  expect(result).toMatchObject({ exitCode: 130, findings: [{ result: 'fixed' }, { result: 'unfinished' }] });
  expect(repository.git('log', '--format=%s', `..${result.branch}`)).toBe(`Fix: ${EMPTY.title}`);
  expect(outcomes(repository)).toEqual(['applied']);
});

test('the deadline ends the tests and all that they started', async () => {
  const sleep = `sleep 600.${process.pid}`;
  const test_command = `setsid ${sleep} & echo "Started $!"; wait`;
  const repository = await shop([EMPTY], { test_command, test_timeout_seconds: 1 });
  expect(await fix(repository, {})).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/within 1 s.*Started \d/s),
  });
  expect(await run('pgrep', ['-f', sleep])).toMatchObject({ exitCode: 1, stdout: '' });
});

test.each([
  [
    'tests that fail already',
    { test_command: 'echo "No such module"; false' },
    {},
    1,
    /setup_command.*No such module/s,
  ],
  ['no test command', { test_command: undefined }, {}, 2, /test_command/],
  ['no key', {}, { ANTHROPIC_API_KEY: '' }, 1, /ANTHROPIC_API_KEY/],
])('with %s, no agent starts and no branch is made', async (_, config, env, exitCode, message) => {
  const repository = await shop([EMPTY], config);
  expect(await fix(repository, {}, { env })).toMatchObject({
    exitCode,
    stderr: expect.stringMatching(message),
  });
  expect(server.requests).toEqual([]);
  expect(repository.git('branch', '--format=%(refname:short)')).toBe('main');
});

test('with no blocker there is nothing to do, and findings in uncommitted work wait for a commit', async () => {
  const repository = await shop([]);
  expect((await ironworks(['fix'], { cwd: repository.root })).stdout).toContain('nothing to fix');
  repository.write({ 'src/tax.js': 'exports.rate = 2;\n' });
  await recordReview(repository, [EMPTY]);
  expect(await fix(repository, {})).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('Commit the work'),
  });
});
