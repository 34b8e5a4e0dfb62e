import { costOf, counted, exact } from '@ironworks/core/base/words.js';
import { isBlocking } from '@ironworks/core/model/finding.js';
import type { OpenFinding, Push, Repository, SharedPattern } from '../data.js';
import { compact } from './charts.js';
import { badge, byId, type Child, element, empty, link, pagedTable, withCode } from './dom.js';
import { isUnfinished, RESULT_COLORS, resultOf, SEVERITY_COLORS } from './palette.js';
import { total } from './timeline.js';

const PATTERN_KINDS: Record<SharedPattern['kind'], string> = {
  'cross-repository': 'Same issue',
  recurring: 'Keeps returning',
  systemic: 'Systemic',
};

export function showTotals(pushes: readonly Push[], findings: readonly OpenFinding[]): void {
  const blockers = findings.filter(({ severity }) => isBlocking(severity)).length;
  const approved = pushes.filter(({ verdict }) => verdict === 'APPROVE').length;
  const unfinished = pushes.filter(({ status }) => isUnfinished(status)).length;
  const priced = pushes.filter(({ costUsd }) => costUsd !== null);
  const cost = total(priced, ({ costUsd }) => costUsd ?? 0);
  const tile = (name: string, figure: string | number, remark: string, isAlarming = false): HTMLElement =>
    element(
      'div',
      isAlarming ? 'tile alarming' : 'tile',
      element('dt', '', name),
      element('dd', 'figure', figure.toLocaleString('en')),
      element('dd', 'muted', remark),
    );
  byId('totals').replaceChildren(
    tile('Critical and high', blockers, `of ${counted(findings.length, 'open finding')}`, blockers > 0),
    tile('Pushes', pushes.length, `${approved.toLocaleString('en')} approved`),
    tile('Not fully reviewed', unfinished, 'failed or incomplete', unfinished > 0),
    tile('Tokens', compact(total(pushes, tokensOf)), 'input and output'),
    priced.length === 0
      ? tile('Reported cost', '–', 'none reported')
      : tile('Reported cost', costOf(cost), `${costOf(cost / priced.length)} a priced push`),
  );
}

export function showFindings(findings: readonly OpenFinding[], isNarrowed: boolean): void {
  const head = ['Score', 'Severity', 'Finding', 'Class', 'Repository', 'Since', 'Links'];
  const whenEmpty = isNarrowed
    ? 'No open finding matches these filters.'
    : 'No open findings. Those of every synthesis are listed here until they are fixed or rejected.';
  byId('findings').replaceChildren(
    findings.length > 0 ? pagedTable(head, findings, findingCells) : empty(whenEmpty),
  );
}

export function showPatterns(patterns: readonly SharedPattern[]): void {
  const whenEmpty =
    'No patterns. To look for them, pass several checkouts to `ironworks dashboard`, or list `app_repos` in the forge config.';
  const head = ['Kind', 'Pattern', 'Class', 'Repositories'];
  byId('patterns').replaceChildren(
    patterns.length > 0 ? pagedTable(head, patterns, patternCells) : empty(whenEmpty),
  );
}

export function showPushes(pushes: readonly Push[]): void {
  const head = ['Date', 'Result', 'Commit', 'Repository', 'Mode', 'Findings', 'Tokens', 'Cost'];
  const whenEmpty = 'No reviews in this selection. Each commit with an RFD gets a row here.';
  byId('reviews').replaceChildren(pushes.length > 0 ? pagedTable(head, pushes, pushCells) : empty(whenEmpty));
}

/** Else a team that has just switched would take its empty list of open findings for a clean one. */
export function showUntracked(pushes: readonly Push[]): void {
  const untracked = pushes.filter(({ status }) => status === 'free-form' || status === 'no synthesis');
  const findings = total(untracked, (push) => push.findings);
  const explanation = `Not counted as open: ${counted(findings, 'finding')} in free-form RFDs or in reviews with no synthesis. \`ironworks synthesize --sha COMMIT\` scores and tracks a commit's findings.`;
  byId('untracked').replaceChildren(...withCode(explanation));
  byId('untracked').hidden = findings === 0;
}

export function showProblems(repositories: readonly Repository[]): void {
  const problems = repositories.flatMap(({ name, problems }) => problems.map((each) => `${name}: ${each}`));
  if (problems.length === 0) return;
  const summary = element('summary', '', `${counted(problems.length, 'record')} could not be read in full`);
  const list = element('ul', '', ...problems.map((problem) => element('li', '', problem)));
  byId('problems').append(element('details', 'notice', summary, list));
}

function findingCells(finding: OpenFinding): Child[] {
  const { title, place, quote, failure, fix, remarks, issue, urls, id } = finding;
  const more = element(
    'div',
    'more',
    quote !== '' && element('pre', '', quote),
    failure !== '' && element('p', '', ...withCode(failure)),
    fix !== '' && element('p', '', element('b', '', 'Fix. '), ...withCode(fix)),
    element('p', 'muted', ...withCode(`In the terminal: \`ironworks show ${id}\``)),
  );
  return [
    exact(finding.score),
    badge(finding.severity, SEVERITY_COLORS[finding.severity]),
    element(
      'div',
      '',
      element('details', 'main', element('summary', '', ...withCode(title)), more),
      element('div', 'under', ...dotted([place && link(element('code', '', place), urls.place), ...remarks])),
    ),
    finding.class,
    finding.repository,
    finding.since,
    element(
      'span',
      '',
      ...dotted([urls.rfd && link('RFD', urls.rfd), issue !== null && link(`#${issue}`, urls.issue)]),
    ),
  ];
}

function patternCells({ kind, title, class: findingClass, repositories, sightings }: SharedPattern): Child[] {
  const lines = sightings.map(({ repository, rfd, url, title: seenAs }) =>
    element('div', 'under', ...dotted([repository, link(rfd, url), seenAs])),
  );
  return [
    PATTERN_KINDS[kind],
    element('details', 'main', element('summary', '', ...withCode(title)), ...lines),
    findingClass,
    element('span', 'names', repositories.join(', ')),
  ];
}

function pushCells(push: Push): Child[] {
  const { sha, subject, branch, status, url, costUsd } = push;
  const result = resultOf(push);
  const remarks = [branch, status !== 'complete' && status].filter(Boolean).join(' · ');
  const commit = [link(element('code', '', sha), url), ` ${subject} `, element('span', 'muted', remarks)];
  return [
    push.date.slice(0, 10),
    badge(result, RESULT_COLORS[result]),
    element('span', 'main', ...commit),
    push.repository,
    push.mode ?? '–',
    String(push.findings),
    compact(tokensOf(push)),
    costUsd === null ? '–' : costOf(costUsd),
  ];
}

function tokensOf({ tokens }: Push): number {
  return tokens.hammer + tokens.anvil + tokens.forge;
}

function dotted(parts: readonly Child[]): Child[] {
  return parts.filter(Boolean).flatMap((part, index) => (index > 0 ? [' · ', part] : [part]));
}
