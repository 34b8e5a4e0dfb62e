import type { Node } from 'web-tree-sitter';
import { lastAtOrBefore } from '../../base/collections.js';
import type { Language } from './language.js';

/** Comments that a compiler or an interpreter obeys. */
const DIRECTIVE = /^(#!|\/\/go:|\/\/ \+build|\/\/\/ <reference|# frozen_string_literal|\/\*\*? @jsx)/;
const LITERAL = /^(?!concatenated).*string(_literal)?$|^heredoc_body$|^char(acter)?(_literal)?$/;

/** A stretch of a file, and the parts of it to leave out. */
export interface Code {
  text: string;
  node: Node;
  /** In source order. */
  without?: { start: number; end: number }[];
}

/** The text without comments and whatever a formatter moves. It is quick, and may take code for a comment. */
function roughly(text: string, { prose }: Language): string {
  return text
    .replace(prose, (match, comment) => (comment !== undefined || /^("""|''')/.test(match) ? '' : match))
    .replace(/[\s,;'"()]+/g, '');
}

function isDocstring(node: Node): boolean {
  const only = node.childCount === 1 ? node.firstChild : null;
  return node.type === 'expression_statement' && only?.type === 'string' && /^r?("""|''')/.test(only.text);
}

/** What a pair of parentheses holds, where formatters add and drop them. The nesting alone shows precedence. */
function unwrapped(node: Node): Node[] | null {
  if (node.type === 'parenthesized_expression') return node.children.slice(1, -1);
  const isLoneParameter = node.type === 'formal_parameters' && /^\(\s*[\w$]+,?\s*\)$/.test(node.text);
  return isLoneParameter ? node.descendantsOfType('identifier') : null;
}

/** Every token, and how they nest: indentation and line ends can change that alone. */
function exactly({ node, without = [] }: Code): string {
  const isLeftOut = ({ startIndex }: Node): boolean =>
    startIndex < (without[lastAtOrBefore(without, startIndex, ({ start }) => start)]?.end ?? 0);
  const tokens: string[] = [];
  const pending: (Node | null)[] = [node];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (next === null) {
      tokens.push('>');
      continue;
    }
    const { type } = next;
    // A body without braces starts where its first member does.
    if (
      (isLeftOut(next) && !/^(block|body_statement)$/.test(type)) ||
      isDocstring(next) ||
      type === ';' ||
      type === ','
    )
      continue;
    if (type.endsWith('comment')) {
      if (DIRECTIVE.test(next.text)) tokens.push(next.text);
    } else if (LITERAL.test(type)) {
      tokens.push(type, next.text.replace(/^'([^'"\\$#]*)'$/, '"$1"'));
    } else if (next.childCount === 0) {
      tokens.push(type === 'jsx_text' ? next.text.trim().replace(/\s+/g, ' ') : next.text.trim());
    } else {
      const inner = unwrapped(next);
      if (inner === null) {
        tokens.push(`<${type}`);
        pending.push(null);
      }
      for (const child of (inner ?? next.children).toReversed()) pending.push(child);
    }
  }
  return tokens.join('\0');
}

/** Whether two versions differ only in comments and formatting. */
export function isSameCode(before: Code, after: Code, language: Language): boolean {
  if (before.text === after.text) return true;
  return (
    roughly(before.text, language) === roughly(after.text, language) && exactly(before) === exactly(after)
  );
}
