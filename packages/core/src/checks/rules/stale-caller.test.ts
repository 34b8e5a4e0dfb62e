import { expect, test } from '@jest/globals';
import { check, marked, placesOf } from '../../../../../test/support/checks.js';

/** The defining file with `PARAMETERS` in it, those before and after, and the files that call. */
const CASES: [string, string, string, string, string, Record<string, string>][] = [
  [
    'TypeScript',
    'a.ts',
    'export function pay(PARAMETERS) { return a; }\n',
    'a: number',
    'a: number, b: string',
    {
      'b.ts': "import { pay } from './a';\npay(1); // BAD\npay(...args);\n// pay(1)\n",
      'c.ts': 'function pay(a: number) {}\npay(1);\n',
    },
  ],
  [
    'JavaScript',
    'a.js',
    'exports.pay = function (PARAMETERS) { return a; };\n',
    'a, b',
    'a',
    { 'b.js': "const { pay } = require('./a');\npay(1, 2); // BAD\n" },
  ],
  [
    'Python',
    'a.py',
    'def pay(PARAMETERS):\n    return a\n',
    'a, fee=0',
    'a, cost=0',
    {
      'b.py': 'from a import pay\npay(1, fee=2) # BAD\npay(1, 2)\npay(other(fee=1))\n',
    },
  ],
  [
    'Python, through a keyword or a base class',
    'a.py',
    'class A:\n    def __init__(self, PARAMETERS):\n        pass\n',
    'fee=0',
    'a, fee=0',
    {
      'b.py':
        'from a import A\nA(fee=2) # BAD\nclass B(A):\n    def __init__(self):\n        super().__init__() # BAD\n        super().save()\n',
    },
  ],
  [
    'Ruby, by keyword',
    'a.rb',
    'class A\n  def pay(PARAMETERS)\n  end\nend\n',
    'a:, fee: 0',
    'a:, b:, fee: 0',
    { 'b.rb': 'A.new.pay(a: 1, fee: 2) # BAD\nA.new.pay(a: 1, b: 2)\nA.new.pay(a: 1, **rest)\n' },
  ],
  [
    'Rust, in a macro',
    'src/lib.rs',
    'mod b;\npub fn pay(PARAMETERS) {}\n',
    'a: u8',
    'a: u8, b: u8',
    {
      'src/b.rs':
        'use crate::pay;\nfn f() {\n    assert!(pay(1,)); // BAD\n    assert!(pay(1, g(2, 3)));\n}\n',
    },
  ],
  [
    'Go',
    'a.go',
    'package a\nfunc Pay(PARAMETERS) {}\n',
    'a int',
    'a, b int',
    { 'b.go': 'package a\nfunc f() {\n\tPay(1) // BAD\n}\n' },
  ],
  [
    'Java',
    'A.java',
    'class A {\n  static void pay(PARAMETERS) {}\n  static void pay() {}\n}\n',
    'int a',
    'int a, int b',
    {
      'B.java': 'class B {\n  void f() {\n    A.pay(1); // BAD\n    A.pay();\n  }\n}\n',
    },
  ],
  [
    'Rust',
    'src/a.rs',
    'pub fn pay(PARAMETERS) {}\n',
    'a: u8',
    'a: u8, b: u8',
    { 'src/main.rs': 'mod a;\nfn main() {\n    a::pay(1); // BAD\n}\n' },
  ],
  [
    'C',
    'a.h',
    'static inline int pay(PARAMETERS) { return a; }\n',
    'int a',
    'int a, int b',
    { 'b.c': '#include "a.h"\nint f(void) {\n  return pay(1); // BAD\n}\n' },
  ],
  [
    'Ruby',
    'a.rb',
    'module A\n  def self.pay(PARAMETERS)\n    a\n  end\nend\n',
    'a',
    'a, b:',
    { 'b.rb': "require_relative 'a'\nA.pay(1) # BAD\n" },
  ],
  [
    'PHP',
    'A.php',
    '<?php\nclass A {\n  static function pay(PARAMETERS) {}\n}\n',
    '$a',
    '$a, $b',
    { 'b.php': '<?php\nA::pay(1); // BAD\n' },
  ],
  [
    'C#',
    'A.cs',
    'class A {\n  public A(PARAMETERS) {}\n}\n',
    'int a',
    'int a, int b',
    { 'B.cs': 'class B {\n  void F() {\n    var a = new A(1); // BAD\n  }\n}\n' },
  ],
];

test.each(CASES)(
  'finds the call that a new signature leaves behind in %s',
  async (_, path, text, old, current, callers) => {
    const before = { [path]: text.replace('PARAMETERS', old), ...callers };
    expect(await placesOf('stale-caller', before, { [path]: text.replace('PARAMETERS', current) })).toEqual(
      marked(callers),
    );
  },
);

test('accepts defaults, rest parameters, overloads, decorators and a parameter that JavaScript tests for', async () => {
  const before = {
    'a.ts': 'export function pay(a) {}\n',
    'a.js': 'export function send(a) {}\n',
    'b.ts': "import { pay } from './a.ts';\npay(1);\n",
    'c.js': "import { send } from './a.js';\nsend(1);\n",
    'a.py': 'def pay(a): pass\ndef load(a): pass\npay(1)\nload(1)\n',
    'A.java': 'class A {\n  void pay(int a) {}\n  void f() { pay(1); }\n}\n',
    'a.hpp': 'int pay(int a);\n',
    'a.cpp': '#include "a.hpp"\nint pay(int a) { return a; }\nint f() { return pay(1); }\n',
  };
  const after = {
    'a.ts': 'export function pay(a, b?: number, c = 1) {}\n',
    'a.js': 'export function send(a, options) { options = options || {}; }\n',
    'a.py': 'def pay(*all): pass\n@with_session\ndef load(session, a): pass\npay(1)\nload(1)\n',
    'A.java': 'class A {\n  void pay(int a, int b) {}\n  void pay(long a) {}\n  void f() { pay(1); }\n}\n',
    'a.hpp': 'int pay(int a, int b = 0);\n',
    'a.cpp': '#include "a.hpp"\nint pay(int a, int b) { return a; }\nint f() { return pay(1); }\n',
  };
  expect(await placesOf('stale-caller', before, after)).toEqual([]);
});

test('finds uses of what was removed, renamed, or moved from under an import', async () => {
  const callers = {
    'b.ts': "import { pay, refund } from './a';\npay(1); // BAD\nrefund(1); // BAD\n",
    'b.py': 'from gone import load\nload() # BAD\n',
    'index.ts': "export {\n  pay, // BAD\n} from './a';\nexport { refund } from './c';\n",
    'unused.py': 'from gone import load # BAD\n',
  };
  const before = {
    'a.ts': 'export function pay(a) {}\nexport function refund(a) {}\n',
    'gone.py': 'def load(): pass\n',
    ...callers,
  };
  const after = {
    'a.ts': "export function charge(a) { log('pay'); }\n",
    'c.ts': 'export function refund(a) {}\n',
    'gone.py': null,
  };
  const findings = (await check(before, after)).findings.filter(({ rule }) => rule === 'stale-caller');
  expect(findings.map(({ path, line }) => `${path}:${line}`).sort()).toEqual(marked(callers));
  expect(findings).toContainEqual(
    expect.objectContaining({ title: '`pay` is removed but still used', quote: 'pay(1); // BAD' }),
  );
});

test('accepts a symbol that is re-exported, moved within its package, open in other files, or now inherited', async () => {
  const before = {
    'a.ts': 'export function pay(a) {}\n',
    'b.ts': "import { pay } from './a';\npay(1);\n",
    'a.go': 'package a\nfunc Pay() {}\nfunc f() { Pay() }\n',
    'patch.rb': 'module Rack\nend\n',
    'app.rb': 'Rack::Request.new\n',
    'a.py': 'from lib import Base\nclass A(Base):\n    def save(self): pass\n    def f(self): self.save()\n',
  };
  const after = {
    'a.ts': "export { pay } from './c';\n",
    'c.ts': '// Moved here.\nexport function pay(amount) { return amount; }\n',
    'a.go': 'package a\nfunc f() { Pay() }\n',
    'b.go': 'package a\nfunc Pay() {}\n',
    'patch.rb': null,
    'a.py': 'from lib import Base\nclass A(Base):\n    def f(self): self.save()\n',
  };
  expect(await placesOf('stale-caller', before, after)).toEqual([]);
});

test('a call to an override that changed its parameters still fits the inherited method', async () => {
  const page = (parameters: string) => ({
    'Page.java': `class Page extends Node {\n  @Override\n  String html(${parameters}) { return ""; }\n}\n`,
  });
  const user = { 'User.java': 'class User {\n  String show(Page page) { return page.html(); }\n}\n' };
  expect(await placesOf('stale-caller', { ...page(''), ...user }, page('int depth'))).toEqual([]);
});

test.each([
  ['a Ruby constant that shadowed one', 'medium', 'set.rb', 'class Set\nend\n', { 'b.rb': 'Set.new\n' }],
  [
    'a Go helper that is now built in',
    'medium',
    'a.go',
    'package a\nfunc min(a, b int) int { return a }\n',
    { 'b.go': 'package a\nfunc f() int { return min(1, 2) }\n' },
  ],
  [
    'a PHP polyfill',
    'medium',
    'a.php',
    '<?php\nfunction str_contains($a, $b) {}\n',
    { 'b.php': '<?php\nstr_contains($a, $b);\n' },
  ],
  ['an imported function', 'high', 'a.py', 'def pay(): pass\n', { 'b.py': 'from a import pay\npay()\n' }],
  [
    'a required function',
    'high',
    'a.js',
    'exports.pay = function () {};\n',
    { 'b.js': "const { pay } = require('./a');\npay();\n" },
  ],
  ['a qualified one', 'high', 'a.py', 'def pay(): pass\n', { 'b.py': 'import a\na.pay()\n' }],
])('the removal of %s is %s', async (_, severity, path, text, users) => {
  const { findings } = await check({ [path]: text, ...users }, { [path]: null });
  expect(findings.filter(({ rule }) => rule === 'stale-caller')).toMatchObject([{ severity }]);
});
