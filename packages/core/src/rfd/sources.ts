import { createHash } from 'node:crypto';
import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { IronworksError } from '../base/errors.js';
import type { Git } from '../git/git.js';
import { commitDays, listTree } from '../git/repository.js';
import { ENTRY_FOLDERS, RFD_FOLDER, recordNameAt } from '../model/names.js';

export const MAX_FILE_MEGABYTES = 32;
const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 2 ** 20;

/** `docs/rfd` at a ref, or a folder on disk. One that does not exist is empty. */
export type RfdSource = (BranchSource | { folder: string }) & {
  /** Which of its records count, by their paths within it. */
  only?: (path: string) => boolean;
};
export type BranchSource = { git: Git; ref: string; branch: string };

/** A record of a source, at `path` within it. Symbolic links are never listed. */
export type SourceFile = BranchFile | { name: string; path: string; branch: null; folder: string };
export type BranchFile = { name: string; path: string; branch: string; git: Git; blob: string };

/** A source's records. Those in the folders of days are most of them, and are listed only when asked for. */
export interface Listing<File = SourceFile> {
  /** The RFDs at the top, and the companion files. */
  undated: File[];
  /** By YYYY-MM-DD. */
  dated: Map<string, () => Promise<File[]>>;
}

/** A folder of a source. */
type Folder<File> = () => Promise<{ files: File[]; folders: [name: string, open: Folder<File>][] }>;

const NO_FOLDER: Folder<never> = async () => ({ files: [], folders: [] });

export async function listSource(source: RfdSource): Promise<Listing> {
  const { only } = source;
  if ('ref' in source) return listingOf(await topOfBranch(source), only);
  return listingOf(isFolder(source.folder) ? diskFolder(source.folder, '') : NO_FOLDER, only);
}

/** The records of a branch. Given commits, it may leave out the RFDs of any other. */
export async function listBranch(source: BranchSource, commits?: readonly string[]): Promise<BranchFile[]> {
  const { undated, dated } = await listingOf(await topOfBranch(source));
  const isWanted = commits && dated.size > 0 ? await daysOf(source.git, commits) : (): boolean => true;
  const lists = await Promise.all([...dated].map(([day, list]) => (isWanted(day) ? list() : [])));
  return [...undated, ...lists.flat()];
}

/** Tells the days whose folders can hold these commits' RFDs. That is any day where git lacks one of them. */
export async function daysOf(git: Git, commits: readonly string[]): Promise<(day: string) => boolean> {
  const days = new Set(await commitDays(git, commits));
  return (day) => days.has(day) || days.has(null);
}

/** It enters no other folders, since `--out` may name one that holds anything. */
async function listingOf<File extends SourceFile>(
  top: Folder<File>,
  only: RfdSource['only'] = () => true,
): Promise<Listing<File>> {
  const filesIn = async (open: Folder<File>): Promise<File[]> =>
    (await open()).files.filter(({ path }) => only(path));
  const { files, folders } = await top();
  const lists = [files.filter(({ path }) => only(path))];
  const dated: Listing<File>['dated'] = new Map();
  for (const [name, open] of folders) {
    if (ENTRY_FOLDERS.includes(name)) lists.push(await filesIn(open));
    if (!/^\d{4}$/.test(name)) continue;
    for (const [day, openDay] of (await open()).folders) {
      if (/^\d\d-\d\d$/.test(day)) dated.set(`${name}-${day}`, () => filesIn(openDay));
    }
  }
  return { undated: lists.flat(), dated };
}

async function topOfBranch(source: BranchSource): Promise<Folder<BranchFile>> {
  const [tree] = await source.git.objects.info([`${source.ref}:${RFD_FOLDER}`]);
  return tree?.type === 'tree' ? branchFolder(source, tree.id, '') : NO_FOLDER;
}

/** A tree never changes, so after a fetch only the folders that got a record are read again. */
function branchFolder(source: BranchSource, tree: string, prefix: string): Folder<BranchFile> {
  const { git, branch } = source;
  const read: Folder<BranchFile> = async () => {
    const entries = await listTree(git, tree);
    return {
      files: entries.flatMap(({ mode, blob, path: file }) => {
        const path = prefix + file;
        const name = mode.startsWith('100') ? recordNameAt(path) : null;
        return name === null ? [] : { name, path, branch, git, blob };
      }),
      folders: entries
        .filter(({ mode }) => mode.endsWith('40000'))
        .map(({ blob, path }) => [path, branchFolder(source, blob, `${prefix}${path}/`)]),
    };
  };
  return () => git.remember(`records of ${branch} at ${prefix} in ${tree}`, read);
}

function diskFolder(folder: string, prefix: string): Folder<SourceFile> {
  return async () => {
    const entries = readdirSync(join(folder, prefix), { withFileTypes: true });
    return {
      files: entries.flatMap((entry) => {
        const path = prefix + entry.name;
        const name = entry.isFile() ? recordNameAt(path) : null;
        return name === null ? [] : { name, path, branch: null, folder };
      }),
      folders: entries
        .filter((entry) => entry.isDirectory())
        .map(({ name }) => [name, diskFolder(folder, `${prefix}${name}/`)]),
    };
  };
}

/** Two requests to git for each repository, however many files. Null stands for a file past the size limit. */
async function readerOf(files: readonly SourceFile[]): Promise<(file: SourceFile) => Buffer | null> {
  const stored = files.filter((file) => file.branch !== null);
  const blobs = new Map<string, Buffer | null>();
  for (const git of new Set(stored.map((file) => file.git))) {
    const wanted = stored.filter((file) => file.git === git).map((file) => file.blob);
    const sizes = await git.objects.info(wanted);
    const ids = wanted.filter((_, index) => (sizes[index]?.size ?? 0) <= MAX_FILE_BYTES);
    const contents = await git.blobs(ids);
    for (const [index, id] of ids.entries()) {
      const content = contents[index];
      if (!content) throw new IronworksError(`Git lacks the object ${id} in ${RFD_FOLDER}. Fetch again.`);
      blobs.set(id, content);
    }
  }
  return (file) =>
    file.branch === null ? readFromDisk(join(file.folder, file.path)) : (blobs.get(file.blob) ?? null);
}

/**
 * Reads the versions of each name. A checkout holds most RFDs twice, on a branch and on disk. The file on disk then
 * serves as the branch's, so git is asked only for the rest.
 */
export async function* contentsOf(
  names: readonly SourceFile[][],
): AsyncGenerator<[file: SourceFile, content: Buffer | null]> {
  const unread = new Set<SourceFile>(names.flat().filter(({ branch }) => branch !== null));
  for (const versions of names) {
    for (const file of versions.filter((each) => each.branch === null)) {
      const content = readFromDisk(join(file.folder, file.path));
      const twin = content && versions.find((each) => each.branch !== null && isBlobOf(each.blob, content));
      if (!twin || unread.delete(twin)) yield [twin ?? file, content];
    }
  }
  const contentOf = await readerOf([...unread]);
  for (const file of unread) yield [file, contentOf(file)];
}

function readFromDisk(path: string): Buffer | null {
  return lstatSync(path).size > MAX_FILE_BYTES ? null : readFileSync(path);
}

function isBlobOf(id: string, content: Buffer): boolean {
  const hash = createHash(id.length === 40 ? 'sha1' : 'sha256');
  return hash.update(`blob ${content.length}\0`).update(content).digest('hex') === id;
}

function isFolder(path: string): boolean {
  try {
    return lstatSync(`${path}/`).isDirectory();
  } catch {
    return false;
  }
}
