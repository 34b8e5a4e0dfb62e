import { describe, expect, test } from '@jest/globals';
import { analyze } from '../../../../../test/support/analysis.js';
import type { Analysis } from '../analysis.js';

function summary({ symbols }: Analysis): string[] {
  return symbols.map(({ change, path, name, callers }) =>
    [change, path, name, ...callers.map((caller) => `${caller.path}:${caller.line}`)].join(' '),
  );
}

describe('changed symbols', () => {
  test('a changed method does not change its class, and a changed field does', async () => {
    const before = 'class A { x = 1;\n m() { return 1; } }\nclass B { x = 1;\n m() {} }';
    const after = 'class A { x = 1;\n m() { return 2; } }\nclass B { x = 2;\n m() {} }';
    expect(summary(await analyze({ 'a.ts': before }, { 'a.ts': after }))).toEqual([
      'modified a.ts m',
      'modified a.ts B',
    ]);
  });

  test('callers of renamed and deleted symbols are left behind', async () => {
    const analysis = await analyze(
      {
        'a.py': 'def old(): pass\ndef own(): old()\n',
        'gone.py': 'class Gone:\n  def leave(self): pass\n',
        'use.py': 'from a import old\nimport gone\nold()\ngone.Gone().leave()\n',
      },
      { 'a.py': 'def new(): pass\ndef own(): old()\n', 'gone.py': null },
    );
    expect(summary(analysis)).toEqual([
      'added a.py new',
      'removed a.py old a.py:2 use.py:3',
      'removed gone.py Gone use.py:4',
      'removed gone.py leave use.py:4',
    ]);
  });

  test('a symbol that moves within its package or behind a re-export leaves none', async () => {
    const analysis = await analyze(
      {
        'a.go': 'package p\nfunc F() {}\nfunc G() { F() }\n',
        'a.ts': 'export function f() {}\nexport const k = 1;',
        'use.ts': "import { f } from './a';\nf();",
      },
      {
        'a.go': 'package p\nfunc G() { F() }\n',
        'b.go': 'package p\n// F does nothing, and has done so for a long time.\nfunc F() {}\n',
        'a.ts': "export * from './b';\nexport const k = 1;",
        'b.ts': 'export function f() {}',
      },
    );
    expect(summary(analysis)).toEqual([
      'removed a.go F',
      'removed a.ts f',
      'added b.go F a.go:2',
      'added b.ts f use.ts:2',
    ]);
  });

  test('arguments are counted without the receiver, and not at all when they are spread', async () => {
    const calls = 'a = A()\na.m(1, k=2)\nA.m(a, 1)\na.m(*rest)\nlater = a.m\n';
    const { symbols } = await analyze(
      { 'a.py': `class A:\n  def m(self, x): pass\n${calls}` },
      { 'a.py': `class A:\n  def m(self, x, k): pass\n${calls}` },
    );
    expect(symbols[0]?.callers.map(({ argumentCount }) => argumentCount)).toEqual([2, 1, null, null]);
  });

  test('a use deep in a long file is found', async () => {
    const filler = `it('x', () => {\n${'  expect(compute(1)).toBe(2);\n'.repeat(10)}});\n`.repeat(20);
    const use = `import { f } from './f';\n${filler}it('y', (g) => {\n  f();\n});\nit('z', (f) => {\n  f();\n});\n${filler}`;
    const analysis = await analyze(
      { 'f.ts': 'export const f = () => 1;', 'use.ts': use },
      { 'f.ts': 'export const f = () => 2;' },
    );
    expect(summary(analysis)).toEqual(['modified f.ts f use.ts:243']);
  });
});

test('only comments and formatting are cosmetic', async () => {
  const cases: [path: string, before: string, after: string, cosmetic: boolean][] = [
    ['style.ts', "f(a, 'b')\n", '// why\nf(\n  a,\n  "b",\n);\n', true],
    ['doc.py', 'def f():\n    return 1\n', 'def f():\n    """Doc."""\n    return 1  # one\n', true],
    ['doc.java', 'class A { void f() {} }', 'class A {\n  /** Doc. */\n  void f() {\n  }\n}', true],
    ['indent.py', 'if a:\n    b()\n    c()\n', 'if a:\n    b()\nc()\n', false],
    ['tuple.py', 'a = (1)\n', 'a = (1,)\n', false],
    ['space.ts', "f('a b')", "f('ab')", false],
    ['url.tsx', 'f(<a>http://one\n</a>)', 'f(<a>http://two\n</a>)', false],
    ['build.go', '//go:build linux\npackage p\n', '//go:build darwin\npackage p\n', false],
    ['flag.c', '#if A\nint a;\n#endif\n', '#if B\nint a;\n#endif\n', false],
  ];
  const side = (index: 1 | 2) => Object.fromEntries(cases.map((row) => [row[0], row[index]]));
  const { files } = await analyze(side(1), side(2));
  expect(Object.fromEntries(files.map(({ file, cosmetic }) => [file.path, cosmetic]))).toEqual(
    Object.fromEntries(cases.map((row) => [row[0], row[3]])),
  );
});

test('importers, helpers of like name, callees and uncalled symbols', async () => {
  const analysis = await analyze(
    {
      'src/users.ts': 'export const LIMIT = 1;\n',
      'src/db.ts': 'export function fetchUser(id) {\n  return id;\n}\nexport function wait(seconds) {}\n',
      'src/odd name é.ts': "import { LIMIT } from './users';",
      'src/comment.ts': "// import { LIMIT } from './users';",
      'other/users.ts': '',
      'other/use.ts': "import './users';",
    },
    {
      'src/users.ts':
        "import { wait } from './db';\nexport const LIMIT = 1;\nexport function getUser(id) { wait(1000); }\n",
      'src/users.test.ts': "import { getUser } from './users';\ngetUser(1);",
    },
  );
  const users = analysis.files.find(({ file }) => file.path === 'src/users.ts');
  expect(users?.importers).toEqual(['src/odd name é.ts', 'src/users.test.ts']);
  expect(analysis.namesakes.map(({ code }) => code)).toEqual([
    'export function fetchUser(id) {\n  return id;\n}',
  ]);
  expect(analysis.callees.map(({ definition }) => definition.signature)).toEqual([
    'export function wait(seconds)',
  ]);
  expect(analysis.uncalled.map(({ name }) => name)).toEqual(['getUser']);
});

test('files that cannot be read or parsed degrade with a reason', async () => {
  const { files } = await analyze(
    { 'README.md': '' },
    {
      'binary.ts': Buffer.from([0, 1, 2]),
      'broken.ts': 'function ((( {{{ ]]] class class',
      'deep.ts': `const a = ${'['.repeat(20_000)}${']'.repeat(20_000)};`,
      'huge.ts': `const a = '${'x'.repeat(1_000_001)}';`,
      'latin.py': Buffer.from('name = "caf\xe9"\n', 'latin1'),
    },
  );
  expect(files.map(({ unparsed }) => unparsed)).toEqual([
    'a binary',
    'it does not parse',
    null,
    'larger than 1 MB',
    'not UTF-8',
  ]);
});

test('imports and types that run in a circle end', async () => {
  const analysis = await analyze(
    {
      'a.ts': "export * from './b';\nimport { B } from './b';\nexport class A extends B {}",
      'b.ts': "export * from './a';\nimport { A } from './a';\nexport class B extends A {}",
      'use.ts': "import { go, A } from './a';\nconst x = y, y = x;\ngo(); new A().go(); x.go(1, 2);",
      'go.ts': 'export function go() { return 1; }\nexport class C { go() { return 1; } }',
    },
    { 'go.ts': 'export function go() { return 2; }\nexport class C { go() { return 2; } }' },
  );
  expect(summary(analysis)).toEqual(['modified go.ts go', 'modified go.ts go']);
});

test('a search that is cut short says so', async () => {
  const users = Array.from({ length: 402 }, (_, index) => [`use${index}.py`, 'import lib\nlib.common()\n']);
  const { symbols, limits } = await analyze(
    { 'lib.py': 'def common(): return 1\n', ...Object.fromEntries(users) },
    { 'lib.py': 'def common(): return 2\n' },
  );
  expect(symbols.map(({ callers, allCallers }) => [callers.length < 402, allCallers])).toEqual([
    [true, false],
  ]);
  expect(limits.join()).toContain('callers of: common');
});

test('lines found by the search lose their byte order mark and carriage return', async () => {
  const analysis = await analyze(
    {
      'Usings.cs': '\ufeffglobal using Shop;\n',
      'Till.cs': 'namespace Shop;\npublic class Till { int sum = 1; }\n',
      'Use.cs': 'namespace App;\nclass Use { Till till; }\n',
      'net.js': 'function net() { return 1; }\r\nmodule.exports = {\r\n  plain: net,\r\n};\r\n',
      'use.js': "const { plain } = require('./net');\r\nplain();\r\n",
    },
    {
      'Till.cs': 'namespace Shop;\npublic class Till { int sum = 2; }\n',
      'net.js': 'function net() { return 2; }\r\nmodule.exports = {\r\n  plain: net,\r\n};\r\n',
    },
  );
  expect(summary(analysis)).toEqual(['modified Till.cs Till Use.cs:2', 'modified net.js net use.js:2']);
});

test('files with the same text follow their own imports', async () => {
  const lib = (n: number) =>
    `export class Till { add() { return ${n}; } }\nexport const open = () => new Till();`;
  const use = "import { open } from './lib';\nopen().add();";
  const analysis = await analyze(
    { 'a/lib.ts': lib(1), 'a/use.ts': use, 'b/lib.ts': lib(1), 'b/use.ts': use },
    { 'a/lib.ts': lib(2) },
  );
  expect(summary(analysis)).toEqual(['modified a/lib.ts add a/use.ts:2']);
});
