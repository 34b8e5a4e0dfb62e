import { beforeAll, expect, test } from '@jest/globals';
import { agentEnvironment, standInCache } from './support/agents.js';
import { ironworks } from './support/command.js';
import { startGitHub } from './support/github-server.js';
import type { TestRepository } from './support/repository.js';
import { ANVIL, FORGE, HAMMER, HOST, ORIGINALS, project, readFile, setupCommand } from './support/setup.js';
import { startSpriteServer } from './support/sprite-server.js';

let prepared: TestRepository;
beforeAll(async () => {
  prepared = project();
  await setupCommand(prepared, ['init', '--uses', HOST]);
  prepared.commit('Add Ironworks');
});

/** A clone of the prepared repository, with a replacement in some of its files. */
function cloneWith(...edits: [path: string, old: string | RegExp, replacement: string][]): TestRepository {
  const repository = prepared.clone();
  repository.git('remote', 'set-url', 'origin', 'https://github.com/acme/shop.git');
  for (const [path, old, replacement] of edits) {
    repository.write({ [path]: readFile(repository, path).replace(old, replacement) });
  }
  return repository;
}

async function doctor(repository: TestRepository, env?: Record<string, string>, ...flags: string[]) {
  const report = await setupCommand(repository, ['doctor', ...flags], env);
  const lines = (wanted: string): string[] =>
    report.checks.filter(({ status }) => status === wanted).map(({ message, fix }) => `${message} ${fix}`);
  return { ...report, problems: lines('problem'), warnings: lines('warning'), unchecked: lines('unchecked') };
}

const matching = (...patterns: RegExp[]) => patterns.map((pattern) => expect.stringMatching(pattern));

test('a sound set-up passes, with what was not checked and what gets no check', async () => {
  const repository = cloneWith();
  repository.git('switch', '--quiet', '--create', 'fix/cart');
  const env = agentEnvironment({ url: 'http://127.0.0.1:9' });
  const { exitCode, stdout } = await ironworks(['doctor', '--root', repository.root], { env });
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/ok +Claude Code [\d.]+ runs from.*\n +ok +Codex [\d.]+ runs from/);
  expect(stdout).toMatch(/unchecked +Whether the workflows' secrets are set/);
  expect(stdout).toMatch(/outside the triggers.*fix\/cart.*\n.*forks.*\n.*skip ci/);
  expect(stdout).toContain('require the status check "Ironworks"');
  expect(stdout).not.toContain(env.OPENAI_API_KEY);
});

test('each broken link of the chain is a problem with its fix', async () => {
  const report = await doctor(
    cloneWith(
      [HAMMER, 'name: Hammer Review', 'name: Claude'],
      [HAMMER, /run-name: .*(\n .*)*/, 'run-name: Review'],
      [HAMMER, /\n.*(anthropic-api-key|claude-oauth-token).*/g, ''],
      [ANVIL, 'main, dev, ', 'main, '],
      [ANVIL, /( +)(seal-key: .*)/, '$1$2\n$1rfd-branch: reviews'],
      [FORGE, /.*checks: write\n/, ''],
      ['scripts/hammer/prompt_config.json', 'recent_commits', 'recent_comits'],
    ),
  );
  expect(report).toMatchObject({ exitCode: 1, ok: false });
  expect(report.problems).toEqual(
    matching(
      /Did you mean "recent_commits"/,
      /run-name of .*hammer.* Set `run-name: Review \$/,
      /anvil runs on \[main, feature.*the same `on.push.branches`/,
      /does not listen for "Claude".*on.workflow_run.workflows/,
      /condition in .*anvil.* leaves pull requests to pushes.*--upgrade/,
      /`rfd-branch` differs.*the anvil step/,
      /forge-synthesis.yml lacks permissions. Put `checks: write`/,
      /hammer-review.yml passes no key.*anthropic-api-key/,
    ),
  );
});

test('what only weakens a review is a warning', async () => {
  const report = await doctor(
    cloneWith(
      ...[HAMMER, ANVIL].map((path) => [path, /!\(github.head_ref == .*?'feature\/'\)\)/, '!(false)']),
      ['scripts/forge/synthesis_config.json', 'src/', 'src/gone/'],
      [HAMMER, /branches: .*/, "branches: [dev]\n    paths-ignore: ['docs/**']"],
      [ANVIL, /branches: .*/, 'branches: [dev]'],
      [ANVIL, /run: sudo .*/, 'run: "true"'],
    ),
  );
  expect(report.exitCode).toBe(0);
  expect(report.warnings).toEqual(
    expect.arrayContaining(
      matching(/"src\/gone\/" matches no file/, /paths-ignore/, /main, starts no review/, /sysctl/),
    ),
  );
});

test('it checks the triggers, the conditions and catch-up', async () => {
  const report = await doctor(
    cloneWith(
      [HAMMER, /.*catch-up: true\n/, ''],
      [HAMMER, ', ready_for_review', ''],
      [HAMMER, " || github.head_ref == 'dev'", ''],
      [ANVIL, /.*catch-up: true\n/g, ''],
      [FORGE, /.*merge_group:\n/, ''],
      [FORGE, "name == 'Anvil Review'", "name == 'Gone'"],
      [FORGE, /.*statuses: write.*\n/, ''],
    ),
  );
  expect(report.problems).toEqual(
    matching(
      /`catch-up` differs.*hammer/,
      /names a reviewer's workflow that is not here/,
      /`statuses: write`/,
    ),
  );
  expect(report.warnings.slice(0, 4)).toEqual(
    matching(
      /hammer.* narrows the trigger `pull_request`.*ready_for_review/,
      /forge.* lacks the trigger `merge_group`/,
      /hammer.* starts a second run/,
      /share a concurrency group in .*anvil.*catch-up: true/,
    ),
  );
  expect(report.gets_no_check.join()).toContain('merge queue');
});

test('forge counts as the default branch has it, not as this one does', async () => {
  const renamed = cloneWith([HAMMER, 'Hammer Review', 'Claude'], [FORGE, 'Hammer Review', 'Claude']);
  expect((await doctor(renamed)).problems).toEqual(
    matching(/Forge on origin\/main does not listen for "Claude"/),
  );

  renamed.git('update-ref', 'refs/remotes/origin/main', 'HEAD~1');
  expect((await doctor(renamed)).problems).toEqual(matching(/not on the default branch \(origin\/main\)/));
});

test('missing, foreign and unreadable workflows are told apart', async () => {
  const repository = cloneWith([ANVIL, 'jobs:', 'jobs: [']);
  repository.write({ [HAMMER]: ORIGINALS[HAMMER], [FORGE]: null });
  expect((await doctor(repository)).problems).toEqual(
    matching(
      /no .*forge-synthesis.yml.*ironworks init/,
      /anvil-review.yml is not valid YAML.*line \d+/,
      /--migrate/,
    ),
  );
});

test("with a token it checks GitHub's side, and without one it sends nothing", async () => {
  const github = await startGitHub();
  const shop = github.addRepository('acme/shop', 'public');
  prepared.git('push', '--quiet', shop.bare.root, 'main');
  for (const file of ['hammer-review.yml', 'anvil-review.yml']) shop.workflows.set(file, file);
  shop.disabledWorkflows.add('anvil-review.yml');
  shop.secrets.add('CLAUDE_CODE_OAUTH_TOKEN');
  shop.hasActions = false;
  const repository = cloneWith();
  const withToken = (permissions) => ({
    GITHUB_API_URL: github.url,
    GH_TOKEN: github.addToken({ login: 'person', repositories: ['acme/shop'], permissions }),
  });
  const administrator = withToken({ administration: 'read', secrets: 'read' });
  try {
    await doctor(repository, { GITHUB_API_URL: github.url });
    expect(github.requests).toEqual([]);

    expect((await doctor(repository, administrator)).problems).toEqual(
      matching(
        /Actions is turned off/,
        /gh workflow enable anvil-review.yml/,
        /not at acme\/ironworks@v1/,
        /gh secret set IRONWORKS_SEAL_KEY/,
        /gh secret set OPENAI_API_KEY/,
      ),
    );

    prepared.commit('Stand in for the actions', { 'actions/forge/action.yml': 'name: forge\n' });
    prepared.git(
      'push',
      '--quiet',
      github.addRepository('acme/ironworks', 'public').bare.root,
      'HEAD:refs/tags/v1',
    );
    shop.hasActions = true;
    shop.disabledWorkflows.clear();
    const visitor = await doctor(repository, withToken({}));
    expect(visitor.exitCode).toBe(0);
    expect(visitor.unchecked.join()).toMatch(/Actions is enabled.*secrets are set/);

    shop.secrets.add('OPENAI_API_KEY').add('IRONWORKS_SEAL_KEY');
    const sound = await doctor(repository, administrator);
    expect(sound.problems).toEqual([]);
    expect(sound.checks).toContainEqual({
      area: 'credentials',
      status: 'ok',
      message: "The workflows' secrets are set.",
    });

    repository.write({ '.github/dependabot.yml': 'version: 2\n' });
    shop.dependabotSecrets.add('CLAUDE_CODE_OAUTH_TOKEN');
    const { warnings } = await doctor(repository, administrator);
    expect(warnings.filter((line) => line.includes('Dependabot'))).toEqual(
      matching(
        /set OPENAI_API_KEY --app dependabot/,
        /`gh secret set IRONWORKS_SEAL_KEY --app dependabot < /,
      ),
    );
    expect(github.requests.filter(({ write }) => write)).toEqual([]);
  } finally {
    github.close();
  }
});

test('it says where RFDs go under rulesets, Pages and a release tool, and which actions must be pinned', async () => {
  const github = await startGitHub();
  const shop = github.addRepository('acme/shop');
  prepared.git('push', '--quiet', shop.bare.root, 'main');
  const permissions = { administration: 'read', contents: 'read', pages: 'read' } as const;
  const env = {
    GITHUB_API_URL: github.url,
    GH_TOKEN: github.addToken({ login: 'person', repositories: ['acme/shop'], permissions }),
  };
  const repository = cloneWith();
  try {
    shop.demandsPinnedActions = true;
    shop.rulesets.push({ rules: [{ type: 'creation' }, { type: 'required_signatures' }] });
    shop.pages = { source: { branch: 'main', path: '/docs' }, build_type: 'legacy', public: true };
    expect((await doctor(repository, env)).problems).toEqual(
      expect.arrayContaining(
        matching(
          /pinned to a commit, unlike actions\/checkout@v7, acme\/ironworks\/actions\/route@v1/,
          /ironworks-rfd takes no RFD: a ruleset forbids creating it.*main takes no RFD: GitHub Pages publishes/,
        ),
      ),
    );

    shop.pages = null;
    shop.bare.git('branch', 'ironworks-rfd', 'main');
    repository.commit('Release', { '.releaserc': '' });
    repository.git('update-ref', 'refs/remotes/origin/main', 'HEAD');
    expect((await doctor(repository, env)).checks).toContainEqual({
      area: 'github',
      status: 'ok',
      message: expect.stringMatching(/semantic-release.*RFDs stay on ironworks-rfd.*signs them/),
    });
  } finally {
    github.close();
  }
});

test('it tries the Sprites that the workflows name, at no address that only the checkout gives', async () => {
  const sprites = await startSpriteServer();
  const { name, token, baseUrl } = sprites.settings;
  const onSprite = (sprite: string) =>
    `$1$2\n$1sprite: ${sprite}\n$1sprites-base-url: ${baseUrl}\n$1sprites-token: \${{ secrets.SPRITES }}`;
  const repository = cloneWith(
    [HAMMER, /( +)(seal-key: .*)/, onSprite(name)],
    [ANVIL, /( +)(seal-key: .*)/, onSprite('gone')],
  );
  try {
    expect((await doctor(repository, { SPRITES_TOKEN: token })).unchecked.join()).toContain(
      '--sprites-base-url',
    );
    expect(sprites.urls).toEqual([]);

    const report = await doctor(repository, { SPRITES_TOKEN: token }, '--sprites-base-url', baseUrl);
    expect(report.checks.filter(({ area }) => area === 'sprites')).toMatchObject([
      { status: 'ok' },
      { status: 'problem', message: expect.stringContaining('no Sprite named "gone"') },
    ]);
  } finally {
    await sprites.close();
  }
});

test('a damaged CLI in the cache is a problem', async () => {
  const report = await doctor(cloneWith(), {
    IRONWORKS_CACHE: standInCache('claude', 'echo Illegal instruction >&2; exit 1'),
  });
  expect(report.problems).toEqual(
    matching(/Claude Code .* does not start. It said: Illegal instruction Delete /),
  );
});
