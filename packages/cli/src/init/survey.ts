import { extname } from 'node:path';
import type { Classify } from '@ironworks/core/paths/classify.js';
import { isNamedForeign, namedGenerated } from '@ironworks/core/paths/conventions.js';
import { folderPrefixes } from '@ironworks/core/paths/path-parts.js';

const MOST_CRITICAL_PATHS = 30;
const SOURCE_FILES_PER_TEST = 10;

export interface Survey {
  criticalPaths: string[];
  sourceFiles: number;
  testFiles: number;
}

/** What a repository's file names say about how to review it. */
export function surveyFiles(files: readonly string[], classify: Classify): Survey {
  const roots = new Set<string>();
  const counts = { sourceFiles: 0, testFiles: 0 };
  // A proposal can go by names, and should not be led by a thousand vendored files.
  const isOwn = (path: string): boolean =>
    !folderPrefixes(path).some(isNamedForeign) && !namedGenerated(path);
  for (const path of files.filter(isOwn)) {
    const { source, test, ships, generated, risks } = classify(path);
    counts.sourceFiles += Number(source);
    counts.testFiles += Number(test);
    if (ships && !generated && (source || risks.length > 0)) roots.add(sourceRootOf(path));
  }
  // With no entry all code that ships counts, which serves better than a list that nobody would read.
  return { ...counts, criticalPaths: roots.size > MOST_CRITICAL_PATHS ? [] : [...roots].sort() };
}

export function hasFewTests({ sourceFiles, testFiles }: Survey): boolean {
  return testFiles * SOURCE_FILES_PER_TEST < sourceFiles;
}

/** Its outermost folder. At the top of the repository, the files of its language, so that later ones count too. */
function sourceRootOf(path: string): string {
  return /^[^/]+\//.exec(path)?.[0] ?? (extname(path) === '' ? path : `./*${extname(path)}`);
}
