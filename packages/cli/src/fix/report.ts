import { relative } from 'node:path';
import { blocks, code, oneLine, section, text } from '@ironworks/core/base/markdown.js';
import { counted } from '@ironworks/core/base/words.js';
import type { FixResult } from '@ironworks/core/fix/attempt.js';
import { RESULT_WORDS, renderResult } from '@ironworks/core/fix/render-result.js';
import type { SecondReview } from '@ironworks/core/fix/second-review.js';
import { short } from '@ironworks/core/model/change.js';
import { placeOf } from '@ironworks/core/model/describe.js';
import type { Finding, RankedFinding } from '@ironworks/core/model/finding.js';
import type { Usage } from '@ironworks/core/model/usage.js';
import type { Links } from '@ironworks/core/rfd/links.js';
import { findingLine, renderFinding } from '@ironworks/core/rfd/render-finding.js';
import { colorsFor, describeUsage, firstLines, headed } from '../terminal/text.js';

/** All that one run of `ironworks fix` has to say. */
export interface FixReport {
  base: string;
  branch: string | null;
  results: FixResult[];
  secondReview: SecondReview | null;
  /** The medium and low findings. */
  toDecide: RankedFinding[];
  usage: Usage;
}

function headline({ results, branch }: FixReport): string {
  if (results.length === 0) return 'No critical or high finding stands, so there is nothing to fix.';
  const fixed = results.filter(({ result }) => result === 'fixed').length;
  const count = `Fixed ${fixed} of ${counted(results.length, 'finding')}`;
  return branch === null ? `${count}, so no branch was made.` : `${count} on the branch \`${branch}\`.`;
}

function secondFindings({ record }: SecondReview): Finding[] {
  return [...(record?.findings ?? []), ...(record?.checks ?? [])];
}

function describeSecondReview(review: SecondReview): string {
  const { reason, record } = review;
  if (record === null) {
    return `${reason} They need a review by the other vendor, and have had none: Codex has no credential. Set OPENAI_API_KEY, and review the branch before you merge it.`;
  }
  return record.status === 'complete'
    ? `${reason} anvil reviewed them: ${record.verdict}, with ${counted(secondFindings(review).length, 'finding')}.`
    : `${reason} anvil did not finish its review of them. ${record.notes.join(' ')}`;
}

function nextStep({ base, branch }: FixReport): string | null {
  if (branch === null) return null;
  return `Read the commits. To take them, run \`git merge ${branch}\`, and then \`ironworks review --base ${base.slice(0, 10)} --head HEAD\` to open the gate.`;
}

export function toJson(report: FixReport, statusFile: string): object {
  const { base, branch, results, secondReview, toDecide, usage } = report;
  return {
    base,
    branch,
    findings: results.map(({ finding: { id, severity, title, path, line, issue = null }, ...outcome }) => ({
      ...{ id, severity, title, path, line, issue },
      ...outcome,
    })),
    second_review: secondReview && {
      reason: describeSecondReview(secondReview),
      status: secondReview.record?.status ?? 'skipped',
      verdict: secondReview.record?.verdict ?? null,
      findings: secondFindings(secondReview),
    },
    to_decide: toDecide,
    status_file: statusFile,
    usage,
  };
}

const MOST_LISTED = 10;

/** The outcome comes last, where the eye is when the command ends. */
export function viewReport(report: FixReport, statusFile: string): string {
  const { results, secondReview, toDecide, usage } = report;
  const { bold, dim, green, red } = colorsFor(process.stdout);
  const line = (finding: Finding): string =>
    `${finding.severity}: ${oneLine(finding.title)} ${dim(oneLine(placeOf(finding)))}`.trimEnd();
  const listed = (findings: Finding[]): string[] => firstLines(findings.map(line), MOST_LISTED);
  const outcome = [
    bold(headline(report)),
    nextStep(report),
    dim([relative('.', statusFile), ...describeUsage(usage)].join(' · ')),
  ];
  const second = secondReview && oneLine(describeSecondReview(secondReview));
  return `\n${blocks(
    ...results.map(({ finding, result, reason, commit }) =>
      headed(`${(result === 'fixed' ? green : red)(RESULT_WORDS[result])}  ${line(finding)}`, [
        `${commit === null ? '' : `${short(commit)}  `}${oneLine(reason)}`,
      ]),
    ),
    second && (headed(second, listed(secondFindings(secondReview))) || second),
    headed(bold('For you to decide'), listed(toDecide)),
    outcome.filter(Boolean).join('\n'),
  )}`;
}

export function renderStatus(report: FixReport, links: Links): string {
  const { base, results, secondReview, toDecide } = report;
  const document = blocks(
    `# Fixes for ${code(short(base))}`,
    text(headline(report)),
    text(nextStep(report) ?? ''),
    section('## Critical and high findings', blocks(...results.map((result) => renderResult(result, links)))),
    secondReview && section('## Review of the fixes', renderSecondReview(secondReview, links, base)),
    toDecide.length > 0 &&
      blocks(
        '## For you to decide',
        'These do not shut the gate. Fix them, or confirm or reject each with `ironworks triage`.',
        toDecide.map((finding) => renderLeftover(finding, links)).join('\n'),
      ),
  );
  return `${document}\n`;
}

function renderSecondReview(review: SecondReview, links: Links, base: string): string {
  const head = review.record?.range.head ?? base;
  return blocks(
    text(describeSecondReview(review)),
    ...secondFindings(review).map((finding) =>
      blocks(`### ${text(finding.title)}`, renderFinding(finding, links, head)),
    ),
  );
}

function renderLeftover(finding: RankedFinding, links: Links): string {
  return `- [ ] ${findingLine(finding, links)} · id ${code(finding.id)}`;
}
