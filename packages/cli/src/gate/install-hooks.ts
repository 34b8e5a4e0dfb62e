import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { IronworksError, messageOf, UsageError } from '@ironworks/core/base/errors.js';
import { readLocalConfig } from '@ironworks/core/config/files.js';
import type { Git } from '@ironworks/core/git/git.js';
import { folderInside } from '@ironworks/core/rfd/local-folder.js';
import * as z from 'zod';
import {
  CLAUDE_CALL,
  CLAUDE_COMMAND,
  CLAUDE_SETTINGS,
  callOfMovedHook,
  LAUNCHER,
  launcherScript,
  PRE_PUSH_BLOCK,
  PRE_PUSH_CALL,
} from './hook-scripts.js';

export interface InstalledHook {
  /** The file that holds the hook. */
  path: string;
  /** `added` means beside what the file already held. */
  result: 'created' | 'added' | 'unchanged';
  /** Where a pre-push hook that is no shell script now lies. It still runs. */
  movedTo?: string;
}

const MOVED_SUFFIX = '.before-ironworks';
const SHELL_SHEBANG = /^#!.*\b(?:ba|da|k|z)?sh\b.*\n/;
const EXECUTABLE = 0o755;

const settingsSchema = z.looseObject({
  hooks: z.looseObject({ PreToolUse: z.array(z.unknown()).optional() }).optional(),
});

type ClaudeSettings = z.output<typeof settingsSchema>;

/** `program` is the script that the hook starts where `ironworks` is not on the PATH. */
export async function installGitHook(git: Git, program = process.argv[1]): Promise<InstalledHook> {
  const gitFolder = await commonFolder(git);
  const configured = await configuredHooksFolder(git);
  // Husky writes `.husky/_` anew on each install, and from there runs the files of the folder above with `sh`.
  const isHusky = configured !== null && basename(configured) === '_';
  const folder = isHusky ? dirname(configured) : (configured ?? join(gitFolder, 'hooks'));
  const path = join(folder, 'pre-push');
  mkdirSync(folder, { recursive: true });
  writeLauncher(gitFolder, program);

  const file = lstatSync(path, { throwIfNoEntry: false });
  if (file === undefined) {
    writeScript(path, `#!/bin/sh\n${PRE_PUSH_BLOCK}`);
    return { path, result: 'created' };
  }
  const script = existsSync(path) ? readFileSync(path, 'latin1') : '';
  const runs = isHusky || (file.mode & 0o100) !== 0;
  if (runs && script.includes(PRE_PUSH_CALL)) return { path, result: 'unchanged' };

  const shebang = SHELL_SHEBANG.exec(script)?.[0];
  if (runs && file.isFile() && (isHusky || shebang !== undefined)) {
    writeFileSync(path, (shebang ?? '') + PRE_PUSH_BLOCK + script.slice(shebang?.length), 'latin1');
    return { path, result: 'added' };
  }
  const movedTo = moveAside(folder);
  writeScript(path, `#!/bin/sh\n${PRE_PUSH_BLOCK}${callOfMovedHook(MOVED_SUFFIX)}`);
  return { path, result: 'added', movedTo };
}

export async function installClaudeHook(git: Git, program = process.argv[1]): Promise<InstalledHook> {
  const path = join(git.root, CLAUDE_SETTINGS);
  const before = readLocalConfig(git.root, CLAUDE_SETTINGS);
  const after = withGateHook(before ?? '', CLAUDE_SETTINGS);
  writeLauncher(await commonFolder(git), program);
  if (after === before) return { path, result: 'unchanged' };
  folderInside(git.root, dirname(CLAUDE_SETTINGS));
  writeFileSync(path, after, { flag: before === null ? 'wx' : 'w' });
  return { path, result: before === null ? 'created' : 'added' };
}

/** All worktrees of a repository share it. */
function commonFolder(git: Git): Promise<string> {
  return git.text(['rev-parse', '--path-format=absolute', '--git-common-dir']);
}

async function configuredHooksFolder(git: Git): Promise<string | null> {
  const lines = await git.lines(['config', '--show-scope', '--type=path', '--get-all', 'core.hooksPath']);
  // The last one is Ironworks' own, which keeps hooks from running under it.
  const [scope, value] = lines.findLast((line) => !line.startsWith('command\t'))?.split('\t') ?? [];
  if (value === undefined) return null;
  if (value === '/dev/null' || value === '') {
    throw new IronworksError(
      'core.hooksPath turns git hooks off here. Unset it to install the pre-push hook.',
    );
  }
  if (scope === 'local' || scope === 'worktree' || !value.startsWith('/')) return resolve(git.root, value);
  throw new IronworksError(
    `Your ${scope} git config takes the hooks of all repositories from ${value}, so Ironworks leaves it alone. ` +
      `Call \`ironworks ${PRE_PUSH_CALL}\` from the pre-push hook there, or set core.hooksPath for this repository.`,
  );
}

/** Hooks go by their own name, their depth and the files beside them, so the new place keeps all three. */
function moveAside(folder: string): string {
  const aside = folder + MOVED_SUFFIX;
  const movedTo = join(aside, 'pre-push');
  mkdirSync(aside, { recursive: true });
  const present = new Set(readdirSync(aside));
  if (present.has('pre-push')) {
    throw new IronworksError(`${movedTo} holds an earlier hook that would be lost. Move or delete it first.`);
  }
  renameSync(join(folder, 'pre-push'), movedTo);
  for (const name of readdirSync(folder).filter((name) => !name.endsWith('.sample') && !present.has(name))) {
    symlinkSync(join('..', basename(folder), name), join(aside, name));
  }
  return movedTo;
}

function writeLauncher(gitFolder: string, program = ''): void {
  writeScript(join(gitFolder, LAUNCHER), launcherScript(process.execPath, realpathSync(program)));
}

function writeScript(path: string, script: string): void {
  writeFileSync(path, script);
  chmodSync(path, EXECUTABLE);
}

/** Claude Code's settings with the gate among their hooks. All else keeps its value, order and indentation. */
function withGateHook(text: string, fileName: string): string {
  const settings = parseSettings(text.trim() || '{}', fileName);
  const earlier = settings.hooks?.PreToolUse ?? [];
  if (JSON.stringify(earlier).includes(CLAUDE_CALL)) return text;
  const gate = { matcher: 'Bash', hooks: [{ type: 'command', command: CLAUDE_COMMAND }] };
  const merged = { ...settings, hooks: { ...settings.hooks, PreToolUse: [...earlier, gate] } };
  return `${JSON.stringify(merged, null, /^[ \t]+(?=")/m.exec(text)?.[0] ?? 2)}\n`;
}

function parseSettings(text: string, fileName: string): ClaudeSettings {
  try {
    const settings = JSON.parse(text);
    // The schema's own result would put the keys in another order.
    settingsSchema.parse(settings);
    return settings;
  } catch (error) {
    const problem =
      error instanceof z.ZodError ? z.prettifyError(error).replace(/\s+/g, ' ') : messageOf(error);
    throw new UsageError(
      `${fileName} cannot be read, so it stays as it is: ${problem}. Correct it and try again.`,
    );
  }
}
