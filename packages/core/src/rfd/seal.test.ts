import { describe, expect, it } from '@jest/globals';
import { aFinding, aRankedFinding, aReview, aSynthesis, HEAD } from '../../../../test/support/records.js';
import { readRecord } from './data-block.js';
import { webLinks } from './links.js';
import { renderRfd } from './render.js';
import { toSarif } from './sarif.js';
import { markConfidential, publicFinding, publicView, seal, unseal, WrongKeyError } from './seal.js';

const KEY = 'a long random secret';
const links = webLinks('https://github.com/example/shop');

const secret = {
  severity: 'high',
  class: 'auth',
  title: 'SECRET title',
  path: 'SECRET/path.ts',
  line: 987_654,
  endLine: 987_654,
  quote: 'SECRET quote',
  failure: 'SECRET failure',
  fix: 'SECRET fix',
  suggestion: 'SECRET suggestion',
  rule: 'SECRET-rule',
} as const;
const evidence = { path: 'SECRET/proof.ts', line: 987_654, quote: 'SECRET proof' };
const ranked = aRankedFinding({
  ...secret,
  files: ['SECRET/other.ts'],
  issue: 7,
  accepted: 'SECRET acceptance',
  verification: { decision: 'CONFIRMED', by: 'hammer', reason: 'SECRET reason', evidence },
});
const words = {
  summary: 'SECRET summary',
  notes: ['SECRET note'],
  testEvidence: { name: 'tests.txt', sha: HEAD, excerpt: 'SECRET test' },
  verdict: 'NEEDS REVISION' as const,
};
const sighting = { repository: null, rfd: 'x.md', url: null, title: 'SECRET sighting' };
const patterns = [
  { kind: 'recurring' as const, class: 'auth' as const, title: 'SECRET pattern', sightings: [sighting] },
  { kind: 'recurring' as const, class: 'correctness' as const, title: 'Rounding', sightings: [sighting] },
];

describe('a sealed RFD', () => {
  it.each([
    ['a finding', aReview({ ...words, findings: [aFinding(secret)] })],
    [
      'a ruling beside a finding',
      aReview({
        ...words,
        findings: [aFinding(secret)],
        rulings: [{ id: 'a1', decision: 'not-fixed', reason: 'SECRET', evidence }],
      }),
    ],
    [
      'a review that saw no security problem',
      aReview({
        ...words,
        notes: [],
        findings: [
          aFinding({ ...secret, severity: 'medium' }),
          aFinding({ ...secret, class: 'correctness' }),
        ],
        rulings: [{ id: 'a1', decision: 'not-fixed', reason: 'SECRET', evidence }],
      }),
    ],
    ['a rule check', aReview({ ...words, checks: [aFinding(secret)] })],
    ['a ranked finding', aSynthesis({ ...words, findings: [ranked], patterns })],
    [
      'a dismissed finding',
      aSynthesis({ ...words, findings: [{ ...ranked, dismissed: 'SECRET dismissal' }] }),
    ],
    ['a standing finding', aSynthesis({ ...words, standing: [ranked] })],
    [
      'a recheck',
      aSynthesis({ ...words, rechecks: [{ finding: ranked, result: 'fixed', reason: 'SECRET', evidence }] }),
    ],
    ['a pattern with earlier findings', aSynthesis({ findings: [aRankedFinding()], patterns })],
    [
      "a reviewer's last words",
      aSynthesis({
        findings: [ranked],
        reviews: [
          { reviewer: 'anvil', status: 'incomplete', reason: 'SECRET', rfd: null, usage: aReview().usage },
        ],
      }),
    ],
  ])('tells nothing of %s, and opens whole with the key', (_, record) => {
    const text = renderRfd(record, { links, sealKey: KEY });
    expect(text).not.toMatch(/SECRET|987654|\bauth\b/);
    expect(readRecord(text, KEY)).toEqual(record);
    expect(readRecord(text)).toEqual(publicView(record));
    expect(readRecord(text)?.verdict).toBe(record.verdict);
    expect(() => readRecord(text, 'another key')).toThrow(WrongKeyError);
  });

  it('keeps the severity, id, score and issue in public', () => {
    expect(publicFinding(ranked)).toMatchObject({
      severity: 'high',
      id: ranked.id,
      score: ranked.score,
      issue: 7,
      sealed: true,
    });
  });

  it('is an ordinary one where nothing is sensitive', () => {
    const record = markConfidential(
      aSynthesis({
        findings: [aRankedFinding({ class: 'security' }), aRankedFinding({ severity: 'critical' })],
      }),
    );
    expect(renderRfd(record, { links, sealKey: KEY })).toBe(renderRfd(record, { links }));
  });

  it('leaves no trace in the SARIF of its public view', () => {
    const sarif = toSarif(publicView(aSynthesis({ ...words, findings: [ranked] })));
    expect(sarif.runs[0]?.results).toHaveLength(1);
    expect(JSON.stringify(sarif)).not.toMatch(/SECRET|987654/);
  });
});

describe('while a sealed problem is open', () => {
  const problem = aRankedFinding({
    id: 'open',
    severity: 'critical',
    class: 'security',
    title: 'A forged coupon empties the basket price',
    path: 'src/charge.js',
    line: 100,
    endLine: 100,
    quote: 'apply(request.coupon);',
    failure: 'Anybody may send a forged coupon in the request, and nothing validates it.',
  });
  const shown = (finding, record = {}) =>
    publicView(
      markConfidential(aSynthesis({ findings: [aRankedFinding(finding)], standing: [problem], ...record })),
    );

  it.each([
    ['on its line', { path: problem.path, line: 100, endLine: 100 }],
    ['in its function', { path: problem.path, line: 125, endLine: 125 }],
    ['somewhere in its file', { path: problem.path, line: null, endLine: null }],
    ['with no place', { path: null, line: null, endLine: null }],
    ['with its id', { id: problem.id }],
    ['that names its file', { failure: 'What charge.js takes is not checked.' }],
    ['in its words', { title: problem.title, failure: problem.failure }],
    ['about security', { class: 'auth', severity: 'low' }],
  ])('a milder finding %s is sealed, and does not pass for a blocker', (_, finding) => {
    expect(shown(finding).findings).toMatchObject([{ title: 'Sealed finding', class: 'other', path: null }]);
  });

  it.each([
    ['in another file', {}],
    ['far off in its file', { path: problem.path, line: 300, endLine: 300 }],
    ['of a rule, on its line', { path: problem.path, line: 100, endLine: 100, rule: 'conflict-marker' }],
  ])('a finding %s is published', (_, finding) => {
    expect(shown(finding).findings).toEqual([aRankedFinding(finding)]);
  });

  it('no other words of a model are published, also once the record no longer lists the problem', () => {
    const marked = markConfidential(
      aSynthesis({
        ...words,
        findings: [aRankedFinding({ verification: ranked.verification })],
        rechecks: [{ finding: aRankedFinding({ id: 'old' }), result: 'fixed', reason: 'SECRET', evidence }],
        patterns: [{ kind: 'recurring', class: 'correctness', title: 'SECRET', sightings: [] }],
      }),
      [problem],
    );
    const text = renderRfd(marked, { links, sealKey: KEY });
    expect(text).not.toMatch(/SECRET|987654/);
    expect(text).toContain('rounds each line');
    expect(JSON.stringify(marked.findings.map(publicFinding))).not.toContain('SECRET');
    expect(readRecord(text, KEY)).toEqual(marked);
  });

  it('a mild security finding waits for the reviewer that has not finished', () => {
    const [finding] = shown({ class: 'security' }, { standing: [], status: 'incomplete' }).findings;
    expect(finding?.sealed).toBe(true);
  });
});

describe('seal', () => {
  it('never repeats a nonce, and overlooks a line ending after the secret', () => {
    expect(seal('a', KEY)).not.toBe(seal('a', KEY));
    expect(unseal(seal({ a: 1 }, KEY), `${KEY}\n`)).toEqual({ a: 1 });
  });

  it('notices any altered byte, and any cut', () => {
    const bytes = Buffer.from(seal('value', KEY), 'base64');
    for (const index of bytes.keys()) {
      const altered = bytes.map((byte, at) => (at === index ? byte ^ 1 : byte));
      for (const damaged of [Buffer.from(altered), bytes.subarray(0, index)]) {
        expect(() => unseal(damaged.toString('base64'), KEY)).toThrow(WrongKeyError);
      }
    }
  });
});
