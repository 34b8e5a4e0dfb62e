import type { Import } from '../language.js';

const QUOTED = String.raw`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`;
export const SLASH_COMMENTS = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/;
export const HASH_COMMENTS = /#.*/;
export const TRIPLE_QUOTED = /"""[\s\S]*?"""|'''[\s\S]*?'''/;

/** Matches comments, as the first group, and strings: the given long ones, and those quoted on one line. */
export function prosePattern(comments: RegExp, longStrings?: RegExp): RegExp {
  return new RegExp([`(${comments.source})`, longStrings?.source, QUOTED].filter(Boolean).join('|'), 'g');
}

/** The parts of a qualified name, whichever separator the language has. */
export function segments(name: string): string[] {
  return name.split(/[.:\\\s]+/).filter(Boolean);
}

/** Reads `a, b as c` into names, each with the name that it gets. */
export function aliases(list: string, separator = /\s+as\s+/): [name: string, local: string][] {
  return list
    .split(',')
    .map((entry) => entry.trim().split(separator))
    .flatMap(([name, local]): [string, string][] => (name ? [[name, local ?? name]] : []));
}

/** An import by full name, bound to its last part unless it has an alias. */
export function qualifiedImport(name: string, alias?: string): Import {
  const names = segments(name);
  if (names.at(-1) === '*') return { local: '*', module: '', names: names.slice(0, -1) };
  return { local: alias || (names.at(-1) ?? null), module: '', names };
}

export function isNotPrivate({ head }: { head: string }): boolean {
  return !/\bprivate\b/.test(head);
}
