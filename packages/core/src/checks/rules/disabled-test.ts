import type { Node } from 'web-tree-sitter';
import type { AnalyzedFile } from '../../code/analysis.js';
import { withTree } from '../../code/syntax/parser.js';
import { blankNodes, COMMENTS_AND_STRINGS } from '../code-text.js';
import { mayHoldTests } from '../file-kinds.js';
import { addedLines, type Line, removedTexts } from '../lines.js';
import type { CheckInput, Hit, Rule } from '../rule.js';

interface Marker {
  files: RegExp;
  /** Matches from the start of the trimmed line, so that a trailing or nested use does not count. */
  line: RegExp;
  focuses?: boolean;
}

const SCRIPT = /\.[cm]?[jt]sx?$/;

/** Forms that take a condition, such as `skipif`, `@DisabledOnOs` and `test.skip(isMobile, reason)`, are not among them. */
const MARKERS: Marker[] = [
  {
    files: SCRIPT,
    focuses: true,
    line: /^(?:(?:it|test|describe|context|suite|specify)(?:\.\w+)?\.only\b[.(]|f(?:it|describe)(?:\.each\b|\((?:["'`]|$)))/,
  },
  {
    files: SCRIPT,
    line: /^(?:(?:(?:it|test|describe|context|suite|specify)(?:\.\w+)?\.(?:skip|fixme)|x(?:it|test|describe|context))(?:\.each\b|\((?:["'`)]|$))|(?:this|t|ctx)\.skip\((?:["'`]|\)))/,
  },
  { files: SCRIPT, focuses: true, line: /^(?:it|test|describe|suite)\((["'`]).*?\1, \{ only: true\b/ },
  { files: SCRIPT, line: /^(?:it|test|describe|suite)\((["'`]).*?\1, \{ skip: (?:true\b|["'])/ },
  {
    files: /\.py$/,
    line: /^(?:@(?:(?:pytest\.)?mark\.|unittest\.)?skip\b|pytestmark = \[?pytest\.mark\.skip\b|(?:pytest\.skip|self\.skipTest)\()/,
  },
  { files: /\.go$/, focuses: true, line: /^F(?:It|Describe|Context)\(/ },
  { files: /\.go$/, line: /^(?:(?:t|\w+\.T\(\))\.Skip(?:f|Now)?|[XP](?:It|Describe|Context))\(/ },
  {
    files: /\.(?:java|kt|groovy|scala)$/,
    line: /^(?:@Test\s+)?@(?:Disabled|Ignore)\b|^@Test\(.*\benabled *= *false/,
  },
  {
    files: /\.cs$/,
    line: /^\[(?:(?:Fact|Theory)\((?!.*Skip(?:When|Unless)).*\bSkip *=|(?:\w+, *)?Ignore\b)|^Assert\.Ignore\(/,
  },
  { files: /\.rs$/, line: /^#\[ignore\b/ },
  { files: /\.(?:c|cc|cpp|cxx)$/, line: /^(?:TEST(?:_[FP])?\(.*\bDISABLED_|GTEST_SKIP\(|TEST_IGNORE)/ },
  {
    files: /\.rb$/,
    focuses: true,
    line: /^(?:f(?:it|describe|context) |(?:RSpec\.)?(?:it|describe|context)\b.*, (?::focus\b|focus: true))/,
  },
  {
    files: /\.rb$/,
    line: /^(?:x(?:it|describe|context|specify|scenario)[ (]|(?:skip|pending)(?:[ (]+["']|$)|(?:RSpec\.)?(?:it|describe|context)\b.*, (?::skip\b|skip: (?:true|["'])))/,
  },
  {
    files: /\.php$/,
    line: /^(?:\$this->|self::|static::)markTest(?:Skipped|Incomplete)\(|^\}\)->skip\((?:["']|\))/,
  },
  { files: /\.exs$/, line: /^@(?:module)?tag :skip\b/ },
];

const CONDITION =
  /^(?:if|unless|else|elif|switch|case|when|match|catch|except|rescue|conditional|ternary|preproc_if|\w+_case$)/;
const DEFINITION = /^(?:function_de|method)/;

export const disabledTest: Rule = { name: 'disabled-test', find };

async function find({ analysis, classify }: CheckInput): Promise<Hit[]> {
  const files = analysis.files.filter((file) => mayHoldTests(file, classify));
  return (await Promise.all(files.map((file) => markersIn(file, files)))).flat();
}

async function markersIn({ file, after }: AnalyzedFile, files: AnalyzedFile[]): Promise<Hit[]> {
  const markers = MARKERS.filter((marker) => marker.files.test(file.path));
  const markerOf = (text: string): Marker | undefined => markers.find(({ line }) => line.test(text.trim()));
  const lines = addedLines(file).filter(({ text }) => markerOf(text));
  if (!after || lines.length === 0) return [];

  const live = await withTree(file.path, after.text, (root) => {
    const code = blankNodes(root, after.text, COMMENTS_AND_STRINGS).split('\n');
    return lines.filter(({ line, text }) => {
      const node = root.descendantForPosition({ row: line - 1, column: text.search(/\S/) });
      return code[line - 1]?.trim() !== '' && node !== null && !isConditional(node);
    });
  });
  // As many markers went as came: they were moved, or their reasons reworded.
  const removed = files
    .filter((other) => other.file === file || other.file.status === 'deleted')
    .flatMap((other) => removedTexts(other.file))
    .filter(markerOf);
  if (removed.length >= lines.length && lines.every(({ text }) => !markerOf(text)?.focuses)) return [];
  return (live ?? lines)
    .filter(({ text }) => !removed.includes(text.trim()))
    .map((line) => toHit(file.path, line, markerOf(line.text)?.focuses === true));
}

/** Under a condition, after an early return, or in a helper whose callers decide. */
function isConditional(start: Node): boolean {
  for (let node = start.parent; node; node = node.parent) {
    if (CONDITION.test(node.type)) return true;
    const body = DEFINITION.test(node.type) ? node.childForFieldName('body') : null;
    if (body && body.startIndex <= start.startIndex) {
      const name = (node.childForFieldName('name') ?? node.childForFieldName('declarator'))?.text ?? '';
      const returnsEarly = /\breturn\b/.test(body.text.slice(0, start.startIndex - body.startIndex));
      return returnsEarly || /^_?(?:skip|require|need|ensure|maybe|assume)/i.test(name);
    }
  }
  return false;
}

function toHit(path: string, { line, text: quote }: Line, focuses: boolean): Hit {
  const place = { class: 'tests', path, line, quote } as const;
  return focuses
    ? {
        ...place,
        severity: 'high',
        title: 'A test is left focused',
        failure: 'The runner leaves out the tests around it, and the suite passes without them.',
        fix: 'Remove the focus.',
      }
    : {
        ...place,
        severity: 'medium',
        title: 'A test is newly skipped',
        failure: 'It does not run, so what it covers can break while the suite passes.',
        fix: 'Make the test pass, skip it only under the condition that it cannot run in, or delete it.',
      };
}
