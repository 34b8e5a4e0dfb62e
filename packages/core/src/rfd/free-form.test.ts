import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { IronworksError } from '../base/errors.js';
import type { Finding } from '../model/finding.js';
import { recordSchema } from '../model/record.js';
import { readFreeFormRfd } from './free-form.js';

const NAME = 'RFD-20260202-f92bdc3-anvil-review.md';

function review(findings: string): string {
  return `# RFD: Anvil Review f92bdc3\n\n**Commit**: f92bdc3\n\n## Summary\n\nAdds a cache.\n\n## Findings\n\n${findings}\n\n## Recommended Actions\n\n### High priority\n\n1. Fix it.\n`;
}

function findingsOf(markdown: string): Finding[] {
  return readFreeFormRfd(NAME, review(markdown)).findings;
}

function headlines(markdown: string): string[] {
  return findingsOf(markdown).map(({ severity, title }) => `${severity}: ${title}`);
}

const WHOLE = `### 1. CRITICAL: Orders are looked up with SQL injection

**Location:** \`src/orders.ts:12-14\` (lookup) and \`src/db.ts:3\`

**What:** \`findOrder\` pastes the id into the query.

\`\`\`ts
# not a heading
db.query(sql + id);
\`\`\`

**Impact:** Anyone reads any order:

1. Send a quote.

**Recommendation:** Bind the id.

\`\`\`ts
db.query(sql, [id]);
\`\`\`

---

### 2. **Low Severity: Unused import**

**Location:** N/A

The logger is never called.`;

describe('a review', () => {
  test('yields every part of its findings, in order', () => {
    expect(findingsOf(WHOLE)).toEqual([
      {
        severity: 'critical',
        class: 'security',
        title: 'Orders are looked up with SQL injection',
        path: 'src/orders.ts',
        line: 12,
        endLine: 14,
        quote: '# not a heading\ndb.query(sql + id);',
        failure: '`findOrder` pastes the id into the query. Anyone reads any order: Send a quote.',
        fix: 'Bind the id.',
        suggestion: null,
        sources: [{ reviewer: 'anvil', number: 1 }],
      },
      expect.objectContaining({ severity: 'low', class: 'hygiene', title: 'Unused import', path: null }),
    ]);
  });

  test('is complete, but has no verdict', () => {
    const record = readFreeFormRfd('RFD-2026-02-02-F92BD-hammer-review.md', review('None.'));
    expect(record).toMatchObject({
      reviewer: 'hammer',
      status: 'complete',
      verdict: null,
      summary: 'Adds a cache.',
    });
    expect(record.range.head).toBe('f92bd');
  });

  test('reads the same with a byte order mark and CRLF', () => {
    const windows = `\ufeff${review(WHOLE).replaceAll('\n', '\r\n')}`;
    expect(readFreeFormRfd(NAME, windows)).toEqual(readFreeFormRfd(NAME, review(WHOLE)));
  });

  test.each([
    '### 1. HIGH: Cache grows\n\nText.',
    '### [HIGH] Cache grows',
    '### 1. [High] Cache grows',
    '### 1. **High Severity: Cache grows**',
    '### **HIGH** Cache grows',
    '### 🔴 High — Cache grows',
    '### P1: Cache grows',
    '### Finding 1: Cache grows (High)',
    '### H-1: Cache grows [Severity: High]',
    '### Cache grows\n\n**Severity**: High (memory)',
    '### Cache grows\n- **Severity:** High\n- **Score:** 0.6\n  - Severity: low × 0.4',
    '### Cache grows\n\n**Category:** bug | **Severity:** Major',
    '### Cache grows\n\n| Field | Value |\n|---|---|\n| **Severity** | High |',
    '### Cache grows\n\n#### Severity\n\nHigh\n\n#### Impact\n\nMemory.',
    '### Finding 1\n\n**Title:** Cache grows\n**Severity:** High',
    '### High Priority\n\n#### Cache grows\n\nText.',
    '### Critical\n\nNone.\n\n### High\n\n- Cache grows. It is never emptied.',
    '### Critical\n\nNone.\n\n### High\n\nCache grows. It is never emptied.',
    '### Performance\n\n#### HIGH: Cache grows\n\n### Security\n\nNo issues found.',
    '**High**\n\n- Cache grows\n\n**Low**\n\n- None',
    '- **High**\n  - Cache grows',
    '- **Critical:** None\n- **High:** Cache grows',
    '1. **[HIGH] Cache grows** It is never emptied.',
    '1. [HIGH] Cache grows\n   - Location: `a.ts:1`',
    '1. **Severity:** High\n   **Issue:** Cache grows.',
    '- **Cache grows** (High, score 0.5) - `a.ts:1` - It is never emptied.',
    '- **High** — `a.ts:1`: Cache grows.',
    '**1. HIGH: Cache grows**\n\nIt is never emptied:\n\n- not on reload',
    '**Cache grows**\n**Severity:** High',
    'No critical issues were found.\n\n- High: Cache grows',
    '| # | Severity | Location | Issue |\n|---|---|---|---|\n| 1 | **High** | `a.ts:1` | Cache grows |',
    '| Severity | Finding |\n|---|---|\n| High | Cache |\n\n### HIGH: Cache grows',
    '## HIGH: Cache grows\n\nText.',
    '### HIGH: Cache grows\n\n#### Impact (Low)\n\nMemory.',
    '- **HIGH**: Cache grows.\n\n### Notes\n\nAll files were read.',
    '**1.** **Cache grows** (High)\n\nIt is never emptied.',
    '**1. Cache grows** — High\n\nIt is never emptied.',
    '1. **Cache grows** — High\n   It is never emptied.',
    '1. **Cache grows** [High]: It is never emptied.',
    '1. **Cache grows** (**High**): It is never emptied.',
    '1. **Cache grows** - Severity: High. It is never emptied.',
    '1. **Cache grows**\n\n**Severity:** High\n\n**Impact:**\n\n- not on reload',
    '**HIGH: Cache grows**\n\n**Seen in the log:**\n\nIt is never emptied.',
    '1. __High: Cache grows__',
    '### Cache grows (**High**)',
    '### *High*: Cache grows',
    '### 1\\. \\[High\\] Cache grows',
    '###\u00a0HIGH:\u00a0Cache grows',
    '- [ ] **High:** Cache grows',
    '• High: Cache grows',
    '> **HIGH: Cache grows**\n> It is never emptied.',
    '**Performance**\n\n- High: Cache grows\n\n**Security**\n\nNone.',
    '| Severity | File | Comment |\n|---|---|---|\n| 🔴 High | `a.ts` | Cache<br>grows |',
    '<!-- - Low: An example -->\n\n- High: Cache grows',
    '<details>\n<summary><b>HIGH: Cache grows</b></summary>\n\nIt is never emptied.\n\n</details>',
    '<details><summary>Cache grows</summary>\n**Severity:** High\n</details>',
    '<details>\n<summary>Click to expand</summary>\n\n- High: Cache grows\n</details>',
    '<details>\n<summary>1 finding</summary>\n\n| Severity | Issue |\n|---|---|\n| High | Cache grows |\n</details>',
    '**HIGH: Cache grows**\n\n<details><summary>Show the code</summary>\n\nIt is never emptied.\n</details>',
  ])('reads %j', (markdown) => {
    expect(headlines(markdown)).toEqual(['high: Cache grows']);
  });

  test.each([
    '- HIGH: A\n\n### B\n\nText.',
    '### HIGH: A\n\nText.\n\n#### MEDIUM: B\n\nText.',
    '1. **A**\n\n**Severity:** High\n\n2. **B**\n\nText.',
    '1. A\n\nSeverity: High\n\n2. B',
    '**HIGH: A**\n\nText.\n\n**Medium**\n\n- B',
    '- HIGH: A\n\nFile: a.ts:3\n\n- B\n\nFile: b.ts:3',
    '**A**\nSeverity: High\n\n**B:**\nSeverity: Medium',
    '### HIGH: A\n\nSummary\n---\n\nText.\n\n### B\n\nText.',
    '### HIGH: A\n\nText.\n\n## Files reviewed\n\n### b.ts\n\n#### MEDIUM: B\n\nText.',
    '### High\n\nA\n\nNo other issues.\n\n### B\n\nText.',
  ])('loses no finding of %j', (markdown) => expect(headlines(markdown)).toEqual(['high: A', 'medium: B']));

  test('takes a rated heading with a place as a finding, whatever it says', () => {
    expect(headlines('### [HIGH] No issues are filed\n\n**Location:** `a.ts:1`')).toEqual([
      'high: No issues are filed',
    ]);
  });

  test('takes no severity from the words of a title', () => {
    expect(headlines('### High memory use\n\n**Severity:** Low\n\n### Low-level write is unchecked')).toEqual(
      ['low: High memory use', 'medium: Low-level write is unchecked'],
    );
  });

  test.each(['No inputs are defined', 'None of the callers waits', 'No issue number is stored'])(
    'takes %j as a finding',
    (title) => expect(headlines(`- ${title}`)).toEqual([`medium: ${title}`]),
  );

  test.each([
    ['**Location:** `src/a.ts:7`', 'src/a.ts', 7, 7],
    ['**Location**: `./my docs/a b.md:7-9, 30`', 'my docs/a b.md', 7, 9],
    ['**File:** src/a.ts (lines 7–9)', 'src/a.ts', 7, 9],
    ['**File:** `src/a.ts`, line 7', 'src/a.ts', 7, 7],
    ['**File:** `src/a.ts`\n**Lines:** 7-9', 'src/a.ts', 7, 9],
    ['Location: [src/a.ts#L7-L9](https://example.com/a)', 'src/a.ts', 7, 9],
    ['**Location:**\n\n- `load()` in `app/(shop)/[id].tsx:7:3`', 'app/(shop)/[id].tsx', 7, 7],
    ['**Location:** Several, e.g. `src/a.ts`', 'src/a.ts', null, null],
    ['**Location:** `Dockerfile`', 'Dockerfile', null, null],
    ['It reads `user.name` in `src/a.ts:7`.', 'src/a.ts', 7, 7],
    ['It reads `user.name`.', null, null, null],
    ['**Location:** N/A (the whole change)', null, null, null],
  ])('finds the place in %j', (markdown, path, line, endLine) => {
    expect(findingsOf(`### LOW: Title\n\n${markdown}`)).toMatchObject([{ path, line, endLine }]);
  });

  test.each([
    ['The JWT is never validated', 'auth'],
    ['The author name is cut', 'correctness'],
    ['No tests for the login form', 'tests'],
    ['Race between two writers', 'concurrency'],
    ['Wrong total\n\n**Category:** data_loss', 'data-loss'],
  ])('infers the class of %j', (words, expected) => {
    expect(findingsOf(`### LOW: ${words}`)[0]?.class).toBe(expected);
  });
});

describe('a section of findings', () => {
  const bodies = [
    WHOLE,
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
      expect(readFreeFormRfd(NAME, `${text}\n`)).toEqual(readFreeFormRfd(NAME, review(body)));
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
    expect(readFreeFormRfd(NAME, text).findings).toMatchObject([{ severity: 'high', title: 'Cache grows' }]);
  });

  test('in bold may follow another', () => {
    const text = '**Findings**\n\n### HIGH: A\n\nText.\n\n**Deferred findings**\n\n- Low: B\n';
    expect(readFreeFormRfd(NAME, text).findings).toMatchObject([{ failure: 'Text.' }, { title: 'B' }]);
  });

  test('reads the same inside the fence in which a model answered', () => {
    const fenced = `\`\`\`markdown\n${review(WHOLE)}\`\`\`\n`;
    expect(readFreeFormRfd(NAME, fenced)).toEqual(readFreeFormRfd(NAME, review(WHOLE)));
  });

  test('keeps the HTML in its code', () => {
    const code = '<details><summary>a</summary><b>b</b></details>';
    expect(findingsOf(`### LOW: \`<br>\` is typed\n\n\`\`\`html\n${code}\n\`\`\``)).toMatchObject([
      { title: '`<br>` is typed', quote: code },
    ]);
  });
});

describe('a review that says it found nothing', () => {
  test.each([
    'None.',
    '### None',
    '### HIGH: None',
    '- None',
    '_No findings._',
    'No issues were found:\n\n- The names are clear',
    'No issues found. The change only renames a variable, and does not alter behaviour.',
    'No issues found. It fixes the crash on empty input.',
    'No issues found.\n\n- Good names\n- Errors are handled properly\n- No leaks or races\n- ✅ Locking',
    'No issues found.\n\nI checked:\n\n- SQL injection\n- Missing awaits',
    'No issues found.\n\n**Areas reviewed**\n\n- Memory leaks',
    'No issues found in these areas:\n\n- Input validation\n- Race conditions',
    'No issues found.\n\n### What I checked\n\n- Memory leaks',
    'No issues found.\n\n| Area | Result |\n|---|---|\n| Locking | OK |',
    'No issues found. The change is small but useful.',
    'No issues found. I could not run the tests, but the diff is a pure rename.',
    'No issues found. This commit removes a hard-coded timeout, and handles the missing file.',
    'No issues found. The change has no runtime component.',
    'No issues found.\n\n- Bumps the version\n- Updates the changelog',
    'None.\n\n## Known Bugs\n\n- An old one',
    'No issues found. The previous bug is fixed.',
    'No issues found. It has no effect at run time, and a migration is not needed.',
    'No issues found.\n\n- [x] Security\n- Tests: n/a\n- Only the README changed',
    '### None\n\nThe change is small.\n\n- It follows the conventions',
    'None.\n\n## Changes\n\n- Adds a cache\n\n## Suggestions\n\n- Add the missing comment',
  ])('is clean with %j', (markdown) => {
    expect(readFreeFormRfd(NAME, review(markdown))).toMatchObject({ status: 'complete', findings: [] });
  });

  test.each([
    '# Review\n\n**Commit:** f92bdc3\n\nNo issues found.\n',
    '**Findings:** None\n',
    '## Findings: none\n',
  ])('is clean with no section for it, in %j', (text) =>
    expect(readFreeFormRfd(NAME, text)).toMatchObject({ status: 'complete', findings: [] }),
  );

  test.each([
    'No issues found. However:\n\n- Cache grows',
    'No issues found, except for these:\n\n1. Cache grows',
    'No issues found.\n\nA few things to fix:\n\n- Cache grows',
    'No issues found.\n\n**Other concerns**\n\n- Cache grows',
    'No issues found.\n\nChecked:\n\n- Locking\n\nStill open:\n\n- Cache grows',
    'No blocking issues.\n\n- Cache grows',
    '- None\n- Cache grows',
  ])('has the finding that follows in %j', (markdown) => {
    expect(headlines(markdown)).toEqual(['medium: Cache grows']);
  });

  test.each([
    '- TITLE\n\nNo other issues found.',
    'No critical issues.\n\n- TITLE',
    '- No issues in the tests\n- TITLE',
  ])('takes no finding for praise in %j', (markdown) => {
    const title = 'Input is validated after it is used';
    expect(headlines(markdown.replace('TITLE', title))).toEqual([`medium: ${title}`]);
  });

  test.each([
    'No issues found.\n\n- The token is written to the log',
    'No issues found.\n\n- The names are clear\n- The token is not checked',
    'No issues found.\n\n- The token is correct only in tests, and leaks in production',
    'No issues found:\n\n1. The token is never revoked',
    'No issues found.\n\nI checked:\n\n- The token, but it is logged',
    'No issues found. However, the token is logged.',
    'No issues found.\n\nAn empty token crashes the server.',
    'No issues found.\n\n**The token is logged**\n\nAnyone can read it.',
    'No issues found.\n\n| File | Remark |\n|---|---|\n| a.ts | The token is logged |',
    'LGTM, but the token is logged.',
    'No issues found.\n\n- A good token is refused',
    'No issues found.\n\n- No test covers the token',
    'No issues found.\n\n- Removes the check of the token',
    'No issues found.\n\nI checked:\n\n- The token: it never expires',
    'No issues found.\n\nWhile I reviewed the change I noticed:\n\n- The token is logged',
    'No issues found.\n\n`a.ts:3` logs the token.',
    '- None, except that the token is logged',
    '- No issues found\n  - The token leaks',
    '### No issues found\n\n- The token is logged',
    '### None\n\n#### The token is logged\n\nAnyone can read it.',
    'None.\n\n## Other observations\n\n- The token is never revoked',
  ])('is never clean with %j', (markdown) => {
    const record = readOrRefuse(review(markdown));
    const line =
      review(markdown)
        .split('\n')
        .findIndex((text) => text.includes('token')) + 1;
    if (record) expect(record.findings).toMatchObject([{ title: expect.stringContaining('token') }]);
    else
      expect(() => findingsOf(markdown)).toThrow(new RegExp(`^it is ambiguous: .* line ${line} .*severity`));
  });

  test('of one topic keeps the findings of another, and is incomplete if it goes on', () => {
    const text = review('### Security\n\nNone.\n\n- The token is logged\n\n### HIGH: Cache grows\n\nText.');
    expect(readFreeFormRfd(NAME, text)).toMatchObject({
      status: 'incomplete',
      notes: [expect.stringContaining('line 15 may report a problem')],
      findings: [{ title: 'Cache grows' }],
    });
  });
});

test('a synthesis yields its findings, but no coverage and no approval', () => {
  const record = readFreeFormRfd(
    'RFD-20260202-f92bdc3-synthesis.md',
    `# Synthesis\n\n**Verdict:** APPROVE\n\n## Actionable Findings (Score >= 0.6)\n\n### 1. Cache grows\n- **Severity:** High\n- **Sources:** anvil only\n\n## Deferred Findings (Score < 0.6)\n\n- **Name is unclear** (Low, score 0.3) - \`a.ts:4\` - Rename it.\n`,
  );
  expect(record).toMatchObject({ status: 'incomplete', verdict: null, coverage: { code: '', patches: [] } });
  expect(record.findings).toMatchObject([
    { severity: 'high', title: 'Cache grows', sources: [{ reviewer: 'anvil' }] },
    { severity: 'low', title: 'Name is unclear', path: 'a.ts', line: 4, failure: 'Rename it.' },
  ]);
  expect(recordSchema.safeParse(record).error).toBeUndefined();
});

describe('a damaged review', () => {
  test.each([
    '',
    '\0\0binary',
    'Error: the quota is used up.',
    '# Review\n\n- The token is logged\n\nLGTM.\n',
    '## Findings\n\nThe token is logged.\n\nNo other issues found.\n',
    '# Review\n\n## Findings\n',
    '# Review\n\n## Findings\n\nI could not read the diff.\n',
    '## Findings\n\n### Critical\n\nNone.\n\n### High\n',
    '## Findings\n\n### LOW: Title\n\n```ts\nconst a',
    '## Findings\n\n### LOW: Title\n\n**Loca',
  ])('%j is refused', (text) => {
    expect(() => readFreeFormRfd(NAME, text)).toThrow(IronworksError);
  });

  test('is incomplete when a finding stops in mid-sentence', () => {
    const record = readFreeFormRfd(NAME, '## Findings\n\n### LOW: Title\n\nThe cache is filled on each');
    expect(record).toMatchObject({ status: 'incomplete', findings: [{ title: 'Title' }] });
  });

  test('never reads as clean, wherever it is cut', () => {
    const whole = review(WHOLE);
    for (let length = 0; length < whole.length; length++) {
      expect(readOrRefuse(whole.slice(0, length))?.findings).not.toEqual([]);
    }
  });

  test('is read or refused whatever it holds', () => {
    const piece = fc.oneof(
      fc.constantFrom(
        ...review(WHOLE).split('\n'),
        '\n',
        '\n\n',
        '- ',
        '  ',
        '> ',
        '**',
        '`',
        '|a|b|\n|-|-|\n',
        '### ',
        '\n---\n',
        '\nNone.\n',
        '<details><summary>',
        '</summary>',
      ),
      fc.string({ unit: 'grapheme' }),
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 60, size: 'max' }), (pieces) => {
        const record = readOrRefuse(`## Findings\n${pieces.join('')}`);
        expect(record && recordSchema.safeParse(record).error).toBeFalsy();
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

function readOrRefuse(text: string): ReturnType<typeof readFreeFormRfd> | null {
  try {
    return readFreeFormRfd(NAME, text);
  } catch (error) {
    if (error instanceof IronworksError) return null;
    throw error;
  }
}
