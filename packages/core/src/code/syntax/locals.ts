import type { Node } from 'web-tree-sitter';
import { boundNames, type Declaration, declarationsOf } from './declarations.js';
import type { DeclarationRule, Language } from './language.js';
import { readMembers } from './outline.js';
import { selectAll } from './select.js';
import type { ParsedSource } from './source.js';
import { nameAt } from './usage.js';
import { positionsOf, searchWord } from './words.js';

const MEMBER_NAME = /^(property|private_property|field)_identifier$/;

interface Binder {
  node: Node;
  rule: DeclarationRule;
}

interface Binding extends Binder {
  name: Node;
  scopeStart: number;
  scopeEnd: number;
  declaration?: Declaration;
}

/** The node that declares this name. Null when the name is a use. */
export function binderOf(name: Node, language: Language): Binder | null {
  let node = name.parent;
  while (node && (language.declarators?.[node.type] ?? language.patterns?.[node.type])) node = node.parent;
  const rule = node && language.declarations[node.type];
  if (!node || !rule || rule.kind === 'extension') return null;
  if (rule.requires && selectAll(node, rule.requires).length === 0) return null;
  const names = selectAll(node, rule.name ?? 'name').flatMap((part) => boundNames(part, language));
  // In a Rust pattern, a capital begins a constant or a variant.
  if (language.family === 'rust' && rule.kind === 'parameter' && /^[A-Z]/.test(name.text)) return null;
  return names.some(({ id }) => id === name.id) ? { node, rule } : null;
}

function scopeOf({ node, rule }: Binder, language: Language): Node | null {
  let scope = rule.kind === 'parameter' ? node : node.parent;
  while (scope && !language.scopes.includes(scope.type)) scope = scope.parent;
  return scope;
}

/** Finds the local names of one file. It looks only where the name is spelled, and never walks the tree. */
export class Locals {
  private readonly bindings = new Map<string, Binding[]>();

  constructor(private readonly source: ParsedSource) {}

  /** The parameter, local variable or local definition that a name refers to. */
  find(use: Node): Declaration | null {
    const position = use.startIndex;
    const { family } = this.source.language;
    const reachesBack = family === 'javascript' || family === 'python';
    let best: Binding | undefined;
    for (const binding of this.bindingsAround(use)) {
      if (position < binding.scopeStart || position >= binding.scopeEnd) continue;
      const isEarlier = binding.name.startIndex <= position;
      if (!isEarlier && !reachesBack && binding.rule.kind !== 'function') continue;
      if (family !== 'javascript' && this.isInitialiser(binding, position)) continue;
      const isInner = !best || binding.scopeStart > best.scopeStart;
      if (isInner || (isEarlier && binding.scopeStart === best?.scopeStart)) best = binding;
    }
    return best ? this.declare(best) : null;
  }

  private isInitialiser({ node, rule, name }: Binding, position: number): boolean {
    return rule.value !== undefined && position > name.startIndex && position < node.endIndex;
  }

  private declare(binding: Binding): Declaration | null {
    if (binding.declaration === undefined) {
      // A scope of its own tells it from a definition of the same name.
      const place = { source: this.source, parent: null, scope: [`@${binding.name.startIndex}`] };
      const declared = declarationsOf(binding.node, binding.rule, place);
      binding.declaration = declared.find(({ nameNode }) => nameNode.id === binding.name.id);
      if (binding.declaration) readMembers(binding.declaration);
    }
    return binding.declaration ?? null;
  }

  private bindingsAround(use: Node): Binding[] {
    const { source } = this;
    const outer = source.declarationAt(use.startIndex);
    const statement = outer?.callable ? outer.node : (source.root?.childWithDescendant(use) ?? use);
    const spelled = use.text;
    const key = `${statement.id} ${spelled}`;
    let bindings = this.bindings.get(key);
    if (bindings === undefined) {
      const positions = positionsOf(
        searchWord(spelled),
        source.text,
        statement.startIndex,
        statement.endIndex,
      );
      bindings = positions.flatMap((position) => this.bindingAt(position, spelled) ?? []);
      this.bindings.set(key, bindings);
    }
    return bindings;
  }

  private bindingAt(position: number, spelled: string): Binding | null {
    const { source } = this;
    if (/[^.]\.$|->$/.test(source.text.slice(Math.max(position - 2, 0), position))) return null;
    const name = source.isInImport(position) ? null : nameAt(source, position, spelled);
    const binder = name && !MEMBER_NAME.test(name.type) ? binderOf(name, source.language) : null;
    const scope = binder && scopeOf(binder, source.language);
    if (!name || !binder || !scope) return null;
    return { ...binder, name, scopeStart: scope.startIndex, scopeEnd: scope.endIndex };
  }
}
