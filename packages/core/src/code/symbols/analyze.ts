import { firstFew } from '../../base/words.js';
import type { Git } from '../../git/git.js';
import { listFiles } from '../../git/repository.js';
import type { Change } from '../../model/change.js';
import type { Classify } from '../../paths/classify.js';
import type { Analysis, ChangedSymbol } from '../analysis.js';
import { basesOf } from '../syntax/declarations.js';
import { relatedExtensions } from '../syntax/languages.js';
import { searchWord } from '../syntax/words.js';
import { findCallees } from './callees.js';
import { findCallers } from './callers.js';
import { Catalog } from './catalog.js';
import { type ReadFile, readChangedFiles } from './changed-files.js';
import { isConfined, type SoughtSymbol } from './changed-symbols.js';
import { Guesses } from './guesses.js';
import { findImporters, findStaleImports, MAX_IMPORTER_FILES, moduleWords } from './importers.js';
import { findNamesakes, isNewFunction, likeNames, MAX_NEW_FUNCTIONS } from './namesakes.js';
import { Project } from './project.js';
import { References } from './references.js';
import { Resolver } from './resolver.js';
import { Mentions } from './search.js';

/** Names that a runtime calls. */
const ENTRY_POINT = /^(main|Main|init|__\w+|~\w+|operator\W.*)$/;

/** Such a method is called through its base, and repeats a name by design. */
function mayOverride({ declarations: [first] }: SoughtSymbol): boolean {
  return !!first?.parent && basesOf(first.parent).length > 0;
}

function isUncalled(target: SoughtSymbol, guesses: Guesses, classify: Classify): boolean {
  const { symbol, declarations } = target;
  const [first] = declarations;
  const [definition] = symbol.after;
  if (symbol.change !== 'added' || !first || !definition || !symbol.allCallers) return false;
  if (definition.decorated || definition.kind === 'constructor' || ENTRY_POINT.test(symbol.name))
    return false;
  if (classify(symbol.path).test || first.scope.includes('tests')) return false;
  if (symbol.container && (guesses.hasRival(first) || mayOverride(target))) return false;
  return symbol.callers.every(
    ({ path, line }) =>
      classify(path).test || (path === symbol.path && line >= definition.line && line <= definition.endLine),
  );
}

function limit(what: string, names: string[]): string[] {
  return names.length > 0 ? [`${what}: ${firstFew(names, 10)}.`] : [];
}

/** What the repository is searched for. */
interface Questions {
  targets: SoughtSymbol[];
  /** The files whose importers matter. */
  imported: ReadFile[];
  /** Those that might repeat a helper. */
  newFunctions: ChangedSymbol[];
}

function questionsOf(read: ReadFile[], classify: Classify): Questions {
  const targets = read.flatMap((file) => file.targets);
  return {
    targets,
    imported: read.filter(({ analyzed: { file, language } }) => {
      const { test, generated } = classify(file.path);
      return language && !test && !generated;
    }),
    newFunctions: targets
      .filter((target) => isNewFunction(target.symbol) && !mayOverride(target))
      .map(({ symbol }) => symbol)
      .filter(({ path }) => !classify(path).test),
  };
}

function wordsToSearch({ targets, imported, newFunctions }: Questions): string[] {
  const shared = targets.filter((target) => !isConfined(target));
  // A private method has no callers elsewhere, but a namesake there weakens a guess at them.
  const members = targets.filter(({ symbol }) => symbol.container !== null);
  return [
    ...members.map(({ symbol }) => searchWord(symbol.name)),
    ...shared.flatMap(({ symbol }) => [symbol.name, symbol.container ?? '']).map(searchWord),
    ...imported.flatMap(({ analyzed }) => moduleWords(analyzed.file)),
    ...newFunctions.slice(0, MAX_NEW_FUNCTIONS).flatMap(({ name }) => likeNames(name)),
    ...(imported.some(({ analyzed }) => analyzed.language === 'csharp') ? ['global'] : []),
  ];
}

async function relate(
  read: ReadFile[],
  project: Project,
  mentions: Mentions,
  classify: Classify,
): Promise<Omit<Analysis, 'repositoryFiles'>> {
  const questions = questionsOf(read, classify);
  const { targets, imported, newFunctions } = questions;
  const symbols = targets.map(({ symbol }) => symbol);
  await mentions.search(wordsToSearch(questions));

  const living = read.flatMap(({ source }) => source?.declarations ?? []);
  const removed = targets.flatMap(({ symbol, declarations }) =>
    symbol.change === 'removed' ? declarations : [],
  );
  const atHead = new Resolver(new Catalog(project, mentions, living));
  const resolver =
    removed.length > 0 ? new Resolver(new Catalog(project, mentions, [...living, ...removed])) : atHead;
  const guesses = new Guesses(mentions, project);
  const references = new References(atHead, resolver, guesses);
  const changedPaths = new Set(read.map(({ analyzed }) => analyzed.file.path));

  const callees = await findCallees(read, atHead, classify);
  const { importers, cut } = await findImporters(imported, mentions, project);
  const namesakes = await findNamesakes(
    newFunctions.slice(0, MAX_NEW_FUNCTIONS),
    symbols,
    mentions,
    project,
    classify,
  );
  await findCallers(targets, { mentions, resolver, references, changedPaths, importers });

  const files = read.map(({ analyzed, targets: own }) => {
    const { path } = analyzed.file;
    const users = own.flatMap(({ symbol }) =>
      symbol.callers.filter(({ certainty }) => certainty === 'certain'),
    );
    const paths = new Set([...(importers.get(path) ?? []), ...users.map((user) => user.path)]);
    return { ...analyzed, importers: [...paths].filter((other) => other !== path).sort() };
  });
  const namesOf = (some: ChangedSymbol[]): string[] => [...new Set(some.map(({ name }) => name))];
  return {
    files,
    symbols,
    staleImports: await findStaleImports(symbols, importers, project),
    namesakes,
    callees,
    uncalled: targets.filter((target) => isUncalled(target, guesses, classify)).map(({ symbol }) => symbol),
    limits: [
      ...limit(
        'Only the most likely files were searched for callers of',
        namesOf(symbols.filter(({ allCallers }) => !allCallers)),
      ),
      ...limit(`Only the nearest ${MAX_IMPORTER_FILES} files were searched for imports of`, cut),
      ...limit('Helpers of like name were not sought for', namesOf(newFunctions.slice(MAX_NEW_FUNCTIONS))),
    ],
  };
}

/** Finds the symbols that a change touches, or those of them that are wanted, and what in the repository depends on them. */
export async function analyzeChange(
  git: Git,
  change: Change,
  classify: Classify,
  isWanted: (symbol: ChangedSymbol) => boolean = () => true,
): Promise<Analysis> {
  const { head } = change.range;
  const [repositoryFiles, read] = await Promise.all([
    listFiles(git, head),
    readChangedFiles(git, change.files, classify),
  ]);
  for (const file of read) file.targets = file.targets.filter(({ symbol }) => isWanted(symbol));
  const gone = change.files.flatMap(({ status, path, oldPath }) =>
    status === 'deleted' ? path : (oldPath ?? []),
  );
  const project = new Project(git, repositoryFiles, new Set(gone));
  for (const { source } of read) if (source) project.adopt(source);

  const searched = read.filter(({ analyzed, targets }) => analyzed.language !== null || targets.length > 0);
  const extensions = searched.flatMap(({ analyzed }) => relatedExtensions(analyzed.file.path));
  const mentions = new Mentions(git, head, extensions, (path) => classify(path).generated);
  try {
    return { ...(await relate(read, project, mentions, classify)), repositoryFiles };
  } finally {
    project.dispose();
    for (const { oldSource } of read) oldSource?.dispose();
  }
}
