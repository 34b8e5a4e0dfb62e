import { posix } from 'node:path';
import type { ChangedSymbol, StaleImport } from '../analysis.js';
import { qualifiedName } from '../syntax/declarations.js';
import { isDefinition } from '../syntax/definitions.js';
import type { PlacedImport } from '../syntax/imports.js';
import { languageOf } from '../syntax/languages.js';
import type { Source } from '../syntax/source.js';
import { positionsOf, searchWord } from '../syntax/words.js';
import { append } from './append.js';
import type { ReadFile } from './changed-files.js';
import { locateModule, locateSubmodule } from './modules/locate.js';
import { nearestFirst, standsForFolder, stemOf } from './paths.js';
import type { Project } from './project.js';
import type { Mentions } from './search.js';

export const MAX_IMPORTER_FILES = 400;

/** An import, or a line of one that holds nothing but names or a path. */
const IMPORT_LINE =
  /\b(import|from|require\w*|include\w*|autoload|use|mod)\b|^\s*([\w.]+ )?"[^"]*"\s*$|^[\s\w:,{}]*$/;

/** The words by which an import names a file. */
export function moduleWords(path: string): string[] {
  const language = languageOf(path);
  const stem = stemOf(path);
  const folder = posix.basename(posix.dirname(path).replace(/(^|\/)src$/, ''));
  if (language === null) return [];
  if (language.family === 'go') return [searchWord(folder)];
  const names = standsForFolder(path) ? [folder, ...(stem === 'index' ? [stem] : [])] : [stem];
  return names.map(searchWord);
}

/** The innermost module that an import leads to. */
function moduleOf(entry: PlacedImport, from: Source, project: Project): string | null {
  let path = entry.module ? locateModule(entry.module, from, entry.start, project) : null;
  for (const name of entry.names) {
    const inner = path && locateSubmodule(path, name, project);
    if (!inner) break;
    path = inner;
  }
  return path;
}

function imports(from: Source, { analyzed, source, oldSource }: ReadFile, project: Project): boolean {
  const { path, oldPath } = analyzed.file;
  const stem = searchWord(stemOf(path));
  const declared =
    (source ?? oldSource)?.declarations.filter((one) => one.container === null && isDefinition(one)) ?? [];
  const usesAny = (): boolean => declared.some(({ name }) => positionsOf(name, from.text).length > 0);
  // Resolving a package's name reads every manifest in the repository, so only imports that name the file are followed.
  const mustBeNamed = from.language.family === 'javascript' && !standsForFolder(path);
  const words = [path, oldPath ?? path].flatMap(moduleWords);
  return from.imports.some((entry) => {
    if (mustBeNamed && !words.some((word) => entry.module?.includes(word))) return false;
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
  await project.settle(pairs, ({ symbol, path }) => {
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
    const { path, oldPath } = file.analyzed.file;
    const family = languageOf(path)?.family;
    const hits = [path, oldPath ?? path].flatMap(moduleWords).flatMap((word) => mentions.of(word));
    // A C# file opens a namespace, and names the type only where it uses it.
    const naming = hits.filter(
      ({ text }) => family === 'csharp' || family === 'java' || IMPORT_LINE.test(text),
    );
    const paths = [...new Set(naming.map((hit) => hit.path))].filter(
      (other) => other !== path && languageOf(other)?.family === family,
    );
    if (paths.length > MAX_IMPORTER_FILES) cut.push(path);
    return nearestFirst(paths, path)
      .slice(0, MAX_IMPORTER_FILES)
      .map((other) => ({ file, other }));
  });
  const importers = new Map<string, string[]>();
  await project.settle(pairs, ({ file, other }) => {
    const from = project.source(other);
    if (from && imports(from, file, project)) append(importers, file.analyzed.file.path, other);
  });
  return { importers, cut };
}
