import { describe, expect, test } from '@jest/globals';
import { findingsIn, REVIEW_NAME, reviewWith, TWO_FINDINGS } from '../../../../../test/support/free-form.js';
import { readFreeFormRfd } from '../free-form.js';

describe('a section of findings', () => {
  const bodies = [
    TWO_FINDINGS,
    '1. **Cache grows** (High) - `a.ts:1` - It is never emptied.\n2. **Name is unclear** - Rename it.',
    '**1. Cache grows**\n\n**Summary**\n\nIt is never emptied.\n\n**Notes**\n\nOn reload.\n\n**2. Name is unclear**\n\nRename it.',
    '### Cache grows\n\n**Issues:**\n\n- It is never emptied.\n\n### Name is unclear\n\nRename it.',
    '**High**\n\n- Cache grows\n\n**Low**\n\n- Name is unclear',
    '| Severity | Issue |\n|---|---|\n| High | Cache grows |',
    'None.',
  ];
  test.each<[string, (name: string, body: string) => string]>([
    ['underlined', (name, body) => `${name}\n${'-'.repeat(name.length)}\n\n${body}`],
    ['underlined with three dashes', (name, body) => `${name}\n---\n${body}`],
    ['underlined twice', (name, body) => `${name}\n=====\n${body}`],
    ['in bold', (name, body) => `**${name}**\n\n${body}`],
    ['in bold with a colon', (name, body) => `**${name}:**\n${body}`],
    ['in plain words', (name, body) => `${name.toUpperCase()}:\n\n${body}`],
    ['folded', (name, body) => `<details>\n<summary>${name}</summary>\n\n${body}\n\n</details>`],
    [
      'folded in bold',
      (name, body) => `<details open><summary><b>${name}</b></summary>\n${body}\n</details>`,
    ],
    ['in HTML', (name, body) => `<h2>${name}</h2>\n\n${body}`],
    ['with no space', (name, body) => `##${name}\n\n${body}`],
    ['with a number and an emoji', (name, body) => `## 2. 🔍 **${name}**\n\n${body}`],
  ])('reads the same under a heading %s', (_, section) => {
    for (const body of bodies) {
      const text = [
        '# Review',
        section('Summary', 'Adds a cache.'),
        section('Findings', body),
        section('Recommendations', '1. Fix it.'),
      ].join('\n\n');
      expect(readFreeFormRfd(REVIEW_NAME, `${text}\n`)).toEqual(
        readFreeFormRfd(REVIEW_NAME, reviewWith(body)),
      );
    }
  });

  test.each([
    '## Summary\n\nAdds a cache.\n\n**Findings**\n\n- High: Cache grows\n\n## Testing\n\n- Ran the suite\n',
    '# Summary\n\nAdds a cache.\n\n**Findings (1)**\n\n- High: Cache grows\n',
    '**Major issues**\n\n- Cache grows\n\n**Minor issues**\n\n- None\n',
    '## Findings: 1 high\n\n- High: Cache grows\n',
    '## Bugs\n\n- High: Cache grows\n',
    '## Summary\n\n**Key findings:**\n\n- A cache\n\n## Findings\n\n- High: Cache grows\n',
    '### HIGH: Cache grows\n\n**Problems:**\n\n- It is never emptied\n',
    '## Findings\n\n### HIGH: Cache grows\n\nIt is never emptied\n---\n\nNot even on reload.\n',
    '---\ntitle: Review\n---\n\n## Findings\n\n- High: Cache grows\n',
  ])('is found in %j', (text) => {
    expect(readFreeFormRfd(REVIEW_NAME, text).findings).toMatchObject([
      { severity: 'high', title: 'Cache grows' },
    ]);
  });

  test('in bold may follow another', () => {
    const text = '**Findings**\n\n### HIGH: A\n\nText.\n\n**Deferred findings**\n\n- Low: B\n';
    expect(readFreeFormRfd(REVIEW_NAME, text).findings).toMatchObject([{ failure: 'Text.' }, { title: 'B' }]);
  });

  test('reads the same inside the fence in which a model answered', () => {
    const fenced = `\`\`\`markdown\n${reviewWith(TWO_FINDINGS)}\`\`\`\n`;
    expect(readFreeFormRfd(REVIEW_NAME, fenced)).toEqual(
      readFreeFormRfd(REVIEW_NAME, reviewWith(TWO_FINDINGS)),
    );
  });

  test('keeps the HTML in its code', () => {
    const code = '<details><summary>a</summary><b>b</b></details>';
    expect(findingsIn(`### LOW: \`<br>\` is typed\n\n\`\`\`html\n${code}\n\`\`\``)).toMatchObject([
      { title: '`<br>` is typed', quote: code },
    ]);
  });
});
