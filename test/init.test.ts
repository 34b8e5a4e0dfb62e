import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { ironworks, PROJECT_ROOT } from './support/command.js';
import { TestRepository, temporaryFolder } from './support/repository.js';
import {
  ANVIL,
  FORGE,
  HAMMER,
  HOST,
  ORIGINALS,
  PROJECT,
  project,
  readFile,
  setupCommand,
} from './support/setup.js';

const PROMPT_CONFIG = 'scripts/hammer/prompt_config.json';
const SYNTHESIS_CONFIG = 'scripts/forge/synthesis_config.json';
const CLAUDE_SKILL = '.claude/skills/review/SKILL.md';
const CODEX_SKILL = '.agents/skills/forge-review/SKILL.md';

const init = (repository: TestRepository, ...flags: string[]) => setupCommand(repository, ['init', ...flags]);
const results = ({ files }) => Object.fromEntries(files.map(({ path, result }) => [path, result]));
const workflow = (repository: TestRepository, path: string) => parse(readFile(repository, path));
const jobOf = (repository: TestRepository, path: string) => Object.values(workflow(repository, path).jobs)[0];
const ownSteps = (repository: TestRepository, path: string) =>
  jobOf(repository, path).steps.filter(({ uses }) => uses?.startsWith('acme/'));

function template(path: string): string {
  const text = readFileSync(
    join(PROJECT_ROOT, path.replace('.github/workflows', 'action-templates')),
    'utf8',
  );
  return text.replaceAll('OWNER/', 'acme/');
}

async function doctorProblems(repository: TestRepository) {
  repository.commit('Add Ironworks');
  const { checks } = await setupCommand(repository, ['doctor']);
  return checks.filter(
    ({ area, status }) => status === 'problem' || (status === 'warning' && area !== 'credentials'),
  );
}

test('it writes the templates as they are, both configs and both commands', async () => {
  const repository = project();
  const report = await init(repository, '--uses', HOST);

  expect(report.exitCode).toBe(0);
  const paths = [HAMMER, ANVIL, FORGE, PROMPT_CONFIG, SYNTHESIS_CONFIG, CLAUDE_SKILL, CODEX_SKILL];
  expect(results(report)).toEqual(Object.fromEntries(paths.map((path) => [path, 'created'])));
  for (const path of [HAMMER, ANVIL]) expect(readFile(repository, path)).toBe(template(path));
  expect(workflow(repository, FORGE)).toEqual(parse(template(FORGE)));
  expect(readFile(repository, FORGE).match(/# .*/g)).toEqual(template(FORGE).match(/# .*/g));

  const { $schema, critical_paths } = JSON.parse(readFile(repository, SYNTHESIS_CONFIG));
  expect(critical_paths).toEqual({ shop: ['db/', 'src/'] });
  const schemaPath = $schema.replace('https://raw.githubusercontent.com/acme/ironworks/v1', PROJECT_ROOT);
  expect(existsSync(schemaPath)).toBe(true);
  expect(readFile(repository, CLAUDE_SKILL)).toMatch(/^---\nname: review\n.*`ironworks review --json`/s);
  expect(readFile(repository, CODEX_SKILL)).toMatch(/^---\nname: forge-review\n/);
  expect(report.secret_commands.filter((line) => !line.startsWith('#'))).toEqual([
    'gh secret set ANTHROPIC_API_KEY',
    'gh secret set OPENAI_API_KEY',
    expect.stringContaining('gh secret set IRONWORKS_SEAL_KEY'),
  ]);
  expect(existsSync(join(repository.root, '.git/hooks/pre-push'))).toBe(false);
  expect(await doctorProblems(repository)).toEqual([]);
});

test('with no flag it says what is left, and a second run fills that in and keeps every edit', async () => {
  const repository = project();
  const first = await ironworks(['init', '--root', repository.root]);
  expect(first.exitCode).toBe(0);
  expect(first.stdout).toMatch(/placeholder OWNER\/ironworks.*--uses/);
  expect(await doctorProblems(repository)).toMatchObject([
    { message: expect.stringContaining('placeholder') },
  ]);

  const edited = `${readFile(repository, HAMMER).replace('45', '60')}#   Ours.\n`;
  repository.write({ [HAMMER]: edited, [PROMPT_CONFIG]: '{"recent_commits":3}', [CODEX_SKILL]: 'Ours.' });
  expect(results(await init(repository, '--uses', HOST))).toMatchObject({
    [HAMMER]: 'updated',
    [PROMPT_CONFIG]: 'kept',
    [SYNTHESIS_CONFIG]: 'updated',
    [CODEX_SKILL]: 'kept',
  });
  expect(readFile(repository, HAMMER)).toBe(edited.replaceAll('OWNER/', 'acme/'));
  expect(readFile(repository, PROMPT_CONFIG)).toBe('{"recent_commits":3}');

  repository.commit('Fill in the host');
  const third = await init(repository, '--uses', 'other/host@v2', '--rfd-branch', '--migrate');
  expect(repository.git('status', '--porcelain')).toBe('');
  expect(third.notes.join()).toMatch(/--uses was not applied.*--rfd-branch was not applied/);
});

test('one vendor gets one reviewer, and the other joins later with the same settings', async () => {
  const repository = project();
  repository.git('branch', '--move', 'c++');
  const report = await init(repository, '--uses', HOST, '--vendor', 'codex', '--rfd-branch');
  expect(report.secret_commands.join()).not.toMatch(/ANTHROPIC|CLAUDE/);
  await init(repository);
  expect(existsSync(join(repository.root, HAMMER))).toBe(false);
  expect(await doctorProblems(repository)).toEqual([]);

  await init(repository, '--vendor', 'both');
  expect(workflow(repository, HAMMER).on.push.branches).toEqual(['c\\+\\+', 'dev', 'feature/**']);
  const steps = [HAMMER, ANVIL, FORGE].flatMap((path) => ownSteps(repository, path));
  expect(steps.map((step) => step.with['rfd-branch'])).toEqual(Array(5).fill('ironworks-rfd'));
  expect(await doctorProblems(repository)).toEqual([]);
});

test('it sets a severity for test gaps only when asked, also before the first commit', async () => {
  const repository = TestRepository.create();
  repository.write({ 'src/cart.js': 'export {};\n' });
  await init(repository);
  expect(JSON.parse(readFile(repository, PROMPT_CONFIG)).test_gaps).toBeUndefined();

  const other = project({ 'src/cart.js': 'export {};\n' });
  await init(other, '--test-gaps', 'low');
  expect(JSON.parse(readFile(other, PROMPT_CONFIG)).test_gaps).toEqual({ severity: 'low' });
});

test('--migrate keeps the Sprites, triggers and config, and loses nothing of the old files', async () => {
  const repository = project({ ...PROJECT, ...ORIGINALS, [PROMPT_CONFIG]: '{ "recent_commits": 30 }' });
  repository.write({ [`${HAMMER}.before-ironworks`]: 'An older copy.' });
  const before = await init(repository, '--uses', HOST);
  expect(before.notes.join()).toContain('--migrate');
  expect(repository.git('diff', '--name-only')).toBe('');

  const report = await init(repository, '--uses', HOST, '--migrate');
  for (const [path, text] of Object.entries(ORIGINALS)) {
    expect(readFile(repository, report.files.find((file) => file.path === path).copy)).toBe(text);
  }
  expect(readFile(repository, `${HAMMER}.before-ironworks`)).toBe('An older copy.');
  expect(readFile(repository, PROMPT_CONFIG)).toBe('{ "recent_commits": 30 }');
  expect([HAMMER, ANVIL, FORGE].map((path) => ownSteps(repository, path).at(-1).with)).toMatchObject([
    { sprite: 'big-hammer', 'max-turns': 12 },
    { sprite: 'old-anvil' },
    { sprite: 'smithy' },
  ]);
  expect(jobOf(repository, HAMMER)).toMatchObject({
    'runs-on': ['self-hosted', 'linux'],
    environment: 'reviews',
  });
  expect(workflow(repository, ANVIL).on.push).toEqual({ branches: ['main', 'release/**', 'dev'] });
  expect(workflow(repository, FORGE).on.workflow_run.workflows).toEqual(['Hammer (Claude)', 'Anvil (Codex)']);
  expect(report.carry_over).toEqual([
    expect.stringMatching(/^hammer, forge: .*Load secrets from the vault.*VAULT_TOKEN/),
    expect.stringContaining('acme/harness/.github/workflows/review.yml@main'),
    expect.stringContaining('synthesis-config: acme/harness:'),
  ]);
  expect(report.differences.join()).toMatch(/also runs on dev.*filters by path.*Every pull request/);
  expect(report.secret_commands[0]).toBe('gh secret set SPRITES_TOKEN');
  expect(await doctorProblems(repository)).toEqual([]);
});

test('it writes nothing through a link that leads outside', async () => {
  const repository = project();
  const outside = temporaryFolder();
  symlinkSync(outside, join(repository.root, '.github'));
  mkdirSync(join(repository.root, 'scripts/hammer'), { recursive: true });
  symlinkSync(join(outside, 'config.json'), join(repository.root, PROMPT_CONFIG));

  const report = await init(repository, '--uses', HOST, '--migrate');
  expect(readdirSync(outside)).toEqual([]);
  expect(report.exitCode).toBe(1);
  expect(results(report)).toMatchObject({
    [FORGE]: 'failed',
    [PROMPT_CONFIG]: 'kept',
    [CLAUDE_SKILL]: 'created',
  });
});

test('the hooks are installed when asked for, and a /review of your own is not shadowed', async () => {
  const repository = project({ ...PROJECT, '.claude/commands/review.md': 'Ours.' });
  const report = await init(repository, '--git-hook', '--claude-hook');
  expect(results(report)).toMatchObject({
    '.git/hooks/pre-push': 'created',
    '.claude/settings.json': 'created',
  });
  expect(existsSync(join(repository.root, CLAUDE_SKILL))).toBe(false);
});

test.each([
  ['--uses', 'acme/ironworks'],
  ['--rfd-branch', 'two words'],
])('%s %s is refused before anything is written', async (flag, value) => {
  const repository = project();
  expect(await init(repository, flag, value)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(flag),
  });
  expect(repository.git('status', '--porcelain')).toBe('');
});
