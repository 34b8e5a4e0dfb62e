import { expect, test } from '@jest/globals';
import { proposeFixCommands } from './fix-commands.js';

const proposal = (files: Record<string, string>) => {
  const fix = proposeFixCommands(Object.keys(files), (path) => files[path] ?? null);
  return fix && `${fix.setup_command} | ${fix.test_command}`;
};
const NODE = { 'package.json': '{"scripts": {"test": "jest"}}', 'a.ts': '' };
const VENV = 'python3 -m venv .venv && .venv/bin/pip install';
const BUNDLE = 'bundle config set --local path vendor/bundle && bundle install';

test.each<[Record<string, string>, string | null]>([
  [NODE, 'npm install | npm test'],
  [{ ...NODE, 'package-lock.json': '' }, 'npm ci | npm test'],
  [{ ...NODE, 'pnpm-lock.yaml': '' }, 'pnpm install | pnpm test'],
  [
    {
      ...NODE,
      'package.json': '{"packageManager": "yarn@4.1.0", "scripts": {"test": "x"}}',
      'pnpm-lock.yaml': '',
    },
    'yarn install | yarn test',
  ],
  [
    { ...NODE, 'package.json': '{"scripts": {"test": "echo \\"Error: no test specified\\" && exit 1"}}' },
    null,
  ],
  [{ ...NODE, 'package.json': '{' }, null],
  [{ ...NODE, 'package.json': 'null' }, null],
  [
    {
      'a.py': '',
      'pyproject.toml': '[project]\n[project.optional-dependencies]\ndev = []\ntest = []\n[tool.x]\n',
    },
    `${VENV} -e '.[test]' pytest | .venv/bin/python -m pytest`,
  ],
  [
    { 'a.py': '', 'pyproject.toml': '[project]\n[dependency-groups]\ndocs = []\n[tool.x]\ntest = 1\n' },
    `${VENV} -e . pytest | .venv/bin/python -m pytest`,
  ],
  [
    { 'manage.py': '', 'requirements.txt': 'django' },
    `${VENV} -r requirements.txt | .venv/bin/python manage.py test`,
  ],
  [
    { 'a.py': '', 'pyproject.toml': '[tool.pytest]', 'uv.lock': '' },
    'uv sync --frozen --all-extras | uv run --no-sync python -m pytest',
  ],
  [
    { 'a.py': '', 'pyproject.toml': '', 'poetry.lock': '' },
    'poetry install --all-extras | poetry run python -m unittest',
  ],
  [{ 'a.go': '', 'go.mod': '' }, 'go mod download | go test ./...'],
  [{ 'a.rs': '', 'Cargo.toml': '' }, 'cargo fetch | cargo test --workspace --offline'],
  [{ 'A.java': '', 'pom.xml': '' }, 'mvn --batch-mode test | mvn --batch-mode test --offline'],
  [
    { 'A.kt': '', 'settings.gradle.kts': '', gradlew: '' },
    './gradlew --no-daemon test | ./gradlew --no-daemon test --offline',
  ],
  [{ ...NODE, Gemfile: '', 'a.rb': '', 'spec/a_spec.rb': '' }, `${BUNDLE} | bundle exec rspec`],
  [{ Gemfile: '', Rakefile: '', 'a.rb': '' }, `${BUNDLE} | bundle exec rake test`],
  [
    { 'a.php': '', 'composer.json': '{"require-dev": {"phpunit/phpunit": "^11"}}' },
    'composer install --no-interaction | vendor/bin/phpunit',
  ],
  [
    { 'A.cs': '', 'samples/x/B.sln': '', 'src/A.sln': '', '$(reboot).sln': '' },
    'dotnet restore src/A.sln | dotnet test src/A.sln --no-restore',
  ],
  [{ 'a.c': '', Makefile: '' }, null],
])('for %j init proposes %s', (files, expected) => {
  expect(proposal(files)).toBe(expected);
});
