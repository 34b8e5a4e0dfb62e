import type {
  ClassCounts,
  DashboardData,
  FindingResponse,
  OpenFinding,
  PushRow,
  SharedPattern,
} from '../data.js';
import { DAY } from './timeline.js';

export const PAGE_FILTERS = ['repository', 'branch', 'period'] as const;
export const FINDING_FILTERS = ['search', 'severity', 'class'] as const;

/** An empty one lets everything pass. */
export type Filters = Record<(typeof PAGE_FILTERS | typeof FINDING_FILTERS)[number], string>;

/** What the page's filters leave. A part that one of them does not reach says so, in body.html. */
export interface Selection {
  pushes: PushRow[];
  responses: FindingResponse[];
  /** Of any period: what is open is open now, however old. */
  findings: OpenFinding[];
  /** Pushes of any period whose findings may be open, but that no synthesis follows. */
  untracked: PushRow[];
  /** Of any period and branch. */
  classes: ClassCounts[];
  /** Of any period and branch. */
  patterns: SharedPattern[];
}

export function selectionOf(data: DashboardData, { repository, branch, period }: Filters): Selection {
  const start = Date.parse(data.generatedAt) - Number(period || Infinity) * DAY;
  const inPeriod = ({ date }: { date: string }): boolean => Date.parse(date) >= start;
  const isHere = (item: OpenFinding | FindingResponse): boolean =>
    passes(repository, item.repository) && passes(branch, ...item.branches);
  const pushes = data.pushes.filter((push) => passes(repository, push.repository));
  return {
    pushes: pushes.filter((push) => passes(branch, push.branch) && inPeriod(push)),
    responses: data.responses.filter((response) => isHere(response) && inPeriod(response)),
    findings: data.findings.filter(isHere),
    untracked: pushes.filter(
      (push) =>
        (push.status === 'free-form' || push.status === 'no synthesis') &&
        push.findings > 0 &&
        // A free-form RFD does not name its branch, so it may be of this one.
        (push.branch === null || passes(branch, push.branch)),
    ),
    classes: data.repositories
      .filter(({ name }) => passes(repository, name))
      .flatMap(({ classes }) => classes),
    patterns: data.patterns.filter(({ repositories }) => passes(repository, ...repositories)),
  };
}

/** Every word of the search must be somewhere in a finding. "#12" is issue 12 alone. */
export function matching(findings: readonly OpenFinding[], filters: Filters): OpenFinding[] {
  const words = filters.search.toLowerCase().split(/\s+/).filter(Boolean);
  return findings.filter((finding) => {
    if (!passes(filters.severity, finding.severity) || !passes(filters.class, finding.class)) return false;
    const text = searchedText(finding);
    return words.every((word) => (/^#\d+$/.test(word) ? word === `#${finding.issue}` : text.includes(word)));
  });
}

function searchedText(finding: OpenFinding): string {
  const { title, place, quote, failure, fix, id, severity, repository, branches, remarks, issue } = finding;
  const labels = [severity, finding.class, finding.blocks ? 'blocker' : '', finding.advice, ...remarks];
  return [
    title,
    place,
    quote,
    failure,
    fix,
    id,
    repository,
    ...branches,
    issue && `issue ${issue}`,
    ...labels,
  ]
    .join('\n')
    .toLowerCase();
}

function passes(wanted: string, ...values: (string | null)[]): boolean {
  return wanted === '' || values.includes(wanted);
}
