import { posix } from 'node:path';
import { append, groupBy } from '../../base/collections.js';
import type { ChangedFile } from '../../model/change.js';
import type { ChangedSymbol, StaleImport } from '../analysis.js';
import { qualifiedName } from '../syntax/declarations.js';
import { isDefinition } from '../syntax/definitions.js';
import type { PlacedImport } from '../syntax/imports.js';
import { languageOf } from '../syntax/languages.js';
import type { ParsedSource } from '../syntax/source.js';
import { positionsOf, searchWord } from '../syntax/words.js';
import type { ReadFile } from './changed-files.js';
import { locateModule, locateSubmodule } from './modules/locate.js';
import { nearestFirst, standsForFolder, stemOf } from './paths.js';
import type { Project } from './project.js';
import type { Mentions, SearchHit } from './search.js';

export const MAX_IMPORTER_FILES = 400;

/** An import, or a line of one that holds nothing but names or a path. */
const IMPORT_LINE =
  /\b(import|from|require\w*|include\w*|autoload|use|mod)\b|^\s*([\w.]+ )?"[^"]*"\s*$|^[\s\w:,{}]*$/;

/** The words by which an import names a file, under its new or its old path. */
export function moduleWords({ path, oldPath }: ChangedFile): string[] {
  return (oldPath ? [path, oldPath] : [path]).flatMap(wordsOfPath);
}

function wordsOfPath(path: string): string[] {
  const language = languageOf(path);
  const stem = stemOf(path);
  const folder = posix.basename(posix.dirname(path).replace(/(^|\/)src$/, ''));
  if (language === null) return [];
  if (language.family === 'go') return [searchWord(folder)];
  const names = standsForFolder(path) ? [folder, ...(stem === 'index' ? [stem] : [])] : [stem];
  return names.map(searchWord);
}

/** The innermost module that an import leads to. */
function moduleOf(entry: PlacedImport, from: ParsedSource, project: Project): string | null {
  let path = entry.module ? locateModule(entry.module, from, entry.start, project) : null;
  for (const name of entry.names) {
    const inner = path && locateSubmodule(path, name, project);
    if (!inner) break;
    path = inner;
  }
  return path;
}

/** Resolving a package's name reads every manifest in the repository, so only imports that name such a file are followed. */
function mustBeNamed(path: string): boolean {
  return languageOf(path)?.family === 'javascript' && !standsForFolder(path);
}

/** Whether a line quotes a path to the file. Most that hold its name do not, and their files need not be read. */
function quotesPathTo(
  { analyzed: { file } }: ReadFile,
  { path, text }: SearchHit,
  project: Project,
): boolean {
  const language = languageOf(path);
  const words = moduleWords(file);
  return text
    .split(/['"]/)
    .slice(1, -1)
    .some((quoted) => {
      if (!language || !words.some((word) => quoted.includes(word))) return false;
      const found = locateModule(quoted, { path, language, text }, 0, project);
      return found !== null && (found === file.path || found === file.oldPath);
    });
}

function imports(from: ParsedSource, { analyzed, source, oldSource }: ReadFile, project: Project): boolean {
  const { path, oldPath } = analyzed.file;
  const stem = searchWord(stemOf(path));
  const declared =
    (source ?? oldSource)?.declarations.filter((one) => one.container === null && isDefinition(one)) ?? [];
  const usesAny = (): boolean => declared.some(({ name }) => positionsOf(name, from.text).length > 0);
  const words = mustBeNamed(path) ? moduleWords(analyzed.file) : null;
  return from.imports.some((entry) => {
    if (words && !words.some((word) => entry.module?.includes(word))) return false;
    if (entry.module !== '') {
      const found = moduleOf(entry, from, project);
      return (
        found === path || (found && found === oldPath) || (found === `${posix.dirname(path)}/` && usesAny())
      );
    }
    const imported = `${entry.names.join('.')}.`;
    const opens = entry.local === '*' && positionsOf(stem, from.text).length > 0;
    return declared.some(
      (one) =>
        imported.startsWith(`${qualifiedName(one)}.`) || (opens && imported === `${one.scope.join('.')}.`),
    );
  });
}

/** Loading such a file fails even where nothing in it uses the name, as in an index that only passes it on. */
export async function findStaleImports(
  symbols: readonly ChangedSymbol[],
  importers: ReadonlyMap<string, string[]>,
  project: Project,
): Promise<StaleImport[]> {
  const pairs = symbols
    .filter(({ change, container, via }) => change === 'removed' && container === null && via === 'syntax')
    .flatMap((symbol) => (importers.get(symbol.path) ?? []).map((path) => ({ symbol, path })));
  const stale: StaleImport[] = [];
  await project.runTasks(pairs, ({ symbol, path }) => {
    const from = project.source(path);
    const entry = from?.imports.find(
      (one) => one.names.at(-1) === symbol.name && moduleOf(one, from, project) === symbol.path,
    );
    if (!from || !entry) return;
    const [offset = 0] = positionsOf(symbol.name, from.text.slice(entry.start, entry.end));
    const line = from.lineAt(entry.start + offset);
    stale.push({ symbol, path, line, text: from.lines(line).trim() });
  });
  return stale;
}

/** The files that import each changed file, and the changed files for which too many might. */
export async function findImporters(
  files: ReadFile[],
  mentions: Mentions,
  project: Project,
): Promise<{ importers: Map<string, string[]>; cut: string[] }> {
  const cut: string[] = [];
  const pairs = files.flatMap((file) => {
    const { path } = file.analyzed.file;
    const family = languageOf(path)?.family;
    const hits = moduleWords(file.analyzed.file).flatMap((word) => mentions.of(word));
    // A C# file opens a namespace, and names the type only where it uses it.
    const naming = hits.filter(
      ({ text }) => family === 'csharp' || family === 'java' || IMPORT_LINE.test(text),
    );
    const paths = [...new Set(naming.map((hit) => hit.path))].filter(
      (other) => other !== path && languageOf(other)?.family === family,
    );
    if (paths.length > MAX_IMPORTER_FILES) cut.push(path);
    const hitsIn = groupBy(hits, (hit) => hit.path);
    return nearestFirst(paths, path)
      .slice(0, MAX_IMPORTER_FILES)
      .map((other) => ({ file, other, lines: hitsIn.get(other) ?? [] }));
  });
  const importers = new Map<string, string[]>();
  await project.runTasks(pairs, ({ file, other, lines }) => {
    const { path } = file.analyzed.file;
    if (mustBeNamed(path) && !lines.some((line) => quotesPathTo(file, line, project))) return;
    const from = project.source(other);
    if (from && imports(from, file, project)) append(importers, path, other);
  });
  return { importers, cut };
}
