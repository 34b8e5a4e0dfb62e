import { lstatSync, readdirSync, renameSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { IronworksError } from '@ironworks/core/base/errors.js';
import { folderInside, writeWhole } from '@ironworks/core/rfd/local-folder.js';
import { readExisting } from './existing-setup.js';

/** GitHub runs no file with this ending. */
const COPY_ENDING = '.before-ironworks';

export interface PlannedFile {
  path: string;
  /** Null where a file is only set aside. */
  content: string | null;
  /** The one text that may be written over. */
  supersedes?: string;
  /** Whether the file that is there moves to another name first. */
  setsAside?: boolean;
}

export interface WriteResult {
  path: string;
  result: 'created' | 'updated' | 'replaced' | 'retired' | 'unchanged' | 'kept' | 'failed';
  /** Where the earlier file now lies. */
  copy?: string;
  problem?: string;
}

/** One file that cannot be written does not hold up the others. */
export async function tryWrite(
  path: string,
  write: () => WriteResult | Promise<WriteResult>,
): Promise<WriteResult> {
  try {
    return await write();
  } catch (error) {
    if (!(error instanceof IronworksError)) throw error;
    return { path, result: 'failed', problem: error.message };
  }
}

export function writeFile(root: string, { path, content, supersedes, setsAside }: PlannedFile): WriteResult {
  const folder = folderInside(root, dirname(path));
  const target = join(root, path);
  if (setsAside || content === null) {
    const copy = freeName(folder, basename(path) + COPY_ENDING);
    renameSync(target, join(folder, copy));
    if (content !== null) writeWhole(target, content);
    return { path, result: content === null ? 'retired' : 'replaced', copy: `${dirname(path)}/${copy}` };
  }

  const entry = lstatSync(target, { throwIfNoEntry: false });
  const existing = entry?.isFile() ? readExisting(root, path) : null;
  if (existing === content) return { path, result: 'unchanged' };
  if (entry !== undefined && existing !== supersedes) return { path, result: 'kept' };
  writeWhole(target, content);
  return { path, result: entry === undefined ? 'created' : 'updated' };
}

function freeName(folder: string, name: string): string {
  const taken = new Set(readdirSync(folder));
  let candidate = name;
  for (let number = 2; taken.has(candidate); number++) candidate = `${name}-${number}`;
  return candidate;
}
