import type { Definition } from '../code/analysis.js';
import { bareName } from './code-text.js';

/** A name that is assigned, or bound by a loop, a closure or `as`. A keyword argument is none. */
const BINDING =
  /(?<![.\w$>])(?!(?<=\(|, )\w+=)([$A-Za-z_]\w*)(?=(?:, ?\w+)?\)?(?:: [\w<>[\]]+)? ?(?::?=(?![=~])| (?:in|of)\b|\|(?!\|)))|\bas ([$\w]+)/g;

/** Puts `$0$`, `$1$` and so on for a function's own name, parameters and locals, in the order of first use. */
export function numberLocals(definition: Definition, code: string): string {
  const locals = new Set(
    [
      definition.name,
      ...(definition.parameters ?? []).map(({ name }) => name),
      ...[...code.matchAll(BINDING)].map((match) => match[1] ?? match[2] ?? ''),
    ].map(bareName),
  );
  locals.delete('not');

  const numbers = new Map<string, number>();
  // Strings and members keep their names: `a.width` is no copy of `a.height`.
  return code.replace(/"[^"\n]*"|'[^'\n]*'|(?:(?<!\.)\.|->|::)\w+|[\w$]+/g, (word) => {
    if (!/^[\w$]/.test(word) || !locals.has(bareName(word))) return word;
    if (!numbers.has(word)) numbers.set(word, numbers.size);
    return `$${numbers.get(word)}$`;
  });
}
