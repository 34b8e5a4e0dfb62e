import { posix } from 'node:path';
import type { Analysis, Caller, ChangedSymbol } from '../../code/analysis.js';
import { isStandardMethod } from '../../code/symbols/guesses.js';
import { wordsOfName } from '../../code/syntax/words.js';
import type { Git } from '../../git/git.js';
import type { Classify } from '../../paths/classify.js';
import type { Lookup } from './lookups.js';
import { findLookups } from './lookups.js';
import type { Material } from './material.js';

/** A caller chosen for the packets. */
export interface Use {
  symbol: ChangedSymbol;
  caller: Caller;
  /** A `changed` one is in the listing of another changed file, which a packet may or may not hold. */
  kind: 'unchanged' | 'test' | 'changed';
  /** Its place among the symbol's callers of its kind, from 0, most telling first. */
  rank: number;
  /** How many of that kind there are. */
  of: number;
}

/** A document that a new line of code names. */
export interface NamedDocument {
  name: string;
  namedIn: string;
  /** Null when the repository has no such file. */
  path: string | null;
}

/** The code and documents around a change. */
export interface Surroundings {
  lookups: Lookup[];
  /** Every symbol's first caller, then every symbol's second, so that trimming leaves none without. */
  uses: Use[];
  entryPoints: string[];
  namedDocuments: NamedDocument[];
  /** The texts of the files above, as far as they were read. */
  texts: Map<string, string>;
}

/** For one symbol. */
const MOST_USES: Record<Use['kind'], number> = { unchanged: 8, test: 2, changed: 3 };
const MOST_ENTRY_POINTS = 8;
const MOST_NAMED_DOCUMENTS = 12;
const MOST_FILES_READ = 300;
const ENTRY_POINT =
  /(?:^|\/)(?:main|__main__|index|app|application|program|startup|server|cli|lib|routes?|router|urls)\.\w+$/i;
/** Not after a colon or a slash, so not part of a URL. */
const DOCUMENT_NAME = /(?<![\w.:/-])[\w./-]{1,200}\.(?:md|rst|adoc)\b/g;

export async function readSurroundings(
  git: Git,
  head: string,
  analysis: Analysis,
  materials: readonly Material[],
  classify: Classify,
): Promise<Surroundings> {
  const blobs = new Map(analysis.repositoryFiles.map(({ path, blob }) => [path, blob]));
  const { lookups, ambiguous } = await findLookups(git, head, analysis, materials, classify);
  const uses = chooseUses(analysis.symbols, ambiguous, materials, classify);
  const entryPoints = chooseEntryPoints([...blobs.keys()], materials, classify);
  const namedDocuments = findNamedDocuments(materials, [...blobs.keys()]);
  const wanted = new Set([
    ...entryPoints,
    ...namedDocuments.flatMap(({ path }) => path ?? []),
    ...lookups.map(({ path }) => path).slice(0, MOST_FILES_READ / 2),
    ...uses.map(({ caller }) => caller.path),
  ]);
  const paths = [...wanted].filter((path) => blobs.has(path)).slice(0, MOST_FILES_READ);
  const texts = await git.texts(paths.map((path) => blobs.get(path) as string));
  return {
    lookups,
    uses,
    entryPoints,
    namedDocuments,
    texts: new Map(paths.map((path, at) => [path, texts[at] ?? ''])),
  };
}

function chooseUses(
  symbols: readonly ChangedSymbol[],
  ambiguous: ReadonlySet<string>,
  materials: readonly Material[],
  classify: Classify,
): Use[] {
  const shownLines = new Map(
    materials.map(({ path, rows }) => [path, new Set(rows.enclosing.map((row) => row.line))]),
  );
  const kindOf = ({ path, line }: Caller, symbol: ChangedSymbol): Use['kind'] | null => {
    const isTest = classify(path).test;
    if (!shownLines.get(path)?.has(line)) return isTest ? 'test' : 'unchanged';
    return isTest || path === symbol.path ? null : 'changed';
  };
  const used = symbols.filter((symbol) => !isGrownType(symbol));
  const uses = used.flatMap((symbol) =>
    (['unchanged', 'test', 'changed'] as const).flatMap((kind) => {
      const callers = symbol.callers.filter(
        (caller) => kindOf(caller, symbol) === kind && !isNamesake(caller, symbol, ambiguous),
      );
      return mostTellingFirst(callers, symbol)
        .slice(0, MOST_USES[kind])
        .map((caller, rank) => ({ symbol, caller, kind, rank, of: callers.length }));
    }),
  );
  return uses.sort((a, b) => a.rank - b.rank || Number(breaks(b.symbol)) - Number(breaks(a.symbol)));
}

/** Whether nothing but a name that others have too speaks for a caller. */
function isNamesake(
  { certainty, text }: Caller,
  symbol: ChangedSymbol,
  ambiguous: ReadonlySet<string>,
): boolean {
  const { name, container } = symbol;
  if (name === '_') return true;
  if (certainty === 'certain' || !(ambiguous.has(name) || isStandardMethod(name))) return false;
  const typeWord = wordsOfName(container ?? '').at(-1);
  return (
    typeWord === undefined || !wordsOfName(text).some((word) => word.length > 2 && typeWord.startsWith(word))
  );
}

/** Of a type whose fields changed, the users of those fields matter, and they are among the lookups. */
function isGrownType(symbol: ChangedSymbol): boolean {
  return symbol.change === 'modified' && symbol.after[0]?.kind === 'type' && !breaks(symbol);
}

/** Whether it is gone or is now declared differently. */
export function breaks({ before, after, change }: ChangedSymbol): boolean {
  return change !== 'added' && before.some((old) => !after.some((now) => now.signature === old.signature));
}

/** Sure ones and those under the symbol's own top folder first, and one a file before a second. */
function mostTellingFirst(callers: readonly Caller[], symbol: ChangedSymbol): Caller[] {
  const home = symbol.path.slice(0, symbol.path.indexOf('/') + 1);
  const counts = new Map<string, number>();
  const ranked = callers.map((caller) => {
    const repeats = counts.get(caller.path) ?? 0;
    counts.set(caller.path, repeats + 1);
    const doubt = Number(caller.certainty !== 'certain') + Number(!caller.path.startsWith(home));
    return { caller, repeats, doubt };
  });
  return ranked.sort((a, b) => a.doubt - b.doubt || a.repeats - b.repeats).map(({ caller }) => caller);
}

/** The files by a usual name that lie in or above a changed folder, or at the top of the tree. */
function chooseEntryPoints(paths: string[], materials: readonly Material[], classify: Classify): string[] {
  const folders = new Set(['.']);
  for (const { path } of materials.filter(({ traits }) => traits.source)) {
    for (let folder = posix.dirname(path); folder !== '.'; folder = posix.dirname(folder))
      folders.add(folder);
  }
  const depth = (path: string): number => path.split('/').length;
  return paths
    .filter((path) => ENTRY_POINT.test(path) && (folders.has(posix.dirname(path)) || /\bmain\./i.test(path)))
    .sort((a, b) => depth(a) - depth(b))
    .filter((path) => classify(path).source)
    .slice(0, MOST_ENTRY_POINTS);
}

function findNamedDocuments(materials: readonly Material[], paths: string[]): NamedDocument[] {
  const namedIn = new Map<string, string>();
  for (const { path, rows } of materials.filter(({ traits }) => traits.source)) {
    for (const { text } of rows.hunks.filter((row) => row.kind === 'added')) {
      for (const name of text.match(DOCUMENT_NAME) ?? []) namedIn.set(name, path);
    }
  }
  return [...namedIn].slice(0, MOST_NAMED_DOCUMENTS).map(([name, file]) => {
    const candidates = [posix.join(posix.dirname(file), name), posix.normalize(name)];
    const path =
      paths.find((each) => candidates.includes(each)) ?? paths.find((each) => each.endsWith(`/${name}`));
    return { name, namedIn: file, path: path ?? null };
  });
}
