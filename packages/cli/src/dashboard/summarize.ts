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
