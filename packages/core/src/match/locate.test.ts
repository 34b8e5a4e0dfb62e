import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { locateQuote, quotesWholeLines, valuesBehind } from './locate.js';

const TOKEN = `ghp_${'aB3dE6gH9jK2mN5pQ8sT1vW4yZ7cF0hL3nR6'}`;
const FILE = [
  'function total(items) {',
  '  let discount = 10;',
  '  for (const item of items) {',
  '    if (!item) return null;',
  '    sum += item.price * item.count;',
  '  }',
  '',
  `  const token = '${TOKEN}';`,
  '  return null;',
  '}',
].join('\n');

describe('locateQuote', () => {
  test.each([
    ['exact text', '    sum += item.price * item.count;', 5, 5],
    ['part of a line', 'item.price * item.count', 5, 5],
    ['other whitespace', 'for(const item of items){\r\n\tif (!item)\n return null;', 3, 4],
    [
      "a packet's prefixes",
      '4:     if (!item) return null;\n-     sum += 1;\n5+     sum += item.price',
      4,
      5,
    ],
    [
      'diff markers',
      '@@ -3 +3 @@\n   for (const item of items) {\n-    old();\n+    if (!item) return null;',
      3,
      4,
    ],
    ["a tool's line numbers", '     2→  let discount = 10;\n     3\t  for (const item of items) {', 2, 3],
    ['a code fence', '```js\nlet discount = 10;\n```', 2, 2],
    ['a code span', '`let discount = 10;`', 2, 2],
    ['an ellipsis', 'let discount = 10;\n  // ...\nsum += item.price', 2, 5],
    ['redacted text', "const token = '[redacted]';", 8, 8],
  ])('finds %s', (_, quote, line, endLine) => {
    expect(locateQuote(FILE, quote, null)).toEqual({ line, endLine });
  });

  test.each([
    ['code that is not there', 'sum -= item.price;'],
    ['part of a word', 'count = 1'],
    ['a real line beside an invented one', 'let discount = 10;\nlet tax = 5;'],
    ['a removed line', '-  let discount = 20;'],
    ['bare punctuation', '}'],
    ['nothing', ' \n'],
  ])('does not find %s', (_, quote) => {
    expect(locateQuote(FILE, quote, 2)).toBeNull();
  });

  test('takes the place nearest to the stated line', () => {
    expect(locateQuote(FILE, 'return null;', 5)?.line).toBe(4);
    expect(locateQuote(FILE, 'return null;', 80)?.line).toBe(9);
  });

  test('finds any run of lines where it stands, however it is indented or numbered', () => {
    const line = fc.stringMatching(/^[a-z][a-z0-9 (){};=.+-]{0,20}$/);
    fc.assert(
      fc.property(
        fc.array(line, { minLength: 1 }),
        fc.nat(),
        fc.nat(3),
        fc.boolean(),
        (bodies, at, more, numbered) => {
          const lines = bodies.map((body, index) => `  v${index} ${body}`);
          const from = at % lines.length;
          const run = lines.slice(from, from + more + 1);
          const quote = run.map((code, index) => (numbered ? `${from + index + 1}+ ${code}` : code.trim()));
          expect(locateQuote(lines.join('\r\n'), quote.join('\n'), from + 1)).toEqual({
            line: from + 1,
            endLine: from + run.length,
          });
        },
      ),
      { seed: 1 },
    );
  });
});

test('quotesWholeLines tells a whole line from a part of it', () => {
  expect(quotesWholeLines('  if (!item) return null;', '4+ if (!item) return null;')).toBe(true);
  expect(quotesWholeLines('  if (!item) return null;', 'return null;')).toBe(false);
});

describe('a mark of redaction', () => {
  const text = 'open("db", "s3 cr3t");\nLOGIN=letmein\nopen("db",\n  user);\nPIN=$PIN\n';

  test.each([
    ['open("db", "[redacted]");', 1, ['s3 cr3t']],
    ['open("[redacted]", "[redacted]");\nLOGIN=[redacted]', 1, ['db', 's3 cr3t', 'letmein']],
    ['[redacted]=letmein', 2, ['LOGIN']],
  ])('stands for any value in %j', (quote, line, values) => {
    expect(locateQuote(text, quote, null)?.line).toBe(line);
    expect(valuesBehind(text, quote, null)).toEqual(values);
  });

  test.each(['LOGIN=[redacted]user', 'PIN=[redacted]', 'close("[redacted]")'])(
    'stands for no other line, and no reference, in %j',
    (quote) => expect(locateQuote(text, quote, null)).toBeNull(),
  );
});
