import type { Node } from 'web-tree-sitter';
import type { Definition, Parameter } from '../analysis.js';
import { boundNames, type Declaration } from './declarations.js';
import type { Language } from './language.js';
import { languageOf } from './languages.js';
import { parserFor } from './parser.js';
import { select, selectAll } from './select.js';
import { ParsedSource } from './source.js';

const MAX_SIGNATURE_LENGTH = 400;
const DECORATOR = /^\s*(@(?!interface\b)|#\[|\[)/;

/** The children of a list, divided at its commas. */
function entriesOf(list: Node): Node[][] {
  const entries: Node[][] = [[]];
  for (const child of list.children) {
    const { type } = child;
    if (type === ',') entries.push([]);
    else if (!/^[()]$|comment$|^attribute_item$/.test(type)) entries.at(-1)?.push(child);
  }
  return entries.filter((entry) => entry.length > 0);
}

function readParameter(entry: Node[], language: Language): Parameter[] {
  const last = entry.at(-1) as Node;
  const { type } = last;
  const text = entry.map((node) => node.text).join(' ');
  if (type.endsWith('_separator')) return [];
  const isRest = /splat|variadic|spread|forward/.test(type) || /^(\*|\.\.\.|params\s)/.test(text);
  const hasDefault =
    /optional|default/.test(type) ||
    (text.includes('=') && last.children.some((child) => child.type === '=')) ||
    (type === 'keyword_parameter' && select(last, 'value') !== null);
  const kind = isRest ? 'rest' : hasDefault ? 'optional' : 'required';

  const rule = language.declarations[type];
  const written = rule ? selectAll(last, rule.name ?? 'name') : [last];
  if (written.length === 0) return [{ name: text, kind }];
  return written.map((part) => {
    const names = boundNames(part, language);
    return { name: names.length === 1 ? (names[0] as Node).text : part.text, kind };
  });
}

/** With the receiver, where the language writes it as one. */
function parameterEntries({ callable }: Declaration): Node[][] {
  const list = callable && select(callable, 'parameters');
  if (list) return entriesOf(list);
  const only = callable && select(callable, 'parameter');
  return only ? [[only]] : [];
}

/** The text of the first parameter, which tells of a receiver. */
export function firstParameter(declaration: Declaration): string {
  return parameterEntries(declaration)[0]?.[0]?.text ?? '';
}

function parametersOf(declaration: Declaration): Parameter[] | null {
  if (declaration.callable === null) return null;
  const { language } = declaration.source;
  const isFreeFunction = language.family === 'python' && declaration.container === null;
  return parameterEntries(declaration)
    .filter(([first]) => isFreeFunction || !language.receiver?.test(first?.text ?? ''))
    .flatMap((entry) => readParameter(entry, language));
}

/** Whether a call with so many arguments fits. Any does when their number is not known. */
export function accepts(parameters: readonly Parameter[] | null, count: number | null): boolean {
  if (parameters === null || count === null) return true;
  const required = parameters.filter(({ kind }) => kind === 'required').length;
  return count >= required && (count <= parameters.length || parameters.some(({ kind }) => kind === 'rest'));
}

export function isExported({ source, name, start, nameNode, container, parent }: Declaration): boolean {
  const { language, path, text } = source;
  const head = text.slice(start, nameNode.startIndex);
  if (language.isExported({ name, head, path, isMember: container !== null })) return true;
  // The methods of a trait are as visible as the trait.
  if (language.family === 'rust')
    return parent !== null && (parent.kind === 'type' || !!select(parent.node, 'trait'));
  if (language.family !== 'javascript' || container !== null) return false;
  const isNamed = source.imports.some(({ module, names }) => module === null && names[0] === name);
  // Scripts and CommonJS modules have more ways to share a name than syntax shows.
  return isNamed || !/^\s*export\b|^import\s/m.test(text);
}

export function isDefinition({ kind, name, source, node, children }: Declaration): boolean {
  // A Ruby module that holds only types is a namespace, which every file opens anew.
  if (kind === 'type' && node.type === 'module')
    return children.length === 0 || children.some((child) => child.kind !== 'type');
  if (kind !== 'field' && kind !== 'value') return kind !== 'namespace' && kind !== 'extension';
  const { family } = source.language;
  // Ruby and PHP spell constants apart from variables, which do not leave their file.
  if (family === 'ruby') return /^[A-Z]/.test(name);
  return kind === 'value' && !(family === 'php' && name.startsWith('$'));
}

const definitions = new WeakMap<Declaration, Definition>();

export function toDefinition(declaration: Declaration): Definition {
  const definition = definitions.get(declaration) ?? describe(declaration);
  definitions.set(declaration, definition);
  return definition;
}

function describe(declaration: Declaration): Definition {
  const { source, name, kind, container, start, end, body, node } = declaration;
  const headEnd = Math.min(body?.startIndex ?? end, start + MAX_SIGNATURE_LENGTH);
  const head = source.text.slice(start, headEnd);
  const isFunction = kind === 'function';
  return {
    name,
    kind: isFunction
      ? container
        ? 'method'
        : 'function'
      : kind === 'type' || kind === 'constructor'
        ? kind
        : 'value',
    container,
    line: source.lineAt(start),
    endLine: source.lineAt(Math.max(end - (node.type.startsWith('preproc') ? 2 : 1), start)),
    signature: head.replace(/\s+/g, ' ').trim(),
    parameters: parametersOf(declaration),
    exported: isExported(declaration),
    decorated: DECORATOR.test(head),
  };
}

/** The definitions in any file. None when there is no grammar for it. */
export async function definitionsOf(path: string, text: string): Promise<Definition[]> {
  const language = languageOf(path);
  if (language === null) return [];
  const source = new ParsedSource(path, text, language, await parserFor(language));
  try {
    return source.declarations.filter(isDefinition).map(toDefinition);
  } finally {
    source.dispose();
  }
}
