import type { Secret } from './find-secrets.js';
import { looksRandom } from './values.js';

interface Pattern extends Pick<Secret, 'kind' | 'issued'> {
  /** The secret is the first group, which ends the match, or else the whole match. */
  regex: RegExp;
  accepts?: (value: string) => boolean;
}

/** A reference to a value that is kept elsewhere: `$PASS`, `${pass}`, `{0}`, `<password>`, `%s`, `***`, `[redacted]`. */
const TEMPLATE = /[{}<>()[\]]|^\$[A-Za-z_]\w*$|^%\w*%?$|^[*.]+$/;

/** Each match starts at a fixed word or mark, and a repeat is bounded or cannot fail, so scanning is linear. */
const PATTERNS: Pattern[] = [
  { kind: 'Anthropic key', issued: true, regex: /(?<![\w-])sk-ant-[\w-]{24,}/g },
  {
    kind: 'OpenAI key',
    issued: true,
    regex: /(?<![\w-])sk-(?:(?:proj|svcacct|admin)-[\w-]{24,}|[A-Za-z0-9]{32,})/g,
  },
  { kind: 'AWS access key', issued: true, regex: /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/g },
  {
    kind: 'AWS secret key',
    issued: true,
    regex: /(?:secret_?access|aws_?secret)_?key["' \t:=>]{1,12}([A-Za-z0-9/+]{40})(?![\w/+])/gi,
    accepts: looksRandom,
  },
  { kind: 'Stripe key', issued: true, regex: /\b(?:[sr]k_live|whsec)_[A-Za-z0-9]{20,}/g },
  { kind: 'Stripe test key', issued: false, regex: /\b[sr]k_test_[A-Za-z0-9]{20,}/g },
  { kind: 'Google key', issued: true, regex: /\b(?:AIza[\w-]{35}|GOCSPX-[\w-]{28})(?![\w-])/g },
  { kind: 'PyPI token', issued: true, regex: /\bpypi-AgE[\w-]{50,}/g },
  { kind: 'Azure storage key', issued: false, regex: /\bAccountKey=([A-Za-z0-9/+]{86}==)/g },
  {
    kind: 'password in a URL',
    issued: false,
    regex: /:\/\/[^\s:/@"'`]{0,256}:([^\s/@"'`]{1,256})(?=@[\w[$%{])/g,
    accepts: (value) => !TEMPLATE.test(value),
  },
  {
    kind: 'credential',
    issued: false,
    regex:
      /["'=](?=[\w/+=-]{20})(?<=(?:secret|token|passw(?:or)?d|(?:api|secret|access|private|signing)[_-]?key)(?:["'\]]{0,2}[ \t]{0,4}(?::=|=>|[:=])[ \t]{0,4}b?["']|=))([\w/+=-]{20,256})(?![\w/+=.(-])/gi,
    accepts: looksRandom,
  },
];

export function patternMatches(text: string): Secret[] {
  return PATTERNS.flatMap(({ kind, issued, regex, accepts }) =>
    [...text.matchAll(regex)].flatMap((match) => {
      const value = match[1] ?? match[0];
      const end = match.index + match[0].length;
      return (accepts?.(value) ?? true) ? [{ kind, issued, start: end - value.length, end }] : [];
    }),
  );
}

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
