import type { Node } from 'web-tree-sitter';
import type { Selector } from './language.js';

const FIELD = /^[a-z_]+$/;

/** The named children without comments. */
export function partsOf(node: Node): Node[] {
  return node.namedChildren.filter((child) => !child.type.endsWith('comment'));
}

function step(node: Node, name: string): Node[] {
  if (FIELD.test(name)) return node.childrenForFieldName(name);
  if (name === '*') return partsOf(node);
  if (name.startsWith('@')) return node.namedChildren.filter((child) => child.type === name.slice(1));
  const found = name === '^' ? node.parent : partsOf(node).at(Number(name));
  return found ? [found] : [];
}

function follow(node: Node, steps: string): Node[] {
  return steps.split('.').reduce((nodes, name) => nodes.flatMap((from) => step(from, name)), [node]);
}

export function selectAll(node: Node, selector: Selector | undefined): Node[] {
  for (const alternative of selector?.split('|') ?? []) {
    const found = alternative.split(',').flatMap((steps) => follow(node, steps));
    if (found.length > 0) return found;
  }
  return [];
}

export function select(node: Node, selector: Selector | undefined): Node | null {
  if (selector === undefined) return null;
  return FIELD.test(selector) ? node.childForFieldName(selector) : (selectAll(node, selector)[0] ?? null);
}

/** Whether the selector leads from the parent to this node. */
export function selects(parent: Node, selector: Selector | undefined, node: Node): boolean {
  return selectAll(parent, selector).some((found) => found.id === node.id);
}

const NAME =
  /^(?!scoped_|nested_|qualified_)\w*identifier(_pattern)?$|^(name|constant|setter|variable_name|implicit_parameter|(operator|destructor)_name)$/;

/** Whether the node is one unqualified name. */
export function isName(node: Node): boolean {
  return NAME.test(node.type);
}
