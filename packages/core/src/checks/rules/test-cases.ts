import type { Node } from 'web-tree-sitter';
import type { LanguageName } from '../../code/analysis.js';

export interface TestCase {
  name: string;
  /** The line of its name. */
  line: number;
  /** Its comment, attributes and parameters. */
  preamble: string;
  /** Without comments and strings. */
  body: string;
  /** All of it as written. */
  source: string;
  /** The parameter through which its framework lets it fail, such as Go's `t` or Mocha's `done`. */
  handle: string | null;
}

const SCRIPT = /^\s*(?:it|test|specify|Deno\.test)(?:\.(?:only|concurrent|serial|each|for))*\s*[(`]/;
const NATIVE =
  /^\s*(?:(?:TYPED_)?TEST(?:_[FP]|_CASE\w*)?|BOOST_(?:AUTO|FIXTURE)_TEST_CASE|SCENARIO)\s*\(|^void test_\w+\(void\)/;

/** A line on which a test starts. */
export const TEST_START: Record<LanguageName, RegExp> = {
  typescript: SCRIPT,
  tsx: SCRIPT,
  javascript: SCRIPT,
  python: /^\s*(?:async )?def test\w*\(/,
  go: /^func Test\w*\(\w+ \*testing\.T\)/,
  java: /^\s*@(?:Test|ParameterizedTest|RepeatedTest)\b/,
  csharp: /^\s*\[(?:Fact|Theory|Test|TestCase|TestMethod|DataTestMethod)\b/,
  rust: /^\s*#\[(?:\w+::)?test\b/,
  c: NATIVE,
  cpp: NATIVE,
  ruby: /^\s*(?:(?:it|specify|scenario|test)[ (]+["']|def test_)/,
  php: /^\s*(?:(?:public )?function \w+\(|(?:it|test)\(|#\[Test\])/,
};

export const FUNCTIONS = [
  'function_definition',
  'function_declaration',
  'method_declaration',
  'function_item',
  'method',
];
const CALLS = [
  'call_expression',
  'call',
  'function_call_expression',
  'member_expression',
  'member_call_expression',
];

const GO_HANDLE = /\((\w+) \*testing\.T\)/;
const CALLBACK_HANDLE = /,\s*(?:async *)?(?:function *)?\(?(\w+)(?::[^)]+)?\)? *(?:=> *)?$/;

/** The test that starts at a line that `TEST_START` matches. Null for one without a body, which is only planned. */
export function testCaseAt(
  root: Node,
  row: number,
  column: number,
  text: string,
  code: string,
): TestCase | null {
  const start = root.descendantForPosition({ row, column });
  const node = start && declarationAround(start);
  const body = node && bodyOf(node);
  if (!node || !body || (node.hasError && !node.type.includes('statement'))) return null;

  const named = node.childForFieldName('name');
  const first = withAttributes(node);
  const head = code.slice(first.startIndex, body.startIndex);
  const title = /(["'`])(.+?)\1|\(([\w, ]+)\)/.exec(text.slice(titleStart(node), body.startIndex));
  const name = named?.text ?? title?.[2] ?? /test_\w+/.exec(head)?.[0] ?? title?.[3] ?? 'unnamed';
  const preamble = text.slice(first.startIndex, body.startIndex).replace(name, '');
  // PHPUnit runs a method for its name or for a mark above it.
  const isPhpFunction = root.firstChild?.type === 'php_tag' && named !== null;
  if (isPhpFunction && !name.startsWith('test') && !/@test\b|#\[Test\]/.test(preamble)) return null;
  return {
    name,
    line: (named ?? node).startPosition.row + 1,
    preamble,
    body: code.slice(body.startIndex, Math.max(body.endIndex, node.endIndex)),
    source: text.slice(first.startIndex, body.endIndex),
    handle:
      (GO_HANDLE.exec(head) ?? (/\.(?:each|for)\b/.test(head) ? null : CALLBACK_HANDLE.exec(head)))?.[1] ??
      null,
  };
}

function declarationAround(start: Node): Node | null {
  let node: Node | null = start;
  while (node && !FUNCTIONS.includes(node.type) && !CALLS.includes(node.type)) {
    if (node.type === 'attribute_item') return followingItem(node);
    node = node.parent;
  }
  // The whole of `it.each(table)(name, body)`, or of Pest's `it(name, body)->throws()`.
  while (node?.parent && CALLS.includes(node.parent.type) && node.parent.startIndex === node.startIndex)
    node = node.parent;
  return node;
}

/** Rust's attributes stand beside their function, not inside it. */
function followingItem(attribute: Node): Node | null {
  let node: Node | null = attribute;
  while (node && /attribute_item|comment/.test(node.type)) node = node.nextNamedSibling;
  return node;
}

function withAttributes(node: Node): Node {
  if (node.parent?.type === 'decorated_definition') return node.parent;
  let first = node;
  while (first.previousNamedSibling && /attribute_item|comment/.test(first.previousNamedSibling.type))
    first = first.previousNamedSibling;
  return first;
}

function titleStart(node: Node): number {
  return (node.childForFieldName('arguments') ?? node).startIndex;
}

function bodyOf(node: Node): Node | null {
  // Ruby gives an empty method no body node.
  if (FUNCTIONS.includes(node.type))
    return node.childForFieldName('body') ?? (node.type === 'method' ? node.lastChild : null);
  // Catch2's `TEST_CASE("name") { }` parses as a call followed by a block.
  const next = node.parent?.nextNamedSibling;
  if (next?.type === 'compound_statement') return next;
  const [callback] =
    (node.type === 'member_call_expression' ? node : node.childForFieldName('arguments'))
      ?.descendantsOfType(['arrow_function', 'function_expression', 'anonymous_function'])
      .filter(({ parent }) => parent?.type === 'argument' || parent?.parent?.id === node.id) ?? [];
  return node.childForFieldName('block') ?? callback?.childForFieldName('body') ?? null;
}
