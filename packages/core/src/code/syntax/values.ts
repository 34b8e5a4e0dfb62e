import type { Node } from 'web-tree-sitter';
import type { Declaration } from './declarations.js';
import { select, selectAll } from './select.js';
import { positionsOf, searchWord } from './words.js';

/** What the text says of a value: its written type, and the expression that it comes from. */
export interface Clue {
  type: Node | null;
  value: Node | null;
}

const ASSIGNED = /^\s*(:[^=\n]+)?(\|\||\?\?)?=(?!=)/;

function writtenClue({ node, rule }: Declaration): Clue {
  return { type: select(node, rule.type), value: select(node, rule.value) };
}

/** The last thing that a function returns. */
function returned({ body, source }: Declaration): Node | null {
  if (body === null || !/block|statement/.test(body.type)) return body;
  const last = select(body, '-1');
  if (last?.type === 'return_statement') return select(last, '0');
  return source.language.family === 'ruby' ? last : null;
}

export function cluesOf(declaration: Declaration): Clue | null {
  const { callable, node, rule, nameNode, source } = declaration;
  if (callable) {
    // The written type of a variable that holds a function is not what that returns.
    const isLambda = source.language.lambdas?.includes(callable.type);
    const type = isLambda ? select(callable, 'return_type') : select(node, rule.type);
    return { type, value: returned(declaration) };
  }
  const [written] = selectAll(node, rule.name ?? 'name');
  if (written && source.language.patterns?.[written.type]) return null;
  const clue = writtenClue(declaration);
  // Of several names, as in `a, err := f()`, the first gets the value.
  const isFirst = !written || !source.text.slice(written.startIndex, nameNode.startIndex).includes(',');
  return isFirst ? clue : { ...clue, value: null };
}

/** For a name in `const { key: name } = whole`. */
export function destructuredFrom(declaration: Declaration): { key: string; clue: Clue } | null {
  const { nameNode, node, source } = declaration;
  const entry = source.language.family === 'javascript' ? nameNode.parent : null;
  const isRenamed = entry?.type === 'pair_pattern';
  const pattern = isRenamed || entry?.type === 'object_assignment_pattern' ? entry?.parent : entry;
  if (pattern?.type !== 'object_pattern' || pattern.parent?.id !== node.id) return null;
  const key = isRenamed && entry ? select(entry, 'key') : nameNode;
  return key && { key: key.text, clue: writtenClue(declaration) };
}

/** For a field that no declaration names: a constructor's parameter that makes it, or its first assignment. */
export function assignedField(type: Declaration, name: string): Clue | null {
  const { source, start, end } = type;
  const { text, language } = source;
  const word = searchWord(name);
  for (const position of positionsOf(word, text, start, end)) {
    const before = text.slice(Math.max(position - 40, 0), position);
    const after = text.slice(position + word.length, position + word.length + 200);
    const isAssigned = /(\b(self|this)(\.|->)|@)$/.test(before) && ASSIGNED.test(after);
    const isPromoted = /\b(private|protected|public|readonly)\s+(\S+\s+\$)?$/.test(before);
    if (!isAssigned && !isPromoted) continue;
    let node = source.root?.namedDescendantForIndex(position, position + 1) ?? null;
    for (let up = 0; node && up < 4; up++, node = node.parent) {
      if (!/assignment|parameter$/.test(node.type)) continue;
      const value = select(node, 'right');
      const typed = select(node, language.declarations[node.type]?.type);
      if (typed || !/^(None|null|nil|undefined)$/.test(value?.text ?? '')) return { type: typed, value };
    }
  }
  return null;
}
