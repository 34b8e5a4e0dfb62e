import { branchPatterns } from './branch-filter.js';
import type { Trigger } from './workflow.js';

const STRING = "'(?:[^']|'')*'";
const BRANCH = 'github.head_ref';
const BRANCH_TEST = new RegExp(
  `github\\.head_ref\\s*==\\s*${STRING}|(?:startsWith|endsWith|contains)\\(github\\.head_ref,\\s*${STRING}\\)|true|false`,
  'g',
);
const REVIEWER_TEST = new RegExp(`(github\\.event\\.workflow\\.name\\s*==\\s*)(${STRING})`);

/** The characters at the start of a pattern that every match has. One before `?` is optional. */
const FIXED_START = /^(?:(?:\\.|[^\\*?+[])(?!\?))*/;

function quoted(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

/**
 * An expression that holds for a pull request whose branch starts this push trigger. Where in doubt it does not hold:
 * a second run pays for nothing twice, but a branch that is wrongly left to its pushes is not reviewed.
 */
export function pushedBranchTest(push: Trigger | undefined): string {
  if (push?.paths || push?.['paths-ignore']) return 'false';
  let terms: string[] = [];
  for (const pattern of branchPatterns(push)) {
    if (pattern.startsWith('!')) terms = without(terms, pattern.slice(1));
    // Expressions ignore case and triggers do not, so `Release/**` would also claim the more usual `release/1`.
    else if (pattern === pattern.toLowerCase()) terms = [...new Set([...terms, ...exactTest(pattern)])];
  }
  return terms.includes('true') ? 'true' : terms.join(' || ') || 'false';
}

function split(pattern: string): { start: string; rest: string } {
  const fixed = FIXED_START.exec(pattern)?.[0] ?? '';
  return { start: fixed.replace(/\\(.)/g, '$1'), rest: pattern.slice(fixed.length) };
}

/** Empty where no expression says the same. */
function exactTest(pattern: string): string[] {
  if (pattern === '**') return ['true'];
  if (pattern === '*') return [`!contains(${BRANCH}, '/')`];
  const { start, rest } = split(pattern);
  if (rest === '') return [`${BRANCH} == ${quoted(start)}`];
  if (rest === '**') return [`startsWith(${BRANCH}, ${quoted(start)})`];
  return [];
}

/** An exclusion that cannot be said excludes all that starts as it does. */
function without(terms: readonly string[], pattern: string): string[] {
  const { start } = split(pattern);
  if (terms.length === 0 || start === '') return [];
  const [test = `startsWith(${BRANCH}, ${quoted(start)})`] = exactTest(pattern);
  return [`((${terms.join(' || ')}) && !(${test}))`];
}

/** Where a reviewer's condition leaves a pull request to its pushes: the first `!(…)` that tests only its branch. */
function findBranchTest(condition: string): { start: number; end: number } | undefined {
  const masked = condition.replace(BRANCH_TEST, (test) => '#'.repeat(test.length));
  const from = condition.indexOf('pull_request');
  for (const { 0: text, index } of masked.matchAll(/!\([#\s!&|()]*/g)) {
    if (from < 0 || index < from) continue;
    let depth = 0;
    for (const bracket of text.matchAll(/[()]/g)) {
      depth += bracket[0] === '(' ? 1 : -1;
      if (depth === 0) return { start: index + 2, end: index + bracket.index };
    }
  }
  return undefined;
}

export function branchTestIn(condition: string): string | undefined {
  const place = findBranchTest(condition);
  return place && condition.slice(place.start, place.end).replace(/\s+/g, ' ').trim();
}

export function withBranchTest(condition: string, push: Trigger | undefined): string {
  const place = findBranchTest(condition);
  const test = pushedBranchTest(push);
  if (place === undefined || branchTestIn(condition) === test) return condition;
  return condition.slice(0, place.start) + test + condition.slice(place.end);
}

/** Whether forge's condition waits for the skipped runs of a workflow that is none of these. */
export function namesAbsentReviewer(condition: string, names: readonly string[]): boolean {
  const named = REVIEWER_TEST.exec(condition)?.[2]?.toLowerCase();
  return (
    named !== undefined && names.length > 0 && !names.some((name) => quoted(name).toLowerCase() === named)
  );
}

export function withReviewer(condition: string, names: readonly string[]): string {
  if (!namesAbsentReviewer(condition, names)) return condition;
  return condition.replace(REVIEWER_TEST, (_, test: string) => test + quoted(`${names.at(-1)}`));
}
