import type { Reviewer } from './mode.js';

/** Most severe first. */
export const SEVERITIES = ['critical', 'high', 'medium', 'low', 'info'] as const;
export type Severity = (typeof SEVERITIES)[number];

export const FINDING_CLASSES = [
  'security',
  'auth',
  'data-loss',
  'migration',
  'correctness',
  'concurrency',
  'error-handling',
  'compatibility',
  'performance',
  'tests',
  'architecture',
  'duplication',
  'documentation',
  'accessibility',
  'ux',
  'hygiene',
  'other',
] as const;
export type FindingClass = (typeof FINDING_CLASSES)[number];

export interface Source {
  reviewer: Reviewer | 'checks';
  /** The finding's place in that source's list, from 1. */
  number: number;
}

/** The one type that passes from an agent's answer to an issue. */
export interface Finding {
  severity: Severity;
  class: FindingClass;
  title: string;
  path: string | null;
  /** Where code found the quote in the head. Null when the finding is unlocated. */
  line: number | null;
  endLine: number | null;
  quote: string;
  /** The way it fails. */
  failure: string;
  fix: string;
  /** Code to put in place of lines `line` to `endLine`, where the fix is that small. */
  suggestion: string | null;
  sources: Source[];
  /** The rule check that reported it. */
  rule?: string;
  /** Every file that it is about, where one finding lists several. */
  files?: string[];
  /** Its details are encrypted, and the words here are stand-ins. */
  sealed?: boolean;
}

export function isBlocking(severity: Severity): boolean {
  return severity === 'critical' || severity === 'high';
}

export function isSecurityClass(findingClass: FindingClass): boolean {
  return findingClass === 'security' || findingClass === 'auth';
}

export function bySeverity(a: Pick<Finding, 'severity'>, b: Pick<Finding, 'severity'>): number {
  return SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);
}
