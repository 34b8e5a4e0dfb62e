import type { Secret } from './find-secrets.js';

/** A header and what follows it, up to the footer. A quote or a hunk may have cut the footer off. */
const BLOCK =
  /(-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----)((?:(?!-----)[\s\S]){0,20000})(?=(-----END)?)/g;

/** Base64, but not a diff's leading `+`, nor the `n` of an escaped line ending. */
const RUN = /(?<!\\)[A-Za-z0-9/][A-Za-z0-9/+=]*/g;

const FULL_LINE = 32;

/** Room for encryption headers before the first line, and for quotes, indents and line numbers between lines. */
const WIDEST_GAP = 160;

/** One secret for each line of key material, so that whatever frames those lines stays readable. */
export function privateKeyMatches(text: string): Secret[] {
  return [...text.matchAll(BLOCK)].flatMap(({ index, 1: header = '', 2: body = '', 3: footer }) => {
    const offset = index + header.length;
    const lines: Secret[] = [];
    let previousEnd = 0;
    for (const { 0: run, index: start } of body.matchAll(RUN)) {
      if (start - previousEnd > WIDEST_GAP) break;
      const isShortLine = footer !== undefined && lines.length > 0 && run.length >= 4 && /\D/.test(run);
      if (run.length < FULL_LINE && !isShortLine) continue;
      previousEnd = start + run.length;
      lines.push({
        kind: 'private key',
        issued: false,
        start: offset + start,
        end: offset + previousEnd,
        continues: lines.length > 0,
      });
    }
    return lines;
  });
}
