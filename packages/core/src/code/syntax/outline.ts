import { posix } from 'node:path';
import type { Node } from 'web-tree-sitter';
import { type Declaration, declarationsOf, type Place } from './declarations.js';
import { select } from './select.js';
import type { ParsedSource } from './source.js';

/** Stand beside the declaration that they belong to. */
const DECORATORS = ['decorator', 'attribute_item'];
/** Deeper nesting than this is not written by hand. */
const MAX_DEPTH = 100;

/** The scope of the names that a declaration holds. */
export function innerScope({ scope, name, kind, body, callable }: Declaration): string[] {
  if (kind === 'namespace') return [...scope, ...name.split('.').filter(Boolean)];
  return kind === 'type' || kind === 'extension' || (body && !callable) ? [...scope, name] : scope;
}

/** A Go package is its folder. */
export function fileScope({ language, path }: ParsedSource): string[] {
  return language.family === 'go' ? [`${posix.dirname(path)}/`] : [];
}

/** Reads the members of a type, a namespace or an object. */
export function readMembers(parent: Declaration, depth = 0): void {
  if (parent.body === null || parent.callable !== null) return;
  const place = { source: parent.source, parent, scope: innerScope(parent) };
  collect(parent.body.namedChildren, place, parent.children, depth + 1);
}

function declare(node: Node, place: Place, found: Declaration[], depth: number): Declaration[] {
  const { language } = place.source;
  const rule = language.declarations[node.type];
  if (!rule || rule.kind === 'parameter') return [];
  // C declares a struct within the declaration of a variable or an alias.
  const inner = language.family === 'c' ? select(node, 'type') : null;
  if (inner) declare(inner, place, found, depth);

  const declared = declarationsOf(node, rule, place).filter(
    ({ name, nameNode }) => name === 'exports' || !place.source.isInImport(nameNode.startIndex),
  );
  for (const declaration of declared) {
    const { name, body, callable, kind } = declaration;
    if (name === 'exports' && language.family === 'javascript') {
      // The members of `module.exports = {}` are the module's own.
      const value = select(node, 'right');
      if (value && (callable || !body)) declare(value, place, found, depth);
      else if (body) collect(body.namedChildren, { ...place, start: undefined }, found, depth + 1);
      continue;
    }
    if (kind !== 'field') readMembers(declaration, depth);
    found.push(declaration);
  }
  return declared;
}

function collect(nodes: Node[], outer: Place, found: Declaration[], depth: number): void {
  if (depth > MAX_DEPTH) return;
  const { language } = outer.source;
  let place = outer;
  let into = found;
  let decoratorStart: number | undefined;
  for (const node of nodes) {
    const { type } = node;
    if (type.endsWith('comment')) continue;
    const start = outer.start ?? decoratorStart ?? node.startIndex;
    decoratorStart = DECORATORS.includes(type) ? start : undefined;

    if (language.blocks.includes(type)) {
      collect(node.namedChildren, { ...place, start: undefined }, into, depth + 1);
    } else if (language.wrappers.includes(type)) {
      collect(node.namedChildren, { ...place, start }, into, depth + 1);
    } else {
      if (place.parent !== outer.parent && type === place.parent?.node.type) {
        place.parent.end = node.startIndex;
        [place, into] = [outer, found];
      }
      const [first] = declare(node, { ...place, start }, into, depth);
      if (first?.kind === 'namespace' && first.body === null) {
        // A namespace without a body holds what follows it.
        first.end = outer.source.text.length;
        place = { ...outer, parent: first, scope: innerScope(first) };
        into = first.children;
      }
    }
  }
}

/** The declarations at the top of a file, each with its members. Function bodies are not entered. */
export function readDeclarations(source: ParsedSource, root: Node): Declaration[] {
  const found: Declaration[] = [];
  collect(root.namedChildren, { source, parent: null, scope: fileScope(source) }, found, 0);
  return found;
}
