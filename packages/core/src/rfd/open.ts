import { IronworksError, messageOf } from '../base/errors.js';
import { capitalized } from '../base/words.js';
import type { Git } from '../git/git.js';
import { short } from '../model/change.js';
import { parseRfdName } from '../model/names.js';
import type { RfdRecord, StoredRfd } from '../model/record.js';
import { readRecord } from './data-block.js';
import { readFreeFormRfd } from './free-form.js';
import { WrongKeyError } from './seal.js';
import { contentsOf, MAX_FILE_MEGABYTES, type SourceFile } from './sources.js';

/** An RFD that the key does not open has both: its public view, and why that is all. */
interface Opened {
  rfd?: StoredRfd;
  damage?: string;
}

/** Forge reads its history again after every fetch, and a blob never changes. */
const openedBlobs = new WeakMap<Git, Map<string, Opened>>();

/** Opens the versions of each name. A file on disk that equals a branch's version is left out. */
export async function openFiles(
  names: readonly SourceFile[][],
  sealKey: string | undefined,
): Promise<Map<SourceFile, Opened>> {
  const keyOf = (file: SourceFile & { blob: string }): string =>
    [file.blob, file.branch, file.path, sealKey].join('\0');
  const opened = new Map<SourceFile, Opened>();
  for (const file of names.flat()) {
    const known = file.branch === null ? undefined : blobsOf(file.git).get(keyOf(file));
    if (known) opened.set(file, known);
  }
  const unread = names.filter((versions) => versions.some((file) => !opened.has(file)));
  for await (const [file, content] of contentsOf(unread)) {
    const result = opened.get(file) ?? (await open(file, content, sealKey));
    opened.set(file, result);
    if (file.branch !== null) blobsOf(file.git).set(keyOf(file), result);
  }
  return opened;
}

function blobsOf(git: Git): Map<string, Opened> {
  const blobs = openedBlobs.get(git) ?? new Map();
  openedBlobs.set(git, blobs);
  return blobs;
}

async function open(file: SourceFile, content: Buffer | null, sealKey?: string): Promise<Opened> {
  const { name, path, branch } = file;
  if (content === null) return { damage: `It is larger than ${MAX_FILE_MEGABYTES} MB.` };
  try {
    const record = readRecord(content, sealKey);
    if (record !== null)
      return { rfd: { name, path, record: checkedAgainstName(record, name), branch, freeForm: false } };
    return {
      rfd: {
        name,
        path,
        record: readFreeFormRfd(name, new TextDecoder().decode(content)),
        branch,
        freeForm: true,
      },
    };
  } catch (error) {
    if (error instanceof WrongKeyError) return { damage: error.message, ...(await open(file, content)) };
    return { damage: capitalized(messageOf(error)).replace(/\.?$/, '.') };
  }
}

/** A copy under another name must not pass for that commit's or that reviewer's result. */
function checkedAgainstName(record: RfdRecord, name: string): RfdRecord {
  const parsed = parseRfdName(name);
  const author = record.kind === 'review' ? record.reviewer : 'forge';
  if (parsed?.author === author && record.range.head.startsWith(parsed.shortSha)) return record;
  throw new IronworksError(
    `Its data block is ${author}'s record of ${short(record.range.head)}, which its name is not. Rename it.`,
  );
}
