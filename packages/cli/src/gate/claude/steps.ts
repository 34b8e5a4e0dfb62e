import { basename, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { callsIn, folderAt, type ShellCall } from './shell.js';

/** Working files that a command puts in the index. No pathspec means all of them. */
export interface Staging {
  folder: string;
  pathspecs: string[];
  trackedOnly: boolean;
}

export interface PushArguments {
  remote: string | undefined;
  refspecs: string[];
}

/** What a call of git or gh does, as far as it bears on the gate. */
export type GitStep = { folder: string } & (
  | { kind: 'stage'; staging: Staging }
  | { kind: 'commit'; staging: Staging | null; ignoresIndex: boolean }
  | { kind: 'switch'; branch: string; creates: boolean }
  | { kind: 'merge'; refs: string[] }
  | ({ kind: 'push' } & PushArguments)
  | { kind: 'merge-pull-request'; selector: string | undefined }
);

interface Arguments {
  has(...flags: string[]): boolean;
  option(...flags: string[]): string | undefined;
  words: string[];
}

/** Git's own options, before the subcommand, that take the next word as their value. */
const GLOBAL_VALUE = /^(-[Cc]|--(git-dir|work-tree|namespace|config-env))$/;
const CURRENT_BRANCH =
  /(\$\(|`)git (branch --show-current|(rev-parse --abbrev-ref|symbolic-ref --short) HEAD)[)`]/g;

const COMMIT_VALUES =
  'm message F file C reuse-message c reedit-message t template author date cleanup fixup squash trailer';

/** Their arguments are only text. Any other program may start the command that its arguments name. */
const TAKES_TEXT = new Set('echo printf grep rg git gh'.split(' '));
const ENTRY_POINT = /\/(?:dist\/cli(?:\/index(?:\.js)?)?|cli\/src\/main\.ts)$/;

/** The start of a comment that decides. With `gh`, GitHub takes it for the person's. */
const DECIDING_COMMENT = /(?:^|["'=]) *\/ironworks[ \t]+(?:accept|dismiss)\b/im;

export function decidesIn(script: string, folder: string): boolean {
  const comments = DECIDING_COMMENT.test(script);
  return callsIn(script, folder).some(
    (call) => makesDecision(call) || (comments && basename(call.program) === 'gh'),
  );
}

export function stepsIn(script: string, folder: string): GitStep[] {
  return callsIn(script, folder).flatMap((call) => {
    const program = basename(call.program);
    if (program === 'git') return gitStep(call) ?? [];
    return (program === 'gh' && ghStep(call)) || [];
  });
}

/** `withValues` names the options that take a value, which must not be read as a flag or a word. */
function read(args: string[], withValues = ''): Arguments {
  const options = Object.fromEntries(
    withValues.split(' ').map((name) => [name, { type: 'string' as const }]),
  );
  const { values, positionals } = parseArgs({ args, options, strict: false });
  return {
    has: (...flags) => flags.some((flag) => flag in values),
    option: (...flags) => flags.map((flag) => values[flag]).find((value) => typeof value === 'string'),
    words: positionals,
  };
}

function gitStep({ args, folder: start }: ShellCall): GitStep | null {
  let folder = start;
  let at = 0;
  for (let arg = args[at]; arg?.startsWith('-'); arg = args[at]) {
    if (arg === '-C') folder = folderAt(folder, args[at + 1] ?? '');
    at += GLOBAL_VALUE.test(arg) ? 2 : 1;
  }
  const rest = args.slice(at + 1);
  switch (args[at]) {
    case 'add':
    case 'stage':
      return add(read(rest), folder);
    case 'commit':
      return commit(read(rest, COMMIT_VALUES), folder);
    case 'checkout':
    case 'switch':
      return switchTo(read(rest, 'b B c C create force-create'), folder);
    case 'merge':
      return { kind: 'merge', folder, refs: read(rest, 'm F file s strategy X strategy-option').words };
    case 'push':
      return push(read(rest, 'o push-option repo receive-pack exec recurse-submodules'), folder);
    default:
      return null;
  }
}

/** Paths that only a run could tell count as all files. */
function stagingOf(words: string[], folder: string, trackedOnly: boolean): Staging {
  return { folder, pathspecs: words.some((word) => /[$`{]/.test(word)) ? [] : words, trackedOnly };
}

function add({ has, words }: Arguments, folder: string): GitStep | null {
  if (has('n', 'dry-run')) return null;
  return { kind: 'stage', folder, staging: stagingOf(words, folder, has('u', 'update')) };
}

function commit({ has, words }: Arguments, folder: string): GitStep | null {
  if (has('dry-run', 'h', 'help')) return null;
  const staging = words.length > 0 || has('a', 'all') ? stagingOf(words, folder, true) : null;
  return { kind: 'commit', folder, staging, ignoresIndex: words.length > 0 && !has('i', 'include') };
}

function switchTo({ option, words }: Arguments, folder: string): GitStep | null {
  const created = option('b', 'B', 'c', 'C', 'create', 'force-create');
  const branch = created ?? (words.length === 1 ? words[0] : undefined);
  return branch === undefined ? null : { kind: 'switch', folder, branch, creates: created !== undefined };
}

function push({ has, option, words }: Arguments, folder: string): GitStep | null {
  const [remote = option('repo'), ...given] = words;
  if (has('n', 'dry-run', 'd', 'delete', 'h', 'help') || (has('tags') && given.length === 0)) return null;
  const refspecs = has('all', 'branches', 'mirror')
    ? ['refs/heads/*:refs/heads/*']
    : given.map((word, index) =>
        given[index - 1] === 'tag' ? `refs/tags/${word}` : word.replace(CURRENT_BRANCH, 'HEAD'),
      );
  return { kind: 'push', folder, remote, refspecs };
}

function ghStep({ args, folder }: ShellCall): GitStep | null {
  const { has, words } = read(args, 'R repo A author-email b body F body-file t subject match-head-commit');
  const [group, command, selector] = words;
  if (group !== 'pr' || command !== 'merge' || has('disable-auto', 'h', 'help')) return null;
  return { kind: 'merge-pull-request', folder, selector };
}

/** Whether a call would accept code, or confirm or reject a finding, however it starts Ironworks. */
function makesDecision({ program, args, folder }: ShellCall): boolean {
  if (TAKES_TEXT.has(basename(program))) return false;
  const words = [program, ...args].filter((word) => word !== '--');
  const mayBeIronworks = (word: string, before = 'node'): boolean =>
    /ironworks/i.test(word) ||
    ENTRY_POINT.test(resolve(folder, word)) ||
    // Only a run could tell which program a variable names.
    (word.includes('$') && basename(before) === 'node');

  return words.some((word, at) => {
    const [command, first] = [words[at + 1], words[at + 2]];
    if (!mayBeIronworks(word, words[at - 1]) || first === '--help' || first === '-h') return false;
    if (command !== 'triage') return command === 'accept';
    return words.slice(at).some((flag) => /^--(?:confirm|reject)(?:=|$)/.test(flag));
  });
}
