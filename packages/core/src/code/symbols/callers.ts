import { posix } from 'node:path';
import { groupBy } from '../../base/collections.js';
import type { Caller } from '../analysis.js';
import { extensionOf, languageOf, relatedExtensions } from '../syntax/languages.js';
import type { ParsedSource } from '../syntax/source.js';
import { searchWord } from '../syntax/words.js';
import { isConfined, type SoughtSymbol } from './changed-symbols.js';
import { nearestFirst } from './paths.js';
import type { Occurrence, References } from './references.js';
import type { Resolver } from './resolver.js';
import type { Mentions } from './search.js';
import { aliasesOf, occurrencesIn } from './spellings.js';
import { guessDefinition, textCaller } from './text-symbols.js';

/** How many unchanged files are read for one symbol. Those that were there before a symbol seldom call it. */
const MAX_FILES = { modified: 400, removed: 400, added: 10 };
/** How many characters of unchanged files are parsed for all symbols together: a few seconds' work. */
const MAX_PARSED = 4_000_000;
const MAX_TEXT_CALLERS = 200;

interface CallerSearch {
  mentions: Mentions;
  /** The one that knows the removed symbols too. */
  resolver: Resolver;
  references: References;
  changedPaths: ReadonlySet<string>;
  /** The files that import each changed file. */
  importers: ReadonlyMap<string, string[]>;
}

/** The files that may hold a caller, the most promising first. */
function candidatesOf(target: SoughtSymbol, words: string[], search: CallerSearch): string[] {
  const { symbol, declarations } = target;
  if (isConfined(target)) return [symbol.path];
  const { mentions, changedPaths } = search;
  const family = declarations[0]?.source.language.family;
  const importers = new Set(search.importers.get(symbol.path));
  const naming = words.flatMap((word) => [...mentions.filesWith(word)]);
  // Importers may give a default export any name.
  const isDefault = declarations[0]?.source.imports.some(
    ({ local, module, names }) => local === 'default' && module === null && names[0] === symbol.name,
  );
  const isPackageOnly =
    family === 'go' && !symbol.before.concat(symbol.after).some(({ exported }) => exported);
  const paths = nearestFirst(new Set([...naming, ...(isDefault ? importers : [])]), symbol.path)
    .filter((path) => languageOf(path)?.family === family)
    .filter((path) => !isPackageOnly || posix.dirname(path) === posix.dirname(symbol.path));

  const knowsType = mentions.filesWith(symbol.container ?? '');
  const rank = (path: string): number =>
    changedPaths.has(path) ? 0 : importers.has(path) || knowsType.has(path) ? 1 : 2;
  paths.sort((a, b) => rank(a) - rank(b));
  const limit = MAX_FILES[symbol.change] + paths.filter((path) => changedPaths.has(path)).length;
  if (paths.length > limit) symbol.allCallers = false;
  return paths.slice(0, limit);
}

/** In files without a grammar, and for symbols of such files, the word itself has to do. */
function textCallersOf(target: SoughtSymbol, { mentions }: CallerSearch): Caller[] {
  const { symbol } = target;
  const word = searchWord(symbol.name);
  const extensions = relatedExtensions(symbol.path);
  const owner = mentions.filesWith(symbol.container ?? word);
  // A file that defines the name too means its own.
  const rivals = new Set(
    mentions
      .of(word)
      .filter((hit) => hit.path !== symbol.path && guessDefinition(hit)?.name === word)
      .map(({ path }) => path),
  );
  const callers = mentions
    .of(word)
    .filter(
      ({ path }) => symbol.via === 'text' || (!languageOf(path) && !isConfined(target) && owner.has(path)),
    )
    .filter(({ path }) => extensions.includes(extensionOf(path)) && !rivals.has(path))
    .flatMap((hit) => textCaller(hit, word) ?? []);
  if (callers.length > MAX_TEXT_CALLERS) symbol.allCallers = false;
  return callers.slice(0, MAX_TEXT_CALLERS);
}

/** One caller a line, the surest. */
function byLine(callers: Caller[]): Caller[] {
  const order = (a: Caller, b: Caller): number =>
    (a.path < b.path ? -1 : Number(a.path > b.path)) ||
    a.line - b.line ||
    a.certainty.localeCompare(b.certainty) ||
    Number(a.argumentCount === null) - Number(b.argumentCount === null);
  return callers
    .sort(order)
    .filter(
      (caller, index, all) => caller.path !== all[index - 1]?.path || caller.line !== all[index - 1]?.line,
    );
}

/** The places in one file that may stand for a symbol. */
interface Visit {
  source: ParsedSource;
  targets: SoughtSymbol[];
  occurrences: Occurrence[];
}

/** The files to parse, in the order in which they get their share of the work. */
async function planVisits(targets: SoughtSymbol[], search: CallerSearch): Promise<Visit[]> {
  const { mentions, resolver } = search;
  const { project } = resolver.catalog;
  const aliases = await aliasesOf(targets, mentions, resolver);

  // Every symbol gets its best file before any gets its second, so a common name cannot starve a rare one.
  const candidates = targets
    .flatMap((target) => {
      const words = aliases.get(target) ?? [];
      return candidatesOf(target, words, search).map((path, rank) => ({ target, words, path, rank }));
    })
    .sort((a, b) => a.rank - b.rank);
  const byFile = groupBy(candidates, ({ path }) => path);

  const visits = new Map<string, Visit>();
  await project.runTasks(byFile, ([path, sought]) => {
    const source = project.source(path);
    const occurrences = source ? occurrencesIn(source, sought, resolver) : [];
    if (source && occurrences.length > 0)
      visits.set(path, { source, targets: sought.map(({ target }) => target), occurrences });
  });
  return [...byFile.keys()].flatMap((path) => visits.get(path) ?? []);
}

function giveUp({ targets }: Visit): void {
  for (const { symbol } of targets) symbol.allCallers = false;
}

function withinBudget(visits: Visit[]): Visit[] {
  let budget = MAX_PARSED;
  return visits.filter((visit) => {
    if (visit.source.isParsed) return true;
    budget -= visit.source.text.length;
    if (budget < 0) giveUp(visit);
    return budget >= 0;
  });
}

/** Fills in the callers of each symbol. */
export async function findCallers(targets: SoughtSymbol[], search: CallerSearch): Promise<void> {
  const parsed = targets.filter(({ symbol }) => symbol.via === 'syntax');
  const visits = withinBudget(await planVisits(parsed, search));
  const places = visits.flatMap((visit) => {
    const { source, occurrences } = visit;
    if (source.root) return occurrences.map((occurrence) => ({ source, occurrence }));
    giveUp(visit);
    return [];
  });
  await search.resolver.catalog.project.runTasks(places, ({ source, occurrence }) => {
    for (const [{ symbol }, caller] of search.references.callersAt(source, occurrence))
      symbol.callers.push(caller);
  });
  for (const target of targets)
    target.symbol.callers = byLine([...target.symbol.callers, ...textCallersOf(target, search)]);
}
