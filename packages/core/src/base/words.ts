import { type Finding, SEVERITIES } from '../model/finding.js';
import type { Usage } from '../model/usage.js';

export function capitalized(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${grouped(count)} ${count === 1 ? noun : plural}`;
}

/** Such as "a, b and 3 more". */
export function firstFew(items: readonly string[], limit: number): string {
  const rest = items.length - limit;
  return `${items.slice(0, limit).join(', ')}${rest > 0 ? ` and ${rest} more` : ''}`;
}

/** Every digit that a score or one of its parts has, without the noise of binary fractions. */
export function exact(value: number): string {
  return String(Number(value.toFixed(8)));
}

/** Such as "1 critical, 2 low". */
export function severityCounts(findings: readonly Pick<Finding, 'severity'>[]): string {
  return SEVERITIES.flatMap((severity) => {
    const count = findings.filter((finding) => finding.severity === severity).length;
    return count > 0 ? [`${count} ${severity}`] : [];
  }).join(', ');
}

/** Such as "hammer + anvil". */
export function sourcesOf({ sources }: Pick<Finding, 'sources'>): string {
  return [...new Set(sources.map(({ reviewer }) => reviewer))].join(' + ');
}

/** Such as "src/a.ts:3-9". */
export function placeOf({ path, line, endLine }: Pick<Finding, 'path' | 'line' | 'endLine'>): string {
  if (path === null || line === null) return path ?? '';
  return `${path}:${lineSpan(line, endLine ?? line)}`;
}

export function lineSpan(first: number, last: number): string {
  return last > first ? `${first}-${last}` : `${first}`;
}

export function tokensOf({ inputTokens, outputTokens }: Usage): string {
  return `${grouped(inputTokens)} in, ${grouped(outputTokens)} out`;
}

export function costOf(costUsd: number): string {
  return `$${costUsd.toFixed(costUsd > 0 && costUsd < 0.01 ? 4 : 2)}`;
}

export function durationOf(seconds: number): string {
  const whole = Math.round(seconds);
  if (whole < 60) return `${seconds < 10 ? seconds.toFixed(1) : whole} s`;
  return `${Math.floor(whole / 60)} min ${whole % 60} s`;
}

/** `toLocaleString` would cost the command 15 ms to load its locale data. */
function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}
