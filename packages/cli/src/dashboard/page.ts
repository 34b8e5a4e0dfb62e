import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { assetPath } from '@ironworks/core/base/assets.js';
import { printable } from '@ironworks/core/base/markdown.js';
import { calibrate } from '@ironworks/core/history/calibration.js';
import { bySeverity } from '@ironworks/core/model/finding.js';
import { synthesesOf } from '@ironworks/core/model/record.js';
import type { ClassCounts, DashboardData } from './data.js';
import { Findings, IGNORED_AFTER_DAYS } from './findings.js';
import { patternsOf } from './patterns.js';
import { pushesOf } from './pushes.js';
import type { RepositoryContent } from './read-repository.js';

export function summarize(repositories: readonly RepositoryContent[], now: Date): DashboardData {
  const findings = repositories.map((content) => new Findings(content));
  return {
    generatedAt: now.toISOString(),
    repositories: repositories.map((content) => ({
      name: content.name,
      problems: content.problems.map(printable),
      classes: classCounts(content),
    })),
    pushes: repositories.flatMap(pushesOf).sort((a, b) => Number(a.date < b.date) - Number(a.date > b.date)),
    findings: findings
      .flatMap((each) => each.open())
      .sort((a, b) => Number(b.blocks) - Number(a.blocks) || bySeverity(a, b) || b.score - a.score),
    responses: findings.flatMap((each) => each.responses(now)),
    ignoredAfterDays: IGNORED_AFTER_DAYS,
    patterns: patternsOf(repositories),
  };
}

function classCounts({ outcomes, rfds }: RepositoryContent): ClassCounts[] {
  const { classes } = calibrate({ outcomes, decisions: [], syntheses: synthesesOf(rfds) });
  return Object.entries(classes).map(([name, { upheld, overturned, confirmed, rejected, blocked }]) => ({
    class: printable(name),
    people: { confirmed: upheld, dismissed: overturned },
    verifier: { confirmed, rejected, undecided: blocked },
  }));
}

/** One file that needs nothing else. Its policy lets it run its own script and load nothing. */
export function renderPage(data: DashboardData): string {
  const [body, style, script] = ['body.html', 'style.css', 'page.js'].map((name) =>
    readFileSync(assetPath(`dashboard/${name}`), 'utf8'),
  );
  const digest = createHash('sha256')
    .update(script ?? '')
    .digest('base64');
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${digest}'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>Ironworks dashboard</title>
<style>${style}</style>
</head>
<body>
${body}
<script id="data" type="application/json">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>
<script>${script}</script>
</body>
</html>
`;
}
