import type { Severity } from '@ironworks/core/model/finding.js';
import type { FindingResponse, PushRow } from '../data.js';

/** The names of the colours in style.css. */
export type Color =
  'blue' | 'green' | 'amber' | 'orange' | 'red' | 'violet' | 'grey' | 'faint' | 'muted' | 'line';

export const SEVERITY_COLORS: Record<Severity, Color> = {
  critical: 'red',
  high: 'orange',
  medium: 'amber',
  low: 'blue',
  info: 'grey',
};

/** Most severe first. The model's own list would bring zod into the page. */
export const SEVERITY_ORDER = Object.keys(SEVERITY_COLORS) as Severity[];

export const RESULT_COLORS = {
  Approve: 'green',
  'Needs revision': 'amber',
  Reject: 'red',
  'Not fully reviewed': 'violet',
  'No verdict': 'faint',
} satisfies Record<string, Color>;

export const RESPONSE_COLORS: Record<FindingResponse['kind'], Color> = {
  fixed: 'green',
  dismissed: 'red',
  ignored: 'amber',
  'too new to say': 'faint',
};

/** Each push has one result, and every part of the page counts by it. */
export function resultOf({ verdict, unfinished }: PushRow): keyof typeof RESULT_COLORS {
  if (unfinished) return 'Not fully reviewed';
  if (verdict === null) return 'No verdict';
  return ({ APPROVE: 'Approve', 'NEEDS REVISION': 'Needs revision', REJECT: 'Reject' } as const)[verdict];
}
