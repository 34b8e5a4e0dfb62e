import type { Node } from 'web-tree-sitter';
import { withTree } from '../../code/syntax/parser.js';
import { blankNodes, blankSpans, COMMENTS, type Span, withoutComments } from '../code-text.js';

const INERT = [
  ...COMMENTS,
  ...['import_statement', 'import_from_statement', 'future_import_statement', 'import_declaration'],
  ...['use_declaration', 'using_directive', 'namespace_use_declaration', 'preproc_include'],
  ...['export_clause', 'package_clause', 'package_declaration'],
  ...['type_annotation', 'type_predicate_annotation', 'asserts_annotation'],
  ...['type_alias_declaration', 'type_parameters', 'type'],
  ...['ambient_declaration', 'function_signature', 'marker_annotation'],
];

const TYPESCRIPT = /\.[cm]?tsx?$/;
const ASSERTIONS = ['as_expression', 'satisfies_expression', 'non_null_expression'];
/** Parentheses around these decide nothing. */
const ATOM = /^(?:identifier|this|object|array|(?:member|call|subscript)_expression)$/;

/** The text with spaces in place of the syntax that does nothing that a test could observe. */
export async function withoutInertSyntax(path: string, text: string): Promise<string> {
  // Elsewhere type arguments choose what runs, as in `parse::<u8>()`.
  const inert = TYPESCRIPT.test(path) || path.endsWith('.java') ? [...INERT, 'type_arguments'] : INERT;
  const code = await withTree(path, text, (root) =>
    blankSpans(blankNodes(root, text, inert), typesInExpressions(path, root, text)),
  );
  return code ?? withoutComments(path, text);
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
