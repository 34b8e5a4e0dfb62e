import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { definitionsOf } from './definitions.js';
import { LANGUAGES } from './languages.js';

const MARKS = { required: '', optional: '?', rest: '*' };

const CASES: [path: string, text: string, expected: string[]][] = [
  [
    'a.ts',
    'export const f = (a, b = 1, ...c) => { function inner() {} };\nclass A { constructor(x?: X) {} private m(this: A) {} }',
    ['function f(a b? c*)', 'type A private', 'constructor A.A(x?)', 'method A.m() private'],
  ],
  [
    'calls.ts',
    'export interface I {\n  <T>(a: T): R<T>\n\n  // second\n  <U>(b: U): R<U>\n  m(a): void\n}',
    ['type I', 'method I.m(a)'],
  ],
  [
    'a.py',
    'class A:\n  @property\n  def m(self, a: int, *, b=1, **c): pass\nK = 1\n',
    ['type A', 'method A.m(a b? c*)', 'value K'],
  ],
  [
    'a.go',
    'package p\nfunc (t *T[K]) m(a, b int, c ...X) {}\nconst A, B = 1, 2\n',
    ['method T.m(a b c*) private', 'value A', 'value B'],
  ],
  [
    'A.java',
    'package p;\nclass A { int x; A(int a) {} private void m(int a) {} }',
    ['type A', 'constructor A.A(a)', 'method A.m(a) private'],
  ],
  [
    'a.rs',
    'impl<T> Tr for S<T> { fn m(&mut self, a: u8) {} }\nfn f() {}',
    ['method S.m(a)', 'function f() private'],
  ],
  [
    'a.c',
    '#define MAX(a, b) a\nstatic char *f(void) {}\nint (*hook)(int);\n#if A\nint g(int a) {\n#else\nint g(long a) {\n#endif\n}',
    ['function MAX(a b) private', 'function f() private', 'value hook', 'function g(a)'],
  ],
  ['a.cc', 'namespace n { int A::m(int a, int b = 1) {} }', ['method A.m(a b?)']],
  [
    'a.rb',
    'module M\n class A\n  K = 1\n  def m(a, b = 1, *c, d:, e: 1, &f); end\n end\nend',
    ['type M.A', 'value A.K', 'method A.m(a b? c* d e?)'],
  ],
  [
    'a.php',
    '<?php class A { const K = 1; function m($a, $b = 1, ...$c) {} }',
    ['type A', 'value A.K', 'method A.m($a $b? $c*)'],
  ],
  [
    'a.cs',
    'namespace N;\nclass A { int P { get; } void M(int a, int b = 1) {} }',
    ['type A', 'value A.P', 'method A.M(a b?)'],
  ],
  ['a.unknown', 'def f(): pass', []],
];

test.each(CASES)('reads the definitions of %s', async (path, text, expected) => {
  const described = (await definitionsOf(path, text)).map(
    ({ kind, container, name, parameters, exported }) => {
      const list = parameters ? `(${parameters.map((one) => one.name + MARKS[one.kind]).join(' ')})` : '';
      return `${kind} ${container ? `${container}.` : ''}${name}${list}${exported ? '' : ' private'}`;
    },
  );
  expect(described).toEqual(expected);
});

test('a definition spans its decorators and not its comment', async () => {
  const [definition] = await definitionsOf('a.rs', '/// Doc.\n#[inline]\npub fn f(\n  a: u8,\n) {\n}\n');
  expect(definition).toMatchObject({
    line: 2,
    endLine: 6,
    decorated: true,
    signature: '#[inline] pub fn f( a: u8, )',
  });
});

test('shuffled code gives definitions within the text in every language', async () => {
  const tokens = CASES.flatMap(([, text]) => text.split(/(?<=[\s(){}])/));
  const soup = fc.array(fc.constantFrom(...tokens), { size: 'medium' }).map((parts) => parts.join(''));
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...LANGUAGES), soup, async ({ extensions }, text) => {
      for (const { line, endLine } of await definitionsOf(`a.${extensions[0]}`, text)) {
        expect(line >= 1 && line <= endLine && endLine <= text.split('\n').length).toBe(true);
      }
    }),
    { seed: 1, numRuns: 120 },
  );
});
