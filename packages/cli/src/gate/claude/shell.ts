import { homedir } from 'node:os';
import { basename, resolve } from 'node:path';
import { type Command, forEachChild, parse, type SyntaxNode } from 'unbash';

/** A program that a shell command would start. */
export interface ShellCall {
  /** As it was typed, with any path. */
  program: string;
  args: string[];
  folder: string;
}

/** These run the command that follows their own arguments. */
const WRAPPERS = new Set('command env exec nice nohup sudo time timeout xargs'.split(' '));
/** These run the script that follows `-c`. */
const SHELLS = new Set('bash dash npx sh zsh'.split(' '));
const WRAPPED = new Set(['git', 'gh', ...SHELLS]);
/** A `cd` inside one of these ends with it. */
const SUBSHELLS = new Set(['Subshell', 'CommandExpansion', 'ProcessSubstitution']);

/** The calls of a Bash script in the order they run, without running any. Quoted text and here-documents hold none. */
export function callsIn(script: string, folder: string): ShellCall[] {
  const calls: ShellCall[] = [];
  const visit = (node: SyntaxNode, outer: { folder: string }): void => {
    const shell = SUBSHELLS.has(node.type) ? { ...outer } : outer;
    forEachChild(node, (child) => visit(child, shell));
    if (node.type !== 'Command') return;

    const [name = '', ...args] = unwrapped(wordsOf(node));
    const program = basename(name);
    const inline = SHELLS.has(program) ? args.findIndex((arg) => /^-[a-z]*c[a-z]*$/.test(arg)) : -1;
    if (program === 'cd' || program === 'pushd') shell.folder = folderAt(shell.folder, args.at(-1) ?? '~');
    else if (program === 'eval') visit(parse(args.join(' ')), shell);
    else if (inline !== -1) visit(parse(args[inline + 1] ?? ''), { ...shell });
    else calls.push({ program: name, args, folder: shell.folder });
  };
  visit(parse(script), { folder });
  return calls;
}

/** Follows a path as the shell would. A step whose value only a run could tell leaves the folder as it is. */
export function folderAt(folder: string, path: string): string {
  const expanded = path.replace(/^(~|\$HOME|\$\{HOME\})(?=\/|$)/, () => homedir());
  return /[$`]|^-$/.test(expanded) ? folder : resolve(folder, expanded);
}

function wordsOf({ name, args }: Command): string[] {
  return name === undefined
    ? []
    : [name.value, ...args.map((arg) => (arg.type === 'Word' ? arg.value : arg.text))];
}

function unwrapped(words: string[]): string[] {
  if (!WRAPPERS.has(basename(words[0] ?? ''))) return words;
  const start = words.findIndex((word) => WRAPPED.has(basename(word)));
  return start === -1 ? words : words.slice(start);
}
