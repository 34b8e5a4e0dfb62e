import { blocks, bullets, code, section, table, text } from '../base/markdown.js';
import { redact } from '../base/redact.js';
import { costOf, counted, durationOf, firstFew, grouped } from '../base/words.js';
import { short } from '../model/change.js';
import type { JudgedClaim } from './judge.js';
import type { Spending } from './requests.js';
import type { CaseOutcome } from './results.js';
import { type CaseResult, outcomeOf, type Side, type SideTotals, type Totals } from './results.js';

const SIDE_NAMES: Record<Side, string> = { ironworks: 'Ironworks', baseline: 'Bare agent' };
const UNKNOWN = 'not known';

function sidesOf({ baseline }: Totals): Side[] {
  return baseline ? ['ironworks', 'baseline'] : ['ironworks'];
}

/** A head and rows, as plain text. */
export function totalsTable(totals: Totals): string[][] {
  const { bugs, ordinary, ironworks, baseline } = totals;
  const row = (label: string, cell: (side: SideTotals) => string | number): string[] => [
    label,
    ...[ironworks, ...(baseline ? [baseline] : [])].map((side) => String(cell(side))),
  ];
  const spent = (label: string, cell: (spending: Spending) => string | false): string[] =>
    row(label, (side) => cell(side.spent) || UNKNOWN);
  return [
    ['', ...sidesOf(totals).map((side) => SIDE_NAMES[side])],
    row('Escaped bugs caught', ({ caught }) => `${caught} of ${bugs}`),
    row('Caught with a blocker', ({ caughtAndBlocked }) => caughtAndBlocked),
    row('Missed', ({ missed }) => missed),
    row('Ordinary commits blocked', ({ blocked }) => `${blocked} of ${ordinary}`),
    row('Blocked wrongly', ({ blockedWrongly }) => blockedWrongly),
    row(
      'Wrong blockers, on all commits',
      (side) => `${side.overstatedBlockers + side.falseBlockers} of ${side.blockers}`,
    ),
    row('Findings', ({ findings }) => findings),
    spent('Agent runs', ({ runs }) => grouped(runs)),
    spent('Repository reads', ({ reads }) => reads !== null && grouped(reads)),
    spent('Bytes of requests', ({ bytes }) => grouped(bytes)),
    spent(
      'Tokens',
      ({ inputTokens, outputTokens }) => inputTokens > 0 && grouped(inputTokens + outputTokens),
    ),
    spent('Cost', ({ costUsd }) => costUsd !== null && costOf(costUsd)),
    spent("Agents' time", ({ seconds }) => seconds > 0 && durationOf(seconds)),
  ];
}

/** What the figures rest on, and what they leave out. */
export function sampleSentence({ bugs, ordinary, invalid, unfinished }: Totals): string {
  return [
    `A model judged ${counted(bugs, 'escaped bug')} and ${counted(ordinary, 'ordinary commit')}.`,
    invalid > 0 && `It ruled out ${counted(invalid, 'more case')} as not valid.`,
    unfinished > 0 && `Not finished, and not counted: ${counted(unfinished, 'commit')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function renderBacktestReport(results: readonly CaseResult[], totals: Totals): string {
  const sides = sidesOf(totals);
  const [head = [], ...rows] = totalsTable(totals);
  const { runs, costUsd } = totals.judge;
  const list = (heading: string, where: (result: CaseResult) => boolean): string =>
    section(`## ${heading}`, blocks(...results.filter(where).map((result) => renderCase(result, sides))));
  const having =
    (...outcomes: CaseOutcome[]) =>
    (result: CaseResult): boolean =>
      outcomes.includes(outcomeOf(result, 'ironworks'));
  const hasPassed = (result: CaseResult): boolean =>
    sides.every((side) => outcomeOf(result, side) === 'passed');
  return `${blocks(
    '# Backtest',
    sampleSentence(totals),
    table(head, rows),
    `The judge took ${counted(runs, 'more agent run')}${costUsd === null ? '' : ` and ${costOf(costUsd)}`}. A wrong blocker is false, or true but no reason to hold a merge. A commit is blocked wrongly when all of its blockers are wrong.`,
    list('Missed', having('missed', 'lost to the verifier')),
    list('Blocked wrongly', having('blocked wrongly')),
    list('Caught', having('caught', 'caught and blocked')),
    list(
      'Other ordinary commits with a blocker',
      (result) => having('blocked rightly', 'passed')(result) && !hasPassed(result),
    ),
    section('## Passed', bullets(results.filter(hasPassed).map(titleOf))),
    list('Not valid', having('no valid case')),
    section(
      '## Not finished',
      bullets(
        results
          .filter(having('waiting', 'failed'))
          .map(
            (result) => `${titleOf(result)}: ${text(result.problems.join(' ') || 'It waits for an answer.')}`,
          ),
      ),
    ),
  )}\n`;
}

function titleOf({ commit, subject }: CaseResult): string {
  return `${code(short(commit))} ${text(redact(subject))}`;
}

function renderCase(result: CaseResult, sides: readonly Side[]): string {
  const { marks, fixed_by: fixedBy } = result;
  if (marks === null) return '';
  const { bug, mode, unseen } = marks;
  const ofSide = (side: Side): string =>
    blocks(
      `**${SIDE_NAMES[side]}${side === 'ironworks' ? `, in ${mode}` : ''}: ${outcomeOf(result, side)}.**`,
      bullets((marks[side] ?? []).filter(({ namesFault, blocks }) => namesFault || blocks).map(renderClaim)),
    );
  return blocks(
    `### ${titleOf(result)}`,
    bug && `Fixed by ${code(short(fixedBy ?? ''))}. ${text(bug.valid ? bug.fault : bug.reason)}`,
    unseen.length > 0 && `No reviewer saw ${firstFew(unseen.map(code), 5)}.`,
    ...sides.map(ofSide),
  );
}

function renderClaim({ severity, title, path, line, by, namesFault, rejected, ruling }: JudgedClaim): string {
  const place = path === null ? '' : `, ${code(line === null ? path : `${path}:${line}`)}`;
  return [
    `${text(title)} (${severity}${place}, by ${by.join(' and ')}).`,
    namesFault && 'It names the fault.',
    rejected && 'The verifier rejected it.',
    ruling && `As a blocker it is ${ruling.decision}: ${text(ruling.reason)}`,
  ]
    .filter(Boolean)
    .join(' ');
}
