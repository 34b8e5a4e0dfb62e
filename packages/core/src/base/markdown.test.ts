import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { hostileText, proseOf, tagsOf, toHtml, visibleText } from '../../../../test/support/gfm.js';
import { decodeBlock, encodeBlock } from '../rfd/data-block.js';
import { fitMarkdown } from '../rfd/fit.js';
import { webLinks } from '../rfd/links.js';
import { code, details, fence, link, printable, prose, table, text } from './markdown.js';

const RUNS = { seed: 1, numRuns: 300 };
const LIVE = /@|#\d|\bgh-\d|:\/\/|www\.|\$/i;

describe('untrusted text', () => {
  it('stays one paragraph of words and code, with every word kept', () => {
    fc.assert(
      fc.property(hostileText, (value) => {
        const html = toHtml(text(value));
        expect(['p', 'code']).toEqual(expect.arrayContaining(tagsOf(html)));
        expect(proseOf(html)).not.toMatch(LIVE);
        expect(visibleText(html).replace(/[`\s]/g, '')).toBe(printable(value).replace(/[`\s]/g, ''));
      }),
      RUNS,
    );
  });

  it('as prose makes nothing but paragraphs, lists and code, and leaves what follows it alone', () => {
    fc.assert(
      fc.property(hostileText, (value) => {
        const markdown = `${prose(value)}\n\n# End`;
        const html = toHtml(markdown);
        expect(html).toMatch(/<h1>End<\/h1>$/);
        const body = html.replace(/<h1>End<\/h1>$/, '');
        expect(['p', 'code', 'pre', 'ul', 'ol', 'li']).toEqual(expect.arrayContaining(tagsOf(body)));
        expect(proseOf(body)).not.toMatch(LIVE);
        expect(decodeBlock('rfd', markdown)).toBeNull();
      }),
      RUNS,
    );
  });

  it('comes back out of a fence as it went in', () => {
    fc.assert(
      fc.property(hostileText, (value) => {
        const html = toHtml(fence(value, 'a.ts'));
        expect(tagsOf(html)).toEqual(['pre', 'code']);
        expect(visibleText(html)).toBe(`${printable(value)}\n`);
        expect(decodeBlock('rfd', fence(value))).toBeNull();
      }),
      RUNS,
    );
  });

  it('stays in its table cell and its link', () => {
    fc.assert(
      fc.property(hostileText, hostileText, (words, path) => {
        const url = `https://example.com/${path}`;
        const html = toHtml(table(['a', 'b', 'c'], [[text(words), link(code(`x${path}`), url), 'last']]));
        expect(html.match(/<td>/g)).toHaveLength(3);
        expect(html.match(/<a /g)).toHaveLength(1);
        expect(html).toMatch(
          /<td><a href="https:\/\/example\.com\/[^"]*"><code>[^<]*<\/code><\/a><\/td>\n<td>last</,
        );
      }),
      RUNS,
    );
  });

  it('carries no control or direction characters', () => {
    for (const render of [text, prose, code, fence]) {
      expect(render('a\u001b[2J\u202eb\u2066\u0000\r\u{e0041}')).toMatch(/^[ -~\n\ufffd]+$/);
    }
  });

  it('keeps code spans, lists and fenced code in prose', () => {
    expect(prose('Call `a|b<T>` on snake_case.\n\n- one\n- two\n```js\n  if (a) b();\n```')).toBe(
      'Call `a|b<T>` on snake_case.\n\n- one\n- two\n```\n  if (a) b();\n```',
    );
  });

  it('shows mentions, issues and addresses as code, without the punctuation around them', () => {
    expect(text('Fixes #12 (ask @octocat), see https://example.com/a.')).toBe(
      'Fixes `#12` (ask `@octocat`), see `https://example.com/a`.',
    );
  });

  it('uses no run of backticks longer than GitHub can pair', () => {
    for (const render of [code, fence]) expect(render(`${'`'.repeat(300)}<img>`)).not.toMatch(/`{81}/);
  });

  it('never has a file drawn as a diagram', () => {
    expect(fence('graph', 'a.mermaid')).toBe('```\ngraph\n```');
  });
});

describe('data blocks', () => {
  it('are one HTML comment that gives back any data', () => {
    fc.assert(
      fc.property(hostileText, (value) => {
        const block = encodeBlock('issue', { value });
        expect(block).toMatch(/^<!--[^<>@#\p{Cc}\p{Bidi_Control}]*-->$/u);
        expect(decodeBlock('issue', `${prose(value)}\n\n${block}\r\nmore`)).toEqual({ value });
      }),
      RUNS,
    );
  });
});

describe('webLinks', () => {
  const links = webLinks('https://github.com/o/r', 'ironworks-rfd');

  it('links to lines, in the plain view of a rendered file', () => {
    expect(links.file('abc1234', 'a b/c#.ts', 3, 5)).toBe(
      'https://github.com/o/r/blob/abc1234/a%20b/c%23.ts#L3-L5',
    );
    expect(links.file('abc1234', 'README.md', 3, 3)).toMatch(/README\.md\?plain=1#L3$/);
    expect(links.rfd('x.md')).toBe('https://github.com/o/r/blob/ironworks-rfd/docs/rfd/x.md');
  });

  it('gives no address outside the repository, and none without a remote', () => {
    expect(links.file('abc1234', '../../../other/repo')).toBeNull();
    expect(links.commit('../../x')).toBeNull();
    expect(webLinks(null).issue(1)).toBeNull();
  });
});

describe('fitMarkdown', () => {
  const finding = `### Finding\n\n${details('Code', fence('# é\n\n- not a list\n'.repeat(5)))}\n\nWords.`;
  const report = Array(40).fill(finding).join('\n\n');

  it('leaves what fits alone', () => {
    expect(fitMarkdown(report, Buffer.byteLength(report), null)).toBe(report);
  });

  it('keeps to the limit, ends with a whole section, and links to the rest', () => {
    fc.assert(
      fc.property(fc.integer({ min: 600, max: 5000 }), (limit) => {
        const fitted = fitMarkdown(report, limit, 'https://example.com/rfd');
        expect(Buffer.byteLength(fitted)).toBeLessThanOrEqual(limit);
        expect(Buffer.byteLength(fitted)).toBeGreaterThan(limit - 200);
        expect(fitted).toMatch(/Words\.\n\n\*Shortened.*\(https:\/\/example\.com\/rfd\)\.\*$/);
      }),
      { ...RUNS, numRuns: 50 },
    );
  });

  it('cuts one long list between its items', () => {
    const fitted = fitMarkdown(`# Title\n\n${'- an item\n'.repeat(500)}`, 1000, null);
    expect(fitted.length).toBeGreaterThan(980);
    expect(fitted).toContain('- an item\n\n*Shortened');
  });
});
