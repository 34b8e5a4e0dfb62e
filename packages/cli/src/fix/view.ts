import { relative } from 'node:path';
import { blocks } from '@ironworks/core/base/markdown.js';
import { short } from '@ironworks/core/model/change.js';
import { placeOf } from '@ironworks/core/model/describe.js';
import type { Finding } from '@ironworks/core/model/finding.js';
import { colorsFor, describeUsage, firstLines, headed, oneLine } from '../terminal/text.js';
import {
  describeSecondReview,
  type FixReport,
  headline,
  nextStep,
  RESULT_WORDS,
  secondFindings,
} from './report.js';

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
