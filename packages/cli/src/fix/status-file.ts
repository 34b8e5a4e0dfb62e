import { blocks, code, details, fence, section, text } from '@ironworks/core/base/markdown.js';
import type { FixResult } from '@ironworks/core/fix/attempt.js';
import type { SecondReview } from '@ironworks/core/fix/second-review.js';
import { short } from '@ironworks/core/model/change.js';
import type { RankedFinding } from '@ironworks/core/model/finding.js';
import type { Links } from '@ironworks/core/rfd/links.js';
import { findingLine, renderFinding } from '@ironworks/core/rfd/render-finding.js';
import {
  describeSecondReview,
  type FixReport,
  headline,
  nextStep,
  RESULT_WORDS,
  secondFindings,
} from './report.js';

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

function renderResult(
  { finding, result, reason, commit, output, before, after }: FixResult,
  links: Links,
): string {
  return blocks(
    `### ${RESULT_WORDS[result]}${commit === null ? '' : ` in ${code(short(commit))}`}`,
    findingLine(finding, links),
    text(reason),
    details('The tests before the fix', before ? fence(before) : ''),
    details('The tests after it', after ? fence(after) : ''),
    details('Test output', output ? fence(output) : ''),
  );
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
