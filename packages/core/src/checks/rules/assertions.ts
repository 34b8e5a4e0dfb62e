import { groupBy } from '../../base/collections.js';
import { withTree } from '../../code/syntax/parser.js';
import { blankNodes, COMMENTS_AND_STRINGS, wordsInCode } from '../code-text.js';
import { familyOf, inlineTestsOf } from '../file-kinds.js';
import type { CheckInput } from '../rule.js';
import { filesContaining } from '../search.js';
import { FUNCTIONS, type TestCase } from './test-cases.js';

/** The ways in which test frameworks, mocks and the languages themselves make a test fail. */
export const ASSERTION = new RegExp(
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

/** The names of test code that asserts, itself or through other helpers, among the files that the suspects may use. */
export async function assertingHelpers(
  suspects: readonly { path: string; text: string; test: TestCase }[],
  input: CheckInput,
): Promise<Set<string>> {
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
    helpers.flatMap(({ name, code }) => [...wordsInCode(code)].map((word) => ({ name, word }))),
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
