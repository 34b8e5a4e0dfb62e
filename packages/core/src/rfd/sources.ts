import { createHash } from 'node:crypto';
import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { IronworksError } from '../base/errors.js';
import type { Git } from '../git/git.js';
import { regularFiles } from '../git/repository.js';
import { ACCEPTANCES_FOLDER, OUTCOMES_FOLDER, RFD_FOLDER, recordNameAt } from '../model/names.js';

export const MAX_FILE_MEGABYTES = 32;
const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 2 ** 20;

/** `docs/rfd` at a ref, or a folder on disk. One that does not exist is empty. */
export type RfdSource = (BranchSource | { folder: string }) & {
  /** Which of its records count, by their paths within it. */
  only?: (path: string) => boolean;
};
type BranchSource = { git: Git; ref: string; branch: string };

/** A record of a source, at `path` within it. Symbolic links are never listed. */
export type SourceFile = BranchFile | { name: string; path: string; branch: null; folder: string };
export type BranchFile = { name: string; path: string; branch: string; git: Git; blob: string };

/** The only folders that a listing on disk enters, since `--out` may name one that holds anything. */
const RECORD_FOLDER = new RegExp(`^(${OUTCOMES_FOLDER}|${ACCEPTANCES_FOLDER}|\\d{4}(/\\d\\d-\\d\\d)?)$`);

export async function listSource(source: RfdSource): Promise<SourceFile[]> {
  const onDisk = (folder: string): SourceFile[] => (isFolder(folder) ? listFolder(folder, '') : []);
  const files: SourceFile[] = 'ref' in source ? await listBranch(source) : onDisk(source.folder);
  const { only } = source;
  return only ? files.filter(({ path }) => only(path)) : files;
}

export async function listBranch({ git, ref, branch }: BranchSource): Promise<BranchFile[]> {
  const [tree] = await git.objects.info([`${ref}:${RFD_FOLDER}`]);
  if (tree?.type !== 'tree') return [];
  return git.remember(`records of ${branch} in ${tree.id}`, async () => {
    const listing = await git.text(['ls-tree', '-r', '-z', '--full-tree', tree.id]);
    return regularFiles(listing).flatMap(({ path, blob }) => {
      const name = recordNameAt(path);
      return name === null ? [] : { name, path, branch, git, blob };
    });
  });
}

function listFolder(folder: string, prefix: string): SourceFile[] {
  return readdirSync(join(folder, prefix), { withFileTypes: true }).flatMap((entry) => {
    const path = prefix + entry.name;
    if (entry.isDirectory()) return RECORD_FOLDER.test(path) ? listFolder(folder, `${path}/`) : [];
    const name = entry.isFile() ? recordNameAt(path) : null;
    return name === null ? [] : { name, path, branch: null, folder };
  });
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
