import type { Node } from 'web-tree-sitter';
import type { LanguageFamily } from './language.js';
import type { ParsedSource } from './source.js';

/** Nodes in which every space may count. */
const VERBATIM =
  /^(?!concatenated).*(?:string|heredoc|nowdoc|regex|symbol|shell)|^char|^template_literal|^text/;
/** Lists in which a last comma means nothing. In `(a,)` and `x[a,]` it makes a tuple. */
const LIST =
  /^(?:arguments|argument_list|(?:formal_)?parameters|parameter_list|object|array|list|dictionary|hash|named_imports|export_clause|enum_body|literal_value|use_list|field_(?:initializer|declaration)_list)$/;

/**
 * Whether a formatter could have made one version of the other: the same tokens, comments among them, in the same
 * tree. Such a file goes unread, so this is stricter than `isSameCode`, and says no wherever it cannot be sure.
 */
export function isReformatted(before: ParsedSource, after: ParsedSource): boolean {
  if (!mayBeReformatted(before.text, after.text)) return false;
  const [old, fresh] = [tokensOf(before), tokensOf(after)];
  return (
    old !== null &&
    fresh !== null &&
    old.length === fresh.length &&
    old.every((token, index) => token === fresh[index])
  );
}

/** The quick half of the question, which needs no tree. */
export function mayBeReformatted(before: string, after: string): boolean {
  const letters = (text: string): string => text.replace(/[\s,;'"]+/g, '');
  return before !== after && letters(before) === letters(after);
}

function tokensOf({ root, text, language: { family } }: ParsedSource): string[] | null {
  if (root === null || root.hasError) return null;
  const tokens: string[] = [];
  let end = 0;
  /** Text between nodes is what a grammar hides or a repair blanked, or else layout. */
  const skipTo = (start: number, keepsSpaces: boolean): void => {
    const gap = text.slice(end, start);
    // PHP prints what lies outside its tags, and `#!` counts only at the very start.
    const isOutput = /^(?:<\?|#!)/.test(text.slice(start, start + 2)) || text.endsWith('?>', end);
    const kept = isOutput ? gap : keepsSpaces ? withoutIndents(gap) : gap.trim();
    if (kept !== '') tokens.push(kept);
  };
  const pending: ({ node: Node; parent: string } | null)[] = [{ node: root, parent: '' }];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (next === null) {
      tokens.push(')');
      continue;
    }
    const { node, parent } = next;
    const { type, startIndex, endIndex } = node;
    const isComment = type.endsWith('comment');
    const children = isComment || VERBATIM.test(type) ? [] : node.children;
    if (parent === 'jsx_element' || children.length === 0) {
      skipTo(startIndex, parent === 'jsx_element');
      end = startIndex;
    }
    if (children.length > 0) {
      tokens.push(`(${type}`);
      // Python's grammar forgives a stray indent that Python does not.
      if (family === 'python' && /^(?:module|block)$/.test(type)) tokens.push(`${indentsOf(children)}`);
      pending.push(null);
      for (const child of children.toReversed()) pending.push({ node: child, parent: type });
      continue;
    }
    const token = text.slice(startIndex, endIndex);
    end = endIndex;
    if (isComment) {
      // `# noqa` and its like speak of the line that they end, or of the next.
      const isAlone = /(?:^|\n)[ \t]*$/.test(text.slice(Math.max(startIndex - 200, 0), startIndex));
      tokens.push(`${isAlone} ${token.startsWith('#!') ? token : withoutIndents(token).trim()}`);
    } else if (type === 'jsx_text') {
      tokens.push(withoutIndents(token));
    } else if (type === 'string' && (family === 'javascript' || family === 'python')) {
      tokens.push(token.replace(/^'([^'"\\]*)'$/, '"$1"'));
    } else if (VERBATIM.test(type) || !(token.trim() === '' || isOptional(node, parent, family))) {
      tokens.push(`${type} ${token}`);
    }
  }
  skipTo(text.length, false);
  return tokens;
}

function indentsOf(statements: readonly Node[]): number {
  return new Set(
    statements.filter(({ isExtra }) => !isExtra).map(({ startPosition }) => startPosition.column),
  ).size;
}

function withoutIndents(text: string): string {
  const lines = text.split('\n');
  return lines
    .map((line, index) => (index < lines.length - 1 ? line.trimEnd() : line))
    .map((line, index) => (index > 0 ? line.trimStart() : line))
    .join('\n');
}

/** Punctuation that formatters add and drop. The tree shows where a statement ends. */
function isOptional(node: Node, parent: string, family: LanguageFamily): boolean {
  if (node.type === ';')
    return family === 'javascript' && parent !== 'empty_statement' && node.nextSibling === null;
  return (
    node.type === ',' &&
    LIST.test(parent) &&
    node.previousSibling?.isNamed === true &&
    !node.previousSibling.isExtra &&
    /^[)\]}]$/.test(node.nextSibling?.type ?? '')
  );
}
