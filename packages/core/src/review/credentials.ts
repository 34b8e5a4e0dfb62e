import { REDACTED } from '../base/redact.js';
import { isStandInWord } from '../base/secrets/false-alarms.js';
import { findCredentials } from '../base/secrets/find-secrets.js';
import { isSettingsFile } from '../base/secrets/named-values.js';
import { isLocation, isReference, looksRandom } from '../base/secrets/values.js';
import type { Git } from '../git/git.js';
import { valuesBehind } from '../match/locate.js';
import type { Change, ChangedFile } from '../model/change.js';
import { type Finding, isSecurityClass } from '../model/finding.js';

/*
 * Redaction knows a credential by its form or its name. A reviewer knows more of them, and may repeat a value where
 * nothing names it. What either has found is hidden here wherever it turns up, by its value.
 */

type Account = Pick<Finding, 'class' | 'title' | 'failure'>;

export interface HiddenValue {
  value: string;
  /** It is also a word, which only quotation marks make the value. */
  onlyInQuotes: boolean;
}

const CREDENTIAL = /passw|passphrase|passcode|secret|token|credential|\bkeys?\b|\bpin\b|log.?in|backdoor/i;
const IN_THE_CODE =
  /hard.?cod|committed|checked.in|embedded|literal|in (?:the )?(?:source|code)|\brepo(?:sitory)?\b|(?:source|version) co|git history|backdoor|(?:default|fallback) (?:\w+ )?(?:passw|secret|credential|key)/i;

/** A string that is no key or index, or a long number. */
const LITERAL = /(\w\[)?(["'`])((?:(?!\2)(?:\\.|[^\\\n])){0,1024})\2(:| ?=>)?|(?<![\w.])\d{4,}(?![\w.])/g;
const SETTING = /^[ \t-]*(?:export |ENV )?[\w.-]+(?:[ \t]*[:=][ \t]*|[ \t]+)([^\s"'].*)/gm;
const COMMENT = /(?<=\s)(?:\/\/|\/\*|#|--) ?(.+)/g;
const VARIABLE_NAME = /^[A-Z]+(?:_[A-Z]+)+$/;

/** The literals in some lines that could be credentials. */
function literalsIn(code: string, path: string | null): string[] {
  const strings = [...code.matchAll(LITERAL)].flatMap(([whole, index, , content = whole, key]) =>
    index || key ? [] : content,
  );
  const settings = isSettingsFile(path ?? '')
    ? [...code.matchAll(SETTING)].map(([, value = '']) => value.trim())
    : [];
  return [...strings, ...settings].filter(
    (value) => !isReference(value) && !isLocation(value) && !VARIABLE_NAME.test(value),
  );
}

/** Whether lines hold a literal or a comment that the model did not quote, and that may therefore be anything. */
export function holdsMoreThan(quote: string, code: string, path: string | null): boolean {
  const comments = [...code.matchAll(COMMENT)].map(([, comment = '']) => comment.trim());
  return (
    quote.split(REDACTED).length > code.split(REDACTED).length ||
    [...literalsIn(code, path), ...comments].some((part) => !part.includes(REDACTED) && !quote.includes(part))
  );
}

/** The literals that a security finding is probably about, though redaction has left them in its lines. */
export function suspectedValues(finding: Account, redactedCode: string, path: string | null): string[] {
  if (!isSecurityClass(finding.class)) return [];
  const isUnexplained = isAboutCredential(finding) && !redactedCode.includes(REDACTED);
  return literalsIn(redactedCode, path).filter((value) => isUnexplained || looksRandom(value));
}

function isAboutCredential({ class: findingClass, title, failure }: Account): boolean {
  return isSecurityClass(findingClass) && CREDENTIAL.test(title) && IN_THE_CODE.test(`${title} ${failure}`);
}

export function credentialsIn(text: string, path: string | null): string[] {
  return findCredentials(text, path ?? undefined).map(({ start, end }) => text.slice(start, end));
}

/** How to hide the values on a finding's lines. */
export function hiddenFor(finding: Account, values: readonly string[]): HiddenValue[] {
  const mayBeRepeated = isAboutCredential(finding);
  return values.map((value) => ({
    value,
    onlyInQuotes: !isDistinctive(value) && (!mayBeRepeated || isOrdinaryWord(value)),
  }));
}

function isOrdinaryWord(value: string): boolean {
  return value.length < 3 || isStandInWord(value);
}

/** No sentence and no other code holds it by chance. */
function isDistinctive(value: string): boolean {
  return value.length >= 6 && /\p{L}/u.test(value) && /[^\p{L}\s]/u.test(value);
}

/** Gives a function that hides these values in a text. */
export function hider(values: readonly HiddenValue[]): (text: string) => string {
  const patterns = values
    .toSorted((a, b) => b.value.length - a.value.length)
    .map(({ value, onlyInQuotes }) => {
      const literal = value.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
      if (onlyInQuotes) return `(?<=["'\`“‘])${literal}(?=["'\`”’])`;
      return isDistinctive(value) ? literal : `(?<![a-zA-Z\\d])${literal}(?![a-zA-Z\\d])`;
    });
  const pattern = new RegExp(['\\[redacted\\]', ...new Set(patterns)].join('|'), 'g');
  return (text) => text.replace(pattern, REDACTED);
}

/** The fields of records and rulings that hold prose or code. */
const TEXT_FIELDS = [
  'subject',
  'summary',
  'title',
  'quote',
  'failure',
  'fix',
  'suggestion',
  'reason',
  'excerpt',
];

/** A record, or a part of one, without the values of the credentials in the change and on these findings' lines. */
export async function withoutCredentials<Data>(
  data: Data,
  findings: readonly Finding[],
  { git, change }: { git: Git; change: Change },
): Promise<Data> {
  const inChange = change.files
    .flatMap((file) => credentialsIn(linesOf(file, /^/), file.path))
    .filter(isDistinctive)
    .map((value) => ({ value, onlyInQuotes: false }));
  // A change may hold a great many, of which a record repeats few.
  const words = new Set(
    JSON.stringify(data)
      .replace(/\\[nrt]/g, ' ')
      .match(/[a-z\d]+/gi),
  );
  const values = [
    ...inChange.filter(({ value }) => value.match(/[a-z\d]+/gi)?.every((word) => words.has(word)) ?? true),
    ...(await valuesOfFindings(findings, git, change)),
  ];
  return withoutValues(data, values);
}

/** A review without the values that its model listed as credentials, whatever it reported and in whatever words. */
export function withoutListed<Data>(data: Data, listed: readonly string[]): Data {
  const values = listed
    .flatMap((value) => value.split('\n'))
    .map((value) => value.trim().replace(/^(["'`])(.+)\1$/, '$2'))
    .filter((value) => !isReference(value) && !VARIABLE_NAME.test(value));
  return withoutValues(
    data,
    values.map((value) => ({ value, onlyInQuotes: isOrdinaryWord(value) })),
  );
}

function withoutValues<Data>(data: Data, values: readonly HiddenValue[]): Data {
  if (values.length === 0) return data;
  const hide = hider(values);
  return JSON.parse(JSON.stringify(data), (key, text: unknown) => {
    if (typeof text !== 'string' || !TEXT_FIELDS.includes(key)) return text;
    // A suggestion is applied as it stands.
    return key === 'suggestion' && hide(text) !== text ? null : hide(text);
  });
}

/** What a quote's marks stand for in the head, or in the lines that the change removed. */
async function valuesOfFindings(
  findings: readonly Finding[],
  git: Git,
  change: Change,
): Promise<HiddenValue[]> {
  const marked = findings.filter(({ path, quote }) => path !== null && quote.includes(REDACTED));
  const texts = await git.texts(marked.map(({ path }) => `${change.range.head}:${path}`));
  const changed = new Map(change.files.map((file) => [file.path, file]));
  const behindMarks = marked.flatMap((finding, index) => {
    const file = changed.get(finding.path ?? '');
    const versions = [texts[index] ?? '', file ? linesOf(file, /^[ -]/) : ''];
    return hiddenFor(
      finding,
      versions.flatMap((text) => valuesBehind(text, finding.quote, finding.line)),
    );
  });
  const inQuotes = findings.flatMap((finding) =>
    hiddenFor(finding, credentialsIn(finding.quote, finding.path)),
  );
  return [...behindMarks, ...inQuotes];
}

function linesOf({ hunks }: ChangedFile, marker: RegExp): string {
  return hunks
    .flatMap(({ lines }) => lines.filter((line) => marker.test(line)).map((line) => line.slice(1)))
    .join('\n');
}
