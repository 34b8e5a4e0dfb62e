import type { Finding } from '../../model/finding.js';
import { plain } from './headline.js';

export type CitedPlace = Pick<Finding, 'path' | 'line' | 'endLine'>;

const LONGEST_FIELD = 1000;
const LINK = /\[([^\]]*)\]\([^)]*\)/g;
/** A code span, or a run of characters that a bare path may hold. */
const TOKEN = /`([^`]+)`|[^\s`,;()]+/g;
const PATH_AND_LINES = /^(?:\.\/)?(.+?)(?:(?::|#(?=L\d))(.*))?$/;
/** It has a folder or an extension, or is a name such as Makefile. */
const LOOKS_LIKE_PATH = /^(?!n\/a\b|https?$|e\.g$|i\.e$)(?:.*\/[^\s/]|.*\.[a-z]\w*$|[a-z]+file$)/i;
const LINE_SPAN = /^[`~ ]*L?(\d{1,7})(?: ?[-–] ?L?(\d{1,7}))?\b/;
const BEFORE_LINES = /^(?::|[ ,(]+(?:(?:at|around) )?(?:lines?:? |(?=L\d)))/i;

const PLACE_IN_TEXT = '(`[^`]+`|[\\w./-]+:\\d[\\d-]*)';
const OPENING_PLACE = new RegExp(`^${PLACE_IN_TEXT}(?: \\+ \`[^\`]+\`)*(?::| [-–—]|$) ?`);
const CLOSING_PLACE = new RegExp(` \\(${PLACE_IN_TEXT}\\)\\.?$`);
/** Without a line number, a name in running text is as likely to be a property as a file. */
const CITED_PLACE = /`[^`\s:]{1,400}\.[a-z]\w*:\d[^`]{0,20}`/i;

/** The first place in a field such as "`src/a.ts:10-20` and `src/b.ts`" or "src/a.ts (lines 10-20)". */
export function readPlace(field: string): CitedPlace | undefined {
  const text = plain(field.slice(0, LONGEST_FIELD)).replace(LINK, '$1');
  for (const { 0: token, 1: code, index } of text.matchAll(TOKEN)) {
    const [, path = '', lines] = PATH_AND_LINES.exec(code ?? token.replace(/\.$/, '')) ?? [];
    if (!LOOKS_LIKE_PATH.test(path) && !/^\d/.test(lines ?? '')) continue;
    const after = text.slice(index + token.length);
    return withLines(path, lines || (BEFORE_LINES.test(after) ? after.replace(BEFORE_LINES, '') : ''));
  }
  return undefined;
}

/** `lines` is such as "12", "L12-L20" or "12-20, 31", of which the first span counts. */
export function withLines(path: string | null, lines: string): CitedPlace {
  const [, first, last] = LINE_SPAN.exec(lines) ?? [];
  const line = Number(first) || null;
  return { path, line, endLine: line && Math.max(line, Number(last ?? line)) };
}

/** Splits off a place that opens a text, as in "`a.ts:3`: it fails", or that closes it in brackets. */
export function takePlace(text: string): { words: string; place: CitedPlace | undefined } {
  const match = OPENING_PLACE.exec(text) ?? CLOSING_PLACE.exec(text);
  const place = match ? readPlace(match[1] ?? '') : undefined;
  return { words: match && place ? text.replace(match[0], '') : text, place };
}

export function citedPlace(text: string): CitedPlace | undefined {
  return readPlace(CITED_PLACE.exec(text)?.[0] ?? '');
}
