import { placeOf } from '@ironworks/core/model/describe.js';
import type { Finding } from '@ironworks/core/model/finding.js';

export type Written = Pick<Finding, 'title'> & Partial<Finding>;

/** The file name and text of a review as a reviewer writes it in prose. */
export function freeFormReview(
  reviewer: string,
  sha: string,
  findings: readonly Written[],
  day = '20260202',
): [name: string, text: string] {
  const sections = findings.flatMap(
    ({ title, severity = 'medium', path = null, line = null, endLine = null, failure, fix }, index) => [
      `### ${index + 1}. ${severity.toUpperCase()}: ${title}`,
      `**Location:** ${path === null ? 'N/A' : `\`${placeOf({ path, line, endLine })}\``}`,
      ...(failure ? [`**What:**\n\n${failure}`] : []),
      ...(fix ? [`**Recommendation:** ${fix}`] : []),
    ],
  );
  const text = [
    `# RFD: Review ${sha.slice(0, 7)}`,
    `**Commit:** ${sha}\n**Author:** ${reviewer}`,
    '## Summary\n\nThe commit changes the service.',
    '## Findings',
    ...(sections.length > 0 ? sections : ['No findings.']),
    '## Recommended actions\n\nSee above.\n',
  ].join('\n\n');
  return [`RFD-${day}-${sha.slice(0, 7)}-${reviewer}-review.md`, text];
}
