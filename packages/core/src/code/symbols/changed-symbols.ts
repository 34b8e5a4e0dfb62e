import { groupBy } from '../../base/collections.js';
import type { ChangedSymbol, Definition } from '../analysis.js';
import { type Declaration, qualifiedName } from '../syntax/declarations.js';
import { isDefinition, toDefinition } from '../syntax/definitions.js';
import { type Code, isSameCode } from '../syntax/same-code.js';
import type { ParsedSource } from '../syntax/source.js';

/** A changed symbol, with what the search for its callers needs. */
export interface SoughtSymbol {
  symbol: ChangedSymbol;
  /** At the head, or before the change when it was removed. None when its file has no tree. */
  declarations: Declaration[];
  /** Its overloads that did not change. */
  unchanged: Definition[];
}

/** Whether the language keeps a symbol within its file. */
export function isConfined({ symbol, declarations: [first] }: SoughtSymbol): boolean {
  if (first === undefined || [...symbol.before, ...symbol.after].some(({ exported }) => exported))
    return false;
  return /^(javascript|java|php|c)$/.test(first.source.language.family);
}

function byIdentity(source: ParsedSource | null): Map<string, Declaration[]> {
  return groupBy(source?.declarations.filter(isDefinition) ?? [], qualifiedName);
}

/** A type's code is without the methods and types in it, so that a changed method does not change its class. */
function ownCode({ source, start, end, node, children }: Declaration): Code {
  const members = children.filter(
    (child) => isDefinition(child) && (child.body !== null || child.kind === 'value'),
  );
  let text = '';
  let position = start;
  for (const member of members) {
    text += source.text.slice(position, Math.max(member.start, position));
    position = member.end;
  }
  return { text: text + source.text.slice(position, end), node, without: members };
}

function sameAs(declaration: Declaration, others: Declaration[]): boolean {
  const code = ownCode(declaration);
  return others.some((other) => isSameCode(ownCode(other), code, declaration.source.language));
}

export function changedSymbols(
  path: string,
  before: ParsedSource | null,
  after: ParsedSource | null,
): SoughtSymbol[] {
  const [old, fresh] = [byIdentity(before), byIdentity(after)];
  const hasErrors = after?.root?.hasError;
  return [...new Set([...fresh.keys(), ...old.keys()])].flatMap((identity): SoughtSymbol[] => {
    const [was, is] = [old.get(identity) ?? [], fresh.get(identity) ?? []];
    const unchanged = is.filter((declaration) => sameAs(declaration, was));
    if (unchanged.length === is.length && was.length === is.length) return [];
    const declarations = is.length > 0 ? is : was;
    const { name, container, nameNode } = declarations[0] as Declaration;
    // A definition that a syntax error hides is not gone.
    const head = before?.lines(before.lineAt(nameNode.startIndex)).trim() ?? '';
    if (is.length === 0 && hasErrors && after?.text.includes(head)) return [];
    const symbol: ChangedSymbol = {
      name,
      container,
      path,
      change: is.length === 0 ? 'removed' : was.length === 0 ? 'added' : 'modified',
      before: was.map(toDefinition),
      after: is.map(toDefinition),
      via: 'syntax',
      callers: [],
      allCallers: true,
    };
    return [{ symbol, declarations, unchanged: unchanged.map(toDefinition) }];
  });
}
