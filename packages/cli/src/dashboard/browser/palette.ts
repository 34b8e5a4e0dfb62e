import type { Severity } from '@ironworks/core/model/finding.js';
import type { Push } from '../data.js';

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

export const RESULT_COLORS = {
  Approve: 'green',
  'Needs revision': 'amber',
  Reject: 'red',
  'Not fully reviewed': 'violet',
  'No verdict': 'faint',
} satisfies Record<string, Color>;

/** A review that failed is set apart from a push that needed none, and both from an approval. */
export function resultOf({ verdict, status }: Push): keyof typeof RESULT_COLORS {
  if (verdict === null) return isUnfinished(status) ? 'Not fully reviewed' : 'No verdict';
  return ({ APPROVE: 'Approve', 'NEEDS REVISION': 'Needs revision', REJECT: 'Reject' } as const)[verdict];
}

export function isUnfinished(status: Push['status']): boolean {
  return status === 'failed' || status === 'incomplete';
}
