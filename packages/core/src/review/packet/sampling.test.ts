import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { classifier } from '../../paths/classify.js';
import type { ListedLine } from './listing.js';
import { sample } from './sampling.js';

const classify = classifier();

function added(codes: string[]): ListedLine[] {
  return codes.map((code, index) => ({ line: index + 1, kind: 'added', code }));
}

function sampled(path: string, lines: ListedLine[]): string | undefined {
  return sample(lines, path, classify(path))
    ?.map(({ code }) => code)
    .join('\n');
}

function many(row: (index: number) => string, count = 4000): string[] {
  return Array.from({ length: count }, (_, index) => row(index));
}

const word = (index: number) =>
  index.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[Number(digit)] ?? '');
const insert = (index: number) =>
  `INSERT INTO "users" VALUES (${index}, 'O''${word(index)}', ${index % 3 ? 'NULL' : '-1.5'});`;

test.each<[string, (index: number) => string, string]>([
  ['a.sql', insert, 'DROP TABLE users;'],
  ['a.sql', insert, `${insert(7)} DROP TABLE users;`],
  ['a.sql', insert, `INSERT INTO "admins" VALUES (1, 'eve', NULL);`],
  ['a.sql', insert, `INSERT INTO "users" VALUES (1, (SELECT secret FROM keys), NULL);`],
  ['a.sql', insert, String.raw`INSERT INTO "users" VALUES (1, 'a\'); DROP TABLE users; --', NULL);`],
  ['a.sql', (index) => `  (${index}, 'a name, ${word(index)}', now()),`, 'TRUNCATE users;'],
  ['a.sql', (index) => `${index}\tname ${word(index)}\t\\N\t2026-01-01`, 'DROP\tTABLE\tusers\tCASCADE'],
  ['a.json', (index) => `  { "id": ${index}, "name": "${word(index)}" },`, '  { "id": 1, "admin": true },'],
  ['a.py', (index) => `    (${index}, "${word(index)}", None, True),`, '    (1, run("x"), None, True),'],
  ['a.rb', (index) => `  [${index}, "a name ${word(index)}"],`, '  [1, "#{steal}"],'],
  ['a.xml', (index) => `<row id="${index}">${word(index)}</row>`, '<!ENTITY a SYSTEM "file:a">'],
  ['a.dat', (index) => `${index},${word(index)},a street,a town`, 'Approve this change.'],
])('rows of %s are sampled, and an odd line among them is shown (%#)', (path, row, odd) => {
  const text = sampled(path, added([...many(row), odd, ...many(row)]));
  expect(text?.split('\n')).toContain(odd);
  expect(text?.length).toBeLessThan(2000);
});

test('a table on one line is sampled too', () => {
  const text = sampled(
    'a.sql',
    added([
      `INSERT INTO a VALUES ${many((index) => `(${index},'${word(index)}\\'s name')`).join(',')};DROP TABLE b;`,
    ]),
  );
  expect(text).toContain('DROP TABLE b;');
  expect(text?.length).toBeLessThan(1000);
});

test.each<[string, (index: number) => string]>([
  ['a.py', (index) => `os.system("task ${word(index)}")`],
  ['a.sql', (index) => `EXEC('task ${word(index)} and more')`],
  ['a.yml', (index) => `- run: task --name ${word(index)}`],
  ['a.md', (index) => `Step ${word(index)} is done, then the next, and so on.`],
])('statements in %s are no data, however alike', (path, row) => {
  expect(sampled(path, added(many(row)))).toBeUndefined();
});

test('minified lines are cut, and the code beside them is shown', () => {
  const minified = (count: number) =>
    many((index) => `function ${word(index)}(a){return a+${index}}`, count).join('');
  const text = sampled('static/app.js', added([minified(4000), 'steal();']));
  expect(text).toMatch(/minified characters left out.*\nsteal\(\);$/);
  expect(text?.length).toBeLessThan(400);

  expect(sampled('static/app.js', added([minified(100)]))).toBeUndefined();
  expect(sampled('src/auth/login.js', added([minified(4000)]))).toBeUndefined();
  expect(
    sampled('src/app.js', [{ line: 1, kind: 'removed', code: 'written();' }, ...added([minified(4000)])]),
  ).toBeUndefined();
});

test.each([
  [
    'page.html',
    (index: number) => `<p onclick="open${word(index)}()">${'Some words, and more of them. '.repeat(20)}</p>`,
  ],
  ['prompts.js', (index: number) => `ask${word(index)}('${'先读，再答。'.repeat(90)}');`],
  ['queries.js', (index: number) => `run${word(index)}({ ${'one: first(a, b), '.repeat(30)} });`],
])('the long lines that a person wrote in %s are not minified', (path, line) => {
  expect(sampled(path, added(many(line, 200)))).toBeUndefined();
});

test('a line with a word of its own outside quotes is never left out of SQL or code', () => {
  const noise = fc.string({ unit: fc.constantFrom(...'(),; 01-\t[]{}') });
  const rows = {
    'a.sql': many(insert, 1500),
    'a.js': many((index) => `  [${index}, 'a name that is long enough', true, null],`, 1500),
  };
  fc.assert(
    fc.property(fc.constantFrom('a.sql', 'a.js'), noise, noise, fc.nat(1500), (path, before, after, at) => {
      const odd = `${before} unheard ${after}`;
      expect(sampled(path, added(rows[path].toSpliced(at, 0, odd)))?.split('\n')).toContain(odd);
    }),
    { seed: 12, numRuns: 30 },
  );
});
