import type { Severity } from '../../model/finding.js';

/** `none` is the reviewer's own word that this is no problem. */
export type Rating = Severity | 'none';

const SEVERITY_WORDS: [Severity, string[]][] = [
  ['critical', ['critical', 'blocker', 'blocking', 'p0']],
  ['high', ['high', 'major', 'important', 'p1']],
  ['medium', ['medium', 'moderate', 'med', 'warning', 'warnings', 'p2']],
  ['low', ['low', 'minor', 'nit', 'nits', 'nitpick', 'p3']],
  ['info', ['info', 'informational']],
];
const SEVERITY_OF_WORD = new Map(
  SEVERITY_WORDS.flatMap(([severity, words]) => words.map((word) => [word, severity] as const)),
);

const WORD = `(${[...SEVERITY_OF_WORD.keys()].join('|')})`;
/** "High", "High severity" or "Severity: high". */
const RATING = `(?:(?:severity|priority): ?)?${WORD}(?:[ -](?:severity|priority|risk))?`;
const DASH = ' [-–—|]';

const NO_SEVERITY =
  '(?:n/a|none|not applicable|no (?:issue|finding|problem|concern|action)s?|ok|pass(?:ed)?|lgtm|good|positive|praise|correct|fixed|resolved|verified)(?: (?:fix|change|finding|found|needed|note))?';
const BEGINS_WITH_NO_SEVERITY = new RegExp(`^\\W{0,4}${NO_SEVERITY}\\b(?! \\w)`, 'i');
/** Where a severity would stand: "[NO ISSUES] Title", "[Correct fix] Title" or "PASS: Title". */
const NO_SEVERITY_TAGS = [
  new RegExp(`^\\[${NO_SEVERITY}\\]`, 'i'),
  /^(?:NO ISSUES?|PASS|OK|GOOD|POSITIVE|PRAISE|CORRECT FIX|FIXED|RESOLVED)(?::| [-–—]) /,
];
/** "Title (Severity: Medium)" says it outright, and so counts for more than a word before the title. */
const STATED_RATING = new RegExp(
  `(?:${DASH}|,)? [[(]?severity: ?((?:${WORD}|${NO_SEVERITY})\\b(?:[,;][^()]{0,60}| \\([^()]{0,60}\\))?)[\\])]?\\.?$`,
  'i',
);

const ANY_SEVERITY = new RegExp(`(?<!non-)\\b${WORD}\\b`, 'i');
/** "High memory use" has no severity in it: the word must be set apart from the title. */
const MARKERS = [
  `^[[(]${RATING}[\\])](?::|${DASH})? ?`,
  `^${RATING}(?: \\([^()]*\\))?(?::|${DASH}) ?`,
  ` [[(]${RATING}(?:[,;][^()]{0,60})?[\\])]$`,
  `${DASH} ${RATING}$`,
].map((pattern) => new RegExp(pattern, 'i'));
/** Emphasis or backticks alone set it apart, as in "**HIGH** Title". */
const EMPHASISED_RATING = new RegExp(`^([^a-z]{0,12}?)(\\*\\*?|\`)${RATING}\\2(?=:| [^-–—|])`, 'i');
const RATING_OR_NONE = `(?:${RATING}|severity: ?${NO_SEVERITY})`;
/** Right after a bold title, as in "**Title** [High]: text" or "**Title** - High". */
const RATING_AFTER_TITLE = new RegExp(
  `^(?: [[(]${RATING_OR_NONE}(?:[,;][^()]{0,60})?[\\])]|${DASH} ${RATING_OR_NONE}(?=$|[.:]|${DASH}))`,
  'i',
);
const SEVERITY_GROUP = new RegExp(
  `^\\[?${RATING}\\]?(?: (?:finding|issue|concern|problem)s?)?(?: \\([^()]*\\))?:?$`,
  'i',
);

/** "1.", "2.1)", "#3", "Finding 4:" or "H-5:", but not the rating "P1:". */
const NUMBERING =
  /^(?:(?:finding|issue) #?\d+[.:)]?|\d+(?:\.\d+)*[.:)]|(?!p\d:)[a-z]{1,3}-\d\d?[.:)]|[a-oq-z]\d\d?[.:)]|#\d+[.:]?)(?: [-–—])?(?: |$)/i;
const EMOJI = /^(?:\p{Extended_Pictographic}|\ufe0f| )+/u;

const SENTENCE_END = '$|[.,;:!]| [-–—(]';
const NOTHING_FOUND = new RegExp(
  [
    `^(?:findings: )?(?:none|nothing|n/a|lgtm|looks good)(?: (?:found|identified|noted|observed|detected|to report|to me))?(?:${SENTENCE_END})`,
    '^(?:there (?:are|were) |(?:i|we) (?:found|have) )?no (?:[\\w-]+,? ){0,4}(?:findings?|issues?|problems?|concerns|defects|bugs)' +
      `(?:${SENTENCE_END}| (?:are|were|was|found|identified|noted|observed|detected|in|for|with|to|at)\\b)`,
  ].join('|'),
  'i',
);

/** Text without bold marks. Code spans stay as they are. */
export function plain(markdown: string): string {
  return markdown.replace(/(`[^`]*`)|\*\*/g, '$1').trim();
}

export function isAllBold(line: string): boolean {
  return /^\*\*[^*]+\*\*:?$/.test(line);
}

/** Splits off the rating with which the text after a title begins. It is stated where it has its label. */
export function takeRating(text: string): { severity: Rating | undefined; isStated: boolean; rest: string } {
  const rating = RATING_AFTER_TITLE.exec(text)?.[0] ?? '';
  const [, stated] = rating.split(/severity:/i);
  return {
    severity: ratingIn(stated ?? rating),
    isStated: stated !== undefined,
    rest: text.slice(rating.length),
  };
}

/** What a severity field says. */
export function ratingIn(field: string): Rating | undefined {
  return BEGINS_WITH_NO_SEVERITY.test(field) ? 'none' : severityIn(field);
}

/** The first word that names a severity, in a field such as "Critical (the build fails)". */
export function severityIn(text: string): Severity | undefined {
  return SEVERITY_OF_WORD.get(ANY_SEVERITY.exec(text)?.[1]?.toLowerCase() ?? '');
}

export interface Headline {
  title: string;
  severity: Rating | undefined;
  numbered: boolean;
  /** Set where it is only a severity, such as "High Priority" or "Critical Issues (2)", for all that follows. */
  groupSeverity: Severity | undefined;
}

/** Takes apart a line such as "1. **HIGH: Title**", "[LOW] Title" or "Title (Medium)". */
export function readHeadline(markdown: string): Headline {
  const text = plain(markdown.replace(EMPHASISED_RATING, '$1[$3]')).replace(EMOJI, '');
  const words = text.replace(NUMBERING, '').replace(EMOJI, '');
  const numbered = words !== text;
  if (SEVERITY_GROUP.test(words))
    return { title: '', severity: undefined, numbered, groupSeverity: severityIn(words) };
  if (NO_SEVERITY_TAGS.some((tag) => tag.test(words)))
    return { title: words, severity: 'none', numbered, groupSeverity: undefined };
  const stated = STATED_RATING.exec(words);
  const rest = words.slice(0, stated?.index);
  const marker = MARKERS.find((pattern) => pattern.test(rest));
  return {
    title: marker ? rest.replace(marker, '').replace(NUMBERING, '') : rest,
    severity: ratingIn(stated?.[1] ?? marker?.exec(rest)?.[1] ?? ''),
    numbered,
    groupSeverity: undefined,
  };
}

/** "None." or "No issues were found", but not "No inputs are defined" or "None of the callers waits". */
export function saysNothingFound(markdown: string): boolean {
  const text = plain(markdown).replace(EMOJI, '');
  return NOTHING_FOUND.test(text.replace(/^[*_(]+|[*_)]{1,3}$/g, ''));
}
