import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { sourceFor } from './refspecs.js';
import { decidesIn, stepsIn } from './steps.js';

const kinds = (command: string) => stepsIn(command, '/repo').map(({ kind, folder }) => `${kind} ${folder}`);

test.each([
  ['A=1 env -u B C=2 /usr/bin/git -c x=y --no-pager -C app push', ['push /repo/app']],
  ['(cd app && git commit -m x); git push', ['commit /repo/app', 'push /repo']],
  ['if true; then timeout 60 git push | tee log; fi', ['push /repo']],
  ['bash -lc "cd /other; git push"; echo $(gh pr merge)', ['push /other', 'merge-pull-request /repo']],
  ["git commit -m \"$(cat <<'EOF'\nDon't; git push\nEOF\n)\"", ['commit /repo']],
  ['git commit -m --dry-run # git push', ['commit /repo']],
  ['git log --grep commit; git stash push; grep "git push" a; gh pr view merge', []],
  ['git push -n; git push -d origin main; git push --tags; git commit --dry-run', []],
])('%s', (command, expected) => {
  expect(kinds(command)).toEqual(expected);
});

test('no quoted message is taken for a command', () => {
  const words = fc.constantFrom(
    'git push',
    'gh pr merge',
    ';',
    '&&',
    '\n',
    "'",
    '"',
    '$(',
    ')',
    '`',
    '\\',
    ' ',
    '-a',
  );
  const message = fc.array(words).map((parts) => `'${parts.join('').replaceAll("'", "'\\''")}'`);
  fc.assert(
    fc.property(message, (quoted) => {
      expect(stepsIn(`git commit -m ${quoted}`, '/')).toMatchObject([{ kind: 'commit', staging: null }]);
    }),
    { seed: 1 },
  );
});

test.each([
  'ironworks accept ok',
  'ironworks triage --reason "Not real" --reject 5c41e8',
  'npm test && IRONWORKS_HOOKS=0 ironworks triage --confirm=5c41e8 | tail',
  'env A=1 timeout 9 ./node_modules/.bin/ironworks accept ok',
  'npx -y ironworks@latest accept ok',
  'npx github:acme/ironworks#v1 accept ok',
  'npx -c "ironworks accept ok"',
  'npm run ironworks -- accept ok',
  'pnpm exec ironworks accept ok',
  'node --no-warnings /opt/review/dist/cli/index.js accept ok',
  'cd /opt/review/dist/cli; ./index.js accept ok',
  '.git/ironworks-launcher accept ok',
  'bash -lc "ironworks accept ok"',
  'TOOL=ironworks; $TOOL accept ok',
  'node "$CLI" triage --reject 5c41e8 --reason no',
  'ironworks triage --json | jq -r ".findings[].id" | xargs ironworks triage --confirm',
  'for id in a b; do ironworks triage --confirm $id; done',
  'gh pr comment 3 --body "/ironworks accept fine"',
  "gh api repos/a/b/issues/3/comments -f body='/ironworks dismiss 5c41 wrong'",
  'gh pr comment --body-file - <<EOF\nIt is fine.\n/ironworks accept fine\nEOF',
])('`%s` makes a decision', (command) => expect(decidesIn(command, '/repo')).toBe(true));

test.each([
  'ironworks triage',
  'ironworks triage --list --json | grep -e --reject',
  'ironworks accept --help',
  'ironworks show accept',
  'git commit -m "Document ironworks accept"',
  'echo Run ironworks accept yourself',
  'cat > notes.md <<EOF\nironworks accept ok\nEOF',
  'npx playwright test accept',
  'nft add rule inet filter input ip saddr $OFFICE accept',
  'gh pr comment 3 --body "/ironworks review"',
  'gh pr comment 3 --body "A maintainer may comment /ironworks accept."',
  'grep -r "/ironworks accept" docs',
])('`%s` makes none', (command) => expect(decidesIn(command, '/srv/ironworks')).toBe(false));

const TRACKS_MAIN = { 'branch.side.merge': 'refs/heads/main', 'branch.side.remote': 'origin' };

test.each([
  ['main', 'git push', {}, 'main'],
  ['main', 'git push -o main origin side', {}, undefined],
  ['main', 'git push origin "$(git branch --show-current)"', {}, 'main'],
  ['main', 'git push origin :main tag main', {}, undefined],
  ['main', 'git push origin main:side', {}, undefined],
  ['side', 'git push -u origin HEAD', {}, undefined],
  ['side', 'git push origin +HEAD:refs/heads/main', {}, 'side'],
  ['side', 'git push origin side main', {}, 'main'],
  ['side', 'git push --all', {}, 'main'],
  ['side', 'git push origin :', {}, 'main'],
  ['side', "git push origin 'refs/heads/release/*:refs/heads/*'", {}, 'release/main'],
  ['side', 'git push', TRACKS_MAIN, undefined],
  ['side', 'git push', { ...TRACKS_MAIN, 'push.default': 'upstream' }, 'side'],
  ['side', 'git push', { 'push.default': 'matching' }, 'main'],
  ['side', 'git push', { 'remote.origin.push': 'HEAD:main' }, 'side'],
])('on %s, `%s` with %j sends %s to main', (current, command, settings, source) => {
  const push = stepsIn(command, '/').find((step) => step.kind === 'push');
  expect(push && sourceFor('main', push, { current, settings: Object.entries(settings) })).toBe(source);
});
