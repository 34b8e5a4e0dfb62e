import { groupBy } from '../base/collections.js';
import { blocks, bullets, code, details, link, prose, section, table, text } from '../base/markdown.js';
import { capitalized, counted, firstFew, lineSpan } from '../base/words.js';
import { severityCounts } from '../model/describe.js';
import type { Finding } from '../model/finding.js';
import type { FileCoverage, ReviewRecord, TestGap } from '../model/record.js';
import type { Links } from './links.js';
import { renderFinding } from './render-finding.js';
import {
  closing,
  modelsUsed,
  opening,
  routing,
  testEvidence,
  unseenFiles,
  usageCells,
} from './render-frame.js';

const SPANS_SHOWN = 6;
const TESTS_SHOWN = 4;

export function renderReview(record: ReviewRecord, links: Links): string {
  const { head } = record.range;
  const counts = severityCounts([...record.findings, ...record.checks]);
  const isComplete = record.status === 'complete';
  const spent = usageCells(record.usage);
  const models = modelsUsed(record.usage);
  return blocks(
    opening(
      `${capitalized(record.reviewer)} review`,
      record,
      counts || (isComplete ? 'no findings' : ''),
      links,
    ),
    prose(record.summary),
    unseenFiles(record.files.filter((file) => file.unseen)),
    section(
      '## Findings',
      numbered(record.findings, (number) => `${number}.`, links, head),
    ),
    section(
      '## Rule checks',
      numbered(record.checks, (number) => `Check ${number}:`, links, head),
    ),
    section('## Test gaps', blocks(testGapTable(record.testGaps, links, head), testEvidence(record, links))),
    '## About this review',
    models && `Model: ${models}`,
    spent && `Tokens: ${spent[0]} · cost: ${spent[1]} · time: ${spent[2]}`,
    fileTable(record.files),
    details(`Why ${record.mode}, and why this range`, routing(record)),
    closing(record),
  );
}

function numbered(
  findings: readonly Finding[],
  label: (number: number) => string,
  links: Links,
  sha: string,
): string {
  return findings
    .map((finding, index) =>
      blocks(`### ${label(index + 1)} ${text(finding.title)}`, renderFinding(finding, links, sha)),
    )
    .join('\n\n');
}

function testGapTable(gaps: readonly TestGap[], links: Links, sha: string): string {
  const needless = groupBy(
    gaps.filter(({ coverage }) => coverage === 'not-needed'),
    ({ reason }) => reason,
  );
  const excused = [...needless].map(
    ([reason, files]) =>
      `No test needed for ${firstFew(
        files.map(({ path }) => code(path)),
        TESTS_SHOWN,
      )}${reason && `: ${text(reason)}`}`,
  );
  const rows = gaps
    .filter(({ coverage }) => coverage !== 'not-needed')
    .toSorted((a, b) => Number(a.coverage === 'tested') - Number(b.coverage === 'tested'))
    .map(({ path, changedLines, tests, coverage, reason }) => [
      link(
        code(path),
        coverage === 'untested' && changedLines[0] ? links.file(sha, path, ...changedLines[0]) : null,
      ),
      firstFew(
        changedLines.map((span) => lineSpan(...span)),
        SPANS_SHOWN,
      ),
      firstFew(tests.map(code), TESTS_SHOWN) || 'none',
      `${coverage === 'untested' ? '**untested**' : 'tested'}${reason && `: ${text(reason)}`}`,
    ]);
  return blocks(
    rows.length > 0 && table(['File', 'Changed lines', 'Test files', 'Coverage'], rows),
    bullets(excused),
  );
}

/** Only a file that was not shown whole gets a row. The data block lists them all. */
function fileTable(files: readonly FileCoverage[]): string {
  if (files.length === 0) return '';
  const tally = (['full', 'hunks', 'omitted'] as const).flatMap((included) => {
    const count = files.filter((file) => file.included === included).length;
    return count > 0 ? [`${count} ${included}`] : [];
  });
  const rows = files
    .filter(({ included, unseen }) => included !== 'full' || unseen)
    .map(({ path, included, reason, unseen }) => [
      code(path),
      unseen ? `${included}, **unseen**` : included,
      text(reason),
    ]);
  const heading = `${counted(files.length, 'changed file')}: ${tally.join(', ')}`;
  return rows.length === 0 ? heading : details(heading, table(['File', 'Included', 'Reason'], rows));
}
