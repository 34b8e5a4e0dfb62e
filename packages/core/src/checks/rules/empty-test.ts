import type { AnalyzedFile } from '../../context/analysis.js';
import { withTree } from '../../context/syntax/parser.js';
import { blankNodes, COMMENTS_AND_STRINGS, wordsOf } from '../code-text.js';
import { familyOf, inlineTestsOf } from '../file-kinds.js';
import { groupBy } from '../group-by.js';
import { addedLines, removedTexts } from '../lines.js';
import type { CheckInput, Hit, Rule } from '../rule.js';
import { filesContaining } from '../search.js';
import { FUNCTIONS, TEST_START, type TestCase, testCaseAt } from './test-cases.js';

/** The ways in which test frameworks, mocks and the languages themselves make a test fail. */
const ASSERTION = new RegExp(
  [
    /[aA]ssert|ASSERT|EXPECT|REQUIRE|\bCHECK|BOOST_(?:CHECK|TEST)|\bFAIL|SUCCEED|[sS]napshot/,
    /(?:\b|_)(?:expect(?!ed)|should|must_|wont_|refute|flunk|fail\b|raises\b|warns\b)|Expect(?!ed)|Should|\.Throws|[.>]throws\b/,
    /\b(?:throw|raise|panic)\b|\bunreachable!|\.unwrap(?:_err)?\(|\?;|\brequire\.[A-Z]|\bdeprecated_call\b/,
    /\b[vV]erify(?:All|No\w+|Zero\w+|Get|Set)?\s*[({]|\.verify\b|\.Verif|\.(?:DidNotReceive|Received)|MustHave|\.[iI]s[A-Z]\w*To\(/,
    /\b(?:get|find)(?:All)?By[A-Z]\w*\(|\bwaitFor|\.(?:rejects|resolves)\b|\bcy\.|\bsatisfies\b|\.check\(|\bverify_|\.done\(\)/,
  ]
    .map(({ source }) => source)
    .join('|'),
);

/** Above or in its signature: it states its outcome there, is no test, or does not run. */
const EXCUSING_HEAD =
  /expected\w* *=|ExpectedException|should_panic|NotPerformAssertions|fixture\b|abstractmethod|\bbenchmark\b|[@.[( ](?:skip|xfail|ignore|disabled)/i;
/** The compiler judges it, or it does not run. */
const EXCUSING_BODY = /@ts-expect-error|^\s*(?:\w+\.)?(?:skip|pending)|markTest|_SKIP\(/im;
const SAYS_IT_ONLY_RUNS =
  /(?:no|not|n'?t|never|without)[ _]?(?:throw|rais|panic|crash|hang|deadlock)|compile|type.?check|contextLoads/i;
/** The race detector judges it. */
const RACE = /(?:\b|_)race|Race/;
/** An assertion about a constant holds whatever the code does. */
const TRUISM =
  /\bassert (?:True|true)[ \t;]*$|\b[aA]ssert(?:\.?(?:[iI]s)?True|\.ok|!)?\([tT]rue\)|\bexpect\(true\)\.to(?:Be|Equal)\(true\)/gm;
/** In JavaScript, `expect(value)` checks nothing until a matcher follows. */
const BARE_EXPECT = /(?<![.\w])expect(?=\((?:[^(),\n]|\([^()\n]*\))*\)(?:;|[ \t]*\n\s*[\w}]))/g;
/** Starting a subtest passes Go's `t` on, and is no way to fail. */
const SUBTEST = /\w+\.Run\(.{0,200}?func\(\w+ \*testing\.T\)/g;

const HELPERS = [
  ...FUNCTIONS,
  'method_definition',
  'singleton_method',
  'variable_declarator',
  'macro_definition',
  'preproc_function_def',
];
/** What stands before the name of a helper that returns nothing. */
const DECLARERS: Record<string, string[]> = {
  javascript: ['function', 'const', 'async'],
  python: ['def'],
  ruby: ['def'],
  php: ['function'],
  go: ['func'],
  rust: ['fn', 'macro_rules!'],
  java: ['void'],
  csharp: ['void', 'Task'],
  c: ['void', '#define'],
};

interface Suspect {
  path: string;
  text: string;
  test: TestCase;
  quote: string;
}

export const emptyTest: Rule = { name: 'empty-test', find };

async function find(input: CheckInput): Promise<Hit[]> {
  const removed = new Set(input.analysis.files.flatMap(({ file }) => removedTexts(file)));
  const files = input.analysis.files.filter(
    ({ file, language }) => language === 'rust' || input.classify(file.path).test,
  );
  const suspects = (await Promise.all(files.map((file) => suspectsIn(file, removed)))).flat();
  if (suspects.length === 0) return [];
  const helpers = await assertingHelpers(suspects, input);
  return suspects.filter(({ test }) => ![...wordsOf(test.body)].some((name) => helpers.has(name))).map(toHit);
}

async function suspectsIn(
  { file, language, after }: AnalyzedFile,
  removed: ReadonlySet<string>,
): Promise<Suspect[]> {
  const starts = language ? addedLines(file).filter(({ text }) => TEST_START[language].test(text)) : [];
  if (!language || !after || starts.length === 0) return [];
  const lines = after.text.split('\n');
  const added = new Set(addedLines(file).map(({ line }) => line));
  const replaced = removedTexts(file).join('\n');
  const wasRewritten = ({ name }: TestCase): boolean =>
    [...'()"\''].some((end) => replaced.includes(name + end));
  const tests = await withTree(file.path, after.text, (root) => {
    const code = blankNodes(root, after.text, COMMENTS_AND_STRINGS);
    const codeLines = code.split('\n');
    return starts
      .filter(({ line }) => TEST_START[language].test(codeLines[line - 1] ?? ''))
      .flatMap(({ line, text }) => testCaseAt(root, line - 1, text.search(/\S/), after.text, code) ?? []);
  });
  return [...new Map(tests?.map((test) => [test.line, test])).values()]
    .map((test) => ({ path: file.path, text: after.text, test, quote: (lines[test.line - 1] ?? '').trim() }))
    .filter(
      ({ test, quote }) =>
        added.has(test.line) && !canFail(test, file.path) && !removed.has(quote) && !wasRewritten(test),
    );
}

function canFail({ name, preamble, body: written, source, handle }: TestCase, path: string): boolean {
  const body = (familyOf(path) === 'javascript' ? written.replace(BARE_EXPECT, '') : written).replace(
    TRUISM,
    '',
  );
  if (
    ASSERTION.test(body) ||
    EXCUSING_BODY.test(source) ||
    EXCUSING_HEAD.test(preamble) ||
    SAYS_IT_ONLY_RUNS.test(name) ||
    RACE.test(name)
  )
    return true;
  if (handle === null) return false;
  const handles = [handle, ...(body.match(/\w+(?= \*testing\.T\))/g) ?? [])].join('|');
  const use = new RegExp(
    String.raw`\b(?:${handles})\b(?!\.(?:Parallel|Log|Helper|Cleanup|TempDir|Setenv|log))`,
  );
  return use.test(body.replace(SUBTEST, ''));
}

/** The names of test code that asserts, itself or through other helpers, among the files that the suspects may use. */
async function assertingHelpers(suspects: Suspect[], input: CheckInput): Promise<Set<string>> {
  const own = new Map(suspects.map((suspect) => [suspect.path, suspect]));
  const declarers = [...new Set([...own.keys()].flatMap((path) => DECLARERS[familyOf(path)] ?? []))];
  const called = new Set(
    suspects.flatMap(({ test }) => test.body.match(/\w{3,}(?=!?(?:<\w*>)?\(|[ \t]*$| [\w:"'])/gm) ?? []),
  );
  const declarations = [...called].flatMap((name) => declarers.map((word) => `${word} ${name}`));
  const others = await filesContaining(input, {
    strings: declarations,
    like: [...own.keys()],
    wanted: (path) => !own.has(path) && input.classify(path).test,
    most: 5,
  });
  const files = [...own.values(), ...others];
  const helpers = (await Promise.all(files.map(({ path, text }) => helpersIn(path, text)))).flat();

  const asserting = new Set(helpers.filter(({ code }) => ASSERTION.test(code)).map(({ name }) => name));
  const users = groupBy(
    helpers.flatMap(({ name, code }) => [...wordsOf(code)].map((word) => ({ name, word }))),
    ({ word }) => word,
  );
  // A set's iterator also visits what is added on the way.
  for (const name of asserting) for (const user of users.get(name) ?? []) asserting.add(user.name);
  return asserting;
}

/** Functions and macros at any depth, since helpers often stand inside a `describe` block or a test module. */
async function helpersIn(path: string, text: string): Promise<{ name: string; code: string }[]> {
  const helpers = await withTree(path, text, (root) => {
    const code = blankNodes(root, text, COMMENTS_AND_STRINGS);
    return root.descendantsOfType(HELPERS).flatMap((node) => {
      const isVariable = node.type === 'variable_declarator';
      if (isVariable && !/function/.test(node.childForFieldName('value')?.type ?? '')) return [];
      const named = node.childForFieldName('name') ?? node.childForFieldName('declarator');
      const name = /(\w+)[?!]?\s*(?:\(|$)/.exec(named?.text ?? '')?.[1];
      return named && name
        ? [{ name, start: node.startIndex, code: code.slice(named.endIndex, node.endIndex) }]
        : [];
    });
  });
  // In Rust the code under test shares the file with a module of tests, and its `unwrap` is no assertion.
  const tests = inlineTestsOf(path, text);
  const firstTest = /^\s*#\[cfg/.test(tests) ? text.length - tests.length : 0;
  return (helpers ?? []).filter(({ start }) => start >= firstTest);
}

function toHit({ path, test, quote }: Suspect): Hit {
  return {
    severity: 'medium',
    class: 'tests',
    title: `The new test \`${test.name}\` asserts nothing`,
    path,
    line: test.line,
    quote,
    failure:
      'It passes whatever the code returns or does, short of an error, so it looks like coverage and proves no result.',
    fix: 'Assert on the result or on the effect. If all it is meant to show is that nothing throws, assert that.',
  };
}
