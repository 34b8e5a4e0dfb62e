import { describe, expect, test } from '@jest/globals';
import { type Files, TestRepository } from '../../../../../test/support/repository.js';
import { reviewContext } from '../../../../../test/support/reviewing.js';
import { readFileStats } from '../../change/read-change.js';
import { locateQuote } from '../../match/locate.js';
import { decideRoute } from '../../plan/route.js';
import { readHeadFiles } from '../../problems/head-files.js';
import { fileCoverage } from '../coverage.js';
import { placeFindings } from '../findings.js';
import { planPasses } from '../passes.js';

/** What a reviewer is shown of the second of two commits. */
async function shown(before: Files, after: Files, config = {}) {
  const context = await reviewContext(before, after, config);
  const { git, change } = context;
  const { range } = change;
  const passes = planPasses(context, decideRoute({ files: change.files, mode: 'full-mode' }), 'anvil');
  const files = fileCoverage(context.materials, passes);
  const pathsOf = (wanted: (file: (typeof files)[number]) => boolean) =>
    files.filter(wanted).map(({ path }) => path);
  return {
    context,
    stats: await readFileStats(git, range, null),
    text: passes.map(({ packet }) => packet.text).join(''),
    sent: pathsOf(({ included }) => included !== 'omitted'),
    unseen: pathsOf(({ unseen }) => unseen),
    reasons: Object.fromEntries(files.map(({ path, reason }) => [path, reason])),
  };
}

function lines(count: number, line: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => `${line(index)}\n`).join('');
}

function filesOf(paths: string, content = (path: string) => `run('${path}');\n`): Files {
  return Object.fromEntries(paths.split(/\s+/).map((path) => [path, content(path)]));
}

function findingAt(path: string, quote: string) {
  return {
    severity: 'high',
    class: 'correctness',
    title: 'A bug',
    path,
    line: 1,
    quote,
    failure: '',
    fix: '',
    suggestion: 'x',
  } as const;
}

const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le');
const BYTES = Buffer.from([0, 1, 2, 3]);

describe('text that git takes for binary', () => {
  test('is diffed, counted, checked and quoted like any other', async () => {
    const settings = (debug: boolean) =>
      `<configuration>\r\n<a name="é"/>\r\n<b debug="${debug}"/>\r\n</configuration>\r\n`;
    const { text, stats, context, unseen } = await shown(
      { 'web.config': utf16(settings(false)).swap16(), 'old.ps1': utf16('Stop-Shop\n') },
      {
        'web.config': utf16(settings(true)).swap16(),
        'db/002.sql': utf16('-- Tidy up\nDROP TABLE users;\n'),
        'keys.ini': utf16(`token = ghp_${'aB3dE6gH9jK2mN5pQ8sT1vW4yZ7cF0hL3nR6'}\n`),
        'old.ps1': null,
        Procfile: 'web: serve --with-a-long-flag # \0\n',
      },
    );
    for (const row of [
      '2+ DROP TABLE users;',
      '2: <a name="é"/>\n- <b debug="false"/>\n3+ <b debug="true"/>',
      '- Stop-Shop',
      '1+ web: serve',
    ])
      expect(text).toContain(row);
    expect(text).not.toContain('ghp_');
    expect(unseen).toEqual([]);
    expect(stats).toContainEqual({ path: 'web.config', added: 1, deleted: 1 });
    expect(context.checks).toContainEqual(expect.objectContaining({ rule: 'secret', path: 'keys.ini' }));
    expect(await placeFindings(context, [findingAt('db/002.sql', 'DROP TABLE users;')])).toMatchObject([
      { line: 2 },
    ]);
    expect(
      (await readHeadFiles(context.git, context.change.range.head, ['web.config'])).get('web.config'),
    ).toBe(settings(true));
  });

  test('is shown whole by the commit that converts it', async () => {
    const sql = lines(20, (index) => `DROP TABLE t${index};`);
    const { text, unseen } = await shown(
      { 'marked.sql': utf16(sql), 'unmarked.txt': Buffer.from('Stop it\n', 'utf16le') },
      { 'marked.sql': sql, 'unmarked.txt': 'Stop it\n' },
    );
    expect(text).toContain('11: DROP TABLE t10;');
    expect(text).toContain('1+ Stop it');
    expect(unseen).toEqual([]);
  });

  test('is unseen where it cannot be read, unless it is an asset', async () => {
    const unreadable = ['bin/tool.exe', 'db/1.sql.gz', 'no-mark.config', 'test/a.js', 'wide.sql'];
    const { unseen, text } = await shown(
      {},
      {
        ...Object.fromEntries(
          [...unreadable, 'logo.png', 'intro.mp3', 'test/data/a.bin'].map((path) => [path, BYTES]),
        ),
        'no-mark.config': Buffer.from('<a/>\n', 'utf16le'),
        'wide.sql': Buffer.from([0xff, 0xfe, 0, 0, 0x41, 0, 0, 0]),
        'marked.sh': Buffer.from('\xff\xfe\nrm -rf data\n', 'latin1'),
      },
    );
    expect(unseen).toEqual(unreadable);
    expect(text).toContain('2+ rm -rf data');
  });
});

describe("other people's code", () => {
  test("is not known by a folder's name, nor by proof that the change brings", async () => {
    const own =
      'api/vendor/payouts.py dist/install.js generated/a.ts id_gen.go pods/list.go third_party/slack.rb vendor/a.io/b/c.go vendor/modules.txt';
    const { sent } = await shown(
      { 'package.json': '{}', 'src/a.js': '' },
      {
        ...filesOf(own, (path) => `// Generated, do not edit ${path}\n`),
        '.gitattributes': 'api/** linguist-vendored\n',
      },
    );
    expect(sent).toEqual(['.gitattributes', ...own.split(' ')]);
  });

  test('is known by what the base holds', async () => {
    const foreign = `vendor/a.io/b/c.go web/vendor/acme/log/a.php ios/Pods/A/a.m dist/index.js
      ext/a.c api/client.ts`;
    const own =
      'dist/release.sh site.html src/vendor/a/b.js third_party/glue.c third_party/zlib/patch.c vendor/ours.go vendor/a.io/fork/a.go';
    const { sent, reasons } = await shown(
      {
        ...filesOf(
          'vendor/modules.txt web/vendor/composer/installed.json ios/Pods/Manifest.lock third_party/zlib/LICENSE',
        ),
        ...filesOf('LICENSE src/vendor/a/LICENSE', () => 'Ours.\n'),
        'package.json': '{ "scripts": { "build": "tsc" } }',
        '.gitattributes':
          '*.html linguist-vendored linguist-generated\next/** linguist-vendored\nclient.ts linguist-generated=true\n',
        'src/generated/a.ts': '// Generated by a tool\na();\n',
      },
      { ...filesOf(`${foreign} ${own}`), 'src/generated/a.ts': '// Generated by a tool\nb();\n' },
      { routing: { generated: { remove: ['vendor/a.io/fork'] } } },
    );
    expect(sent).toEqual(own.split(' ').sort());
    expect(reasons['vendor/a.io/b/c.go']).toBe('vendored by Go');
  });

  test('does not take in code that is moved there', async () => {
    const code = lines(20, (index) => `step(${index});`);
    const { text } = await shown(
      { 'a.js': code },
      { 'a.js': null, 'node_modules/a.js': `${code}steal();\n` },
    );
    expect(text).toContain('21+ steal();');
  });

  test('in bulk is named to the reviewer, unless it is under our copyright or high-risk', async () => {
    const code = (name: string) =>
      `${name}();\n/*\n${lines(700, (index) => `${name} ${index} ${'word '.repeat(20)}`)}*/\n`;
    const notice = (holder: string) =>
      `Copyright (c) 2019-2024 ${holder}. All rights reserved.\nMIT License\n`;
    const { sent, text } = await shown(
      { LICENSE: notice('Acme, Inc'), 'libs/old.js': 'old();\n' },
      {
        'libs/charts/LICENSE.md': notice('Chart Makers'),
        'libs/charts/draw.js': code('draw'),
        'libs/charts/auth.js': 'login();\n',
        'static/dates.js': `/*!\n${notice('Jo Date')}*/\n${code('date')}`,
        'vendor/modules.txt': '# a.io/b v1\n',
        'vendor/a.io/b/b.go': code('b'),
        'libs/billing/LICENSE': `${notice('Acme, Inc')}\n`,
        'libs/billing/charge.js': code('charge'),
        'libs/old.js': `/*!\n${notice('Nobody Else')}*/\n${code('old')}`,
        'libs/small.js': `/*!\n${notice('Somebody Else')}*/\nsmall();\n`,
      },
    );
    expect(sent).toEqual([
      'libs/billing/LICENSE',
      'libs/billing/charge.js',
      'libs/charts/auth.js',
      'libs/old.js',
      'libs/small.js',
    ]);
    expect(text).toMatch(/## libs\/charts\/LICENSE.md .*a copied library.* 1 more file .*draw.js/);
    expect(text).toMatch(/## static\/dates.js .*a copied library/);
    expect(text).toMatch(/## vendor\/a.io\/b\/b.go .*vendored by Go/);
  });

  const long = (name: string) => lines(2000, (index) => `${name}${index}(first, second, third, fourth);`);
  const banner = (holder: string, version = '1.0.0') =>
    `/* v${version}\n * Copyright 2026 ${holder}\n * MIT License */\n`;
  const app = { 'src/app.js': 'run();\n' };
  const edited = (path: string, header: string) =>
    [{ [path]: `${header}a();\n` }, { [path]: `${header}b();\n` }] as const;

  test.each([
    ['all the code that a project has', {}, { 'lib/a.js': banner('Solo Maker') + long('a') }],
    ["an author's own", app, { 'lib/a.js': banner('AUTHOR') + long('a') }],
    [
      'work on adopted code',
      { ...app, 'lib/a.js': banner('Gone Away') + long('a') },
      { 'lib/a.js': banner('Gone Away') + long('b') },
    ],
    [
      "a package under the project's licence of another year",
      { LICENSE: 'Copyright 2020 Acme\n', 'packages/vendor/LICENSE': 'Copyright 2024 Acme\n' },
      { 'packages/vendor/a.js': long('a') },
    ],
    ['indented, whatever its name', {}, { 'src/math.min.js': 'function min() {\n  return 0;\n}\n' }],
    [
      'a file in dist that has no source',
      { ...app, 'package.json': '{ "scripts": { "build": "tsc" } }' },
      { 'dist/install.js': 'install();\n' },
    ],
    ['named like a minified file', {}, { 'src/array-min.js': 'min();\n' }],
    ['named like a generated file', ...edited('src/id.gen.js', '// Gives a generated id.\n')],
    [
      "a generator's template",
      ...edited('src/emit.js', 'emit(`\n// Code generated by emit. DO NOT EDIT.\n`);\n'),
    ],
  ])('is not %s', async (_, before: Files, after: Files) => {
    const author = TestRepository.create({ a: '' }).git('log', '--format=%an').trim();
    const files = Object.entries(after).map(([path, text]) => [path, String(text).replace('AUTHOR', author)]);
    expect((await shown(before, Object.fromEntries(files))).sent).toEqual(Object.keys(after));
  });

  test.each([
    [
      { ...app, 'lib/a.js': banner('Jo Date') + long('a') },
      { 'lib/a.js': banner('Jo Date', '2.0.0') + long('b') },
    ],
    [{ 'third_party/z/LICENSE': 'Copyright 2020 Jo Date\n' }, { 'third_party/z/a.js': long('a') }],
    edited(
      'src/routes.gen.js',
      '/* eslint-disable */\n\n// This file was automatically generated by Router.\n',
    ),
  ])('is still known when it is renewed, %#', async (before: Files, after: Files) => {
    expect((await shown(before, after)).sent).toEqual([]);
  });
});

test('a very large deletion is named as one, and what else is deleted is shown', async () => {
  const { text, stats } = await shown(
    {
      'vendor/a/a.c': '\n'.repeat(1_000_000),
      'vendor/b/b.c': 'b();\n',
      'vendor/kept.c': '',
      'guard.js': 'check();\n',
    },
    { 'vendor/a/a.c': null, 'vendor/b/b.c': null, 'guard.js': null },
  );
  expect(stats).toContainEqual({ path: 'vendor/a/a.c', added: 0, deleted: 1_000_000 });
  expect(text).toContain('- check();');
  expect(text).toMatch(
    /## vendor\/a\/a.c .*very large deletion.* 1 more file with 1 line in vendor\/: b\/b.c/,
  );
  expect(text).not.toContain('b();');
});

test("a bundler's chunks are sampled where they are bulk together", async () => {
  const chunk = () => `${lines(2000, (index) => `a${index}(b,c,d);`).replaceAll('\n', '')}\n`;
  const all = await shown(
    {},
    filesOf(
      'out/login.3f2a1b9c.js out/index-BxT4_q1z.js out/7c1d0e2f9a.chunk.js out/user-Settings.js',
      chunk,
    ),
  );
  expect(Object.values(all.reasons).map((reason) => reason.includes('sample'))).toEqual([
    true,
    true,
    true,
    false,
  ]);
  expect((await shown({}, filesOf('out/main.3f2a1b9c.js', chunk))).text).toContain('a1000(');
});

describe('a notebook', () => {
  const notebook = (code: string, plot: string) =>
    JSON.stringify(
      {
        cells: [
          { cell_type: 'markdown', metadata: {}, source: ['# Sales'] },
          {
            cell_type: 'code',
            outputs: [{ data: { 'image/png': plot.repeat(5000) } }],
            source: ['total = 0\n', `${code}\n`, 'plot(mean)'],
          },
        ],
        nbformat: 4,
      },
      null,
      1,
    );

  test("is sent as its cells' source, in which findings are located", async () => {
    const after = notebook('mean = total / len(df["day"])', 'redrawn');
    const { text, context, sent } = await shown(
      { 'a.ipynb': notebook('mean = 1', 'drawn'), 'rerun.ipynb': notebook('x', 'drawn') },
      {
        'a.ipynb': after,
        'rerun.ipynb': notebook('x', 'redrawn'),
        'broken.ipynb': '{ "nbformat": run() }\n',
      },
    );
    const line = after.split('\n').findIndex((each) => each.includes('mean = total')) + 1;
    expect(text).toContain(`- mean = 1\n${line}+ mean = total / len(df["day"])`);
    expect(text).not.toContain('drawn');
    expect(sent).toEqual(['a.ipynb', 'broken.ipynb']);
    expect(
      await placeFindings(context, [findingAt('a.ipynb', 'mean = total / len(df["day"])\nplot(mean)')]),
    ).toMatchObject([
      { line, endLine: line + 1, quote: 'mean = total / len(df["day"])\nplot(mean)', suggestion: null },
    ]);
    expect(locateQuote(after, 'mean = total / len(df["day"])', null)).toEqual({ line, endLine: line });
  });
});

test('a file that was only reformatted is named, and a sampled one says so', async () => {
  const java = (indent: string) =>
    `class A {\n${indent}int size() {\n${indent}${indent}return 1;\n${indent}}\n}\n`;
  const rows = (from: number) =>
    lines(1500, (index) => `INSERT INTO users VALUES (${from + index}, 'name ${index}');`);
  const { text, reasons } = await shown(
    { 'A.java': java('    ') },
    { 'A.java': java('\t'), 'db/seed.sql': `${rows(0)}DROP TABLE orders;\n${rows(1500)}` },
  );
  expect(text).toContain('## A.java (modified, not shown: only its layout changed');
  expect(text).toContain('1501+ DROP TABLE orders;');
  expect(text.length).toBeLessThan(3000);
  expect(reasons['db/seed.sql']).toContain('a sample');
});
