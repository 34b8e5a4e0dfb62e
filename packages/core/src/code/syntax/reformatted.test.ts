import { expect, test } from '@jest/globals';
import type { Language } from './language.js';
import { languageOf } from './languages.js';
import { parserFor } from './parser.js';
import { isReformatted } from './reformatted.js';
import { ParsedSource } from './source.js';

async function judged(extension: string, ...texts: [string, string]): Promise<boolean> {
  const language = languageOf(`a.${extension}`) as Language;
  const parse = await parserFor(language);
  const [before, after] = texts.map((text) => new ParsedSource('a', text, language, parse));
  return isReformatted(before as ParsedSource, after as ParsedSource);
}

test.each([
  [
    'java',
    'class A {\n  /**\n   * Doc.\n   */\n  int a() { return 1; }\n}\n',
    'class A {\r\n\t/**\r\n\t * Doc.\r\n\t */\r\n\tint a()\r\n\t{\r\n\t\treturn 1;\r\n\t}\r\n}\r\n',
  ],
  ['ts', "const a = f('x', [1, 2])\n", 'const a = f(\n  "x",\n  [1, 2],\n);\n'],
  ['tsx', 'const a = <p>\n  Hello\n  <b>you</b>\n</p>;\n', 'const a = <p>\n\tHello\n\t<b>you</b>\n</p>;\n'],
  [
    'py',
    "def a(b):\n  if b:\n    # Why.\n    return 'x'\n",
    'def a(b):\n    if b:\n        # Why.\n        return "x"\n',
  ],
  ['c', '#ifdef A\nint a() {\n  return 1;\n}\n#endif\n', '#ifdef A\nint a() {\n\treturn 1;\n}\n#endif\n'],
  ['go', 'package a\nfunc A() {\n  b(1,2)\n}\n', 'package a\n\nfunc A() {\n\tb(1, 2)\n}\n'],
])('layout alone changed in %s', async (extension, before, after) => {
  expect(await judged(extension, before, after)).toBe(true);
});

test.each([
  ['py', 'for a in b:\n  c()\n  d()\n', 'for a in b:\n  c()\nd()\n'],
  ['py', 'a()\nb()\n', 'a()\n  b()\n'],
  ['py', 'a[1]\n', 'a[1,]\n'],
  ['py', 'a = (1)\n', 'a = (1,)\n'],
  ['py', 'a = f"{b} c"\n', 'a = f"{b}  c"\n'],
  ['py', '#!/bin/python\na()\n', '\n#!/bin/python\na()\n'],
  ['js', 'function a() { return b }\n', 'function a() { return\nb }\n'],
  ['js', 'a = [1, 2]\n', 'a = [1,, 2]\n'],
  ['js', 'if (a) b()\n', 'if (a); b()\n'],
  ['js', 'a = `x\n  y`\n', 'a = `x\n\ty`\n'],
  ['js', 'a = /x y/\n', 'a = /xy/\n'],
  ['js', '// In cents.\na()\n', '// In euros.\na()\n'],
  ['js', '// Check\na()\n', '// Check a()\n'],
  ['js', 'a() // eslint-disable-line\nb()\n', 'a()\n// eslint-disable-line\nb()\n'],
  ['tsx', 'a = <p><b>x</b> <b>y</b></p>\n', 'a = <p><b>x</b><b>y</b></p>\n'],
  ['java', 'class A { void a() { for (;b();) {} } }\n', 'class A { void a() { for (b();;) {} } }\n'],
  ['c', '#define A(b) b\n', '#define A (b) b\n'],
  ['c', '#if A\nint a;\n#endif\n', '#if B\nint a;\n#endif\n'],
  ['rs', 'fn a() { b() }\n', 'fn a() { b(); }\n'],
  ['rb', 'a = <<X\n  b\nX\n', 'a = <<X\n\tb\nX\n'],
  ['php', '<?php a();\n', '\n<?php a();\n'],
  ['php', "<?php a('$b');\n", '<?php a("$b");\n'],
])('more than layout changed in %s: %j', async (extension, before, after) => {
  expect(await judged(extension, before, after)).toBe(false);
});
