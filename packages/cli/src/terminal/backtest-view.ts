import { dirname } from 'node:path';
import type { Estimate } from '@ironworks/core/backtest/estimate.js';
import type { ListedBug, ListedCommit, MinedCases } from '@ironworks/core/backtest/mine.js';
import type { WaitingRequest } from '@ironworks/core/backtest/relay.js';
import { sampleSentence, totalsTable } from '@ironworks/core/backtest/report.js';
import type { Totals } from '@ironworks/core/backtest/results.js';
import { groupBy } from '@ironworks/core/base/collections.js';
import { blocks, oneLine } from '@ironworks/core/base/markdown.js';
import { costOf, counted, grouped } from '@ironworks/core/base/words.js';
import { short } from '@ironworks/core/model/change.js';
import { headed } from './text.js';

const EVIDENCE: Record<ListedBug['evidence'], string> = {
  reverted: 'reverted by',
  named: 'named by',
  blamed: 'rewritten by',
};

export function viewMinedCases({ cases, ordinary }: MinedCases): string {
  const line = ({ commit, date, subject }: ListedCommit): string =>
    `${short(commit)} ${date} ${oneLine(subject)}`;
  const bugs = cases.flatMap((bug) => [
    line(bug),
    `  ${EVIDENCE[bug.evidence]} ${short(bug.fixed_by)} ${oneLine(bug.fix_subject)}`,
  ]);
  return blocks(
    headed(`${counted(cases.length, 'likely escaped bug')}:`, bugs) || 'No escaped bug was found.',
    headed(`${counted(ordinary.length, 'ordinary commit')}:`, ordinary.map(line)),
  );
}

export function viewEstimate({ runs, tokens, costUsd, pricedAs }: Estimate): string {
  if (runs[0] === 0) return 'Nothing is left to pay for.';
  return `Likely cost: ${costUsd.map(costOf).join(' to ')}, for ${runs.map(grouped).join(' to ')} agent runs and ${tokens.map(grouped).join(' to ')} tokens, at the prices of ${oneLine(pricedAs.join(' and '))}.`;
}

export function viewWaiting(waiting: readonly WaitingRequest[]): string {
  const folders = [...groupBy(waiting, ({ request }) => dirname(request))].map(
    ([folder, { length }]) => `${length} in ${oneLine(folder)}`,
  );
  const heading = `${counted(waiting.length, 'request waits', 'requests wait')}:`;
  return `${headed(heading, folders)}\nAnswer each *.request.md that has no *.answer.json, and run this command again.`;
}

export function viewTotals(totals: Totals, report: string): string {
  const rows = totalsTable(totals);
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const lines = rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(width(column)))
      .join('   ')
      .trimEnd(),
  );
  return blocks(sampleSentence(totals), lines.join('\n'), `Each case is in ${oneLine(report)}`);
}
