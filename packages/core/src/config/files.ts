import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { messageOf, UsageError } from '../base/errors.js';
import type { Git } from '../git/git.js';

export const PROMPT_CONFIG_PATH = 'scripts/hammer/prompt_config.json';
export const SYNTHESIS_CONFIG_PATH = 'scripts/forge/synthesis_config.json';

const MEBIBYTE = 2 ** 20;
export const MAX_CONFIG_MEBIBYTES = 1;

export function refuseLarger(bytes: number, mebibytes: number, fileName: string): void {
  if (bytes > mebibytes * MEBIBYTE)
    throw new UsageError(`${fileName} is larger than the limit of ${mebibytes} MiB.`);
}

/** Drops a byte order mark. UTF-16 without one is valid UTF-8, but full of NUL. */
function decode(bytes: Buffer, fileName: string): string {
  if (!isUtf8(bytes) || bytes.includes(0)) {
    throw new UsageError(
      `${fileName} is not UTF-8 text. Save it as UTF-8; Windows PowerShell writes UTF-16 unless given \`Out-File -Encoding utf8\`.`,
    );
  }
  return new TextDecoder().decode(bytes);
}

/** Reads a text file that the user named. */
export function readTextFile(path: string, mebibytes: number, fileName = path): string {
  try {
    refuseLarger(statSync(path).size, mebibytes, fileName);
    return decode(readFileSync(path), fileName);
  } catch (error) {
    throw error instanceof UsageError
      ? error
      : new UsageError(`Cannot read ${fileName}: ${messageOf(error)}`);
  }
}

/** Whether a path from a config or an input stays inside the repository, on any system. */
export function staysInside(path: string): boolean {
  return !/^([/\\]|[a-z]:[/\\])/i.test(path) && !path.split(/[/\\]/).includes('..');
}

function leadsOutside(path: string): UsageError {
  return new UsageError(
    `${path} leads outside the repository. Keep the config inside it, under a relative path.`,
  );
}

/** A config file in the working tree, or null where there is none. */
export function readLocalConfig(root: string, path: string): string | null {
  if (!staysInside(path)) throw leadsOutside(path);
  if (!existsSync(join(root, path))) return null;
  const target = realpathSync(join(root, path));
  if (!staysInside(relative(realpathSync(root), target))) throw leadsOutside(path);
  return readTextFile(target, MAX_CONFIG_MEBIBYTES, path);
}

/** A config file in a commit, or null where there is none. */
export async function readCommittedConfig(git: Git, commit: string, path: string): Promise<string | null> {
  if (!staysInside(path)) throw leadsOutside(path);
  const found = await git.text(['cat-file', '--batch-check', '--follow-symlinks', '-z'], {
    input: `${commit}:${path}\0`,
  });
  if (found.startsWith('symlink ')) throw leadsOutside(path);
  const [, blob, size] = /^([\da-f]+) blob (\d+)$/.exec(found) ?? [];
  if (blob === undefined) return null;
  refuseLarger(Number(size), MAX_CONFIG_MEBIBYTES, path);
  return decode((await git.blobs([blob]))[0] as Buffer, path);
}
