import type { Node } from 'web-tree-sitter';
import { withTree } from '../../code/syntax/parser.js';
import { blank } from '../../code/syntax/repairs.js';
import { blankNodes, blankSpans, COMMENTS, type Span, withoutComments } from '../code-text.js';

const INERT = [
  ...COMMENTS,
  ...['import_statement', 'import_from_statement', 'future_import_statement', 'import_declaration'],
  ...['use_declaration', 'using_directive', 'namespace_use_declaration', 'preproc_include'],
  ...['export_clause', 'package_clause', 'package_declaration'],
  ...['type_annotation', 'type_predicate_annotation', 'asserts_annotation'],
  ...['type_alias_declaration', 'type_parameters', 'type'],
  ...['ambient_declaration', 'function_signature', 'marker_annotation', 'jsx_text'],
];

/** Annotations and attributes that only a compiler or a linter reads, and imports in any language. */
const ADVICE =
  /@(?:file:)?(?:Suppress\w*|Deprecated|OptIn|Jvm\w+|Throws|available|nowarn)\b(?:\((?:[^()]|\([^()]*\))*\))?|#!?\[(?:allow|expect|warn|deny|inline|must_use|deprecated|doc|cold)\b[^\]]*\]|\[(?:Obsolete|SuppressMessage|MethodImpl|Pure)\b[^\]\n]*\]|^import [\w.*]+;?$/gm;
/** A component's styles, and its attributes with a fixed value. */
const MARKUP = /^<style\b[\s\S]*?^<\/style>|(?<=\s)(?!v-)[a-z][\w-]*="[^"{]*"/gm;
const COMPONENT = /\.(?:vue|svelte|astro)$/;

const TYPESCRIPT = /\.[cm]?tsx?$/;
const ASSERTIONS = ['as_expression', 'satisfies_expression', 'non_null_expression'];
/** Parentheses around these decide nothing. */
const ATOM = /^(?:identifier|this|object|array|(?:member|call|subscript)_expression)$/;

/** The text with spaces in place of the syntax that does nothing that a test could observe. */
export async function withoutInertSyntax(path: string, text: string): Promise<string> {
  // Elsewhere type arguments choose what runs, as in `parse::<u8>()`.
  const inert = TYPESCRIPT.test(path) || path.endsWith('.java') ? [...INERT, 'type_arguments'] : INERT;
  const code = await withTree(path, text, (root) =>
    blankSpans(blankNodes(root, text, inert), [
      ...typesInExpressions(path, root, text),
      ...fixedAttributes(root),
    ]),
  );
  return withoutInertText(path, code ?? text);
}

/** As much of that as can be told without a syntax tree. */
export function withoutInertText(path: string, text: string): string {
  return withoutComments(path, text).replace(COMPONENT.test(path) ? MARKUP : ADVICE, blank);
}

function fixedAttributes(root: Node): Span[] {
  return root
    .descendantsOfType('jsx_attribute')
    .filter(({ lastChild }) => lastChild?.type === 'string')
    .map(({ startIndex, endIndex }) => [startIndex, endIndex]);
}

function typesInExpressions(path: string, root: Node, text: string): Span[] {
  if (TYPESCRIPT.test(path)) return root.descendantsOfType(ASSERTIONS).flatMap(aroundAsserted);
  if (!path.endsWith('.py')) return [];
  // Other libraries have a `cast` that converts.
  const cast = /^from typing import (?:\([^)]*|.*)\bcast\b/m.test(text)
    ? /^(?:t\.|typing\.)?cast$/
    : /^(?:t|typing)\.cast$/;
  return root.descendantsOfType('call').flatMap((call): Span[] => {
    const callee = call.childForFieldName('function');
    const generic = callee?.type === 'subscript' ? callee.childForFieldName('value') : null;
    // A class, as in `Queue[int]()`, and not a table of functions.
    if (callee && generic && /\b[A-Z]+[a-z]\w*$/.test(generic.text))
      return [[generic.endIndex, callee.endIndex]];
    const value = call.childForFieldName('arguments')?.namedChildren[1];
    return value && cast.test(callee?.text ?? '') ? around(value, call) : [];
  });
}

function aroundAsserted(assertion: Node): Span[] {
  const { firstChild: value, parent } = assertion;
  if (value === null) return [];
  const isOperand =
    parent?.type === 'parenthesized_expression' && parent.parent?.type.endsWith('_expression');
  return around(value, isOperand && ATOM.test(value.type) ? parent : assertion);
}

function around(inner: Node, outer: Node): Span[] {
  return [
    [outer.startIndex, inner.startIndex],
    [inner.endIndex, outer.endIndex],
  ];
}
