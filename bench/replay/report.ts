import { table } from '@ironworks/core/base/markdown.js';
import { MODES } from '@ironworks/core/model/mode.js';
import { median } from '../support/measure.js';
import type { Push } from './pushes.js';

const SIDES = ['ironworks', 'stock', 'lean'] as const;
const ACTIONS = ['route', 'hammer', 'anvil', 'forge'] as const;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function trafficRow(label: string, pushes: Push[]): string[] {
  const sides = SIDES.filter((side) => pushes.every((push) => push[side]));
  const [ours = 0, ...theirs] = sides.map((side) => sum(pushes.map((push) => push[side]?.bytes ?? 0)));
  const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(2);
  const beside = (bytes?: number): string =>
    bytes === undefined ? '' : `${megabytes(bytes)} (${Math.round((100 * ours) / bytes)}%)`;
  const trips = sides.map((side) => median(pushes.map((push) => push[side]?.roundTrips ?? 0)));
  return [
    label,
    `${pushes.length}`,
    megabytes(ours),
    beside(theirs[0]),
    beside(theirs[1]),
    trips.join(' / '),
  ];
}

function trafficTable(pushes: Push[]): string {
  const groups = MODES.map((mode) => [mode, pushes.filter((push) => push.mode === mode)] as const);
  return table(
    [
      'Pushes',
      'Count',
      'Ironworks, MB',
      'Stock, MB (our share)',
      'Lean, MB (our share)',
      'Round trips, median',
    ],
    [['all', pushes] as const, ...groups]
      .filter(([, group]) => group.length > 0)
      .map(([label, group]) => trafficRow(label, group)),
  );
}

function actionsTable(pushes: Push[]): string {
  const rows = ACTIONS.flatMap((action) => {
    const runs = pushes.flatMap(({ steps }) => steps.filter((step) => step.action === action));
    const peaks = runs.map(({ peakBytes }) => peakBytes / 1e6);
    const seconds = median(runs.map(({ ownSeconds }) => ownSeconds)).toFixed(2);
    const memory = [median(peaks), Math.max(...peaks)].map((megabytes) => megabytes.toFixed(0));
    return runs.length > 0 ? [[action, `${runs.length}`, seconds, ...memory]] : [];
  });
  return table(['Action', 'Runs', 'Own seconds, median', 'Peak MB, median', 'Peak MB, most'], rows);
}

/** The figures of one repository, as Markdown. */
export function report(name: string, pushes: Push[]): string {
  const skipped = pushes.filter(({ mode }) => mode === 'skip-mode').flatMap(({ steps }) => steps);
  const requests = pushes.filter(({ openedIssue }) => !openedIssue).map(({ apiRequests }) => apiRequests);
  const counts = [
    `- Agents started on skipped pushes: ${sum(skipped.map(({ agents }) => agents))}`,
    `- Most GitHub API requests for a push that opens no issue: ${Math.max(0, ...requests)}`,
    `- Pushes with a failed job: ${pushes.filter(({ failed }) => failed).length}`,
    ...(pushes[0]?.stock
      ? ['- The baselines ran beside the actions. Take times with `--no-baselines`.']
      : []),
  ];
  return [`## ${name}`, trafficTable(pushes), actionsTable(pushes), counts.join('\n')].join('\n\n');
}
