import { createHash } from 'node:crypto';
import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import { IronworksError } from '../base/errors.js';
import type { Git } from '../git/git.js';
import { regularFiles } from '../git/repository.js';
import { RFD_FOLDER } from '../model/names.js';

export const MAX_FILE_MEGABYTES = 32;
const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 2 ** 20;

/** `docs/rfd` at a ref, or a folder on disk. One that does not exist is empty. */
export type RfdSource = { git: Git; ref: string; branch: string } | { folder: string };

/** A regular file of a source. Symbolic links are never listed. */
export type SourceFile = { name: string } & (
  | { branch: string; git: Git; blob: string }
  | { branch: null; path: string }
);

export async function listSource(source: RfdSource): Promise<SourceFile[]> {
  if ('folder' in source) {
    if (!isFolder(source.folder)) return [];
    return readdirSync(source.folder, { withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ name }) => ({ name, branch: null, path: `${source.folder}/${name}` }));
  }
  const { git, ref, branch } = source;
  const [tip] = await git.objects.info([ref]);
  if (!tip) return [];
  const listing = await git.rememberedText(['ls-tree', '-z', '--full-tree', tip.id, '--', `${RFD_FOLDER}/`]);
  return regularFiles(listing).map(({ path, blob }) => ({
    name: path.slice(RFD_FOLDER.length + 1),
    branch,
    git,
    blob,
  }));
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
  return (file) => (file.branch === null ? readFromDisk(file.path) : (blobs.get(file.blob) ?? null));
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
      const content = readFromDisk(file.path);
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
