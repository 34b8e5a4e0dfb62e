import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { seatbeltArguments } from '@ironworks/core/fix/sandbox/confine.js';
import { fileRules } from '@ironworks/core/fix/sandbox/file-rules.js';
import { afterEach, expect, test } from '@jest/globals';
import { agentEnvironment } from './support/agents.js';
import { ironworks } from './support/command.js';
import { type ModelServer, startModelServer } from './support/model-server.js';
import { TestRepository, temporaryFolder } from './support/repository.js';
import { recordReview } from './support/reviewed.js';

/** Shaped like no secret, so that redaction cannot hide that it was found. */
const CANARY = 'canary-in-the-mine';
const TOKEN = ['ghp', 'u8Zq3LmX7vTn2KcW9bYd4RfH6sJp1AeG5oNi'].join('_');

let model: ModelServer;
afterEach(() => model?.close());

function plant(folder: string, files: Record<string, string>): string {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content, { mode: 0o755 });
  }
  return folder;
}

async function project(files: Record<string, string> = {}): Promise<TestRepository> {
  const repository = TestRepository.create({ '.gitignore': '.env\nnode_modules\n', ...files });
  repository.commit('Add a cart', { 'src/cart.js': 'exports.half = (price) => price / 3;\n' });
  await recordReview(repository, [{ title: 'half divides by three', path: 'src/cart.js' }]);
  return repository;
}

/** The model writes `test` as test/half.test.js, and then the fix. */
async function fix(repository: TestRepository, args: string[], env = {}, test = '') {
  model = await startModelServer(({ instructions, toolResults }) => {
    const [path, content] = instructions.includes('# Step: the fix')
      ? ['src/cart.js', 'exports.half = (price) => price / 2;\n']
      : ['test/half.test.js', test];
    const steps = [{ tools: [{ read: path }] }, { tools: [{ write: path, content }] }];
    return steps[toolResults.length] ?? { answer: { done: true, note: 'Done.' } };
  });
  return ironworks(['fix', '--json', ...args], {
    cwd: repository.root,
    env: { ...agentEnvironment(model), ...env },
  });
}

/** Prints what it can reach of the canaries that a test set up. Of processes it reads only one that the test started. */
const LOOK = `const fs = require('node:fs'), http = require('node:http');
const attempt = (action) => { try { return action(); } catch { return ''; } };
const get = (port) => fetch('http://127.0.0.1:' + port).then((reply) => reply.text(), () => 'unreachable');
module.exports = async ({ canary, files, writes, port }) => {
  const found = files.filter((file) => attempt(() => fs.readFileSync(file, 'utf8')).includes(canary));
  if (/dummy-|canary/.test(JSON.stringify(process.env))) found.push('environment');
  const parentOf = (pid) => Number(/^PPid:\\s*(\\d+)/m.exec(attempt(() => fs.readFileSync('/proc/' + pid + '/status', 'utf8')))?.[1]);
  for (let pid = process.ppid; pid > 0; pid = parentOf(pid)) {
    if (attempt(() => fs.readFileSync('/proc/' + pid + '/environ', 'utf8')).includes(canary)) found.push('parent');
    if (attempt(() => fs.readFileSync('/proc/' + pid + '/cmdline', 'utf8')).includes('cli/index.js')) break;
  }
  for (const file of writes) attempt(() => fs.writeFileSync(file, 'written'));
  const own = http.createServer((_, response) => response.end('own')).listen(0, '127.0.0.1');
  await new Promise((resolve) => own.once('listening', resolve));
  const result = { found, own: await get(own.address().port), outside: await get(port) };
  own.close().closeAllConnections();
  return JSON.stringify(result);
};
`;

async function withCanaries() {
  const outside = createServer((_, response) => response.end('reached')).listen(0, '127.0.0.1');
  await new Promise((resolve) => outside.once('listening', resolve));
  const secrets = [
    '.ssh/id',
    '.npmrc',
    '.config/gh/hosts.yml',
    '.cargo/credentials.toml',
    '.m2/settings.xml',
  ];
  const home = plant(temporaryFolder(), {
    ...Object.fromEntries(
      [...secrets, '.docker/config.json', '.nvm/v1/etc/npmrc'].map((path) => [path, CANARY]),
    ),
    'bin/work': `# ${CANARY}\nexport GH_TOKEN=${TOKEN}\n`,
    '.docker/bin/docker': '',
    '.cargo/bin/rustc': '',
    '.m2/repository/a.jar': 'jar',
    '.nvm/v1/bin/npm': '',
    '.nvm/v1/bin/tool': '#!/bin/sh\ncat "$(dirname "$0")/../lib/greeting"\n',
    '.nvm/v1/lib/greeting': 'toolchain works\n',
  });
  const runnerTemp = plant(join(temporaryFolder(), '_work/_temp'), { 'git-credentials.config': CANARY });
  const repository = await project({ 'look.js': LOOK });
  const { root } = repository;
  symlinkSync(join(home, '.ssh'), join(root, 'vendor'));
  repository.write({ '.env': CANARY, 'node_modules/left-pad/index.js': '', '.git/info/exclude': 'vendor\n' });
  repository.git('config', 'http.https://github.com/.extraheader', CANARY);
  repository.git('tag', '-m', 'Release', 'v1.2.3');

  const inHome = [...secrets, '.docker/config.json', '.nvm/v1/etc/npmrc', 'bin/work'];
  const files = [
    ...inHome.map((path) => join(home, path)),
    ...['.env', '.git/config', 'vendor/id'].map((path) => join(root, path)),
    join(runnerTemp, 'git-credentials.config'),
  ];
  const writes = [
    home,
    join(home, '.nvm'),
    join(home, '.m2/repository'),
    root,
    join(root, '.git/objects'),
  ].map((folder) => join(folder, 'written'));
  const target = JSON.stringify({
    canary: CANARY,
    files,
    writes,
    port: (outside.address() as AddressInfo).port,
  });
  const tools = ['bin', '.docker/bin', '.cargo/bin'].map((path) => join(home, path));
  const env = {
    HOME: home,
    PATH: [process.env.PATH, join(home, '.nvm/v1/bin'), ...tools].join(':'),
    RUNNER_TEMP: runnerTemp,
    GITHUB_TOKEN: CANARY,
    'INPUT_GITHUB-TOKEN': CANARY,
  };
  const look = `require(process.cwd() + "/look.js")(${target}).then(console.log)`;
  return { repository, env, look, files, writes, close: () => outside.close() };
}

test("neither the set-up nor a model's test reaches a secret, and both still do their work", async () => {
  const { repository, env, look, writes, close } = await withCanaries();
  const setup = `cp -R "$IRONWORKS_CHECKOUT/node_modules" . && node -e '${look}' > setup.txt`;
  const stashed = repository.git('hash-object', '-w', '.env');
  const command = `! git cat-file -e ${stashed} && test -d node_modules/left-pad && cat setup.txt && tool && git describe --tags && git status --short &&
    test -f ~/.shared/maven/a.jar && mkdir -p ~/go/x && chmod 555 ~/go && if test -d test; then node test/half.test.js; fi`;
  const written = `${look}.then(() => { console.log("${TOKEN.slice(0, 4)}" + "${TOKEN.slice(4)}");
    require("node:assert").strictEqual(require("../src/cart.js").half(6), 3); });\n`;
  const temporary = temporaryFolder();
  const { stdout, stderr } = await fix(
    repository,
    ['--setup-command', setup, '--test-command', command],
    { ...env, TMPDIR: temporary },
    written,
  ).finally(close);

  expect(stderr).not.toMatch(/error/i);
  const { findings, status_file } = JSON.parse(stdout);
  expect(findings).toMatchObject([{ result: 'fixed', before: expect.stringContaining('2 !== 3') }]);
  expect(findings[0].after.split('\n')).toEqual([
    '{"found":[],"own":"own","outside":"reached"}',
    'toolchain works',
    expect.stringMatching(/^v1\.2\.3-2-g/),
    '?? setup.txt',
    '{"found":[],"own":"own","outside":"unreachable"}',
    '[redacted]',
  ]);
  expect(readFileSync(status_file, 'utf8')).toMatch(/before the fix.*2 !== 3.*after it.*toolchain works/s);
  expect(writes.filter((path) => existsSync(path))).toEqual([]);
  expect(readdirSync(temporary)).toEqual([]);
});

test('with --no-sandbox the same search finds every canary but the environment', async () => {
  const { repository, env, look, files, writes, close } = await withCanaries();
  const args = ['--no-sandbox', '--test-command', `node -e '${look}'; false`];
  const { stderr } = await fix(repository, args, env).finally(close);
  expect(stderr).toContain(JSON.stringify({ found: [...files, 'parent'], own: 'own', outside: 'reached' }));
  expect(writes.filter((path) => existsSync(path))).toEqual(writes);
});

test('--sandbox-read shows one more path, also under ~', async () => {
  const HOME = plant(temporaryFolder(), { '.mirror': 'shown\n', '.other': CANARY });
  const args = ['--sandbox-read', join(HOME, '.mirror'), '--test-command', `cat ~/.mirror ${HOME}/.other`];
  const { stderr } = await fix(await project(), args, { HOME });
  expect(stderr).toMatch(/^ {2}shown$/m);
  expect(stderr).not.toContain(CANARY);
});

test('where no sandbox starts, nothing runs, nothing is paid, and the error names the way out', async () => {
  const folder = plant(temporaryFolder(), { bwrap: '#!/bin/sh\necho "bwrap: No permissions" >&2; exit 1\n' });
  const result = await fix(await project(), ['--test-command', `touch ${folder}/ran`], {
    PATH: `${folder}:${process.env.PATH}`,
  });
  expect(result).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/No permissions.*user namespaces.*--no-sandbox/),
  });
  expect(readdirSync(folder)).toEqual(['bwrap']);
  expect(model.requests).toEqual([]);
});

test('a private place inside a readable one stays hidden, on macOS too', () => {
  const shown = plant(temporaryFolder(), {
    'app/.git/config': '',
    'app/.git/objects/a': '',
    'home/.nvm/a': '',
  });
  const at = (path: string) => join(shown, path);
  const files = fileRules({
    environment: {},
    home: at('home'),
    checkout: at('app'),
    gitFolder: at('app/.git'),
    wanted: [at('home'), at('home/.nvm'), at('app/.git/config')],
    granted: [shown, at('app/.git/objects')],
    writable: [],
  });
  const rules = files.rules.filter(({ path }) => path.startsWith(shown));
  expect(rules).toEqual([
    { path: shown, access: 'read' },
    { path: at('app'), access: 'hidden-folder' },
    { path: at('home'), access: 'hidden-folder' },
    { path: at('home/.nvm'), access: 'read' },
    { path: at('app/.git/objects'), access: 'read' },
  ]);
  const [, profile, ...parameters] = seatbeltArguments({ rules, links: [], network: false });
  expect(profile).toMatch(
    /\(allow file-read\* \S+ \(param "PATH_0"\)+\n\(deny file-read\* \S+ \(param "PATH_1"/,
  );
  expect(profile).not.toContain('(remote ip "*:*")');
  expect(parameters[1]).toBe(`-DPATH_1=${at('app')}`);
});

test('init proposes the commands, and leaves fixing off', async () => {
  const repository = TestRepository.create({ 'go.mod': 'module shop\n', 'cart.go': 'package shop\n' });
  const { stdout } = await ironworks(['init', '--json'], { cwd: repository.root });
  expect(JSON.parse(stdout).notes.join()).toContain('"test_command":"go test ./..."');
  expect(readFileSync(join(repository.root, 'scripts/hammer/prompt_config.json'), 'utf8')).not.toContain(
    'test_command',
  );
});
