import { describe, expect, test } from '@jest/globals';
import { findingsIn, headlinesIn, REVIEW_NAME } from '../../../../../test/support/free-form.js';
import { readFreeFormRfd } from '../free-form.js';

describe('a list of findings', () => {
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
    expect(headlinesIn(markdown)).toEqual(['high: Cache grows']);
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
  ])('loses no finding of %j', (markdown) => expect(headlinesIn(markdown)).toEqual(['high: A', 'medium: B']));
});

describe('a review that says it found nothing', () => {
  test.each([
    'None.',
    '### None',
    '### HIGH: None',
    '- None',
    '_No findings._',
    'No issues were found:\n\n- The names are clear',
    'No issues found. It fixes the crash on empty input.',
    'No issues found.\n\nI checked:\n\n- SQL injection\n- Missing awaits',
    'No issues found.\n\n**Areas reviewed**\n\n- Memory leaks',
    'No issues found.\n\n### What I checked\n\n- Memory leaks',
    'No issues found.\n\n| Area | Comment |\n|---|---|\n| Locking | OK |',
    '### High\n\nNone.\n\nThe change is small.',
    '### None\n\nThe change is small.\n\n- It follows the conventions',
    'None.\n\n## Known Bugs\n\n- An old one',
    'None.\n\n## Changes\n\n- Adds a cache\n\n## Suggestions\n\n- Add the missing comment',
  ])('has no finding in %j', (markdown) => expect(findingsIn(markdown)).toEqual([]));

  test.each([
    '# Review\n\n**Commit:** f92bdc3\n\nNo issues found.\n',
    '**Findings:** None\n',
    '## Findings: none\n',
  ])('needs no section for it, in %j', (text) =>
    expect(readFreeFormRfd(REVIEW_NAME, text).findings).toEqual([]),
  );

  test.each([
    'No issues found.\n\n- Good names\n- Medium: Cache grows',
    'No issues found.\n\n**Cache grows**\n**Severity:** Medium',
    'No issues found. However:\n\n- Cache grows',
    'No issues found.\n\nI checked:\n\n- Locking\n\nBut:\n\n1. Cache grows',
    'No issues found.\n\n**Other concerns**\n\n- Cache grows',
    'No blocking issues.\n\n- Cache grows',
    '- Cache grows\n\nNo other issues found.',
    '- No issues in the tests\n- Cache grows',
    '### Security\n\nNone.\n\n### Cache grows\n\nText.',
  ])('still has the finding in %j', (markdown) => {
    expect(headlinesIn(markdown)).toEqual(['medium: Cache grows']);
  });
});
