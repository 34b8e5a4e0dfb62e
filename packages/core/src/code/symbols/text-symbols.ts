import type { Caller, ChangedSymbol, Definition } from '../analysis.js';
import type { SearchHit } from './search.js';

const KEYWORD_HEAD =
  /^\s*(?:[\w@()-]+\s+){0,6}?\(?(fun|func|function|def|defp|defn|fn|sub|proc|class|struct|interface|trait|object|enum|protocol|module|defmodule)\s+(?:<[^>]*>\s*|\([^()]*\)\s*)?(?:\w+[.:])*([A-Za-z_]\w*)/;
/** `name() {` as in a shell, or a type and then `name(…) {` as in C and its kin. */
const BRACE_HEAD =
  /^\s*(?:[\w<>?*&,.[\]]+\s+){0,6}[*&]?([A-Za-z_]\w*)\s*\([^;()]*\)(?:\s*:[^;{}=]*|\s*[a-z]+)?\s*\{/;
/** In these languages `name(…) {` is a call that takes a block. */
const TRAILING_BLOCKS = /\.(kts?|swift|scala)$/;
const CONTROL = /^(if|for|foreach|while|switch|catch|when|match|with|return|function|synchronized|using)$/;
const COMMENT = /^\s*(\/\/|\/?\*|#|--|;|%|<!--)/;

/** The name that a line seems to define, in any language. */
export function guessDefinition({
  path,
  text: line,
}: Omit<SearchHit, 'line'>): { name: string; kind: 'function' | 'type' } | null {
  if (line.length > 400 || COMMENT.test(line)) return null;
  const [, keyword = '', keyed] = KEYWORD_HEAD.exec(line) ?? [];
  if (keyed) return { name: keyed, kind: /^(f|def[pn]?$|sub|proc)/.test(keyword) ? 'function' : 'type' };
  if (TRAILING_BLOCKS.test(path)) return null;
  const name = BRACE_HEAD.exec(line)?.[1];
  return name && !CONTROL.test(name) ? { name, kind: 'function' } : null;
}

/** Each guessed definition with its own lines: those up to the next one. */
function guessDefinitions(
  path: string,
  text: string | null,
): Map<string, { definition: Definition; code: string }> {
  const found = new Map<string, { definition: Definition; code: string }>();
  let current: { definition: Definition; code: string } | undefined;
  for (const [index, line] of (text?.split('\n') ?? []).entries()) {
    const guess = guessDefinition({ path, text: line });
    if (guess) {
      const place = { line: index + 1, endLine: index + 1, signature: line.trim(), container: null };
      const definition = { ...guess, ...place, parameters: null, exported: true, decorated: false };
      current = found.get(guess.name) ?? { definition, code: '' };
      found.set(guess.name, current);
    }
    if (current === undefined || line.trim() === '' || COMMENT.test(line)) continue;
    current.code += line.trim();
    if (current.definition.endLine >= index - 1) current.definition.endLine = index + 1;
  }
  return found;
}

/** The changed symbols of a file without a syntax tree. */
export function guessChangedSymbols(
  path: string,
  before: string | null,
  after: string | null,
): ChangedSymbol[] {
  const [old, fresh] = [guessDefinitions(path, before), guessDefinitions(path, after)];
  return [...new Set([...fresh.keys(), ...old.keys()])].flatMap((name): ChangedSymbol[] => {
    const [was, is] = [old.get(name), fresh.get(name)];
    if (was?.code === is?.code) return [];
    const versions = { before: was ? [was.definition] : [], after: is ? [is.definition] : [] };
    const change = was && is ? 'modified' : is ? 'added' : 'removed';
    return [{ name, container: null, path, change, ...versions, via: 'text', callers: [], allCallers: true }];
  });
}

/** A line that holds the word, unless it plainly is a comment, a string, an import or a definition of it. */
export function textCaller({ path, line, text }: SearchHit, word: string): Caller | null {
  if (COMMENT.test(text) || /^\s*import\b/.test(text) || guessDefinition({ path, text })?.name === word)
    return null;
  // Templates and shells run code within quotes.
  const code = text.replace(/(?<!=)"[^"$#{]*"|\s(\/\/|#|--)\s.*/g, '');
  if (!code.includes(word)) return null;
  return { path, line, text: text.trim(), within: null, argumentCount: null, certainty: 'text' };
}
