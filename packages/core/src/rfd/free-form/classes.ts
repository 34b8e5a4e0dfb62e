import type { FindingClass } from '../../model/finding.js';

/** How telling words begin, as patterns. The first class that fits wins, so the gravest come early. */
const CLASS_WORDS: [FindingClass, RegExp[]][] = [
  [
    'tests',
    [/(?:no|missing|lacks?|without) (?:\w+ )?tests?\b|untested|test coverage|flaky|^test(?:s|ing)?$/],
  ],
  [
    // An attack by its name, whichever feature it is on.
    'security',
    [
      /(?:remote|arbitrary) (?:code|command|file|shell)|(?:code|command) execution|rce\b|c[vw]e-\d|owasp/,
      /(?<!dependency )injection|sqli\b|xss|[cx]srf|ssrf|xxe\b|ssti\b|cross-site|request (?:forgery|smuggling)|clickjack/,
      /(?:path|directory) traversal|zip slip|file inclusion|open redirect|prototype pollution|mass assignment/,
      /(?:unsafe|insecure|untrusted) deseriali|denial.of.service|redos\b|man.in.the.middle|sandbox escape/,
      /(?:buffer|heap) over(?:flow|run|read)|use.after.free|double.free|out.of.bounds write|timing attack/,
    ],
  ],
  [
    'auth',
    [
      /o?auth[nz2]?\b|authenticat|authori[sz]|unauthenticated|unauthori[sz]ed|permission|privilege|access control|idor\b/,
      /jwt|log ?in\b|passwords?\b|bearer|session (?:token|cookie|fixation|id|expir)|access token|refresh token/,
    ],
  ],
  [
    'security',
    [
      /^security\b|security (?:risk|issue|hole|flaw)|insecure|vulnerab|attack|exploit|malicious|spoof/,
      /untrusted (?:\w+ )?(?:input|data|code)|information (?:disclosure|leak)|sensitive (?:data|information)/,
      /secrets?\b|credential|api key|signing|signature verif|encrypt|tls\b|sanitiz|unsanitiz/,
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

const CLASSES = CLASS_WORDS.map(([name, patterns]) => ({
  name,
  pattern: new RegExp(`\\b(?:${patterns.map(({ source }) => source).join('|')})`, 'i'),
}));

/** Goes by the first of the texts that has a telling word. */
export function inferClass(texts: readonly string[]): FindingClass {
  const classes = texts.map((text) => CLASSES.find(({ pattern }) => pattern.test(text))?.name);
  return classes.find((name) => name !== undefined) ?? 'correctness';
}
