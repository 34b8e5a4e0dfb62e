import type { Node } from 'web-tree-sitter';
import type { Language } from './language.js';
import { isName, partsOf, select, selects } from './select.js';
import type { ParsedSource } from './source.js';

/** Hold code as plain tokens: the arguments of a Rust macro, and whatever did not parse. */
const TOKEN_LISTS = ['token_tree', 'ERROR'];
const ARGUMENT_LISTS = ['arguments', 'argument_list'];

/** How a name is used where it stands. */
export interface NameUsage {
  /** What it is a member of. */
  object: Node | null;
  /** Whether that is reached with a dot or an arrow, as opposed to `::`. */
  isDotted: boolean;
  call: Node | null;
  role: 'call' | 'type' | 'value';
}

/** The name with this spelling at a position. Null in a comment or a string. */
export function nameAt(source: ParsedSource, position: number, spelled: string): Node | null {
  const leaf = source.root?.namedDescendantForIndex(position, position + 1);
  if (!leaf) return null;
  const node = leaf.text === spelled ? leaf : leaf.parent;
  if (!node || node.endIndex - node.startIndex !== spelled.length || node.text !== spelled) return null;
  return isName(node) || source.language.super.includes(spelled) ? node : null;
}

function usageAmongTokens(name: Node): NameUsage {
  const operator = name.previousSibling;
  const isMember = operator !== null && /^(\.|::|->)$/.test(operator.type);
  const next = name.nextSibling;
  const call = next?.text.startsWith('(') ? next : null;
  return {
    object: isMember ? operator.previousSibling : null,
    isDotted: isMember && operator.type !== '::',
    call,
    role: call ? 'call' : 'value',
  };
}

export function usageOf(name: Node, { text, language }: ParsedSource): NameUsage {
  const usage: NameUsage = { object: null, isDotted: false, call: null, role: 'value' };
  let node = name;
  for (let parent = name.parent; parent; node = parent, parent = parent.parent) {
    const { type } = parent;
    if (node === name && TOKEN_LISTS.includes(type)) return usageAmongTokens(name);
    const [object, member] = language.members[type] ?? [];
    const isMember = selects(parent, member, node);
    if (isMember && usage.object === null) {
      usage.object = select(parent, object);
      usage.isDotted = !text.slice(Math.max(node.startIndex - 2, 0), node.startIndex).includes(':');
    }
    if (selects(parent, language.calls[type], node)) {
      return { ...usage, call: parent, role: type === 'object_creation_expression' ? 'type' : 'call' };
    }
    // C++ nests `a::b::c` to the right, so that `b` is a member of what stands outside its parent.
    const isInnerScope = type === 'qualified_identifier' && !isMember;
    if (isInnerScope) {
      const outer = parent.parent;
      return { ...usage, object: outer?.type === type ? select(outer, 'scope') : null, role: 'type' };
    }
    if (isMember || selects(parent, language.transparent[type], node)) continue;
    const isType = name.type === 'type_identifier' || select(parent, 'type')?.id === node.id;
    return isType ? { ...usage, role: 'type' } : usage;
  }
  return usage;
}

/** Whether the name is a key, a label or the like, which refers to nothing. */
export function isLabel(name: Node, { object, call }: NameUsage, language: Language): boolean {
  if (/^(property|field|statement)_identifier$/.test(name.type)) return object === null && call === null;
  const { parent } = name;
  if (parent === null) return false;
  // A JSX tag in lower case is HTML.
  if (/^jsx_\w+_element$/.test(parent.type) && /^[a-z]/.test(name.text)) return true;
  if (selects(parent, language.labels?.[parent.type], name)) return true;
  const outer =
    parent.type === 'literal_element' || parent.type === 'member_expression' ? parent.parent : null;
  return outer !== null && selects(outer, language.labels?.[outer.type], parent);
}

/** In a Rust macro. The commas of a closure's parameters or of type arguments cannot be told from the others. */
function argumentsAmongTokens(list: Node): number | null {
  const types = list.children.slice(1, -1).map(({ type }) => type);
  if (types.some((type) => /[|<$]/.test(type) || type.includes('repetition'))) return null;
  return types.length === 0 ? 0 : 1 + types.slice(0, -1).filter((type) => type === ',').length;
}

/** Null when syntax does not tell how many arguments arrive. */
export function argumentCount(call: Node, { family }: Language): number | null {
  const list = call.namedChildren.find(({ type }) => ARGUMENT_LISTS.includes(type));
  if (call.hasError) return null;
  if (call.type === 'token_tree') return argumentsAmongTokens(call);
  if (!list)
    return /^(call|new_expression|object_creation_expression)$/.test(call.type) && family !== 'python'
      ? 0
      : null;
  const parts = partsOf(list).filter(({ type }) => type !== 'block_argument');
  const isOpen = parts.some(
    (part) =>
      /splat|spread|variadic|forward|pack_expansion/.test(part.type) ||
      (family === 'php' && part.text.startsWith('...')) ||
      // Ruby gathers pairs into one hash, or passes them as keywords.
      (family === 'ruby' && part.type === 'pair') ||
      // A Go call may hand all its results on.
      (family === 'go' && parts.length === 1 && part.type === 'call_expression'),
  );
  return isOpen ? null : parts.length;
}
