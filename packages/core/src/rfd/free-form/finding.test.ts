import { describe, expect, test } from '@jest/globals';
import { findingsIn, headlinesIn } from '../../../../../test/support/free-form.js';

describe('a finding', () => {
  test.each([
    '### [NO ISSUES] The lock is taken in order',
    '### 2. [CORRECT FIX] The lock is taken\n\n**Severity:** N/A',
    '### [CORRECT FIX] The lock is taken. Severity: N/A',
    '### [Resolved] The lock is taken\n\n**Severity:** High',
    '### ✅ PASS: The lock is taken',
    '### The lock is taken (Severity: None)',
    '### The lock is taken\n\n- **Severity**: n/a (it would be high without it)',
    '- **[OK]** The lock is taken',
    '- **The lock is taken** (Severity: N/A) - in order.',
    '| Severity | Finding |\n|---|---|\n| N/A | The lock is taken |',
  ])('is none where the reviewer rates it so, as in %j', (markdown) => {
    expect(findingsIn(markdown)).toEqual([]);
    expect(findingsIn(`${markdown}\n\n## HIGH: Cache grows`)).toMatchObject([
      { title: 'Cache grows', sources: [{ number: 1 }] },
    ]);
  });

  test.each(['[BUG] Cache grows', '[Password] Cache grows', 'Fixed-size cache grows', 'OK button is dead'])(
    'is one under the heading %j',
    (title) => expect(headlinesIn(`### ${title}`)).toEqual([`medium: ${title}`]),
  );

  test.each([
    '### High: Cache grows (Severity: Low)',
    '### [CRITICAL] Cache grows — Severity: Low',
    '### High: Cache grows\n\n**Severity:** Low',
    '### High: Cache grows\n\n**Severity:** Good to fix (low)',
    '- **High: Cache grows** (Severity: Low) It is never emptied.',
  ])('has the severity that %j states outright', (markdown) => {
    expect(headlinesIn(markdown)).toEqual(['low: Cache grows']);
  });

  test('takes a rated heading with a place as a finding, whatever it says', () => {
    expect(headlinesIn('### [HIGH] No issues are filed\n\n**Location:** `a.ts:1`')).toEqual([
      'high: No issues are filed',
    ]);
  });

  test('takes no severity from the words of a title', () => {
    expect(
      headlinesIn('### High memory use\n\n**Severity:** Low\n\n### Low-level write is unchecked'),
    ).toEqual(['low: High memory use', 'medium: Low-level write is unchecked']);
  });

  test.each(['No inputs are defined', 'None of the callers waits', 'No issue number is stored'])(
    'takes %j as a finding',
    (title) => expect(headlinesIn(`- ${title}`)).toEqual([`medium: ${title}`]),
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
    expect(findingsIn(`### LOW: Title\n\n${markdown}`)).toMatchObject([{ path, line, endLine }]);
  });

  test.each([
    ['Remote Code Execution in the importer', 'security'],
    ['Arbitrary file write through the archive', 'security'],
    ['SQL injection in the login form', 'security'],
    ['Open redirect after checkout', 'security'],
    ['Wrong parser (CWE-611)', 'security'],
    ['Dependency injection is bypassed', 'correctness'],
    ['The JWT is never validated', 'auth'],
    ['The author name is cut', 'correctness'],
    ['No tests for the login form', 'tests'],
    ['Race between two writers', 'concurrency'],
    ['Wrong total\n\n**Category:** data_loss', 'data-loss'],
  ])('infers the class of %j', (words, expected) => {
    expect(findingsIn(`### LOW: ${words}`)[0]?.class).toBe(expected);
  });
});
