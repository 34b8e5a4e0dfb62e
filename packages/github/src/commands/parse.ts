import { code, table } from '@ironworks/core/base/markdown.js';
import type { Problem } from '@ironworks/core/problems/ledger.js';

export type Command =
  | { name: 'review'; deep: boolean }
  | { name: 'dismiss' | 'accept' | 'undo' | 'ask' | 'fix'; words: string }
  | { name: 'help'; problem: string };

/** The commands as people are shown them. */
const USAGE = [
  ['/ironworks review [deep]', 'reviews now, or again'],
  ['/ironworks dismiss [ID] REASON', 'dismisses that finding'],
  ['/ironworks accept REASON', 'accepts what is left, for this code'],
  ['/ironworks undo [ID]', "takes back that finding's dismissal, or else what was accepted"],
  ['/ironworks ask [ID] QUESTION', 'answers from the code, and withdraws a finding that was wrong'],
  ['/ironworks fix [ID]', 'fixes that finding or all blockers, each with a test, in a pull request'],
] as const;

const LONGEST_WORDS = 2000;
/** An HTML comment or a fenced block. One that is never closed runs to the end. */
const HIDDEN =
  /<!--[\s\S]*?(?:-->|(?![\s\S]))|^ {0,3}(`{3,}(?=[^`\n]*$)|~{3,})[\s\S]*?(?:^ {0,3}\1[`~]*[ \t]*$|(?![\s\S]))/gm;
const COMMAND = /^ {0,3}\/ironworks(?:[ \t]+(\S*)|$)/im;

/** The first command in a comment. One that is quoted, hidden or shown as code is none. Its words run to the end. */
export function parseCommand(body: string): Command | null {
  const text = body.replaceAll('\r\n', '\n');
  const match = COMMAND.exec(text.replace(HIDDEN, (hidden) => hidden.replace(/[^\n]/g, '.')));
  if (match === null) return null;
  const name = match[1]?.toLowerCase() ?? '';
  const rest = text.slice(match.index + match[0].length);
  const words = rest.trim();
  // A later line is neither a mode nor an id.
  const onItsLine = rest.replace(/\n[\s\S]*/, '').trim();
  if (name === 'review') return { name, deep: /^deep\b/i.test(onItsLine) };
  if (name === 'fix' || name === 'undo') return { name, words: onItsLine };
  if (name !== 'dismiss' && name !== 'accept' && name !== 'ask') {
    return {
      name: 'help',
      problem: name === '' || name === 'help' ? '' : `There is no command "${name.slice(0, 40)}".`,
    };
  }
  if (words === '')
    return { name: 'help', problem: name === 'ask' ? 'What is the question?' : `Say why, after "${name}".` };
  if (words.length > LONGEST_WORDS)
    return { name: 'help', problem: `Use at most ${LONGEST_WORDS} characters.` };
  return { name, words };
}

/** Splits off the id of one of these findings, where the words begin with one. Four digits are enough. */
export function namedFinding(
  words: string,
  problems: readonly Problem[],
): { named: Problem[]; rest: string; id?: string } {
  const [, id, rest = ''] = /^`?([\da-f]{4,10})`?(?:[:,]?\s+|$)([\s\S]*)$/i.exec(words) ?? [];
  const named =
    id === undefined
      ? []
      : problems.filter(({ ids }) => ids.some((each) => each.startsWith(id.toLowerCase())));
  // "dead" and "added" are words too, but a whole id that names nothing is a mistake.
  return named.length > 0 || id?.length === 10 ? { named, rest, id } : { named, rest: words };
}

export function usageTable(): string {
  return table(
    ['Command', 'Does'],
    USAGE.map(([usage, does]) => [code(usage), does]),
  );
}
