import { append, groupBy } from '../../base/collections.js';
import type { Declaration } from '../syntax/declarations.js';
import type { PlacedImport } from '../syntax/imports.js';
import type { ParsedSource } from '../syntax/source.js';
import { positionsOf, searchWord, WORD } from '../syntax/words.js';
import { isConfined, type SoughtSymbol } from './changed-symbols.js';
import { declarationIn } from './meaning.js';
import { stemOf } from './paths.js';
import type { Occurrence } from './references.js';
import type { Resolver } from './resolver.js';
import type { Mentions } from './search.js';

const MAX_RENAMING_FILES = 400;
/** Tried first, which spares most symbols the compiling of a pattern of their own. */
const MAY_RENAME = /\sas\s|exports\b|:\s*[^\s,]+,?$/;

/** What an import names to get at a symbol: for a constructor, its type. */
function namedBy({ declarations }: SoughtSymbol, resolver: Resolver): Declaration {
  const declaration = declarations[0] as Declaration;
  return (declaration.kind === 'constructor' && resolver.members.ownerOf(declaration)) || declaration;
}

/** The names under which a file may use a symbol. None spares the file its parsing. */
function spellingsIn(
  source: ParsedSource,
  target: SoughtSymbol,
  words: string[],
  resolver: Resolver,
): string[] {
  const { symbol, declarations } = target;
  const declaration = declarations[0] as Declaration;
  const { language, text } = source;
  const isConstructor = declaration.kind === 'constructor';
  const named = namedBy(target, resolver);
  if (symbol.container !== null && !isConstructor && declaration.kind !== 'type') return [symbol.name];

  const isMeant = (entry: PlacedImport): boolean => {
    const meaning = resolver.names.imported(entry, source, 'call');
    const found = declarationIn(meaning && resolver.called(meaning));
    return found !== null && resolver.catalog.isSame(found, named);
  };
  const mayBeMeant = ({ local, names, module, exportOnly }: PlacedImport): boolean => {
    const last = names.at(-1);
    if (local === null || local === '*' || exportOnly) return false;
    if (last !== undefined && last !== 'default') return last === symbol.name || words.includes(last);
    return (
      language.family === 'javascript' &&
      (words.includes(local) || !!module?.includes(stemOf(symbol.path).replace(/^index$/, '')))
    );
  };
  const imported = source.imports
    .filter((entry) => mayBeMeant(entry) && isMeant(entry))
    .map(({ local }) => local ?? '');
  const isOpen =
    language.namesLiveIn === 'namespace' ||
    source.path === symbol.path ||
    source.imports.length === 0 ||
    source.imports.some(({ local, exportOnly }) => local === '*' && !exportOnly);
  // After a module's name, or taken out of it by a pattern.
  const isQualified = (word: string): boolean =>
    positionsOf(word, text).some(
      (at) => /[.:]\$*$/.test(text.slice(Math.max(at - 3, 0), at)) || /^[\w$\s,]*\} = /.test(text.slice(at)),
    );
  const [own = '', ...aliases] = words;
  const spellings = [
    ...imported,
    ...(isOpen || isQualified(own) ? [symbol.name] : []),
    ...aliases.filter(isQualified),
  ];
  const inherited =
    isConstructor && spellings.length > 0 ? [...language.super, language.constructorName ?? ''] : [];
  return [...new Set([...spellings, ...inherited])];
}

/** Every place in a file that may stand for one of the symbols, each given with its names. */
export function occurrencesIn(
  source: ParsedSource,
  sought: readonly { target: SoughtSymbol; words: string[] }[],
  resolver: Resolver,
): Occurrence[] {
  const bySpelling = new Map<string, SoughtSymbol[]>();
  for (const { target, words } of sought) {
    for (const spelled of spellingsIn(source, target, words, resolver)) append(bySpelling, spelled, target);
  }
  if (bySpelling.size === 0) return [];
  const words = groupBy(source.text.matchAll(WORD), ([word]) => word);
  return [...bySpelling].flatMap(([spelled, meant]) =>
    (words.get(searchWord(spelled)) ?? [])
      .filter(({ index }) => !source.isInImport(index))
      .map(({ index }) => ({ position: index, spelled, targets: meant })),
  );
}

/** The names that re-exports give a symbol, such as `b` in `export { a as b }`, or `export { default as b }`. */
export async function aliasesOf(
  targets: SoughtSymbol[],
  mentions: Mentions,
  resolver: Resolver,
): Promise<Map<SoughtSymbol, string[]>> {
  const aliases = new Map(targets.map((target) => [target, [searchWord(target.symbol.name)]]));
  const open = targets.filter(
    (target) => target.declarations[0]?.source.language.namesLiveIn === 'file' && !isConfined(target),
  );
  const filesMatching = (word: string, pattern: RegExp): string[] => [
    ...new Set(
      mentions
        .of(word)
        .flatMap(({ path, text }) => (MAY_RENAME.test(text) && pattern.test(text) ? [path] : [])),
    ),
  ];
  const pairs = open.flatMap((target) => {
    const { name, path, container } = target.symbol;
    if (container !== null && target.declarations[0]?.kind !== 'constructor') return [];
    const word = searchWord(name);
    const byName = filesMatching(word, new RegExp(`\\b${word}\\s+as\\s|exports\\b|:\\s*${word},?$`));
    const asDefault = resolver.catalog.project.memo(`default as ${path}`, () =>
      filesMatching(searchWord(stemOf(path)), /\bdefault\s+as\s/),
    );
    return [...new Set([...byName, ...asDefault])]
      .slice(0, MAX_RENAMING_FILES)
      .map((file) => ({ target, file }));
  });
  await resolver.catalog.project.runTasks(pairs, ({ target, file }) => {
    const source = resolver.catalog.project.source(file);
    const declaration = namedBy(target, resolver);
    for (const entry of source?.imports ?? []) {
      const { local, names, exportOnly } = entry;
      const isPassedOn = exportOnly || source?.language.family !== 'javascript';
      const isRenaming = local !== names.at(-1) && [declaration.name, 'default'].includes(names.at(-1) ?? '');
      if (!source || !local || local === 'default' || !isPassedOn || !isRenaming) continue;
      const found = declarationIn(resolver.names.imported(entry, source, 'value'));
      if (found && resolver.catalog.isSame(found, declaration)) append(aliases, target, searchWord(local));
    }
  });
  await mentions.search(open.flatMap((target) => aliases.get(target) ?? []));
  return aliases;
}
