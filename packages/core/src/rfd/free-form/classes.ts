import type { FindingClass } from '../../model/finding.js';

/** How telling words begin, as patterns. The first class that fits wins, so the gravest come early. */
const CLASS_WORDS: [FindingClass, RegExp[]][] = [
  [
    'tests',
    [/(?:no|missing|lacks?|without) (?:\w+ )?tests?\b|untested|test coverage|flaky|^test(?:s|ing)?$/],
  ],
  [
    'auth',
    [
      /o?auth[nz2]?\b|authenticat|authori[sz]|unauthenticated|unauthori[sz]ed|permission|privilege|access control/,
      /jwt|log ?in\b|passwords?\b|bearer|session (?:token|cookie|fixation|id|expir)|access token|refresh token/,
    ],
  ],
  [
    'security',
    [
      /^security\b|security (?:risk|issue|hole|flaw)|insecure|vulnerab|attack|injection|xss|csrf|ssrf|traversal/,
      /secrets?\b|credential|api key|signing|signature verif|encrypt|tls\b|sanitiz|unsanitiz|buffer overflow/,
    ],
  ],
  ['data-loss', [/data[ -]loss|los[et]s? data|data is lost|corrupt|(?:not|never) (?:persisted|saved)/]],
  ['migration', [/migration|schema change|backfill/]],
  ['concurrency', [/race\b|deadlock|concurren|thread[ -]safe|mutex|atomic|(?:missing|not|without) await/]],
  ['accessibility', [/accessibility|a11y|aria\b|screen reader|alt text|contrast ratio/]],
  [
    'error-handling',
    [/error[ -]handling|unhandled|uncaught|swallow|(?:ignore[sd]|unchecked) (?:\w+ )?errors?\b/],
  ],
  ['performance', [/performance|n\+1|slow\b|inefficien|quadratic|latency|memory leak|resource leak/]],
  ['compatibility', [/compatib|incompatib|breaking change|deprecat|portab/]],
  ['duplication', [/duplicated? (?:code|logic)|duplication|copy[ -]past/]],
  ['documentation', [/documentation|undocumented|docs\b|docstring|readme|changelog/]],
  ['architecture', [/architectur|coupling|layering|circular (?:dep|import)|separation of concerns/]],
  ['ux', [/ux\b|usability|user experience|loading state|empty state/]],
  [
    'hygiene',
    [/hygiene|unused|dead code|typo|naming|formatting|magic number|code style|^style$|readability/],
  ],
];

function atWordStart(patterns: readonly RegExp[]): RegExp {
  return new RegExp(`\\b(?:${patterns.map(({ source }) => source).join('|')})`);
}

const CLASSES = CLASS_WORDS.map(([name, patterns]) => ({ name, pattern: atWordStart(patterns) }));
/** Most texts have no telling word, and one pass shows that. */
const ANY_CLASS = atWordStart(CLASS_WORDS.flatMap(([, patterns]) => patterns));

/** Goes by the first of the texts that has a telling word. */
export function inferClass(texts: readonly string[]): FindingClass {
  const telling = texts.map((text) => text.toLowerCase()).find((text) => ANY_CLASS.test(text)) ?? '';
  return CLASSES.find(({ pattern }) => pattern.test(telling))?.name ?? 'correctness';
}
