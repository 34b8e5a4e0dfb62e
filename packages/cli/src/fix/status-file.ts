import { blocks, code, section, text } from '@ironworks/core/base/markdown.js';
import { renderResult } from '@ironworks/core/fix/render-result.js';
import type { SecondReview } from '@ironworks/core/fix/second-review.js';
import { short } from '@ironworks/core/model/change.js';
import type { RankedFinding } from '@ironworks/core/model/finding.js';
import type { Links } from '@ironworks/core/rfd/links.js';
import { findingLine, renderFinding } from '@ironworks/core/rfd/render-finding.js';
import { describeSecondReview, type FixReport, headline, nextStep, secondFindings } from './report.js';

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
