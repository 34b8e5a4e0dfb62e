import type { Node } from 'web-tree-sitter';
import type { DeclarationRule, Language } from './language.js';
import { segments } from './languages/common.js';
import { isName, select, selectAll } from './select.js';
import type { ParsedSource } from './source.js';
import { type TypeName, typeName } from './type-names.js';

/** Anything that has a name: what `Definition` covers, and fields, locals and namespaces too. */
export interface Declaration {
  source: ParsedSource;
  name: string;
  kind: 'function' | 'constructor' | 'type' | 'value' | 'field' | 'local' | 'extension' | 'namespace';
  /** The declaration that it is written in. */
  parent: Declaration | null;
  children: Declaration[];
  /** The namespaces and types that it belongs to, outermost first. */
  scope: string[];
  /** The name of its type, when it is a member. */
  container: string | null;
  /** With its wrappers and decorators. */
  start: number;
  end: number;
  rule: DeclarationRule;
  node: Node;
  nameNode: Node;
  /** The node with its parameters, when it is a function. */
  callable: Node | null;
  body: Node | null;
}

/** Where a declaration stands. */
export interface Place {
  source: ParsedSource;
  parent: Declaration | null;
  scope: string[];
  /** Where its wrappers or decorators begin. */
  start?: number;
}

/** The names that a pattern or declarator binds. */
export function boundNames(node: Node, language: Language): Node[] {
  const inner = language.declarators?.[node.type] ?? language.patterns?.[node.type];
  if (inner !== undefined) return selectAll(node, inner).flatMap((part) => boundNames(part, language));
  return isName(node) ? [node] : [];
}

/** What is written before the name, as in `A::name` or `A.prototype.name`. */
function qualifierOf(written: Node, name: Node, language: Language): string[] {
  const qualifier: string[] = [];
  for (let node: Node | null = written; node && node.id !== name.id; node = node.childWithDescendant(name)) {
    const object = select(node, language.members[node.type]?.[0]);
    if (object) qualifier.push(...segments(object.text.replace(/<.*/s, '')));
  }
  return qualifier;
}

/** C writes a function's parameters in its declarator. In parentheses, the name is that of a pointer. */
function functionDeclarator(written: Node, name: Node): Node | null {
  let found: Node | null = null;
  for (let node: Node | null = written; node && node.id !== name.id; node = node.childWithDescendant(name)) {
    if (node.type === 'function_declarator') found = node;
    if (node.type === 'parenthesized_declarator') found = null;
  }
  return found;
}

function kindOf(rule: DeclarationRule, isCallable: boolean, isMember: boolean): Declaration['kind'] {
  if (rule.kind === 'parameter') return 'local';
  if (rule.kind !== 'variable' && rule.kind !== 'constant') return rule.kind;
  if (isCallable) return 'function';
  return isMember && rule.kind === 'variable' ? 'field' : 'value';
}

function lastTypeName(node: Node | null): string | undefined {
  const name = node && typeName(node.text);
  return Array.isArray(name) ? name.at(-1) : node?.text.match(/\w+/)?.[0];
}

/** What one node declares, without the members of its types. */
export function declarationsOf(node: Node, rule: DeclarationRule, place: Place): Declaration[] {
  if (rule.requires && !select(node, rule.requires)) return [];
  const { source, parent } = place;
  const { language } = source;
  const written = selectAll(node, rule.name ?? 'name');
  const base = { source, parent, rule, node, start: place.start ?? node.startIndex, end: node.endIndex };

  if (rule.kind === 'extension' || rule.kind === 'namespace') {
    const [nameNode = node] = written;
    const name =
      rule.kind === 'extension' ? lastTypeName(nameNode) : segments(written[0]?.text ?? '').join('.');
    const block = { nameNode, callable: null, body: select(node, 'body'), children: [] };
    return [{ ...base, ...block, name: name ?? '', kind: rule.kind, scope: place.scope, container: null }];
  }

  const value = select(node, rule.value);
  const lambda = value && language.lambdas?.includes(value.type) ? value : null;
  const owner = lastTypeName(select(node, rule.owner));
  return written.flatMap((part) =>
    boundNames(part, language).map((nameNode): Declaration => {
      const qualifier = owner ? [owner] : qualifierOf(part, nameNode, language);
      const owners = qualifier.filter((name) => !/^(prototype|module|exports)$/.test(name));
      const container = owners.at(-1) ?? (parent && parent.kind !== 'namespace' ? parent.name : null);
      const callable =
        lambda ?? functionDeclarator(part, nameNode) ?? (rule.kind === 'function' ? node : null);
      const spelled = nameNode.text;
      const isConstructor =
        language.family !== 'go' &&
        callable !== null &&
        container !== null &&
        spelled === (language.constructorName ?? container);
      const kind = kindOf(rule, callable !== null, container !== null);
      return {
        ...base,
        name: isConstructor ? container : spelled,
        kind: isConstructor ? 'constructor' : kind,
        scope: [...place.scope, ...owners],
        container,
        children: [],
        nameNode,
        callable,
        body: value?.type === 'object' ? value : select(lambda ?? node, rule.body ?? 'body'),
      };
    }),
  );
}

export function qualifiedName({ scope, name }: Declaration): string {
  return [...scope, name].join('.');
}

/** The names of what a type inherits from, mixes in or stands for. Null for one that is no plain name. */
export function basesOf({ node, rule, body, source }: Declaration): TypeName[] {
  const { mixins } = source.language;
  const written = selectAll(node, rule.bases)
    .filter((base) => base.id !== body?.id && !/argument|specifier/.test(base.type))
    .map((base) => base.text);
  const mixed = mixins && body ? [...node.text.matchAll(mixins)].map(([, name = '']) => name) : [];
  return [...mixed, ...written].map(typeName);
}
