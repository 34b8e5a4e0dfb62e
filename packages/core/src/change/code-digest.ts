import { createHash } from 'node:crypto';
import type { Git } from '../git/git.js';
import { treeListing } from '../git/repository.js';
import { CODE_EXTENSIONS, CONFIG_EXTENSIONS } from '../model/extensions.js';
import { isOwnRecord } from '../model/names.js';
import { isDocumentation, isTest } from '../paths/conventions.js';
import { splitPath } from '../paths/path-parts.js';

/** 128 bits, since a record holds one for each commit. */
export function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 32);
}

/** The config has no say in what is documentation here, so every reader agrees. */
export function isCode(path: string): boolean {
  if (isOwnRecord(path)) return false;
  // The gate asks this of every file in a repository, and the extension settles most.
  const extension = path.slice(path.lastIndexOf('.') + 1);
  if (CODE_EXTENSIONS.has(extension) || CONFIG_EXTENSIONS.has(extension)) return true;
  const parts = splitPath(path);
  return !isDocumentation(parts) || isTest(parts);
}

/** Names all the code in a commit. */
export async function codeDigest(git: Git, commit: string): Promise<string> {
  const listing = await treeListing(git, commit);
  const entries = listing.split('\0').filter((entry) => isCode(entry.slice(entry.indexOf('\t') + 1)));
  return digest(entries.join('\0'));
}
