import { placeOf } from '@ironworks/core/model/describe.js';
import type { Finding } from '@ironworks/core/model/finding.js';
import { readFreeFormRfd } from '@ironworks/core/rfd/free-form.js';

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

export const REVIEW_NAME = 'RFD-20260202-f92bdc3-anvil-review.md';

export function reviewWith(findings: string): string {
  return `# RFD: Anvil Review f92bdc3\n\n**Commit**: f92bdc3\n\n## Summary\n\nAdds a cache.\n\n## Findings\n\n${findings}\n\n## Recommended Actions\n\n### High priority\n\n1. Fix it.\n`;
}

export function findingsIn(markdown: string): Finding[] {
  return readFreeFormRfd(REVIEW_NAME, reviewWith(markdown)).findings;
}

export function headlinesIn(markdown: string): string[] {
  return findingsIn(markdown).map(({ severity, title }) => `${severity}: ${title}`);
}

export const TWO_FINDINGS = `### 1. CRITICAL: Orders are looked up with SQL injection

**Location:** \`src/orders.ts:12-14\` (lookup) and \`src/db.ts:3\`

**What:** \`findOrder\` pastes the id into the query.

\`\`\`ts
# not a heading
db.query(sql + id);
\`\`\`

**Impact:** Anyone reads any order:

1. Send a quote.

**Recommendation:** Bind the id.

\`\`\`ts
db.query(sql, [id]);
\`\`\`

---

### 2. **Low Severity: Unused import**

**Location:** N/A

The logger is never called.`;
