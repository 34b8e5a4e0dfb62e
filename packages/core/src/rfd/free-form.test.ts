import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { findingsIn, REVIEW_NAME, reviewWith, TWO_FINDINGS } from '../../../../test/support/free-form.js';
import { IronworksError } from '../base/errors.js';
import { recordSchema } from '../model/record.js';
import { readFreeFormRfd } from './free-form.js';

describe('a review', () => {
  test('yields every part of its findings, in order', () => {
    expect(findingsIn(TWO_FINDINGS)).toEqual([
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

  test('is never complete, and has no verdict', () => {
    const record = readFreeFormRfd('RFD-2026-02-02-F92BD-hammer-review.md', reviewWith('None.'));
    expect(record).toMatchObject({
      reviewer: 'hammer',
      status: 'incomplete',
      verdict: null,
      summary: 'Adds a cache.',
    });
    expect(record.range.head).toBe('f92bd');
  });

  test('reads the same with a byte order mark and CRLF', () => {
    const windows = `\ufeff${reviewWith(TWO_FINDINGS).replaceAll('\n', '\r\n')}`;
    expect(readFreeFormRfd(REVIEW_NAME, windows)).toEqual(
      readFreeFormRfd(REVIEW_NAME, reviewWith(TWO_FINDINGS)),
    );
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
    '## Findings\n\nThe token is logged.\n\nNo other issues found.\n',
    '# Review\n\n## Findings\n',
    '# Review\n\n## Findings\n\nI could not read the diff.\n\n## Recommended actions\n\nNone.\n',
  ])('%j is refused', (text) => {
    expect(() => readFreeFormRfd(REVIEW_NAME, text)).toThrow(IronworksError);
  });

  test('gives the findings that stand before a cut', () => {
    const { findings } = readFreeFormRfd(REVIEW_NAME, '## Findings\n\n### LOW: Title\n\n```ts\nconst a');
    expect(findings).toMatchObject([{ title: 'Title' }]);
  });

  test('is read or refused whatever it holds', () => {
    const piece = fc.oneof(
      fc.constantFrom(
        ...reviewWith(TWO_FINDINGS).split('\n'),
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
    return readFreeFormRfd(REVIEW_NAME, text);
  } catch (error) {
    if (error instanceof IronworksError) return null;
    throw error;
  }
}
