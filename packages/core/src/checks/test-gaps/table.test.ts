import { expect, test } from '@jest/globals';
import { check, pushFiles } from '../../../../../test/support/checks.js';
import type { Files } from '../../../../../test/support/repository.js';
import { checkInput } from '../run-checks.js';
import { testGapTable } from './table.js';

async function coverage(before: Files, after: Files): Promise<Record<string, string>> {
  const { testGaps } = await check(before, after);
  return Object.fromEntries(testGaps.map((gap) => [gap.path, gap.coverage]));
}

test('lists every untested file in one finding that does not block, at the first', async () => {
  const { findings, testGaps } = await check(
    {},
    {
      'src/a.ts': "import 'x';\n\nexport function a() { return 1; }\n",
      'src/b.kt': 'fun b() = 1\n',
      'notes.md': 'Notes\n',
    },
  );
  expect(findings).toEqual([
    expect.objectContaining({
      severity: 'low',
      class: 'tests',
      path: 'src/a.ts',
      line: 3,
      files: ['src/a.ts', 'src/b.kt'],
      sources: [{ reviewer: 'checks', number: 1 }],
    }),
  ]);
  expect(findings[0]?.failure).toContain('src/b.kt');
  expect(testGaps[0]).toEqual({
    path: 'src/a.ts',
    changedLines: [[1, 3]],
    tests: [],
    coverage: 'untested',
    reason: 'The change brings no test for it',
  });
});

test('config exempts paths and sets the severity', async () => {
  const files = { 'old/db/a.py': 'def a(): return 1\n', 'b.py': 'def b(): return 1\n' };
  const { findings } = await check({}, files, { test_gaps: { severity: 'high', exempt: ['old\\db\\**'] } });
  expect(findings).toEqual([expect.objectContaining({ severity: 'high', files: ['b.py'] })]);
});

test("finds tests by each ecosystem's convention, by import and inline", async () => {
  const tests = {
    'web/cart.ts': 'web/__tests__/cart.spec.tsx',
    'web/user/index.js': 'test/user.test.js',
    'shop/cart.py': 'tests/test_cart.py',
    'shop/orders.py': 'tests/orders/test_refunds.py',
    'pkg/cart.go': 'pkg/cart_test.go',
    'src/main/java/com/example/Cart.java': 'src/test/java/com/example/CartTest.java',
    'native/cart.cc': 'native/cart_unittest.cc',
    'app/models/line_item.rb': 'spec/models/line_item_spec.rb',
    'src/Cart.php': 'tests/Unit/CartTest.php',
    'Shop/Cart.cs': 'Shop.Tests/CartTests.cs',
    'lib/cart.ex': 'test/cart_test.exs',
    'lib/cart.dart': 'test/cart_test.dart',
  };
  const { testGaps } = await check(
    {
      ...Object.fromEntries(Object.values(tests).map((path) => [path, ''])),
      'tests/flow.test.ts': "import '../web/tax';\n",
      'test/FlowTest.kt': 'val a = refund()\n',
    },
    {
      ...Object.fromEntries(Object.keys(tests).map((path) => [path, '\n'])),
      'admin/cart.ts': '\n',
      'Refunds.kt': 'fun refund() = 1\n',
      'web/tax.ts': 'export const tax = 1;\n',
      'src/cart.rs': 'pub fn a() {}\n#[cfg(test)]\nmod tests {\n}\n',
    },
  );
  expect(Object.fromEntries(testGaps.map((gap) => [gap.path, gap.tests.join()]))).toEqual({
    ...tests,
    'admin/cart.ts': '',
    'Refunds.kt': 'test/FlowTest.kt',
    'web/tax.ts': 'tests/flow.test.ts',
    'src/cart.rs': 'src/cart.rs',
  });
});

const python = (name: string, value: number, uses = '') =>
  `${uses && `from ${uses} import ${uses}\n`}def ${name}():\n    return ${uses && `${uses}() + `}${value}\n`;
const unitTest = (name: string, value: number) =>
  `from ${name} import ${name}\ndef test_it():\n    assert ${name}() == ${value}\n`;

test('old tests excuse no change, and a changed one counts for the code that is linked to it', async () => {
  const changed = (value: number) => ({
    'own.py': python('own', value, 'helper'),
    'helper.py': python('helper', value, 'leaf'),
    'leaf.py': python('leaf', value),
    'deep.py': python('deep', value),
    'old.py': python('old', value),
    'commented.py': python('commented', value),
    'lone.py': python('lone', value),
    'tests/test_own.py': unitTest('own', value),
    'tests/test_front.py': unitTest('front', value),
    'tests/test_commented.py': `${unitTest('commented', 1)}# ${value}\n`,
  });
  const unchanged = {
    'front.py': python('front', 1, 'middle'),
    'middle.py': python('middle', 1, 'deep'),
    'tests/test_old.py': unitTest('old', 1),
  };
  expect(await coverage({ ...unchanged, ...changed(1) }, changed(2))).toEqual({
    'own.py': 'tested',
    'helper.py': 'tested',
    'leaf.py': 'tested',
    'deep.py': 'tested',
    'old.py': 'untested',
    'commented.py': 'untested',
    'lone.py': 'untested',
  });
});

test.each([
  ['a request', 'tests/test_other.py', 'def test_it(client):\n    assert client.post("/resume").ok\n'],
  ['the command line', 'tests/cli.bats', '@test "runs" {\n  shop --resume\n}\n'],
  ['a fixture', 'testdata/resume.golden', 'resumed\n'],
  ['a picture', 'tests/__snapshots__/resume.png', '\0PNG'],
  ['an end-to-end suite', 'tests/integration/test_other.py', 'def test_it():\n    assert run()\n'],
])('a test through %s counts', async (_, path, text) => {
  const before = { 'views.py': python('views', 1), 'other.py': python('other', 1) };
  expect(await coverage(before, { 'views.py': python('views', 2), [path]: text })).toEqual({
    'views.py': 'tested',
  });
});

test('a Go test counts for its whole package', async () => {
  const file = (name: string, value: number) => `package a\nfunc ${name}() int { return ${value} }\n`;
  const changed = (value: number) => ({
    'a/rules.go': file('Rules', value),
    'b/lone.go': file('Lone', value),
    'a/run_test.go': file('TestRun', value),
  });
  expect(await coverage({ ...changed(1), 'a/run.go': file('Run', 1) }, changed(2))).toEqual({
    'a/rules.go': 'tested',
    'b/lone.go': 'untested',
  });
});

test('code that nobody writes tests for needs none, unlike code that only lies near it', async () => {
  const excused = {
    'lang/de/auth.php': "<?php\nreturn ['failed' => 'Fehler 1'];\n",
    'src/Languages/Japanese.cs':
      'class J { string T(string k) => k switch { "EmailValidator" => "有効なメールアドレスではありません 1" }; }\n',
    'resources/views/all.blade.php': '<button tabindex="1">@icon("search")</button>\n',
    'src/Search.tsx': 'export const Search = () => <a className="p-1">Page 1</a>;\n',
    'src/Search.vue':
      '<template><a class="p-1" :href="to" /></template>\n<style>\na { top: 1px }\n</style>\n',
    'config/initializers/silencers.rb': 'Rails.cleaner.add_silencer { |line| line.size > 1 }\n',
    'shop/settings.py': 'TIMEOUT = 1\n',
    'src/Util.kt': '@Suppress("RULE_1")\nfun a() = 0\n',
    'src/util.rs': '#[allow(rule_1)]\npub fn a() {\n    b();\n}\n',
    'shop-testing-support/src/Clock.kt': 'fun now() = 1\n',
    'scripts/sync.py': python('sync', 1),
    'benches/parse.rs': 'fn main() { run(1); }\n',
    'www/src/sponsors.ts': 'export const sponsors = () => 1;\n',
  };
  const real = {
    'src/languages/detect.py': python('detect', 1),
    'internal/config/load.go': 'package config\nfunc Load() int { return 1 }\n',
    'src/Pager.tsx': 'export const Pager = () => <a onClick={() => go(1)} />;\n',
    'src/Pager.vue': '<template><a v-if="page > 1" /></template>\n',
    'src/Admin.kt': '@Role("LEVEL_1")\nfun a() = 0\n',
  };
  const before = { ...excused, ...real };
  const after = Object.fromEntries(
    Object.entries(before).map(([path, text]) => [path, text.replaceAll('1', '2')]),
  );
  expect(await coverage({ ...before, 'www/docusaurus.config.ts': '' }, after)).toEqual(
    Object.fromEntries(Object.keys(before).map((path) => [path, path in real ? 'untested' : 'not-needed'])),
  );
});

test('a revert needs no test, and the same change made again does', async () => {
  const version = (value: number) => ({ 'pay.py': python('pay', value) });
  const { repository } = await check(version(1), version(2));
  const reasons = [];
  for (const value of [1, 2]) {
    const push = await pushFiles(repository, version(value));
    reasons.push((await testGapTable(await checkInput(push), push.change.range, []))[0]?.reason);
  }
  expect(reasons).toEqual(['A revert', 'The change brings no test for it']);
});

test('a change to types alone needs no test, wherever they are written', async () => {
  const edits: Record<string, [string, string]> = {
    'cast.ts': ['export const a = (b) => b.c(1);\n', 'export const a = (b) => (b as D).c(1 as E);\n'],
    'sure.ts': ['export const a = (b) => b.c.d;\n', 'export const a = (b) => b.c!.d;\n'],
    'table.ts': ['export const a = { b: 1 };\n', 'export const a = { b: 1 } as const satisfies C;\n'],
    'guard.ts': ['export const a = (b): boolean => b > 1;\n', 'export const a = (b): b is C => b > 1;\n'],
    'generic.py': ['class A:\n    b = Field("b")\n', 'class A:\n    b = Field[str | None]("b")\n'],
    'cast.py': ['def a(b):\n    return b.c\n', 'def a(b):\n    return t.cast("list[D]", b.c)\n'],
  };
  const side = (index: 0 | 1) =>
    Object.fromEntries(Object.entries(edits).map(([path, texts]) => [path, texts[index]]));
  expect(await coverage(side(0), side(1))).toEqual(
    Object.fromEntries(Object.keys(edits).map((path) => [path, 'not-needed'])),
  );
});

test('what no test could notice needs none', async () => {
  const code = (name: string) => `export function ${name}(a) {\n  return ${name}.length + a;\n}\n`;
  const before = {
    'comment.ts': code('comment'),
    'format.go': 'package a\nfunc A() int { return 1 }\n',
    'old.ts': code('moved'),
    'user.ts':
      "import { moved } from './old';\nimport { first } from './name';\nexport const b = () => moved(first(1));\n",
    'name.ts': code('first'),
    'gone.ts': code('gone'),
    'shrunk.ts': code('kept') + code('dropped'),
    'typed.ts': code('typed'),
    'hinted.py': 'def a(b):\n    return b\n',
    'local.py': 'def a(b):\n    c = b + 1\n    return c\n',
    'version.py': '__version__ = "1.0"\n',
    'script.sh': 'echo 1 # Once.\n',
    'Block.kt': '/*\n Old words\n*/\nfun a() = 1 // Old\n',
    'arrow.ts': 'export const a = b => b + 1\n',
    'wrapped.py': 'def a(b, c):\n    return b + c\n',
  };
  const after = {
    'comment.ts': `// Why.\n${code('comment')}`,
    'format.go': 'package a\n\nfunc A() int {\n\treturn 1\n}\n',
    'old.ts': null,
    'new.ts': code('moved'),
    'user.ts':
      "import { moved } from './new';\nimport { second } from './name';\nexport const b = () => moved(second(1));\n",
    'name.ts': code('second'),
    'gone.ts': null,
    'shrunk.ts': code('kept'),
    'typed.ts': code('typed').replace('(a)', '(a: number): number'),
    'hinted.py': 'def a(b: int) -> int:\n    return b\n',
    'local.py': 'def a(b):\n    total = b + 1\n    return total\n',
    'Block.kt': '/*\n New words\n*/\nfun a() = 1 // New\n',
    'arrow.ts': 'export const a = (b) => b + 1;\n',
    'wrapped.py': 'def a(b, c):\n    return (\n        b + c\n    )\n',
    'barrel.js': "const {\n  a,\n} = require('./a');\nmodule.exports = {\n  a,\n};\n",
    'aliases.py': 'Header = str | list[str]\n',
    'version.py': '__version__ = "1.1"\n',
    'script.sh': '# Prints.\necho 1\n',
    'types.ts': 'export interface A {\n  b(): void;\n}\nexport type C = A | null;\n',
    'index.ts': "export * from './types';\nexport {\n  kept,\n} from './shrunk';\n",
    'Store.java': 'package a;\npublic interface Store {\n  void save(int a);\n}\n',
    'model.go': 'package a\n\ntype B struct {\n\tC int `json:"c"`\n}\n',
    'api.h': '#pragma once\nint pay(int a,\n  int b);\n',
    'client.go': '// Code generated by protoc. DO NOT EDIT.\npackage a\nfunc Call() int { return 1 }\n',
    'examples/demo.py': 'def main(): print(1)\n',
  };
  const result = Object.entries(await coverage(before, after));
  expect(result.length).toBeGreaterThanOrEqual(17);
  expect(result.filter(([, value]) => value !== 'not-needed')).toEqual([]);
});

test('small changes in behaviour are real', async () => {
  const edits: Record<string, [string, string, string]> = {
    'limit.ts': ['export const LIMIT = 10;\n', '10', '20'],
    'routes.js': ["app.get('/a', handler);\n", '/a', '/b'],
    'join.js': ["export const join = (a) => a.join(', ');\n", "', '", "' '"],
    'space.js': ["export const join = (a) => a.join(', ');\n", "', '", "','"],
    'space.kt': ['fun a() = "b c"\n', 'b c', 'b  c'],
    'order.js': ['use(auth);\nuse(routes);\n', 'auth);\nuse(routes', 'routes);\nuse(auth'],
    'argument.js': ['use(\n  auth,\n  routes,\n);\n', 'auth', 'open'],
    'precedence.js': ['export const a = (b, c) => b + c * 2;\n', 'b + c', '(b + c)'],
    'cast.ts': ['export const a = (b, c) => b + c * 2;\n', 'b + c', '(b + c as D)'],
    'lookup.py': ['def a(b):\n    return HANDLERS[b](1)\n', '[b]', '[0]'],
    'column.py': ['def a(b):\n    return cast(b, Integer)\n', 'cast(b', 'cast(b.c'],
    'limit.c': ['#define LIMIT 5\n', '5', '6'],
    'width.rs': ['pub fn a(b: &str) -> bool {\n    b.parse::<u8>().is_ok()\n}\n', 'u8', 'u16'],
    'indent.py': ['def a(b):\n    if b:\n        c()\n        d()\n', '        d', '    d'],
    'keyword.py': ['def a(b):\n    return get(b, timeout=1)\n', 'timeout', 'retries'],
    'swap.js': ['export const less = (a, b) => a - b;\n', 'a - b', 'b - a'],
    'user.rb': ['class User\n  validates :name\nend\n', ':name', ':email'],
    'broken.ts': ['export function a( {\n  return 1;\n', '1', '2'],
    'script.sh': ['echo 1\n', '1', '2'],
  };
  const entries = Object.entries(edits);
  const before = Object.fromEntries(entries.map(([path, [text]]) => [path, text]));
  const after = Object.fromEntries(
    entries.map(([path, [text, old, current]]) => [path, text.replace(old, current)]),
  );
  expect(await coverage(before, after)).toEqual(
    Object.fromEntries(entries.map(([path]) => [path, 'untested'])),
  );
});
