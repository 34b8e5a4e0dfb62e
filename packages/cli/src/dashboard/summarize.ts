import { printable } from '@ironworks/core/base/markdown.js';
import { calibrate } from '@ironworks/core/history/calibration.js';
import { placeOf, sourcesOf } from '@ironworks/core/model/describe.js';
import type { RankedFinding } from '@ironworks/core/model/finding.js';
import type { StoredRfd } from '@ironworks/core/model/record.js';
import { synthesesOf } from '@ironworks/core/model/record.js';
import type { ClassCounts, DashboardData, OpenFinding } from './data.js';
import { patternsOf } from './patterns.js';
import { pushesOf } from './pushes.js';
import type { RepositoryContent } from './read-repository.js';

/** The page shows the start of a long text. The RFD has all of it. */
const MOST_CHARACTERS = 600;

export function summarize(repositories: readonly RepositoryContent[], now: Date): DashboardData {
  const withOpen = repositories.map((content) => ({
    content,
    open: content.open.map(({ finding }) => finding),
  }));
  return {
    generatedAt: now.toISOString(),
    repositories: repositories.map((content) => ({
      name: content.name,
      problems: content.problems.map(printable),
      classes: classCounts(content),
    })),
    pushes: repositories.flatMap(pushesOf).sort((a, b) => Number(a.date < b.date) - Number(a.date > b.date)),
    findings: withOpen.flatMap(({ content }) => described(content)).sort((a, b) => b.score - a.score),
    patterns: patternsOf(withOpen),
  };
}

function classCounts({ outcomes, rfds }: RepositoryContent): ClassCounts[] {
  const { classes } = calibrate({ outcomes, decisions: [], syntheses: synthesesOf(rfds) });
  return Object.entries(classes).map(([name, { upheld, overturned, confirmed, rejected, blocked }]) => ({
    class: printable(name),
    people: { confirmed: upheld, rejected: overturned },
    verifier: { confirmed, rejected, blocked },
  }));
}

function described(content: RepositoryContent): OpenFinding[] {
  const { name, links, outcomes } = content;
  const reports = reportsById(content.rfds);
  const confirmed = new Set(outcomes.decisions.map(({ finding }) => finding.id));
  return content.open.map(({ finding, branches }) => {
    const { id, severity, score, path, line, endLine, issue } = finding;
    const { first, last } = reports.get(id) ?? {};
    return {
      repository: name,
      id,
      severity,
      class: finding.class,
      score,
      title: shortened(finding.title),
      place: shortened(placeOf(finding)),
      quote: shortened(finding.quote),
      failure: shortened(finding.failure),
      fix: shortened(finding.fix),
      remarks: remarksOn(finding, confirmed.has(id)),
      since: first?.record.date.slice(0, 10) ?? '',
      branch: printable(branches.filter(Boolean).join(', ')) || null,
      issue: issue ?? null,
      urls: {
        place: path === null || line === null ? null : links.file(finding.seenAt, path, line, endLine),
        issue: issue === undefined ? null : links.issue(issue),
        rfd: last === undefined ? null : content.rfdUrl(last),
      },
    };
  });
}

/** The oldest synthesis that lists each finding, and the newest that has its details. `rfds` come newest first. */
function reportsById(rfds: readonly StoredRfd[]): Map<string, { first: StoredRfd; last: StoredRfd }> {
  const reports = new Map<string, { first: StoredRfd; last: StoredRfd }>();
  for (const rfd of rfds.toReversed()) {
    if (rfd.record.kind !== 'synthesis') continue;
    for (const { id } of rfd.record.findings)
      reports.set(id, { first: reports.get(id)?.first ?? rfd, last: rfd });
    for (const { id } of rfd.record.standing)
      if (!reports.has(id)) reports.set(id, { first: rfd, last: rfd });
  }
  return reports;
}

function remarksOn(finding: RankedFinding, isConfirmed: boolean): string[] {
  const { verification, regression, sealed, line, rule, accepted } = finding;
  return [
    sourcesOf(finding),
    verification && (verification.decision === 'BLOCKED' ? 'unverified' : 'verified'),
    isConfirmed && 'confirmed by a person',
    accepted !== undefined && 'accepted',
    regression && 'regression',
    sealed ? 'sealed' : line === null && rule === undefined && 'unlocated',
  ].filter((remark): remark is string => Boolean(remark));
}

function shortened(value: string): string {
  return printable(value.length > MOST_CHARACTERS ? `${value.slice(0, MOST_CHARACTERS)}…` : value);
}
