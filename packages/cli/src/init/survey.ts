import { extname } from 'node:path';
import type { Classify } from '@ironworks/core/paths/classify.js';
import { isNamedForeign, namedGenerated } from '@ironworks/core/paths/conventions.js';
import { folderPrefixes } from '@ironworks/core/paths/path-parts.js';

const MOST_CRITICAL_PATHS = 30;
/** The source roots, as far as a repository's file names show them. */
export function proposeCriticalPaths(files: readonly string[], classify: Classify): string[] {
  const roots = new Set<string>();

  // A proposal can go by names, and should not be led by a thousand vendored files.
  const isOwn = (path: string): boolean =>
    !folderPrefixes(path).some(isNamedForeign) && !namedGenerated(path);
  for (const path of files.filter(isOwn)) {
    const { source, ships, generated, risks } = classify(path);

    if (ships && !generated && (source || risks.length > 0)) roots.add(sourceRootOf(path));
  }
  // With no entry all code that ships counts, which serves better than a list that nobody would read.
  return roots.size > MOST_CRITICAL_PATHS ? [] : [...roots].sort();
}

/** Its outermost folder. At the top of the repository, the files of its language, so that later ones count too. */
function sourceRootOf(path: string): string {
  return /^[^/]+\//.exec(path)?.[0] ?? (extname(path) === '' ? path : `./*${extname(path)}`);
}
