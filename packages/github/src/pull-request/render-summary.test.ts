import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { hostileText, proseOf, toHtml } from '../../../../test/support/gfm.js';
import { aRankedFinding, aSynthesis, BASE, HEAD } from '../../../../test/support/records.js';
import type { Judgement } from '../check/judgement.js';
import { renderJudgement } from '../check/render.js';
import { howToAnswer, listensOf, wayOut } from '../check/way-out.js';
import { renderSummary } from './render-summary.js';
import type { Story } from './story.js';

const LATER = 'c'.repeat(40);
const blocker = aRankedFinding({ severity: 'high' });
const first = aSynthesis({ summary: 'It adds refunds, and is sound.' });
const second = aSynthesis({ range: { base: HEAD, head: LATER, reason: '' }, summary: 'It renames a flag.' });
const story: Story = {
  commits: [
    { sha: HEAD, subject: 'Add refunds', lines: 300 },
    { sha: LATER, subject: 'Rename a flag', lines: 2 },
  ],
  syntheses: [first, second],
};

function judged(findings = [blocker], fields: Partial<Judgement> = {}, pull: object | null = {}): Judgement {
  const blockers = findings.filter(({ severity, accepted }) => severity === 'high' && accepted === undefined);
  const repository = { webUrl: 'https://github.com/example/shop' };
  return {
    target: { range: { base: BASE, head: LATER }, repository, pull } as Judgement['target'],
    conclusion: blockers.length > 0 ? 'failure' : 'success',
    state: { open: blockers.length === 0, findings, blockers, unreviewed: [], acceptance: null, notes: [] },
    gaps: [],
    synthesis: { record: second, url: null },
    records: story.syntheses,
    actionable: [],
    closed: [],
    dismissed: [],
    listens: listensOf(null),
    canFix: false,
    ...fields,
  };
}

test('a small push leaves the description about the whole, and the cost is of all reviews', () => {
  expect(renderSummary(judged([]), story)).toMatch(
    /It adds refunds.*Other commits:\*\* Rename a flag.*cost \$1\.24, and 101,028 tokens/s,
  );
});

test('the words of an approval do not stand beside a blocker', () => {
  const summary = renderSummary(judged(), story);
  expect(summary).toContain('**Commits:** Add refunds · Rename a flag');
  expect(summary).not.toContain('sound');
});

test('a rebase keeps the words of the review that it reuses', () => {
  const rebased = aSynthesis({ range: { base: BASE, head: LATER, reason: '' }, reviews: [], reused: [HEAD] });
  const commits = [{ sha: LATER, subject: 'Add refunds', lines: 300 }];
  expect(renderSummary(judged([]), { commits, syntheses: [first, rebased] })).toContain('It adds refunds');
});

test('what was accepted or dismissed stays listed, with who and why, as text', () => {
  const summaryWith = (words: string) => {
    const finding = { ...blocker, title: words, accepted: words, acceptedBy: words };
    const dismissed = [{ finding: { ...blocker, dismissed: words }, by: words }];
    const told = {
      commits: [{ sha: LATER, subject: words, lines: 1 }, ...story.commits.slice(0, 1)],
      syntheses: [],
    };
    return renderSummary(judged([finding], { dismissed }), told);
  };
  expect(summaryWith('x')).toMatch(/^## Ironworks: Accepted.*Accepted by x:\*\* x.*Dismissed by x: x/s);
  const outline = (words: string) => toHtml(summaryWith(words)).match(/<h\d|<\/?details|<img|<a /g);
  fc.assert(
    fc.property(hostileText, (words) => {
      expect(outline(`${words}x`)).toEqual(outline('x'));
      expect(proseOf(toHtml(summaryWith(`${words}x`)))).not.toMatch(/@|#\d|:\/\//);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('300 blockers are all named, within the limit and with the way out', () => {
  const many = (severity: 'high' | 'low') =>
    Array.from({ length: 300 }, (_, at) =>
      aRankedFinding({ severity, id: `${severity}${at}`.padEnd(10, 'f') }),
    );
  const judgement = judged([...many('high'), ...many('low')]);
  const summary = renderSummary(judgement, story);
  for (const body of [summary, renderJudgement(judgement)]) {
    expect(Buffer.byteLength(body)).toBeLessThan(65_000);
    expect(body).toMatch(/`high299fff`\s+Push a fix/);
  }
  expect(summary).toMatch(/300 lesser findings.*and \d+ more.*Commands/s);
});

test('the way out is one that exists', () => {
  const listens = listensOf('on:\n  workflow_run:\n  # issue_comment:\n\npermissions:\n  issues: write\n');
  const filed = { ...blocker, issue: 3 };
  expect(wayOut(judged())).toContain('/ironworks dismiss 0123456789 REASON');
  expect(wayOut(judged())).not.toContain('/ironworks fix');
  expect(wayOut(judged([blocker], { canFix: true }))).toContain('/ironworks fix');
  expect(wayOut(judged([blocker], { canFix: true }, null))).not.toContain('/ironworks fix');
  expect(wayOut(judged([filed], {}, null))).toContain('closing its issue as not planned.');
  expect(wayOut(judged([filed], { listens }))).toContain("not planned and rerunning forge's job");
  expect(wayOut(judged([filed, blocker], { listens }))).not.toMatch(/\/ironworks|issue/);
  expect(renderSummary(judged([blocker], { listens }), story)).not.toContain('/ironworks');
  expect(howToAnswer(judged([blocker], {}, { fork: {} }), blocker)).toMatch(
    /dismiss 0123456789 .*in the conversation/,
  );
  expect(listensOf('on: [issues, issue_comment]\njobs:')).toEqual({
    comments: true,
    threads: false,
    issues: true,
  });
});
