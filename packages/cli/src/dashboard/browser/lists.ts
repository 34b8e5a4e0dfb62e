import { costOf, exact } from '@ironworks/core/base/words.js';
import type { OpenFinding, PushRow, SharedPattern } from '../data.js';
import { compact } from './charts.js';
import { badge, type Child, disclosure, dotted, element, link, showList, withCode } from './dom.js';
import { RESULT_COLORS, resultOf, SEVERITY_COLORS } from './palette.js';

const PATTERN_KINDS: Record<SharedPattern['kind'], string> = {
  'cross-repository': 'Same problem',
  recurring: 'Keeps returning',
  systemic: 'Same class',
};

const STATUS_REMARKS: Partial<Record<PushRow['status'], string>> = {
  skipped: 'no model reviewed it',
  'free-form': 'free-form review',
  'no synthesis': 'not scored yet',
};

export function showFindings(findings: readonly OpenFinding[], isNarrowed: boolean): void {
  showList('findings', {
    head: ['Severity', 'Finding', 'Score', 'Branch', 'Since', 'Links'],
    items: findings,
    cellsOf: findingCells,
    whenEmpty: isNarrowed
      ? 'No open finding matches these filters.'
      : 'No open findings. Each is listed here until it is fixed or dismissed.',
  });
}

export function showPatterns(patterns: readonly SharedPattern[]): void {
  showList('patterns', {
    head: ['Kind', 'Pattern', 'Class', 'Repositories'],
    items: patterns,
    cellsOf: patternCells,
    whenEmpty:
      'None was found. The search covers the repositories on this page, and the `app_repos` of their forge configs.',
  });
}

export function showPushes(pushes: readonly PushRow[]): void {
  showList('reviews', {
    head: ['Date', 'Result', 'Commit', 'Branch', 'Mode', 'Findings', 'Tokens', 'Cost'],
    items: pushes,
    cellsOf: pushCells,
    whenEmpty: 'No reviews in this selection. Each reviewed push gets a row here.',
  });
}

function findingCells(finding: OpenFinding): Child[] {
  const { title, place, quote, failure, fix, remarks, issue, urls, id, severity, repository } = finding;
  const more = element(
    'div',
    'more',
    quote !== '' && element('pre', '', quote),
    failure !== '' && element('p', '', ...withCode(failure)),
    fix !== '' && element('p', '', element('b', '', 'Fix. '), ...withCode(fix)),
    element('p', 'muted', ...withCode(`In the terminal: \`ironworks show ${id}\``)),
  );
  const facts = [place && link(element('code', '', place), urls.place), finding.class, ...remarks];
  return [
    element(
      'div',
      '',
      badge(severity, SEVERITY_COLORS[severity]),
      finding.blocks && element('div', 'under blocks', 'blocker'),
    ),
    element(
      'div',
      '',
      disclosure(`${repository} ${id}`, 'main', withCode(title), more),
      element('div', 'under', ...dotted(facts)),
    ),
    element('div', '', exact(finding.score), element('div', 'aside', finding.advice)),
    branchCell(finding.branches.join(', '), repository),
    finding.since,
    element(
      'div',
      '',
      element('div', '', urls.rfd && link('Review', urls.rfd)),
      issue !== null && link(`Issue #${issue}`, urls.issue),
    ),
  ];
}

function patternCells({ kind, title, class: findingClass, repositories, sightings }: SharedPattern): Child[] {
  const lines = sightings.map(({ repository, rfd, url, title: seenAs }) =>
    element('div', 'under', ...dotted([repository, link(rfd, url), seenAs])),
  );
  return [
    PATTERN_KINDS[kind],
    disclosure(`${kind} ${title}`, 'main', withCode(title), ...lines),
    findingClass,
    element('span', 'names', repositories.join(', ')),
  ];
}

function pushCells(push: PushRow): Child[] {
  const { sha, subject, url, tokens, costUsd } = push;
  const result = resultOf(push);
  // The part of a review that did finish may have found enough for a verdict.
  const remark = (push.unfinished && push.verdict?.toLowerCase()) || STATUS_REMARKS[push.status];
  return [
    push.date.slice(0, 10),
    element('div', '', badge(result, RESULT_COLORS[result]), element('div', 'under', remark ?? null)),
    element('span', 'main', link(element('code', '', sha), url), ` ${subject}`),
    branchCell(push.branch, push.repository),
    push.mode ?? '–',
    String(push.findings),
    compact(tokens.hammer + tokens.anvil + tokens.forge),
    costUsd === null ? '–' : costOf(costUsd),
  ];
}

function branchCell(branch: string | null, repository: string): HTMLElement {
  return element('div', 'names', branch || '–', element('div', 'aside', repository));
}
