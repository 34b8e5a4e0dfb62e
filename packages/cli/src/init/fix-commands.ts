import { extname } from 'node:path';
import { tryParseJson } from '@ironworks/core/base/json.js';

/** A value for `fix` in the reviewers' config. Only the set-up has the network, so it must fetch all that the tests need. */
export interface FixCommands {
  test_command: string;
  setup_command: string;
}

/** The top folder of a repository. */
interface Project {
  files: readonly string[];
  has(path: string): boolean;
  /** Empty for a file that is not there. */
  read(path: string): string;
}

const ECOSYSTEMS: { code: RegExp; propose(project: Project): FixCommands | null }[] = [
  { code: /^\.([cm]?[jt]sx?|vue|svelte)$/, propose: javascript },
  { code: /^\.py$/, propose: python },
  {
    code: /^\.go$/,
    propose: ({ has }) => (has('go.mod') ? commands('go mod download', 'go test ./...') : null),
  },
  {
    code: /^\.rs$/,
    propose: ({ has }) =>
      has('Cargo.toml') ? commands('cargo fetch', 'cargo test --workspace --offline') : null,
  },
  { code: /^\.(java|kt|scala|groovy)$/, propose: jvm },
  { code: /^\.rb$/, propose: ruby },
  { code: /^\.php$/, propose: php },
  { code: /^\.(cs|fs|vb)$/, propose: dotnet },
];

/** Of several ecosystems, the one with the most files: a Rails application also has a package.json. */
export function proposeFixCommands(
  files: readonly string[],
  read: (path: string) => string | null,
): FixCommands | null {
  const known = new Set(files);
  const project: Project = { files, has: (path) => known.has(path), read: (path) => read(path) ?? '' };
  const extensions = files.map((path) => extname(path));
  const candidates = ECOSYSTEMS.map(({ code, propose }) => ({
    size: extensions.filter((extension) => code.test(extension)).length,
    proposal: propose(project),
  })).filter(({ size, proposal }) => size > 0 && proposal !== null);
  return candidates.sort((a, b) => b.size - a.size)[0]?.proposal ?? null;
}

function commands(setup: string, test: string): FixCommands {
  return { test_command: test, setup_command: setup };
}

/** A manifest that does not parse names no script. */
function manifestOf(text: string): { scripts?: { test?: unknown }; packageManager?: unknown } {
  return tryParseJson<object>(text) ?? {};
}

function javascript({ has, read }: Project): FixCommands | null {
  const { scripts, packageManager } = manifestOf(read('package.json'));
  if (typeof scripts?.test !== 'string' || scripts.test.includes('no test specified')) return null;
  const uses = (tool: string, ...locks: string[]): boolean =>
    packageManager ? String(packageManager).startsWith(`${tool}@`) : locks.some(has);
  if (uses('pnpm', 'pnpm-lock.yaml')) return commands('pnpm install', 'pnpm test');
  if (uses('yarn', 'yarn.lock')) return commands('yarn install', 'yarn test');
  if (uses('bun', 'bun.lock', 'bun.lockb')) return commands('bun install', 'bun run test');
  return commands(
    has('package-lock.json') || has('npm-shrinkwrap.json') ? 'npm ci' : 'npm install',
    'npm test',
  );
}

function python({ files, has, read }: Project): FixCommands | null {
  const manifests = ['pyproject.toml', 'setup.py', 'setup.cfg'].filter(has);
  const requirements = files.filter((path) =>
    /^(requirements([-_/](dev|tests?))?|(dev|test)[-_]requirements)\.txt$/.test(path),
  );
  if (manifests.length + requirements.length === 0) return null;
  const text = [...manifests, ...requirements].map(read).join('\n');
  const namesPytest = /pytest/.test(text) || has('pytest.ini');
  const runner = has('manage.py') && !namesPytest ? 'manage.py test' : '-m pytest';
  const lockedRunner = namesPytest || has('manage.py') ? runner : '-m unittest';
  if (has('uv.lock'))
    return commands('uv sync --frozen --all-extras', `uv run --no-sync python ${lockedRunner}`);
  if (has('poetry.lock')) return commands('poetry install --all-extras', `poetry run python ${lockedRunner}`);

  const isPackage = has('setup.py') || /^\[(project|build-system)\]/m.test(text);
  const table = (name: string): string =>
    new RegExp(`^\\[${name}\\]$([^]*?)(?=^\\[|(?![^]))`, 'm').exec(text)?.[1] ?? '';
  const forTests = (name: string): string | undefined =>
    ['test', 'tests', 'testing', 'dev'].find((key) => new RegExp(`^${key} *=`, 'm').test(table(name)));
  const extra = forTests('(?:project\\.optional-dependencies|options\\.extras_require)');
  const group = forTests('dependency-groups');
  const packages = [
    ...(isPackage ? [extra ? `-e '.[${extra}]'` : '-e .'] : []),
    ...(group ? [`--group ${group}`] : []),
    ...requirements.map((path) => `-r ${path}`),
    ...(runner === '-m pytest' ? ['pytest'] : []),
  ];
  // --group needs pip 25.1.
  const venv = `python3 -m venv ${group ? '--upgrade-deps ' : ''}.venv`;
  return commands(
    `${venv} && .venv/bin/pip install ${packages.join(' ')}`.trimEnd(),
    `.venv/bin/python ${runner}`,
  );
}

/** Both tools fetch what runs the tests only when they first run them. */
function jvm({ files, has }: Project): FixCommands | null {
  const maven = `${has('mvnw') ? './mvnw' : 'mvn'} --batch-mode test`;
  const gradle = `${has('gradlew') ? './gradlew' : 'gradle'} --no-daemon test`;
  const hasGradle = files.some((path) => /^(build|settings)\.gradle(\.kts)?$/.test(path));
  const test = has('pom.xml') ? maven : hasGradle ? gradle : null;
  return test === null ? null : commands(test, `${test} --offline`);
}

function ruby({ files, has }: Project): FixCommands | null {
  if (!has('Gemfile')) return null;
  const setup = 'bundle config set --local path vendor/bundle && bundle install';
  if (files.some((path) => /^spec\/.*_spec\.rb$/.test(path))) return commands(setup, 'bundle exec rspec');
  if (has('bin/rails')) return commands(setup, 'bin/rails test');
  return has('Rakefile') ? commands(setup, 'bundle exec rake test') : null;
}

function php({ read }: Project): FixCommands | null {
  const manifest = read('composer.json');
  const setup = 'composer install --no-interaction';
  if (manifestOf(manifest).scripts?.test) return commands(setup, 'composer test');
  if (manifest.includes('"pestphp/pest"')) return commands(setup, 'vendor/bin/pest');
  return manifest.includes('"phpunit/phpunit"') ? commands(setup, 'vendor/bin/phpunit') : null;
}

/** The outermost solution, or else a test project. Only names that a shell reads as one word. */
function dotnet({ files }: Project): FixCommands | null {
  const outermost = (name: RegExp): string | undefined =>
    files
      .filter((path) => /^\w[\w./-]*$/.test(path) && name.test(path))
      .sort((a, b) => a.split('/').length - b.split('/').length)[0];
  const target = outermost(/\.slnx?$/) ?? outermost(/tests?\.(cs|fs|vb)proj$/i);
  return target ? commands(`dotnet restore ${target}`, `dotnet test ${target} --no-restore`) : null;
}
