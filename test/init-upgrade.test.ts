import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { ironworks, PROJECT_ROOT } from './support/command.js';
import { ANVIL, FORGE, HAMMER, HOST, PROJECT, project, readFile, setupCommand } from './support/setup.js';

const template = (path: string, folder = '') =>
  readFileSync(join(PROJECT_ROOT, 'action-templates', folder, basename(path)), 'utf8').replaceAll(
    'OWNER/',
    'acme/',
  );

/** A workflow of the first release, with replacements. */
const released = (path: string, ...edits: [string | RegExp, string][]) => ({
  [path]: edits.reduce((text, [old, own]) => text.replace(old, own), template(path, 'released/0.1.0')),
});

async function upgraded(files: Record<string, string>, ...flags: string[]) {
  const repository = project({ ...PROJECT, ...files });
  const report = await setupCommand(repository, ['init', '--upgrade', ...flags]);
  expect(report).toMatchObject({ exitCode: 0 });
  repository.git('commit', '--quiet', '--all', '--allow-empty', '--message', 'Upgrade');
  expect((await setupCommand(repository, ['init', '--upgrade', ...flags])).changes).toEqual([]);
  expect(repository.git('status', '--porcelain')).toBe('');
  const read = (path: string) => readFile(repository, path);
  return { repository, report, read, workflow: (path: string) => parse(read(path)) };
}

async function complaints(repository) {
  const { checks } = await setupCommand(repository, ['doctor']);
  return checks.filter(
    ({ area, status }) => ['problem', 'warning'].includes(status) && area !== 'credentials',
  );
}

test('released workflows only earn a warning, and an upgrade makes them the templates', async () => {
  const files = { ...released(HAMMER), ...released(ANVIL), ...released(FORGE) };
  expect(await complaints(project({ ...PROJECT, ...files }))).toMatchObject(
    Array(3).fill({ status: 'warning', fix: expect.stringContaining('--upgrade') }),
  );
  const { repository, report, read } = await upgraded({
    ...files,
    'scripts/forge/synthesis_config.json': '{"critical_paths": {"shop": ["src/auth/"]}}',
  });
  for (const path of [HAMMER, ANVIL, FORGE]) expect(read(path)).toBe(template(path));
  expect(report.changes).toContain('hammer-review.yml: added on.pull_request');
  expect(report.unmerged).toEqual([]);
  expect(report.notes.join()).toMatch(/critical_paths.* covers 1 of .*\["db\/","src\/"\]/);
  expect(await complaints(repository)).toEqual([]);
});

test('edits stay, and what is new goes where it counts', async () => {
  const { repository, report, read, workflow } = await upgraded({
    ...released(
      HAMMER,
      ['name: Hammer Review', `name: "Jo's review" # ours: name`],
      ['  hammer:', '  review:'],
      [/branches: .*/, "branches-ignore: ['wip/**']"],
      ['concurrency:', '# ours: above\nconcurrency: # ours: beside'],
      ['!github.event.deleted', "!github.event.deleted && github.actor != 'robot'"],
      ['runs-on: ubuntu-latest', 'runs-on: [self-hosted]\n    env: {A: b}'],
      [
        '      - id: route',
        '      # ours: step\n      - run: |\n          make\n            all\n      - id: route',
      ],
      [/( +)seal-key: .*/, '$&\n$1max-turns: 9'],
      [/@v1/g, '@abc123 # ours: pin'],
      [/\n/g, '\r\n'],
    ),
    ...released(
      FORGE,
      ['Hammer Review,', `"Jo's review",`],
      [/@v1/g, '@abc123'],
      [/if: github.event_name.*/, "if: vars.REVIEWS == 'on'"],
      [
        '    runs-on:',
        '    permissions: {actions: read, checks: write, contents: write, issues: write, pull-requests: write, id-token: write}\n$&',
      ],
    ),
  });
  expect(report.unmerged).toEqual([]);
  expect(read(HAMMER).match(/(?<=# ours: )\w+/g)).toEqual(['name', 'above', 'beside', 'step', 'pin', 'pin']);
  expect(read(HAMMER)).not.toMatch(/[^\r]\n/);
  const { review } = workflow(HAMMER).jobs;
  expect(workflow(HAMMER).on.push).toEqual({ 'branches-ignore': ['wip/**'] });
  expect(review).toMatchObject({ 'runs-on': ['self-hosted'], env: { A: 'b' } });
  expect(review.if).toMatch(
    /^\(.*!\(startsWith\(github.head_ref, 'wip\/'\)\).*\) && github.actor != 'robot'$/,
  );
  expect(review.steps.slice(1)).toMatchObject([
    { run: 'make\n  all\n' },
    { uses: 'acme/ironworks/actions/route@abc123', with: { 'catch-up': true } },
    { with: { 'catch-up': true, 'max-turns': 9 } },
  ]);
  const { forge } = workflow(FORGE).jobs;
  expect(forge.permissions).toMatchObject({ 'id-token': 'write', statuses: 'write' });
  expect(forge.if).toMatch(/^\(.*name == 'Jo''s review'.*\) && \(vars.REVIEWS == 'on'\)$/);
  expect(await complaints(repository)).toEqual([]);
});

test('what both sides changed stays and is named, and so is a file that cannot be edited', async () => {
  const broken = released(ANVIL, ['jobs:', 'jobs: [']);
  const { report, read, workflow } = await upgraded(
    {
      ...released(HAMMER, [/group: .*/, 'group: ours']),
      ...broken,
      ...released(FORGE, [/run-name: .*/, 'run-name: Ours']),
    },
    '--uses',
    'acme/ironworks@v2',
  );
  expect(report.unmerged).toEqual([
    expect.stringMatching(/^hammer-review.yml: concurrency stays/),
    expect.stringMatching(/^anvil-review.yml: it is not valid YAML/),
    expect.stringMatching(/^forge-synthesis.yml: run-name stays.*Synthesis/),
  ]);
  expect(workflow(HAMMER).concurrency).toEqual({ group: 'ours' });
  expect(read(ANVIL)).toBe(broken[ANVIL]);
  expect(read(FORGE)).toContain('acme/ironworks/actions/forge@v2');
});

test('a trigger that was taken out of a current workflow does not come back', async () => {
  const own = template(HAMMER).replace(/ {2}pull_request:\n.*\n/, '');
  const { read } = await upgraded({ [HAMMER]: own, [ANVIL]: template(ANVIL), [FORGE]: template(FORGE) });
  expect(read(HAMMER)).toBe(own);
});

test('--branches sets the triggers and the condition, also later, and an ignored file is named', async () => {
  const repository = project({ ...PROJECT, '.gitignore': '.claude/\n' });
  const init = (...flags: string[]) => setupCommand(repository, ['init', ...flags]);
  expect(await init('--upgrade')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('no workflow'),
  });
  expect(await init('--branches', '!wip')).toMatchObject({ exitCode: 2 });

  const { ignored } = await init('--uses', HOST, '--vendor', 'anthropic', '--branches', 'main,rel/**', 'v*');
  expect(ignored).toEqual(['.claude/skills/review/SKILL.md']);
  expect(parse(readFile(repository, HAMMER)).on.push.branches).toEqual(['main', 'rel/**', 'v*']);
  expect(readFile(repository, HAMMER)).toContain(
    "!(github.head_ref == 'main' || startsWith(github.head_ref, 'rel/'))",
  );
  expect(readFile(repository, FORGE)).toContain("name == 'Hammer Review'");

  await init('--branches', 'main');
  expect(parse(readFile(repository, HAMMER)).on.push.branches).toEqual(['main']);
  expect(readFile(repository, HAMMER)).toContain("!(github.head_ref == 'main')");
});

test('--version is that of the package', async () => {
  const { version } = JSON.parse(readFileSync(join(PROJECT_ROOT, 'package.json'), 'utf8'));
  expect(await ironworks(['--version'])).toMatchObject({ exitCode: 0, stdout: `${version}\n` });
});
