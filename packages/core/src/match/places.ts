import { type Finding, isSecurityClass } from '../model/finding.js';
import { identifiersIn } from './terms.js';

/** How two findings lie to each other, apart from their words. */
export type Closeness =
  'same-code' | 'same-file' | 'unknown' | 'other-code' | 'other-class' | 'other-subject' | 'other-file';

/**
 * How alike the words must be for two findings to be one problem. Nearness earns little, because different bugs in
 * the same lines use the same names. The same mistake in another function or file is a problem of its own.
 */
export const NEEDED_SIMILARITY: Record<Closeness, number> = {
  'same-code': 0.32,
  'same-file': 0.38,
  unknown: 0.45,
  'other-code': 0.55,
  'other-class': 0.55,
  'other-subject': Number.POSITIVE_INFINITY,
  'other-file': Number.POSITIVE_INFINITY,
};

const NEAR_LINES = 3;
/** Two accounts of one bug may quote different lines of a function. */
const FAR_LINES = 40;
/** A shorter quote, such as `return null;`, can stand anywhere in a file. */
const SHORTEST_TELLING_QUOTE = 16;

export function closeness(a: Finding, b: Finding): Closeness {
  if (a.path === null || b.path === null) return 'unknown';
  if (a.path !== b.path) return 'other-file';
  const isNear = areNear(a, b);
  if (!isNear && nameOtherSubjects(a, b)) return 'other-subject';
  if (haveOtherClasses(a, b)) return 'other-class';
  if (quoteOtherCode(a, b)) return isNear ? 'same-file' : 'other-code';
  return tellingCode(a) && tellingCode(b) ? 'same-code' : 'same-file';
}

/** Whether two findings, located in one version of a file, are about different parts of it. */
export function lieApart(a: Finding, b: Finding): boolean {
  return a.line !== null && b.line !== null && !areNear(a, b, FAR_LINES) && quoteOtherCode(a, b);
}

/** The quote without its whitespace, where it is long enough to tell a place. */
export function tellingCode(finding: Finding): string | null {
  const code = codeOf(finding);
  return code.length >= SHORTEST_TELLING_QUOTE ? code : null;
}

function quoteOtherCode(a: Finding, b: Finding): boolean {
  const [one, other] = [codeOf(a), codeOf(b)];
  return !one.includes(other) && !other.includes(one);
}

function codeOf({ quote }: Finding): string {
  return quote.replace(/\s+/g, '');
}

/** Whether the two could not be one problem, however alike their words. */
export function isAnotherPlace(a: Finding, b: Finding): boolean {
  return NEEDED_SIMILARITY[closeness(a, b)] > 1;
}

/** Whether the lines of two findings overlap or nearly so. */
export function areNear(a: Finding, b: Finding, lines: number = NEAR_LINES): boolean {
  if (a.line === null || b.line === null) return false;
  return Math.max(a.line - (b.endLine ?? b.line), b.line - (a.endLine ?? a.line)) <= lines;
}

/** One may blame the caller and the other what it calls. */
export function citeEachOther(a: Finding, b: Finding): boolean {
  const cites = ({ title, failure }: Finding, { path }: Finding): boolean =>
    path !== null && `${title} ${failure}`.includes(fileNameOf(path));
  return fileNameOf(a.path ?? '') !== fileNameOf(b.path ?? '') && (cites(a, b) || cites(b, a));
}

/** Reviewers often differ on a class where one of them falls back on the broadest. */
function haveOtherClasses(a: Finding, b: Finding): boolean {
  const classes = [a.class, b.class];
  if (a.class === b.class || classes.every(isSecurityClass)) return false;
  return !classes.includes('correctness') && !classes.includes('other');
}

function fileNameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** Each title names code that the other finding never mentions: "… in getUser" and "… in deleteOrder". */
function nameOtherSubjects(a: Finding, b: Finding): boolean {
  const namesOther = ({ title }: Finding, other: Finding): boolean => {
    const subjects = identifiersIn(title);
    if (subjects.length === 0) return false;
    const mentioned = new Set([other.title, other.failure, other.quote].flatMap(identifiersIn));
    return subjects.some((subject) => !mentioned.has(subject));
  };
  return namesOther(a, b) && namesOther(b, a);
}
