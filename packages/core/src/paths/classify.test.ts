import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parsePromptConfig } from '../config/load.js';
import { classifier, type PathTraits } from './classify.js';
import { parseFileList } from './file-list.js';
import { pathMatcher } from './path-patterns.js';

const classify = classifier();

/** For each trait, paths that have it, and look-alikes that do not. */
const CASES: [string, (traits: PathTraits) => boolean, string, string][] = [
  [
    'security',
    ({ risks }) => risks.includes('security'),
    `internal/auth/handler.go auth.py src/OAuth2Client.ts pkg/basicauth/x.go lib/two_factor.rb ui/Enable2FA.vue
     src/JWTDecoder.java net/mbedtls.c src/ApiKeys.cs app/controllers/sessions_controller.rb app/policies/post.rb
     server/TokenStore.kt api/tokens.py SECURITY.md docs/permissions.rst deploy/server.pem .env
     oauthlib/grant.py pkg/credentialstore/a.go userlogin.php ciphersuites.go shiro/lang/CipherService.java`,
    `src/author.ts AUTHORS src/tokenizer.py src/lexer/token.go src/TypeToken.java src/PlaybackSessionManager.js
     src/hashmap.h roles/web/tasks/main.yml src/RetryPolicy.cs src/sysctls.go src/blog_index.py img/login.png
     assets/app.9c2fa81b.js .env.example tests/auth/test_login.py lang/de/auth.php src/loginfo.c`,
  ],
  [
    'data',
    ({ risks }) => risks.includes('data'),
    'db/migrate/1_add.rb alembic/versions/a.py prisma/app.prisma src/UserSchema.ts db/init.sql api/v1/user.proto schemadiff/a.go',
    'src/scheme.go src/schematic.ts app/models/user.rb db/queries/users.sql docs/migration-guide.md',
  ],
  [
    'test',
    ({ test }) => test,
    `a/b_test.go src/a.spec.ts pkg/test_a.py app/tests.py spec/a.rb src/androidTest/A.kt App.Tests/A.cs t/basic.t
     src/test/resources/a.xml pkg/testdata/a.txt net/httptest/a.go e2e/a.ts Sources/ATests.swift`,
    `src/latest/a.js src/contest.py docs/API_SPEC.md specs/plan.md docs/testing/a.md .github/workflows/test.yml
     src/main/java/test/AbTest.java src/KeySpec.java pkg/pod_spec.go lib/test.py src/test-report.ts src/ab-test/a.ts`,
  ],
  [
    'docs',
    ({ docs }) => docs,
    'README.md ChangeLog LICENSE CHANGES.txt docs/source/index.rst docs/a.png packages/a/README.md .github/CONTRIBUTING.md',
    `requirements.txt docs/requirements.txt CMakeLists.txt words.txt docs/conf.py src/prompt.md AGENTS.md
     .claude/commands/a.md install src/license.py .github/workflows/triage.md skills/a/usage.md`,
  ],
  [
    'frontend',
    ({ frontend }) => frontend,
    'a.css src/A.tsx templates/a.html.j2 static/js/a.js src/a.component.ts app/src/main/res/layout/a.xml AView.swift',
    'app/models/a.rb app/views.py pages/api/a.ts components/radio/a.c src/client/http.ts templates/nginx.conf.j2',
  ],
  [
    'generated',
    ({ generated }) => generated,
    'yarn.lock go.sum web/node_modules/a.js a.min.js api/a.pb.go src/__generated__/a.ts api.generated.ts',
    'src/lock.rs build/release.py api/vendor/payouts.py pods/list.go dist/install.sh generated/a.ts token_gen.go',
  ],
  [
    'source',
    ({ source }) => source,
    'src/a.rs main.go scripts/a.sh src/config.ts src/A.vue',
    'a_test.go jest.config.js build.gradle.kts Dockerfile a.min.js README.md a.json',
  ],
];

describe.each(CASES)('%s', (_, has, matching, others) => {
  test('is known by convention', () => {
    expect(matching.split(/\s+/).filter((path) => !has(classify(path)))).toEqual([]);
  });
  test('is not confused with look-alikes', () => {
    expect(others.split(/\s+/).filter((path) => has(classify(path)))).toEqual([]);
  });
});

test('a config adds and removes paths, and removal wins', () => {
  const routing = {
    high_risk: { add: ['billing/'], remove: ['src/session.ts', 'billing/labels.ts'] },
    docs: { add: ['src/help'] },
    tests: { add: ['*.check.ts'] },
  };
  const amended = classifier(parsePromptConfig(JSON.stringify({ routing }), 'config').routing);
  expect(amended('billing/charge.ts').risks).toEqual(['security']);
  expect(amended('billing/labels.ts').risks).toEqual([]);
  expect(amended('src/session.ts').risks).toEqual([]);
  expect(amended('src/help/start.md').docs).toBe(true);
  expect(amended('src/auth/a.check.ts')).toMatchObject({ test: true, source: false, risks: [] });
});

test.each([
  ['src/auth', 'src/auth/a.ts', true],
  ['src/auth', 'src/author.ts', false],
  ['./cmd/', 'cmd/a.go', true],
  ['cmd/', 'tools/cmd/a.go', false],
  ['*.sql', 'db/a.sql', true],
  ['packages/*/src', 'packages/a/src/b/.c.ts', true],
  ['src/*.{c,h}', 'src/deep/a.c', false],
  ['app/[id]', 'app/[id]/page.tsx', true],
  ['!a*', 'b', false],
  ['cafe\u0301', 'caf\u00e9/a.ts', true],
])('the pattern %s on %s gives %s', (pattern, path, matches) => {
  expect(pathMatcher([pattern])(path)).toBe(matches);
});

test('a file list reads the same however it was written', () => {
  const text =
    './a.ts\r\n\r\n  src\\b.ts \n"caf\\303\\251 \\"1\\"\\n.md"\n/repo/c.ts\na.ts\ndocs/rfd/acceptances.jsonl';
  expect(parseFileList(text, '/repo')).toEqual(['a.ts', 'src/b.ts', 'café "1"\n.md', 'c.ts']);
});

test('any listed name can be classified, and is never both source and test or documentation', () => {
  const piece = fc.oneof(
    fc.constantFrom('/', '"', '\\', '\n', 'docs', 'test', '.py', '.md'),
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) =>
      parseFileList(pieces.join(''), '/repo')
        .map(classify)
        .every(({ source, test, docs }) => Number(source) + Number(test) + Number(docs) <= 1),
    ),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ['src/cart.ts', true],
  ['lib.c', true],
  ['src/main/java/com/example/Cart.java', true],
  ['agent/tools/search.py', true],
  ['app/scripts/main.js', true],
  ['packages/tools/index.ts', true],
  ['Dockerfile', true],
  ['test/cart.test.ts', false],
  ['docs/site/App.tsx', false],
  ['examples/auth/src/main.go', false],
  ['crates/core/benches/parse.rs', false],
  ['packages/api/scripts/seed.ts', false],
  ['.github/workflows/ci.yml', false],
  ['vite.config.ts', false],
])('whether %s ships', (path, ships) => {
  expect(classifier()(path).ships).toBe(ships);
});
