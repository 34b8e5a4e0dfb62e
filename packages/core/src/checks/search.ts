import { groupBy } from '../base/collections.js';
import { nearestFirst } from '../code/symbols/paths.js';
import { relatedExtensions } from '../code/syntax/languages.js';
import { grep } from '../git/grep.js';
import type { CheckInput } from './rule.js';

/** Git tries each string in turn on every file, so their number multiplies the time. */
export const MOST_STRINGS = 100;

interface Search {
  strings: string[];
  /** Files in the languages to search. Those near the first one are preferred. */
  like: string[];
  wanted(path: string): boolean;
  /** Files for each string, so that a common one costs little and crowds out no rare one. */
  most: number;
}

/** Finds and reads the files at the head that hold any of the strings. */
export async function filesContaining(
  { git, head }: CheckInput,
  { strings, like, wanted, most }: Search,
): Promise<{ path: string; text: string }[]> {
  if (strings.length === 0) return [];
  const output = await grep(git, {
    commit: head,
    patterns: [...new Set(strings)].slice(0, MOST_STRINGS),
    extensions: like.flatMap(relatedExtensions),
    flags: ['-F', '-I', '-o'],
  });
  const matches = groupBy(
    output.toString().matchAll(/\w+:([^\0]+)\0\d+\0([^\n]*)\n/gy),
    (match) => match[2] ?? '',
  );
  const paths = new Set<string>();
  for (const group of matches.values()) {
    const holders = new Set(group.map((match) => match[1] ?? ''));
    const nearest = nearestFirst([...holders].filter(wanted), like[0] ?? '');
    for (const path of nearest.slice(0, most)) paths.add(path);
  }
  const texts = await git.texts([...paths].map((path) => `${head}:${path}`));
  return [...paths].map((path, index) => ({ path, text: texts[index] ?? '' }));
}
