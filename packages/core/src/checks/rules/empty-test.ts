import { groupBy } from '../../base/collections.js';
import type { AnalyzedFile } from '../../code/analysis.js';
import { withTree } from '../../code/syntax/parser.js';
import { blankNodes, COMMENTS_AND_STRINGS, wordsInCode } from '../code-text.js';
import { familyOf, mayHoldTests } from '../file-kinds.js';
import { addedLines, removedTexts } from '../lines.js';
import type { CheckInput, Hit, Rule } from '../rule.js';
import { ASSERTION, assertingHelpers } from './assertions.js';
import { TEST_START, type TestCase, testCaseAt } from './test-cases.js';

/** Above or in its signature: it states its outcome there, is no test, or does not run. */
const EXCUSING_HEAD =
  /expected\w* *=|ExpectedException|should_panic|NotPerformAssertions|fixture\b|abstractmethod|\bbenchmark\b|[@.[( ](?:skip|xfail|ignore|disabled)/i;
/** The compiler judges it, or it does not run. */
const EXCUSING_BODY = /@ts-expect-error|^\s*(?:\w+\.)?(?:skip|pending)|markTest|_SKIP\(/im;
const SAYS_IT_ONLY_RUNS =
  /(?:no|not|n'?t|never|without)[ _]?(?:throw|rais|panic|crash|hang|deadlock)|compile|type.?check|contextLoads/i;
/** A file of type tests, which the compiler judges. */
const OF_TYPES =
  /\.test-d\.|[._-]types?[._-](?:test|spec)\.tsx?$|(?:^|\/)(?:types?-?tests?|tests?[-/]types)\//;
/** A type, or a variable with a declared type. Where nothing uses it, it is there for the compiler. */
const TYPED = /\b(?:(?:const|let|var) (\w+)\s*:|type (\w+)\s*=|var (_) \S)/g;
/** The race detector judges it. */
const RACE = /(?:\b|_)race|Race/;
/** An assertion about a constant holds whatever the code does. */
const TRUISM =
  /\bassert (?:True|true)[ \t;]*$|\b[aA]ssert(?:\.?(?:[iI]s)?True|\.ok|!)?\([tT]rue\)|\bexpect\(true\)\.to(?:Be|Equal)\(true\)/gm;
/** In JavaScript, `expect(value)` checks nothing until a matcher follows. */
const BARE_EXPECT = /(?<![.\w])expect(?=\((?:[^(),\n]|\([^()\n]*\))*\)(?:;|[ \t]*\n\s*[\w}]))/g;
/** Starting a subtest passes Go's `t` on, and is no way to fail. */
const SUBTEST = /\w+\.Run\(.{0,200}?func\(\w+ \*testing\.T\)/g;

interface Suspect {
  path: string;
  text: string;
  test: TestCase;
  quote: string;
}

export const emptyTest: Rule = { name: 'empty-test', find };

async function find(input: CheckInput): Promise<Hit[]> {
  const removed = new Set(input.analysis.files.flatMap(({ file }) => removedTexts(file)));
  const files = input.analysis.files.filter((file) => mayHoldTests(file, input.classify));
  const suspects = (await Promise.all(files.map((file) => suspectsIn(file, removed)))).flat();
  if (suspects.length === 0) return [];
  const helpers = await assertingHelpers(suspects, input);
  return suspects
    .filter(({ test }) => ![...wordsInCode(test.body)].some((name) => helpers.has(name)))
    .map(toHit);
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
    isTypeTest(body, path) ||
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

function isTypeTest(body: string, path: string): boolean {
  const uses = groupBy(body.match(/\w+/g) ?? [], (word) => word);
  const declared = [...body.matchAll(TYPED)].map((match) => match[1] ?? match[2] ?? match[3] ?? '');
  return OF_TYPES.test(path) || declared.some((name) => name === '_' || uses.get(name)?.length === 1);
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
