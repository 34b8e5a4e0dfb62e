import { sumOf } from '@ironworks/core/base/collections.js';
import type { PushRow } from '../data.js';

export const DAY = 86_400_000;

interface Timeline {
  unit: 'day' | 'week' | 'month' | 'year';
  /** Every step from the first push to the last, the quiet ones too. */
  labels: string[];
  sum(amount: (push: PushRow) => number): number[];
}

/** `pushes` come newest first. The unit is the finest that keeps the bars readable. */
export function timelineOf(pushes: readonly PushRow[]): Timeline {
  const first = Date.parse(pushes.at(-1)?.date.slice(0, 10) ?? '');
  const last = Date.parse(pushes[0]?.date.slice(0, 10) ?? '');
  const days = (last - first) / DAY;
  const unit = days > 1800 ? 'year' : days > 400 ? 'month' : days > 45 ? 'week' : 'day';
  const labelOf = (time: number): string => {
    const sinceMonday = unit === 'week' ? (new Date(time).getUTCDay() + 6) % 7 : 0;
    const length = { day: 10, week: 10, month: 7, year: 4 }[unit];
    return new Date(time - sinceMonday * DAY).toISOString().slice(0, length);
  };
  const steps = new Map<string, PushRow[]>();
  for (let time = first; time <= last; time += DAY) steps.set(labelOf(time), []);
  for (const push of pushes) steps.get(labelOf(Date.parse(push.date)))?.push(push);
  return {
    unit,
    labels: [...steps.keys()],
    sum: (amount) => [...steps.values()].map((step) => sumOf(step, amount)),
  };
}
