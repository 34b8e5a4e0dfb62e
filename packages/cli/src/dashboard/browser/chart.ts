import { sumOf } from '@ironworks/core/base/collections.js';
import { BarController, BarElement, CategoryScale, Chart, Legend, LinearScale, Tooltip } from 'chart.js';
import { byId, disclosure, element, empty, table } from './dom.js';
import type { Color } from './palette.js';

Chart.register(BarController, BarElement, CategoryScale, LinearScale, Legend, Tooltip);

const HEIGHT = 240;
const ROW_HEIGHT = 22;

/** A chart of stacked bars. */
export interface Bars {
  /** One sentence on what the bars count. */
  caption: string;
  /** Shown in place of a chart with nothing in it: why, and what would fill it. */
  whenEmpty: string;
  /** What the labels are, as the head of a column. */
  axis: string;
  labels: string[];
  series: { name: string; color: Color; values: number[] }[];
  horizontal?: boolean;
  /** Each bar is drawn as the shares of its own total. */
  asShares?: boolean;
  format?: (value: number) => string;
}

/** Draws the chart, and under it the same numbers as a table for keyboards and screen readers. */
export function drawBars(id: string, bars: Bars): void {
  const holder = byId(id);
  const old = holder.querySelector('canvas');
  if (old !== null) Chart.getChart(old)?.destroy();
  const series = bars.series.filter(({ values }) => values.some((value) => value > 0));
  if (series.length === 0) {
    holder.replaceChildren(empty(bars.whenEmpty));
    return;
  }
  const { labels, horizontal, asShares, format = (value): string => value.toLocaleString('en') } = bars;
  const totals = labels.map((_, index) => sumOf(series, ({ values }) => values[index] ?? 0));
  const share = (value: number, index: number): number => (100 * value) / (totals[index] || 1);
  const describe = (value: number, index: number): string =>
    asShares ? `${format(value)} (${Math.round(share(value, index))}%)` : format(value);

  const canvas = Object.assign(element('canvas', ''), { role: 'img', ariaLabel: bars.caption });
  const frame = element('div', 'chart', canvas);
  frame.style.height = `${horizontal ? Math.max(HEIGHT, labels.length * ROW_HEIGHT + 70) : HEIGHT}px`;
  const rows = labels.map((label, index) => [
    label,
    ...series.map(({ values }) => describe(values[index] ?? 0, index)),
  ]);
  const numbers = table([bars.axis, ...series.map(({ name }) => name)], rows);
  holder.replaceChildren(
    element('p', 'muted', bars.caption),
    frame,
    disclosure(id, 'numbers', ['Show the numbers'], numbers),
  );

  const [muted, line] = [computed('muted'), computed('line')];
  const labelScale = {
    stacked: true,
    grid: { display: false },
    border: { color: line },
    ticks: { color: muted, maxRotation: 0, autoSkip: !horizontal, autoSkipPadding: 16 },
  };
  const valueScale = {
    stacked: true,
    max: asShares ? 100 : undefined,
    grid: { color: line },
    border: { display: false },
    ticks: {
      color: muted,
      maxTicksLimit: 6,
      precision: bars.format ? undefined : 0,
      callback: (value: string | number): string => (asShares ? `${value}%` : format(Number(value))),
    },
  };
  new Chart(canvas, {
    type: 'bar',
    data: {
      labels: asShares ? labels.map((label, index) => `${label} (${format(totals[index] ?? 0)})`) : labels,
      datasets: series.map(({ name, color, values }) => ({
        label: name,
        data: asShares ? values.map(share) : values,
        backgroundColor: computed(color),
        maxBarThickness: 36,
        categoryPercentage: 0.9,
      })),
    },
    options: {
      animation: false,
      maintainAspectRatio: false,
      indexAxis: horizontal ? 'y' : 'x',
      interaction: { mode: 'index', axis: horizontal ? 'y' : 'x', intersect: false },
      scales: horizontal ? { x: valueScale, y: labelScale } : { x: labelScale, y: valueScale },
      plugins: {
        legend: {
          display: bars.series.length > 1,
          position: 'bottom',
          labels: { color: muted, usePointStyle: true, boxHeight: 7 },
        },
        tooltip: {
          callbacks: {
            label: ({ dataset, datasetIndex, dataIndex }): string =>
              `${dataset.label}: ${describe(series[datasetIndex]?.values[dataIndex] ?? 0, dataIndex)}`,
          },
        },
      },
    },
  });
}

/** A canvas knows no CSS variables, so an element resolves the colour for the current theme. */
function computed(color: Color): string {
  document.head.style.color = `var(--${color})`;
  return getComputedStyle(document.head).color;
}
