import { existsSync, lstatSync, mkdirSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { IronworksError, messageOf, UsageError } from '../base/errors.js';
import { staysInside } from '../config/files.js';
import { LOCAL_FOLDER } from '../model/names.js';

/**
 * Creates the folder that a local run writes to and returns its path: `out` where the user gave one,
 * else `.ironworks/<part>`, which ignores itself in git.
 */
export function prepareOutputFolder(root: string, part: string, out?: string): string {
  if (out !== undefined) return makeFolder(resolve(out));
  // Through a link, even one that stays inside, the `.gitignore` below would replace one of the project's.
  if (lstatSync(join(root, LOCAL_FOLDER), { throwIfNoEntry: false })?.isSymbolicLink()) {
    throw new IronworksError(`${LOCAL_FOLDER} is a symbolic link. Remove it, or write elsewhere with --out.`);
  }
  const folder = folderInside(root, join(LOCAL_FOLDER, part));
  writeWhole(join(root, LOCAL_FOLDER, '.gitignore'), '*\n');
  return folder;
}

/** Creates a folder of the repository, such as `docs/rfd`, unless a symbolic link would put it elsewhere. */
export function folderInside(root: string, path: string): string {
  if (resolvesInside(root, path)) return makeFolder(join(root, path));
  throw new IronworksError(`${path} leads outside the repository through a symbolic link. Remove the link.`);
}

/** Whether a path, which need not exist yet, is still in the repository once links are followed. */
export function resolvesInside(root: string, path: string): boolean {
  let existing = join(root, path);
  while (!existsSync(existing)) existing = dirname(existing);
  return staysInside(relative(realpathSync(root), realpathSync(existing)));
}

/** Readers never see half a file, and a symbolic link at the path is replaced rather than followed. */
export function writeWhole(path: string, content: string): void {
  const temporary = `${path}.${crypto.randomUUID()}.tmp`;
  try {
    writeFileSync(temporary, content, { flag: 'wx' });
    renameSync(temporary, path);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw new IronworksError(`Could not write ${path}: ${messageOf(error)}`);
  }
}

function makeFolder(path: string): string {
  try {
    mkdirSync(path, { recursive: true });
    return path;
  } catch (error) {
    throw new UsageError(`Could not create the folder ${path}: ${messageOf(error)}`);
  }
}
