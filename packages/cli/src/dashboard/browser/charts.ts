import { capitalized, costOf } from '@ironworks/core/base/words.js';
import { SEVERITIES } from '@ironworks/core/model/finding.js';
import { MODES } from '@ironworks/core/model/mode.js';
import type { ClassCounts, OpenFinding, Push } from '../data.js';
import { type Bars, drawBars } from './chart.js';
import { type Color, RESULT_COLORS, resultOf, SEVERITY_COLORS } from './palette.js';
import { timelineOf, total } from './timeline.js';

export const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumFractionDigits: 1 }).format;

export function drawPushCharts(pushes: readonly Push[]): void {
  const { unit, labels, sum } = timelineOf(pushes);
  const overTime = { axis: capitalized(unit), labels };
  drawBars('verdicts', {
    ...overTime,
    caption: `Pushes by ${unit}. Only a complete review approves.`,
    whenEmpty: 'No reviews in this selection. Each reviewed push adds to this chart.',
    series: seriesOf(RESULT_COLORS, (result) => sum((push) => Number(resultOf(push) === result))),
  });
  drawBars('tokens', {
    ...overTime,
    caption: `Input and output tokens by ${unit}.`,
    whenEmpty: 'No tokens were recorded. They are counted once a model reviews a push.',
    series: seriesOf({ hammer: 'orange', anvil: 'blue', forge: 'violet' }, (stage) =>
      sum(({ tokens }) => tokens[stage]),
    ),
    format: compact,
  });
  drawBars('cost', {
    ...overTime,
    caption: `Dollars by ${unit}. Codex reports none.`,
    whenEmpty: 'No cost was reported. Claude Code reports one; Codex does not.',
    series: [{ name: 'Cost', color: 'green', values: sum(({ costUsd }) => costUsd ?? 0) }],
    format: costOf,
  });
  const values = MODES.map((mode) => pushes.filter((push) => push.mode === mode).length);
  drawBars('routes', {
    caption: 'Pushes with an RFD, by mode.',
    whenEmpty: 'No routes in this selection. Ironworks records one with each review.',
    axis: 'Mode',
    labels: [...MODES],
    series: [{ name: 'Pushes', color: 'blue', values }],
    horizontal: true,
  });
  drawAgreement(pushes.flatMap(({ finders }) => finders));
}

function drawAgreement(finders: Push['finders']): void {
  const labels = SEVERITIES.filter((severity) => finders.some(([each]) => each === severity));
  const agreed = Math.round(
    (100 * finders.filter(([, finder]) => finder === 'both').length) / finders.length,
  );
  drawBars('agreement', {
    caption: `Both reported ${agreed}% of the findings.`,
    whenEmpty: 'Agreement appears once hammer and anvil have both reviewed a push and found something.',
    axis: 'Severity',
    labels,
    series: seriesOf({ both: 'green', hammer: 'orange', anvil: 'blue' }, (finder) =>
      labels.map((severity) => finders.filter(([each, by]) => each === severity && by === finder).length),
    ),
    horizontal: true,
    asShares: true,
  });
}

export function drawScores(findings: readonly OpenFinding[]): void {
  const tenths = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  const tenthOf = ({ score }: OpenFinding): number =>
    Math.min(9, Math.floor(Math.round(score * 10_000) / 1000));
  drawBars('scores', {
    caption: 'Each bar holds the scores from its label up to the next.',
    whenEmpty: 'No open findings. One stays here until it is fixed or rejected.',
    axis: 'Score from',
    labels: tenths.map((tenth) => `0.${tenth}`),
    series: seriesOf(SEVERITY_COLORS, (severity) =>
      tenths.map(
        (tenth) => findings.filter((each) => each.severity === severity && tenthOf(each) === tenth).length,
      ),
    ),
  });
}

export function drawRates(classes: readonly ClassCounts[]): void {
  drawBars('people', {
    ...ratesOf(classes, { confirmed: 'blue', rejected: 'red' }, ({ people }) => people),
    caption: 'By class, over all time.',
    whenEmpty: 'Nobody has judged a finding yet. `ironworks triage` records each as confirmed or rejected.',
  });
  drawBars('verifier', {
    ...ratesOf(classes, { confirmed: 'blue', rejected: 'red', blocked: 'faint' }, ({ verifier }) => verifier),
    caption: 'By class, over all time. Blocked means no evidence.',
    whenEmpty:
      'The verifier has not run yet. It examines lone critical and high findings, and those of deep reviews.',
  });
}

function ratesOf<Decision extends string>(
  classes: readonly ClassCounts[],
  colors: Record<Decision, Color>,
  countsOf: (counts: ClassCounts) => Record<NoInfer<Decision>, number>,
): Omit<Bars, 'caption' | 'whenEmpty'> {
  const count = (name: string, amount: (counts: Record<Decision, number>) => number): number =>
    total(classes, (each) => (each.class === name ? amount(countsOf(each)) : 0));
  const judged = (name: string): number =>
    count(name, (counts) => total(Object.values<number>(counts), Number));
  const labels = [...new Set(classes.map((each) => each.class))]
    .filter((name) => judged(name) > 0)
    .sort((a, b) => judged(b) - judged(a));
  return {
    axis: 'Class',
    labels,
    series: seriesOf(colors, (decision) => labels.map((name) => count(name, (counts) => counts[decision]))),
    horizontal: true,
    asShares: true,
  };
}

function seriesOf<Name extends string>(
  colors: Record<Name, Color>,
  valuesOf: (name: Name) => number[],
): Bars['series'] {
  return (Object.keys(colors) as Name[]).map((name) => ({
    name,
    color: colors[name],
    values: valuesOf(name),
  }));
}
