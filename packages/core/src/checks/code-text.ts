import type { Node } from 'web-tree-sitter';
import type { Definition } from '../code/analysis.js';
import { prosePattern, SLASH_COMMENTS, TRIPLE_QUOTED } from '../code/syntax/languages/common.js';
import { languageOf } from '../code/syntax/languages.js';
import { withTree } from '../code/syntax/parser.js';
import { blank } from '../code/syntax/repairs.js';

export type Span = [start: number, end: number];

export const COMMENTS = ['comment', 'line_comment', 'block_comment'];

export const STRINGS = [
  'string',
  'template_string',
  'string_literal',
  'raw_string_literal',
  'interpreted_string_literal',
  'verbatim_string_literal',
  'encapsed_string',
  'heredoc_body',
  'nowdoc_body',
  'regex',
];

export const COMMENTS_AND_STRINGS = [...COMMENTS, ...STRINGS];

/**
 * The text with spaces in place of the nodes of these types, so that patterns see only code and every offset and
 * line stays. A string keeps its first and last character, and so still reads as an argument.
 */
export function blankNodes(root: Node, text: string, types: string[]): string {
  const spans = root
    .descendantsOfType(types)
    .filter(({ isNamed }) => isNamed)
    .map((node): Span => {
      const isStatement = node.type === 'string' && node.parent?.type === 'expression_statement';
      const kept = STRINGS.includes(node.type) && !isStatement ? 1 : 0;
      return [node.startIndex + kept, node.endIndex - kept];
    });
  return blankSpans(text, spans);
}

/** They may overlap, and come in any order. */
export function blankSpans(text: string, spans: readonly Span[]): string {
  let result = '';
  for (const [start, end] of spans.toSorted(([a], [b]) => a - b)) {
    result += text.slice(result.length, start);
    result += blank(text.slice(result.length, end));
  }
  return result + text.slice(result.length);
}

/** As `blankNodes`. Without a syntax tree, only comments go. */
export async function blankIn(path: string, text: string, types: string[]): Promise<string> {
  return (await withTree(path, text, (root) => blankNodes(root, text, types))) ?? withoutComments(path, text);
}

/** The comments and strings of common languages that have no grammar here. */
const PROSE_BY_PATH: [RegExp, RegExp][] = [
  [/\.(?:kts?|swift|scala|dart|groovy|zig|sol|mm)$/, prosePattern(SLASH_COMMENTS, TRIPLE_QUOTED)],
  [/\.(?:vue|svelte|astro)$/, prosePattern(/<!--[\s\S]*?(?:-->|$)|(?<!\S)(?:\/\/.*|\/\*[\s\S]*?(?:\*\/|$))/)],
  [/\.(?:(?:ba|z)?sh|ps1|p[lm]|exs?|[rR]|jl|cr|nim)$/, prosePattern(/(?<!\S)#.*/, TRIPLE_QUOTED)],
  [/\.(?:lua|hs|elm)$/, prosePattern(/--\[\[[\s\S]*?(?:\]\]|$)|\{-[\s\S]*?(?:-\}|$)|--.*/)],
];

/** For any other: the lines that open with a common comment mark. */
const COMMENT_LINE = /^([ \t]*(?:\/\/|\/\*|\*(?=[\s/]|$)|#(?![[\w])|--|;;|<!--).*)/gm;

function proseOf(path: string): RegExp {
  return languageOf(path)?.prose ?? PROSE_BY_PATH.find(([paths]) => paths.test(path))?.[1] ?? COMMENT_LINE;
}

/** Blanks comments and docstrings without parsing. */
export function withoutComments(path: string, text: string): string {
  return text.replace(proseOf(path), (match, comment: string | undefined, offset: number) => {
    const isDocstring =
      /^(?:"""|''')/.test(match) &&
      /(?:^|[^\s(,=[+\\]\s*\n)\s*$/.test(text.slice(Math.max(offset - 80, 0), offset));
    return comment !== undefined || isDocstring ? blank(match) : match;
  });
}

/** Blanks strings too. */
export function codeOnly(path: string, text: string): string {
  return text.replace(proseOf(path), blank);
}

/** Words and punctuation, the same whatever the layout, the kind of quotes and the trailing separators. */
export function tokensOf(code: string): string[] {
  return (
    code
      .replace(/[,;](?=\s*(?:[)\]}]|$))/gm, '')
      .replaceAll("'", '"')
      .match(/[\w$]+|\S/g) ?? []
  );
}

/** As `tokensOf`, but the spaces and separators within strings count. Comments should be blanked first. */
export function exactTokensOf(path: string, code: string): string[] {
  const spellOut = (text: string): string => text.replace(/[ \t,;]/g, (mark) => `<${mark.charCodeAt(0)}>`);
  return tokensOf(code.replace(proseOf(path), spellOut));
}

export function wordsInCode(code: string): Set<string> {
  return new Set(code.match(/[A-Za-z_]\w*/g));
}

/** A name as `wordsOf` finds it: without Ruby's `?` and `!`, or the `#` of a private member. */
export function bareName(name: string): string {
  return name.replace(/\W/g, '');
}

/**
 * The arguments of the call whose `(` is at `open`, each without what its own brackets hold. Null when the call does
 * not end in this text. Strings should be blanked first.
 */
export function argumentsAt(code: string, open: number): string[] | null {
  let flat = '';
  let depth = 0;
  for (let index = open; index < code.length; index++) {
    const character = code.charAt(index);
    if ('([{'.includes(character)) depth++;
    if (depth === 1 && index > open && character !== ')') flat += character;
    if (')]}'.includes(character) && --depth === 0) {
      return flat
        .split(',')
        .map((argument) => argument.trim())
        .filter((argument) => argument !== '');
    }
    if (depth === 2 && '([{'.includes(character)) flat += '…';
  }
  return null;
}

/** A name that is assigned, or bound by a loop, a closure or `as`. A keyword argument is none. */
const BINDING =
  /(?<![.\w$>])(?!(?<=\(|, )\w+=)([$A-Za-z_]\w*)(?=(?:, ?\w+)?\)?(?:: [\w<>[\]]+)? ?(?::?=(?![=~])| (?:in|of)\b|\|(?!\|)))|\bas ([$\w]+)/g;

/** Puts `$0$`, `$1$` and so on for a function's own name, parameters and locals, in the order of first use. */
export function numberLocals(definition: Definition, code: string): string {
  const locals = new Set(
    [
      definition.name,
      ...(definition.parameters ?? []).map(({ name }) => name),
      ...[...code.matchAll(BINDING)].map((match) => match[1] ?? match[2] ?? ''),
    ].map(bareName),
  );
  locals.delete('not');

  const numbers = new Map<string, number>();
  // Strings and members keep their names: `a.width` is no copy of `a.height`.
  return code.replace(/"[^"\n]*"|'[^'\n]*'|(?:(?<!\.)\.|->|::)\w+|[\w$]+/g, (word) => {
    if (!/^[\w$]/.test(word) || !locals.has(bareName(word))) return word;
    if (!numbers.has(word)) numbers.set(word, numbers.size);
    return `$${numbers.get(word)}$`;
  });
}
