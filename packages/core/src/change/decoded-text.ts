import { pack } from '../base/collections.js';
import { decodeText, encodingOf, isBinary } from '../base/encoding.js';
import type { Git } from '../git/git.js';
import { type ChangedFile, linesSigned } from '../model/change.js';
import { ASSET_EXTENSIONS } from '../model/extensions.js';
import { splitPath } from '../paths/path-parts.js';
import { type DiffEntry, diffTexts } from './diff.js';

/** What takes the place of git's own reading of a file. */
export type Decoded = Required<Pick<ChangedFile, 'added' | 'deleted' | 'hunks' | 'decoded'>>;

/** Both sides of a file, and the most that is held at once. A larger file stays as git reads it. */
const MAX_BYTES = 32 * 2 ** 20;

interface Sides {
  path: string;
  texts: [before: string, after: string];
  decoded: Decoded['decoded'];
}

/** The changed files, by path, that are text although git takes a side for binary, as it does UTF-16. */
export async function decodedFiles(git: Git, entries: readonly DiffEntry[]): Promise<Map<string, Decoded>> {
  const found: Sides[] = [];
  for (const batch of await inBatches(git, entries.filter(mayBeText))) {
    const blobs = await git.blobs(batch.flatMap(blobsOf));
    for (const [index, entry] of batch.entries()) {
      const sides = sidesOf(entry, blobs[2 * index] ?? null, blobs[2 * index + 1] ?? null);
      if (sides !== null) found.push(sides);
    }
  }
  const diffs = await diffTexts(
    git,
    found.map(({ texts }) => texts),
  );
  return new Map(
    found.map(({ path, decoded }, index) => {
      const hunks = diffs[index] ?? [];
      const [added, deleted] = [linesSigned(hunks, '+').length, linesSigned(hunks, '-').length];
      return [path, { added, deleted, hunks, decoded }];
    }),
  );
}

function mayBeText({ path, binary, oldBlob, newBlob, oldMode, newMode }: DiffEntry): boolean {
  const isAsset = binary && ASSET_EXTENSIONS.has(splitPath(path).extension);
  return oldBlob !== newBlob && !isAsset && ![oldMode, newMode].includes('160000');
}

function blobsOf({ oldBlob, newBlob }: DiffEntry): string[] {
  return [oldBlob ?? '', newBlob ?? ''];
}

async function inBatches(git: Git, entries: readonly DiffEntry[]): Promise<DiffEntry[][]> {
  const objects = await git.objects.info(entries.flatMap(blobsOf));
  const sized = entries
    .map((entry, index) => ({
      entry,
      size: (objects[2 * index]?.size ?? 0) + (objects[2 * index + 1]?.size ?? 0),
    }))
    .filter(({ size }) => size <= MAX_BYTES);
  return pack(sized, ({ size }) => size, MAX_BYTES).map((batch) => batch.map(({ entry }) => entry));
}

/** Null where git's reading stands: it is plain text, or binary for good. */
function sidesOf({ path, binary }: DiffEntry, before: Buffer | null, after: Buffer | null): Sides | null {
  if (!before?.includes(0) && !after?.includes(0)) return null;
  const [oldText = '', newText = ''] = [before, after].map((bytes) => (bytes ? decodeText(bytes) : ''));
  if (isBinary(after ? newText : oldText)) return null;
  if (isBinary(oldText)) return { path, texts: ['', newText], decoded: 'new-encoding' };
  const encodings = new Set([before, after].flatMap((bytes) => (bytes ? encodingOf(bytes) : [])));
  if (encodings.size > 1) return { path, texts: [oldText, newText], decoded: 'new-encoding' };
  return binary || !encodings.has('utf-8')
    ? { path, texts: [oldText, newText], decoded: 'same-encoding' }
    : null;
}
