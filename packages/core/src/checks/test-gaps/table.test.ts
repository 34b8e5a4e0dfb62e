import { expect, test } from '@jest/globals';
import { check } from '../../../../../test/support/checks.js';
import type { Files } from '../../../../../test/support/repository.js';

async function coverage(before: Files, after: Files): Promise<Record<string, string>> {
  const { testGaps } = await check(before, after);
  return Object.fromEntries(testGaps.map((gap) => [gap.path, gap.coverage]));
}

test('lists every untested file in one critical finding, at the first', async () => {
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
      severity: 'critical',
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
    reason: 'No test file was found',
  });
});

test('config exempts paths and sets the severity', async () => {
  const files = { 'tools/a.py': 'def a(): return 1\n', 'b.py': 'def b(): return 1\n' };
  const { findings } = await check({}, files, { test_gaps: { severity: 'low', exempt: ['tools/**'] } });
  expect(findings).toEqual([expect.objectContaining({ severity: 'low', files: ['b.py'] })]);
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

test('an existing test counts for what it reaches, and a changed one for its file', async () => {
  const source =
    'def add(a):\n    return _round(a) + 1\n\ndef _round(a):\n    return a + 2\n\ndef sub(a):\n    return a + 3\n';
  const testOf = (name: string) =>
    `from ${name} import add\n\n# sub is next.\ndef test_add():\n    assert add(1)\n`;
  const edits = {
    direct: source.replace('+ 1', '+ 9'),
    helper: source.replace('+ 2', '+ 9'),
    unreached: source.replace('+ 3', '+ 9'),
    grown: `${source.replace('+ 1', '+ 9')}\ndef mul(a):\n    return a * 2\n`,
    retested: source.replace('+ 3', '+ 9'),
    commented: source.replace('+ 3', '+ 9'),
    outgrown: `${source}\ndef mul(a):\n    return a * 2\n`,
  };
  const names = Object.keys(edits);
  const before = Object.fromEntries(
    names.flatMap((name) => [
      [`${name}.py`, source],
      [`tests/test_${name}.py`, testOf(name)],
    ]),
  );
  const after = {
    ...Object.fromEntries(Object.entries(edits).map(([name, text]) => [`${name}.py`, text])),
    'tests/test_retested.py': `${testOf('retested')}    assert add(2)\n`,
    'tests/test_outgrown.py': `${testOf('outgrown')}    assert add(2)\n`,
    'tests/test_commented.py': `${testOf('commented')}# Later.\n`,
  };
  expect(await coverage(before, after)).toEqual({
    'direct.py': 'tested',
    'helper.py': 'tested',
    'unreached.py': 'untested',
    'grown.py': 'untested',
    'retested.py': 'tested',
    'commented.py': 'untested',
    'outgrown.py': 'untested',
  });
});

test('a changed test counts for a file that it runs through other code, and an unrelated one does not', async () => {
  const version = (value: number) => `export function digest() { return ${value}; }\n`;
  const before = {
    'etag/digest.ts': version(1),
    'etag/index.ts': "import { digest } from './digest';\nexport const etag = () => digest();\n",
    'lone/digest.ts': version(1),
    'web/core/session.py': 'def open():\n    return 1\n',
    'Shop/Order.cs': 'class Order { public int Total() { return 1; } }\n',
  };
  const after = {
    'etag/digest.ts': version(2),
    'etag/index.test.ts': "import { etag } from '.';\ntest('a', () => expect(etag()).toBe(2));\n",
    'lone/digest.ts': version(2),
    'web/core/session.py': 'def open():\n    return 2\n',
    'tests/test_basic.py': 'import web\n\ndef test_login():\n    assert web.App().login()\n',
    'Shop/Order.cs': 'class Order { public int Total() { return 2; } }\n',
    'Shop.Tests/FlowTests.cs': 'class FlowTests { void A() { Assert.True(Pay(new Order())); } }\n',
  };
  expect(await coverage(before, after)).toEqual({
    'etag/digest.ts': 'tested',
    'lone/digest.ts': 'untested',
    'web/core/session.py': 'tested',
    'Shop/Order.cs': 'tested',
  });
});

test("a changed file's test counts for the changed code that its own change calls", async () => {
  const calling = (name: string, callee: string, value: number) =>
    `import { ${callee} } from './${callee}';\nexport function ${name}() {\n  return ${callee}() + ${value};\n}\n`;
  const leaf = (name: string, value: number) => `export function ${name}() {\n  return ${value};\n}\n`;
  const testOf = (name: string) =>
    `import { ${name} } from './${name}';\ntest('a', () => expect(${name}()).toBe(2));\n`;
  const version = (value: number) => ({
    'router.ts': `import { audit } from './audit';\n${calling('router', 'trie', value)}export function report() {\n  return audit();\n}\n`,
    'trie.ts': calling('trie', 'branch', value),
    'branch.ts': leaf('branch', value),
    'audit.ts': leaf('audit', value),
    'order.ts': calling('order', 'mailer', value),
    'mailer.ts': leaf('mailer', value),
  });
  const tests = {
    'router.test.ts': testOf('router'),
    'order.test.ts': `jest.mock('./mailer');\n${testOf('order')}`,
  };
  expect(await coverage(version(1), { ...version(2), ...tests })).toEqual({
    'router.ts': 'tested',
    'trie.ts': 'tested',
    'branch.ts': 'tested',
    'audit.ts': 'untested',
    'order.ts': 'tested',
    'mailer.ts': 'untested',
  });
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
