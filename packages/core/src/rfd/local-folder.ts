import {
  appendFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { IronworksError, messageOf, UsageError } from '../base/errors.js';
import { staysInside } from '../config/files.js';
import { LOCAL_FOLDER, RFD_FOLDER } from '../model/names.js';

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

/** Adds a JSON line to a file beside the RFDs. Nothing in it is lost, even where it lacks its last line ending. */
export function appendRecord(root: string, fileName: string, row: unknown, folder = RFD_FOLDER): void {
  const path = join(folderInside(root, folder), fileName);
  if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) {
    throw new IronworksError(`${path} is a symbolic link. Put the file itself in its place.`);
  }
  const earlier = existsSync(path) ? readFileSync(path, 'latin1') : '';
  appendFileSync(path, `${earlier === '' || earlier.endsWith('\n') ? '' : '\n'}${JSON.stringify(row)}\n`);
}

function makeFolder(path: string): string {
  try {
    mkdirSync(path, { recursive: true });
    return path;
  } catch (error) {
    throw new UsageError(`Could not create the folder ${path}: ${messageOf(error)}`);
  }
}
