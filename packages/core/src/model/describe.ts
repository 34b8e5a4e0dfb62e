import { lineSpan } from '../base/words.js';
import type { Finding } from './finding.js';
import { SEVERITIES } from './finding.js';

/** Such as "1 critical, 2 low". */
export function severityCounts(findings: readonly Pick<Finding, 'severity'>[]): string {
  return SEVERITIES.flatMap((severity) => {
    const count = findings.filter((finding) => finding.severity === severity).length;
    return count > 0 ? [`${count} ${severity}`] : [];
  }).join(', ');
}

/** Such as "hammer + anvil". */
export function reviewersOf({ sources }: Pick<Finding, 'sources'>): string {
  return [...new Set(sources.map(({ reviewer }) => reviewer))].join(' + ');
}

/** Such as "src/a.ts:3-9". */
export function placeOf({ path, line, endLine }: Pick<Finding, 'path' | 'line' | 'endLine'>): string {
  if (path === null || line === null) return path ?? '';
  return `${path}:${lineSpan(line, endLine ?? line)}`;
}
