import { posix } from 'node:path';
import { type CellLine, cellLines, lineInFile, lineInSource, sourceOf } from '../base/notebook.js';
import { modelText, redact } from '../base/redact.js';
import { locateQuote, valuesBehind } from '../match/locate.js';
import { pairFindings } from '../match/pair-findings.js';
import { bySeverity, type Finding } from '../model/finding.js';
import type { ReportedFinding } from './answer.js';
import { credentialsIn, hiddenFor, hider, holdsMoreThan, suspectedValues } from './credentials.js';
import type { ReviewContext } from './packet/gather.js';
import { escapeControls } from './packet/quoting.js';
import { exactSuggestion } from './suggestion.js';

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
    const text = (path !== null && textOf.get(path)) || '';
    const cells = cellLines(text);
    return (cells && inCells(finding, path, cells)) ?? toFinding(finding, path, text);
  });
}

/** Quoted as the cell's code, whose credentials JSON's escapes would disguise. A suggestion would break the JSON. */
function inCells(reported: ReportedFinding, path: string | null, cells: readonly CellLine[]): Finding | null {
  const finding = toFinding({ ...reported, line: lineInSource(cells, reported.line) }, path, sourceOf(cells));
  if (finding.line === null || finding.endLine === null) return null;
  return {
    ...finding,
    line: lineInFile(cells, finding.line),
    endLine: lineInFile(cells, finding.endLine),
    suggestion: null,
  };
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

export function toFinding(reported: ReportedFinding, path: string | null, text: string): Finding {
  const place = locateQuote(text, reported.quote, reported.line);
  const redacted = (code: string): string => redact(code, path ?? undefined);
  const linesOf = (source: string): string =>
    source
      .split(/\r?\n/)
      .slice((place?.line ?? 1) - 1, place?.endLine)
      .join('\n');
  const code = place ? linesOf(text) : reported.quote;
  const shown = place ? linesOf(redacted(text)) : redacted(code);

  const values = [
    ...credentialsIn(code, path),
    ...valuesBehind(code, reported.quote, null),
    ...suspectedValues(reported, shown, path),
  ];
  const hideInProse = hider(hiddenFor(reported, values));
  const hideInCode = hider(values.map((value) => ({ value, onlyInQuotes: inQuotes(code, value) })));
  const lines = hideInCode(shown);
  // Later pushes look for the quote again, so it is the file's own text wherever that is short and safe to copy.
  const mayCopy =
    place !== null && lines.length <= LONGEST.code && !holdsMoreThan(reported.quote, lines, path);
  return {
    severity: reported.severity,
    class: reported.class,
    title: modelText(
      hideInProse(reported.title.trim() || reported.failure).replace(/\s+/g, ' '),
      LONGEST.title,
    ),
    path,
    line: place?.line ?? null,
    endLine: place?.endLine ?? null,
    quote: mayCopy ? lines : modelText(hideInCode(redacted(reported.quote)), LONGEST.code),
    failure: modelText(hideInProse(reported.failure)),
    fix: modelText(hideInProse(reported.fix)),
    suggestion:
      place !== null && lines === code ? exactSuggestion(reported, text.split(/\r?\n/), place) : null,
    sources: [],
  };
}

function inQuotes(code: string, value: string): boolean {
  return ['"', "'", '`'].some((mark) => code.includes(mark + value + mark));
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
