import { sumOf } from '@ironworks/core/base/collections.js';
import { costOf, counted, firstFew, grouped } from '@ironworks/core/base/words.js';
import type { FindingResponse, PushRow, RepositoryData } from '../data.js';
import { byId, element, withCode } from './dom.js';
import { resultOf } from './palette.js';
import type { Selection } from './selection.js';

const COMMITS_NAMED = 3;

export function showTotals({ pushes, findings, responses }: Selection, ignoredAfterDays: number): void {
  const blockers = findings.filter(({ blocks }) => blocks).length;
  showTile('blockers', grouped(blockers), `of ${counted(findings.length, 'open finding')}`, blockers > 0);

  const count = (kind: FindingResponse['kind']): number =>
    responses.filter((each) => each.kind === kind).length;
  const [fixed, dismissed, ignored] = [count('fixed'), count('dismissed'), count('ignored')];
  const judged = fixed + dismissed + ignored;
  showTile(
    'fixed',
    judged === 0 ? '–' : `${Math.round((100 * fixed) / judged)}%`,
    `${grouped(fixed)} fixed\n${grouped(dismissed)} dismissed\n${grouped(ignored)} ignored (open ${ignoredAfterDays} days)`,
  );

  const results = pushes.map(resultOf);
  const approved = results.filter((result) => result === 'Approve').length;
  const unfinished = results.filter((result) => result === 'Not fully reviewed').length;
  showTile('pushes', grouped(pushes.length), `${grouped(approved)} approved`);
  showTile('unfinished', grouped(unfinished), 'a review failed or stopped short', unfinished > 0);

  const cost = sumOf(pushes, ({ costUsd }) => costUsd ?? 0);
  const isPriced = pushes.some(({ costUsd }) => costUsd !== null);
  showTile('spent', isPriced ? costOf(cost) : '–', 'Codex’s part is an estimate');
}

function showTile(id: string, figure: string, remark: string, isAlarming = false): void {
  byId(id).replaceChildren(
    element('div', isAlarming ? 'figure alarming' : 'figure', figure),
    element('div', 'remark muted', remark),
  );
}

/** Else a team that has just switched would take its empty list of open findings for a clean one. */
export function showUntracked(pushes: readonly PushRow[]): void {
  const findings = sumOf(pushes, (push) => push.findings);
  const commits = pushes.map(({ sha }) => sha);
  showNotice(
    'untracked',
    findings > 0 &&
      `Not counted as open: ${counted(findings, 'finding')} in reviews that Ironworks has not scored (${firstFew(commits, COMMITS_NAMED)}). \`ironworks synthesize --sha COMMIT\` brings in a commit's findings.`,
  );
}

/** An address may be older than the page, and name a branch or a repository that is no longer on it. */
export function showUnknownChoices(choices: readonly string[]): void {
  showNotice(
    'unknown',
    choices.length > 0 &&
      `This page has no ${choices.join(' and no ')}, so that part of the address was dropped.`,
  );
}

function showNotice(id: string, text: string | false): void {
  byId(id).replaceChildren(...withCode(text || ''));
  byId(id).hidden = text === false;
}

export function showProblems(repositories: readonly RepositoryData[]): void {
  const problems = repositories.flatMap(({ name, problems }) => problems.map((each) => `${name}: ${each}`));
  if (problems.length === 0) return;
  const summary = element('summary', '', `${counted(problems.length, 'record')} could not be read in full`);
  const list = element('ul', '', ...problems.map((problem) => element('li', '', problem)));
  byId('problems').append(element('details', 'notice', summary, list));
}
