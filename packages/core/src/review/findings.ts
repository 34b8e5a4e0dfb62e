import { posix } from 'node:path';
import { modelText, redact } from '../base/redact.js';
import { locateQuote, quotesWholeLines } from '../match/locate.js';
import { pairFindings } from '../match/matcher.js';
import { bySeverity, type Finding } from '../model/finding.js';
import type { ReportedFinding } from './answer.js';
import type { ReviewContext } from './packet/gather.js';
import { escapeControls } from './packet/quoting.js';

/** In characters. */
const LONGEST = { title: 200, code: 2000 };

/** Checks each reported place against the head. The findings get their sources once they are numbered. */
export async function placeFindings(
  context: ReviewContext,
  reported: readonly ReportedFinding[],
): Promise<Finding[]> {
  if (reported.length === 0) return [];
  const resolve = pathResolver(context);
  const paths = reported.map(({ path }) => (path === null ? null : resolve(path)));
  const distinct = [...new Set(paths)].filter((path) => path !== null);
  const texts = await context.git.texts(distinct.map((path) => `${context.change.range.head}:${path}`));
  const textOf = new Map(distinct.map((path, index) => [path, texts[index]]));
  return reported.map((finding, index) => {
    const path = paths[index] ?? null;
    return toFinding(finding, path, (path !== null && textOf.get(path)) || '');
  });
}

/** Turns a path as a model wrote it into the repository's, or into null when there is no such file. */
export function pathResolver({ analysis, change }: ReviewContext): (written: string) => string | null {
  const changed = change.files.map(({ path }) => path);
  const real = new Set([...changed, ...analysis.repositoryFiles.map(({ path }) => path)]);
  return (written) => {
    if (real.has(written)) return written;
    const path = posix.normalize(written.trim().replace(/:\d+(?:[-:]\d+)?$/, ''));
    const segments = path.split('/');
    // An absolute path starts with the agent's workspace, wherever that is, and a diff's with `a/` or `b/`.
    const droppable = path.startsWith('/') ? segments.length : Number(/^[ab]\//.test(path));
    const tails = segments.slice(0, droppable + 1).map((_, start) => segments.slice(start).join('/'));
    const alike = changed.filter((each) => escapeControls(each) === path || each.endsWith(`/${path}`));
    return tails.find((tail) => real.has(tail)) ?? (alike.length === 1 ? (alike[0] as string) : null);
  };
}

function toFinding(reported: ReportedFinding, path: string | null, text: string): Finding {
  const place = locateQuote(text, reported.quote, reported.line);
  const linesOf = (source: string): string | null =>
    place &&
    source
      .split(/\r?\n/)
      .slice(place.line - 1, place.endLine)
      .join('\n');
  const [code, redacted] = [linesOf(text), place && linesOf(redact(text))];
  return {
    severity: reported.severity,
    class: reported.class,
    title: modelText((reported.title.trim() || reported.failure).replace(/\s+/g, ' '), LONGEST.title),
    path,
    line: place?.line ?? null,
    endLine: place?.endLine ?? null,
    // Later pushes look for the quote again, so it is the file's own text wherever that is short enough.
    quote:
      redacted !== null && redacted.length <= LONGEST.code
        ? redacted
        : modelText(reported.quote, LONGEST.code),
    failure: modelText(reported.failure),
    fix: modelText(reported.fix),
    suggestion: code !== null && code === redacted ? exactSuggestion(reported, code) : null,
    sources: [],
  };
}

/** People apply a suggestion with one click, so it must stand for exactly the located lines. */
function exactSuggestion({ quote, suggestion }: ReportedFinding, code: string): string | null {
  if (!suggestion?.trim() || !quotesWholeLines(code, quote)) return null;
  const indentOf = (lines: string): string => /^[ \t]*/.exec(lines)?.[0] ?? '';
  const text = suggestion.trimEnd();
  const replacement = text.includes('\n') || indentOf(text) !== '' ? text : indentOf(code) + text;
  const isCode = !/^(?:```|\d+[+:] )/m.test(text) && !text.includes('[redacted]') && redact(text) === text;
  const fits = indentOf(replacement) === indentOf(code) && replacement.length <= LONGEST.code;
  return isCode && fits && replacement !== code ? replacement : null;
}

/** Joins the lists of one reviewer's passes. Of a finding that two report, the more severe account stays. */
export function mergePasses(lists: readonly Finding[][]): Finding[] {
  const merged: Finding[] = [];
  for (const next of lists.filter((list) => list.length > 0)) {
    const repeated = new Set<number>();
    for (const { a, b } of pairFindings(merged, next).same) {
      const [first, second] = [merged[a] as Finding, next[b] as Finding];
      const order = bySeverity(first, second) || Number(first.line === null) - Number(second.line === null);
      if (order > 0) merged[a] = second;
      repeated.add(b);
    }
    merged.push(...next.filter((_, index) => !repeated.has(index)));
  }
  return merged;
}
