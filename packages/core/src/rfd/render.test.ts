import { readFileSync } from 'node:fs';
import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { hostileText, proseOf, tagsOf, toHtml } from '../../../../test/support/gfm.js';
import {
  aFinding,
  aRankedFinding,
  aReview,
  aSynthesis,
  BASE,
  HEAD,
} from '../../../../test/support/records.js';
import type { RfdRecord } from '../model/record.js';
import { readRecord } from './data-block.js';
import { webLinks } from './links.js';
import { renderReport, renderRfd } from './render.js';

const REPOSITORY = 'https://github.com/example/shop';
const links = webLinks(REPOSITORY, 'main');

function fixture(kind: string): string {
  return readFileSync(new URL(`fixtures/format-1-${kind}.md`, import.meta.url), 'utf8');
}

function recordOf(kind: string): RfdRecord {
  return readRecord(fixture(kind)) as RfdRecord;
}

function sectionOf(report: string, heading: string): string {
  return report.split(/^## /m).find((part) => part.startsWith(heading)) ?? '';
}

describe('format 1', () => {
  it.each(['review', 'synthesis'])('opens a stored %s whole', (kind) => {
    const stored = JSON.parse(/^<!-- ironworks:rfd (.*) -->$/m.exec(fixture(kind))?.[1] ?? '');
    expect(stored.record).toMatchObject({ kind, range: { head: HEAD } });
    expect(recordOf(kind)).toEqual({ ...stored.record, ...(kind === 'synthesis' && { checkpoint: true }) });
  });

  it('opens a stored sealed synthesis with its key', () => {
    expect(readRecord(fixture('sealed'), 'fixture key')).toEqual(recordOf('synthesis'));
  });

  it('reads the same with a BOM, CRLF and text after the block', () => {
    const saved = `\ufeff${fixture('review')}\nA remark.\n`.replaceAll('\n', '\r\n');
    expect(readRecord(saved)).toEqual(recordOf('review'));
  });

  it.each<[string, (text: string) => string, RegExp]>([
    ['a newer format', (text) => text.replace('"format":1', '"format":3'), /format 3.*Update Ironworks/],
    ['a block that is cut off', (text) => text.slice(0, -40), /cut off/],
    ['a block that is gone', (text) => text.slice(0, 900), /it is gone/],
    ['broken JSON', (text) => text.replace('"format":1,', '"format":1,,'), /not JSON/],
    ['two blocks', (text) => text + text, /more than one/],
    [
      'a wrong field',
      (text) => text.replace('"severity":"low"', '"severity":3'),
      /record\.findings\[2\]\.severity/,
    ],
    [
      'a flag for a hash',
      (text) => text.replace(`"base":"${BASE}"`, '"base":"--all"'),
      /record\.range\.base/,
    ],
  ])('refuses %s', (_, damage, message) => {
    expect(() => readRecord(damage(fixture('review')))).toThrow(message);
  });

  it('finds no record in another document', () => {
    expect(readRecord('# RFD: Forge Synthesis f92bdc3\n\n## Executive Summary')).toBeNull();
  });
});

describe('a synthesis', () => {
  const report = renderReport(recordOf('synthesis'), links);

  it('has the five sections in order, with its own threshold', () => {
    const thresholds = { actionable: 0.55, create_issue: 0.9 };
    expect(renderReport(aSynthesis({ thresholds }), links).match(/^## .*/gm)).toEqual([
      '## Executive Summary',
      '## Actionable Findings (score >= 0.55)',
      '## Deferred Findings (score < 0.55)',
      '## Cross-Repo Pattern Analysis',
      '## Recommended Actions',
    ]);
  });

  it('names each blocker once, and begins the actions with them', () => {
    const rest = report.replace(sectionOf(report, 'Cross-Repo'), '');
    expect(rest.match(/Any signed-in user|Two captures/g)).toEqual(['Two captures', 'Any signed-in user']);
    expect(sectionOf(report, 'Recommended Actions')).toMatch(
      /1\. Fix findings 1, 3, which block\.\n2\. Act on finding 2\./,
    );
  });

  it('fits on one screen when it is clean', () => {
    const unfolded = renderReport(aSynthesis(), links).replace(/<summary>.*?<\/details>/gs, '');
    expect(unfolded.split('\n').filter(Boolean).length).toBeLessThanOrEqual(17);
  });

  it('as a checkpoint names the most urgent open findings, counts the rest, and stores them all', () => {
    const standing = Array.from({ length: 30 }, (_, at) =>
      aRankedFinding({ id: `id${at}`, title: `Bug ${at}.`, severity: at === 29 ? 'critical' : 'high' }),
    );
    const record = aSynthesis({ standing, checkpoint: true });
    const named = renderReport(record, links).match(/Bug \d+|Also open:.*blockers/g);
    expect([named?.length, named?.[0], named?.at(-1)]).toEqual([11, 'Bug 29', 'Also open:** 20 blockers']);
    expect(readRecord(renderRfd(record, { links }))).toEqual(record);
  });

  it('shows scores and their parts unrounded', () => {
    expect(sectionOf(report, 'Actionable')).toContain(
      'Score 0.585 = 0.4 severity (1 × 0.40) + 0.125 consensus (0.5 × 0.25) + 0.06 critical path (0.3 × 0.20) + 0 recurrence',
    );
    expect(report).toContain('0.1125 recurrence');
  });

  it('links a standing finding at the commit that its line counts in', () => {
    expect(report).toContain(`${REPOSITORY}/blob/${HEAD}/src/billing/routes.ts#L18-L19`);
    expect(report).toMatch(/blob\/5c4b3a29\w+\/src\/billing\/capture\.ts#L12\)/);
  });

  it.each([
    '**anvil incomplete.** The spending cap',
    '**Unverified** (BLOCKED',
    '**REJECTED** by anvil as verifier. Both calls run in one transaction.',
    'src/orders/store.ts#L27',
    '**Dismissed.** The guide is generated',
    '`docs/api.md` *unlocated*',
    '**Fixed** · **High:** `post` ignores the currency',
    'accepted: Only the nightly job',
    '**Reused:**',
    '**No model saw this file:**\n\n- `src/billing/ledger.ts`',
    'not the reviewed commit',
    '| 48,210 in, 2,304 out | $0.31 | 1 min 14 s |',
  ])('says %j', (words) => {
    expect(report).toContain(words);
  });

  it('ends in the verdict and the whole hash', () => {
    expect(report.endsWith(`**VERDICT: REJECT** (status: incomplete)\n\nverdict_sha: ${HEAD}`)).toBe(true);
  });
});

describe('a review', () => {
  it('has its findings by number, its rule checks, its test gaps and its files', () => {
    const report = renderReport(recordOf('review'), links);
    expect(sectionOf(report, 'Findings').match(/^### \d/gm)).toEqual(['### 1', '### 2', '### 3']);
    expect(sectionOf(report, 'Rule checks')).toContain('rule `test-gap`');
    expect(sectionOf(report, 'Test gaps')).toContain('| 3, 18-31 | `test/routes.test.ts` | **untested**');
    expect(report).toContain('| `package-lock.json` | omitted | lockfile |');
  });

  it('has no empty sections', () => {
    expect(renderReport(aReview(), links).match(/^## .*/gm)).toEqual(['## About this review']);
  });

  it.each(['failed', 'skipped', 'incomplete'] as const)('does not look clean when %s', (status) => {
    for (const record of [aReview({ status, verdict: null }), aSynthesis({ status, verdict: null })]) {
      const report = renderReport(record, links);
      expect(report).toContain('> [!WARNING]');
      expect(report).not.toMatch(/no findings|APPROVE/);
    }
  });
});

describe('an RFD with untrusted text in every field', () => {
  const OUR_TAGS =
    'h1 h2 h3 p a strong em code pre ul ol li blockquote table thead tbody tr th td details summary sub br hr';

  function recordsWith(a: string, b: string): RfdRecord[] {
    const words = { title: a, path: b, quote: a, failure: b, fix: a, suggestion: b, files: [a, b] };
    const evidence = { path: a, line: 1, quote: b };
    const ranked = aRankedFinding({ ...words, severity: 'high', id: a, accepted: b, noIssue: a });
    const common = { subject: a, branch: b, summary: b, notes: [a, b], routeReasons: [b] };
    return [
      aReview({
        ...common,
        findings: [aFinding(words)],
        checks: [aFinding({ ...words, rule: a })],
        files: [{ path: a, included: 'omitted', reason: b, unseen: true }],
        testGaps: [{ path: b, changedLines: [[1, 2]], tests: [a], coverage: 'tested', reason: a }],
        testEvidence: { name: a, sha: HEAD, excerpt: b },
      }),
      aSynthesis({
        ...common,
        findings: [
          { ...ranked, verification: { decision: 'CONFIRMED', by: 'anvil', reason: b, evidence } },
          { ...ranked, dismissed: a },
        ],
        rechecks: [{ finding: ranked, result: 'not-fixed', reason: a, evidence }],
        reviews: [{ reviewer: 'anvil', status: 'skipped', reason: a, rfd: b, usage: aReview().usage }],
        patterns: [
          {
            kind: 'recurring',
            title: a,
            class: 'ux',
            sightings: [{ repository: a, rfd: b, url: null, title: b }],
          },
        ],
        unseen: [a, b],
      }),
    ];
  }

  it('keeps its outline, links only into the repository, and reads back the same', () => {
    const outline = (html: string) => html.match(/<h\d|<\/?details|<hr/g);
    const plain = recordsWith('a', 'b').map((record) => outline(toHtml(renderReport(record, links))));
    const filled = hostileText.map((value) => `${value}x`);
    fc.assert(
      fc.property(filled, filled, (a, b) => {
        for (const [index, record] of recordsWith(a, `${b}y`).entries()) {
          const html = toHtml(renderReport(record, links));
          expect(outline(html)).toEqual(plain[index]);
          expect(OUR_TAGS.split(' ')).toEqual(expect.arrayContaining(tagsOf(html)));
          expect(html).not.toMatch(/href="(?!https:\/\/github\.com\/example\/shop\/)/);
          expect(proseOf(html)).not.toMatch(/@|#\d|:\/\//);
          expect(readRecord(renderRfd(record, { links }))).toEqual(record);
        }
      }),
      { seed: 1, numRuns: 30 },
    );
  });
});
