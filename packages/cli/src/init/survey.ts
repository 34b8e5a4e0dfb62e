import type { Classify } from '@ironworks/core/paths/classify.js';
import { wordsOf } from '@ironworks/core/paths/path-parts.js';

const MOST_CRITICAL_PATHS = 30;
const SOURCE_FILES_PER_TEST = 10;

const MONEY_WORDS = /^(payments?|billing|invoices?|invoicing|payouts?|refunds?)$/;
const ENTRY_POINT = /^(cmd\/|((src|app|firmware)\/)?main\.\w+$)/;
const NOT_SHIPPED = /(^|\/)(\.[^/]+|docs?|examples?|samples?|bench(marks?)?)\//i;

export interface Survey {
  criticalPaths: string[];
  sourceFiles: number;
  testFiles: number;
}

/** What a repository's file names say about how to review it. */
export function surveyFiles(files: readonly string[], classify: Classify): Survey {
  const entries = new Set<string>();
  const counts = { sourceFiles: 0, testFiles: 0 };
  const isCritical = (path: string): boolean =>
    classify(path).risks.length > 0 ||
    ENTRY_POINT.test(path) ||
    wordsOf(path).some((word) => MONEY_WORDS.test(word));

  for (const path of files) {
    const { source, test, docs, generated, risks } = classify(path);
    counts.sourceFiles += Number(source);
    counts.testFiles += Number(test);
    const mayCount = (source || risks.length > 0) && !docs && !generated && !NOT_SHIPPED.test(path);
    if (!mayCount || !isCritical(path)) continue;
    // Where a folder's own name is the sign, the files that it gains later count too.
    entries.add(foldersOf(path).find((folder) => isCritical(`${folder}file.c`)) ?? path);
  }
  return { ...counts, criticalPaths: condensed(entries) };
}

export function hasFewTests({ sourceFiles, testFiles }: Survey): boolean {
  return testFiles * SOURCE_FILES_PER_TEST < sourceFiles;
}

/** Outermost first, each with its slash. */
function foldersOf(path: string): string[] {
  return [...path.matchAll(/\/(?=.)/g)].map(({ index }) => path.slice(0, index + 1));
}

/** A list that is too long to read names folders in place of what they hold, so that nothing drops out. */
function condensed(entries: ReadonlySet<string>): string[] {
  const outermost = [...entries].filter((entry) => !foldersOf(entry).some((folder) => entries.has(folder)));
  const depth = outermost.reduce((deepest, entry) => Math.max(deepest, foldersOf(entry).length), 0);
  if (outermost.length <= MOST_CRITICAL_PATHS || depth === 0) return outermost.sort();
  return condensed(new Set(outermost.map((entry) => foldersOf(entry)[depth - 1] ?? entry)));
}
