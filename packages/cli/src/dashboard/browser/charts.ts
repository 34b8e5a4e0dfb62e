import { sumOf } from '@ironworks/core/base/collections.js';
import { capitalized, costOf } from '@ironworks/core/base/words.js';

import { MODES } from '@ironworks/core/model/mode.js';
import type { ClassCounts, FindingResponse, OpenFinding, PushRow } from '../data.js';
import { type Bars, drawBars } from './chart.js';
import {
  type Color,
  RESPONSE_COLORS,
  RESULT_COLORS,
  resultOf,
  SEVERITY_COLORS,
  SEVERITY_ORDER,
} from './palette.js';
import { timelineOf } from './timeline.js';

export const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumFractionDigits: 1 }).format;

export function drawPushCharts(pushes: readonly PushRow[]): void {
  const { unit, labels, sum } = timelineOf(pushes);
  const overTime = { axis: capitalized(unit), labels };
  drawBars('verdicts', {
    ...overTime,
    caption: `Pushes by ${unit}. One whose review failed or stopped short is not fully reviewed, whatever was found.`,
    whenEmpty: 'No reviews in this selection. Each reviewed push adds to this chart.',
    series: seriesOf(RESULT_COLORS, (result) => sum((push) => Number(resultOf(push) === result))),
  });
  drawBars('tokens', {
    ...overTime,
    caption: `Input and output by ${unit}. Forge merges and verifies the two reviews.`,
    whenEmpty: 'No tokens were recorded in this selection.',
    series: seriesOf({ hammer: 'orange', anvil: 'blue', forge: 'violet' }, (stage) =>
      sum(({ tokens }) => tokens[stage]),
    ),
    format: compact,
  });
  drawBars('cost', {
    ...overTime,
    caption: `Dollars by ${unit}. Codex’s part is an estimate.`,
    whenEmpty: 'No cost was reported in this selection.',
    series: [{ name: 'Cost', color: 'green', values: sum(({ costUsd }) => costUsd ?? 0) }],
    format: costOf,
  });
  const values = MODES.map((mode) => pushes.filter((push) => push.mode === mode).length);
  drawBars('routes', {
    caption: 'Pushes by how much review they got, from the least to the most.',
    whenEmpty: 'No reviews in this selection. Each records how deep it went.',
    axis: 'Mode',
    labels: [...MODES],
    series: [{ name: 'Pushes', color: 'blue', values }],
    horizontal: true,
  });
  drawAgreement(pushes.flatMap(({ finders }) => finders));
}

function drawAgreement(finders: PushRow['finders']): void {
  const labels = SEVERITY_ORDER.filter((severity) => finders.some(([each]) => each === severity));
  const agreed = Math.round(
    (100 * finders.filter(([, finder]) => finder === 'both').length) / finders.length,
  );
  drawBars('agreement', {
    caption: `On pushes that both hammer and anvil reviewed, they agreed on ${agreed}% of the findings.`,
    whenEmpty: 'No push in this selection has findings and was read by both reviewers, hammer and anvil.',
    axis: 'Severity',
    labels,
    series: seriesOf({ both: 'green', hammer: 'orange', anvil: 'blue' }, (finder) =>
      labels.map((severity) => finders.filter(([each, by]) => each === severity && by === finder).length),
    ),
    horizontal: true,
    asShares: true,
  });
}

export function drawResponses(responses: readonly FindingResponse[], ignoredAfterDays: number): void {
  const labels = SEVERITY_ORDER.filter((severity) => responses.some((each) => each.severity === severity));
  drawBars('responses', {
    caption: `Ignored means still open ${ignoredAfterDays} days after it was first reported. Dismissed means that a person ruled it out.`,
    whenEmpty: 'No findings were reported in this selection.',
    axis: 'Severity',
    labels,
    series: seriesOf(RESPONSE_COLORS, (kind) =>
      labels.map(
        (severity) => responses.filter((each) => each.severity === severity && each.kind === kind).length,
      ),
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
    whenEmpty: 'No open findings. One stays here until it is fixed or dismissed.',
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
    ...ratesOf(classes, { confirmed: 'blue', dismissed: 'red' }, ({ people }) => people),
    caption: 'Findings that a person confirmed or dismissed, by class.',
    whenEmpty: 'Nobody has judged a finding yet. `ironworks triage` records each as confirmed or dismissed.',
  });
  drawBars('verifier', {
    ...ratesOf(
      classes,
      { confirmed: 'blue', rejected: 'red', undecided: 'faint' },
      ({ verifier }) => verifier,
    ),
    caption: 'Findings that a second model checked against the code, by class.',
    whenEmpty: 'The verifier has not run yet. It examines critical and high findings, and some medium ones.',
  });
}

function ratesOf<Decision extends string>(
  classes: readonly ClassCounts[],
  colors: Record<Decision, Color>,
  countsOf: (counts: ClassCounts) => Record<NoInfer<Decision>, number>,
): Omit<Bars, 'caption' | 'whenEmpty'> {
  const count = (name: string, amount: (counts: Record<Decision, number>) => number): number =>
    sumOf(classes, (each) => (each.class === name ? amount(countsOf(each)) : 0));
  const judged = (name: string): number =>
    count(name, (counts) => sumOf(Object.values<number>(counts), Number));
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
