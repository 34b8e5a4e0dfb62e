import { groupBy } from '../../base/collections.js';
import type { Analysis, ChangedSymbol, Definition } from '../../code/analysis.js';
import { isStandardMethod } from '../../code/symbols/guesses.js';
import { nearestFirst } from '../../code/symbols/paths.js';
import { Mentions, readHits, type SearchHit } from '../../code/symbols/search.js';
import { guessDefinition } from '../../code/symbols/text-symbols.js';
import { definitionsOf } from '../../code/syntax/definitions.js';
import { extensionOf, relatedExtensions } from '../../code/syntax/languages.js';
import { searchWord, WORD, wordsOfName } from '../../code/syntax/words.js';
import type { Git } from '../../git/git.js';
import { grep } from '../../git/grep.js';
import type { Classify } from '../../paths/classify.js';
import type { Material } from './material.js';

/** Lines that a reviewer of a changed file would look up. */
export interface Lookup {
  kind: 'called' | 'overridden' | 'sibling' | 'state' | 'documentation';
  /** The changed file, and the name in it, that lead here. */
  from: string;
  name: string;
  path: string;
  line: number;
  endLine: number;
}

export interface Lookups {
  /** The most telling first, within each kind. */
  lookups: Lookup[];
  /** The names of changed symbols that the repository defines more than once. */
  ambiguous: Set<string>;
}

const MOST = {
  files: 40,
  namesOfFile: 40,
  parsedFiles: 30,
  placesOfName: 4,
  likeMethods: 2,
  comparedOfFile: 5,
};
/** A name that is defined or used more often says little about any one place. */
const MOST_DEFINITIONS = 2;
const MOST_MENTIONS = { code: 40, documentation: 12 };
/** The share of their words that two functions have in common when they do the same job. */
const SIBLING_LIKENESS = 0.4;
const DOCUMENT_EXTENSIONS = ['md', 'mdx', 'rst', 'adoc', 'txt', '1'];
const PASSAGE_LINES = 4;

const COMMENT = /^\s*(?:\/[/*]|\*|#\s)/;
const CALLED = /\b[A-Za-z_]\w{2,}(?=[?!]?\()|(?<=\.)[A-Za-z_]\w{2,}/g;
/** A member that is not called, a constant, or what a line starts by declaring as a field or a key. */
const STATE =
  /(?<=\.|@|->)[A-Za-z_]\w{2,}\b(?![?!]?\()|\b[A-Z][A-Z\d]+_[A-Z\d_]+\b|(?<=^\s{1,16}(?:pub\S{0,8} )?)\w{3,}(?=\??: )/g;
const OPTION = /(?<![\w-])--[a-z][\w-]{2,}|(?<=["'`:])[A-Za-z]+(?:[_-][A-Za-z]+)+(?=["'`\],)])/g;

/** A changed source file, with the names in its changed lines. */
interface Asker {
  material: Material;
  code: string[];
  symbols: ChangedSymbol[];
  called: string[];
  state: string[];
}

function namesIn(code: readonly string[], pattern: RegExp): string[] {
  return [...new Set(code.flatMap((line) => line.match(pattern) ?? []))].slice(0, MOST.namesOfFile);
}

function askerOf(material: Material, symbols: ChangedSymbol[]): Asker {
  const code = material.analyzed.file.hunks
    .flatMap(({ lines }) => lines.filter((line) => !line.startsWith(' ')))
    .map((line) => line.slice(1, 300))
    .filter((line) => !COMMENT.test(line));
  const own = (pattern: RegExp): string[] => namesIn(code, pattern).filter((name) => !isStandardMethod(name));
  return {
    material,
    code,
    symbols: symbols.slice(0, MOST.namesOfFile),
    called: own(CALLED),
    state: own(STATE),
  };
}

/** Whether a line declares the name or gives it a value. */
function writes(text: string, name: string): boolean {
  return new RegExp(
    String.raw`\b${name}(?:\s*(?:[-+|&:]{0,2}=(?![=~>])|\+\+|--)|\??: )|^\s*${name}\s+[\w*[]|\w ${name};`,
  ).test(text);
}

/** Finds by name what syntax alone does not lead to. It goes by words, so it serves every language. */
export async function findLookups(
  git: Git,
  head: string,
  analysis: Analysis,
  materials: readonly Material[],
  classify: Classify,
): Promise<Lookups> {
  const symbolsOf = groupBy(analysis.symbols, ({ path }) => path);
  const askers = materials
    .filter(({ traits, omission, excerpt }) => traits.source && !omission && !excerpt)
    .slice(0, MOST.files)
    .map((material) => askerOf(material, symbolsOf.get(material.path) ?? []));
  const extensions = askers.flatMap(({ material }) => relatedExtensions(material.path));
  const mentions = new Mentions(git, head, extensions, (path) => !classify(path).source);
  const [passages] = await Promise.all([
    findPassages(git, head, askers, classify),
    mentions.search(
      askers.flatMap(({ called, state, symbols }) => [
        ...called,
        ...state,
        ...symbols.map(({ name }) => searchWord(name)),
      ]),
    ),
  ]);

  const hitsOf = (name: string, from: string): SearchHit[] => {
    const related = relatedExtensions(from);
    const byPath = groupBy(
      mentions.of(searchWord(name)).filter(({ path }) => related.includes(extensionOf(path))),
      ({ path }) => path,
    );
    return nearestFirst(new Set(byPath.keys()), from).flatMap((path) => byPath.get(path) ?? []);
  };
  const definers = (name: string, from: string): SearchHit[] =>
    hitsOf(name, from).filter(
      (hit) => guessDefinition(hit)?.name === searchWord(name) || isAbstract(hit, name),
    );

  const parsed = new Map(analysis.files.map(({ file, after }) => [file.path, after?.definitions ?? []]));
  const definitionAt = async ({ path, line }: SearchHit, name: string): Promise<Definition | undefined> => {
    if (!parsed.has(path) && parsed.size < analysis.files.length + MOST.parsedFiles) {
      const [text] = await git.texts([`${head}:${path}`]);
      parsed.set(path, await definitionsOf(path, text ?? ''));
    }
    return parsed
      .get(path)
      ?.findLast(
        (each) =>
          /^(function|method)$/.test(each.kind) &&
          searchWord(each.name) === searchWord(name) &&
          each.line <= line &&
          line <= each.endLine,
      );
  };

  const lookups = analysis.callees.map(({ from, path, definition }) =>
    lookupOf('called', from, path, definition),
  );
  for (const asker of askers) {
    const from = asker.material.path;
    for (const name of asker.called) {
      const hits = lookups.some((known) => known.name === name) ? [] : definers(name, from);
      for (const hit of hits.length > MOST_DEFINITIONS ? [] : hits) {
        const definition = await definitionAt(hit, name);
        if (definition) lookups.push(lookupOf('called', from, hit.path, definition));
      }
    }
    for (const { name, container } of asker.symbols.filter(({ after }) => after[0]?.kind === 'method')) {
      const bases =
        parsed
          .get(from)
          ?.find((type) => type.name === container)
          ?.signature.match(WORD) ?? ([] as string[]);
      const isInBase = ({ path }: SearchHit): boolean =>
        bases.some((base) => base !== container && path.includes(`/${base}.`));
      const hits = definers(name, from).sort((a, b) => Number(isInBase(b)) - Number(isInBase(a)));
      for (const hit of hits.slice(0, MOST.likeMethods + 2)) {
        const definition = await definitionAt(hit, name);
        if (!definition?.container || definition.container === container) continue;
        if (bases.includes(definition.container))
          lookups.push(lookupOf('overridden', from, hit.path, definition));
        else if (!isStandardMethod(name) && wordsOfName(name).length > 1)
          lookups.push(lookupOf('sibling', from, hit.path, definition));
      }
    }
    lookups.push(...siblingsInFile(asker));
  }
  const state = askers.flatMap(({ material: { path: from, rows }, state: names, code }) => {
    const shown = new Set(rows.enclosing.map(({ line }) => line));
    return names.flatMap((name) => {
      const hits = hitsOf(name, from).filter(({ text }) => !COMMENT.test(text));
      const writers = hits.filter(({ text }) => writes(text, name));
      if (writers.length === 0 || hits.length > MOST_MENTIONS.code || definers(name, from).length > 0)
        return [];
      const isWritten = code.some((line) => writes(line, name));
      return [...new Set([...writers.slice(0, MOST.placesOfName / 2), ...hits])]
        .filter(({ path, line }) => path !== from || !shown.has(line))
        .slice(0, MOST.placesOfName)
        .map(({ path, line }) => ({
          // State that the change writes comes before what it only reads, and a rare name before a common one.
          rank: hits.length + (isWritten ? 0 : MOST_MENTIONS.code),
          lookup: {
            kind: 'state' as const,
            from,
            name,
            path,
            line: Math.max(line - 1, 1),
            endLine: line + 1,
          },
        }));
    });
  });
  const ambiguous = analysis.symbols.filter(
    ({ name, path, after }) => definers(name, path).length > Math.max(after.length, 1),
  );
  return {
    lookups: [...lookups, ...state.sort((a, b) => a.rank - b.rank).map(({ lookup }) => lookup), ...passages],
    ambiguous: new Set(ambiguous.map(({ name }) => name)),
  };
}

function lookupOf(
  kind: Lookup['kind'],
  from: string,
  path: string,
  { name, line, endLine }: Definition,
): Lookup {
  return { kind, from, name, path, line, endLine };
}

/** A method's head with no keyword before it, as in an interface or where a list of exceptions follows. */
function isAbstract({ text }: SearchHit, name: string): boolean {
  const head = /^\s*(?!return|await|new|else|throw|yield|go |defer )(?:[\w<>[\],.?@]+ ){1,6}(\w+)\(/;
  return head.exec(text.slice(0, 300))?.[1] === name;
}

/** For each changed function, the one of its file that is most like it. */
function siblingsInFile({ material, symbols }: Asker): Lookup[] {
  const { after } = material.analyzed;
  const lines = after?.text.split('\n') ?? [];
  const wordsIn = ({ line, endLine }: Definition): Set<string> =>
    new Set(
      lines
        .slice(line - 1, endLine)
        .join('\n')
        .match(WORD),
    );
  const changed = symbols.flatMap((symbol) => symbol.after).filter(({ parameters }) => parameters);
  const others = (after?.definitions ?? [])
    .filter(({ parameters, line }) => parameters && !changed.some((own) => own.line === line))
    .map((definition) => ({ definition, words: wordsIn(definition) }));
  return changed.slice(0, MOST.comparedOfFile).flatMap((own) => {
    const words = wordsIn(own);
    const [best] = others
      .map(({ definition, words: theirs }) => {
        const shared = [...theirs].filter((word) => words.has(word)).length;
        return { definition, likeness: shared / (words.size + theirs.size - shared) };
      })
      .sort((a, b) => b.likeness - a.likeness);
    if (!best || best.likeness < SIBLING_LIKENESS) return [];
    return { ...lookupOf('sibling', material.path, material.path, best.definition), name: own.name };
  });
}

/** Where the documentation speaks of a flag, a key or a field in the changed lines. */
async function findPassages(
  git: Git,
  commit: string,
  askers: readonly Asker[],
  classify: Classify,
): Promise<Lookup[]> {
  const sought = askers.flatMap(({ material, code, state }) =>
    [...new Set([...namesIn(code, OPTION), ...state.filter((name) => wordsOfName(name).length > 1)])].map(
      (name) => ({ name, from: material.path }),
    ),
  );
  if (sought.length === 0) return [];
  const patterns = sought.map(({ name }) => name);
  const output = await grep(git, {
    commit,
    patterns,
    extensions: DOCUMENT_EXTENSIONS,
    flags: ['-F', '-I', '-w'],
  });
  const hits = [...readHits(output, commit)].filter(
    ({ path }) =>
      !/change|history|news|release|docs\/rfd\//i.test(path) &&
      !classify(path).test &&
      !classify(path).generated,
  );
  const byWord = groupBy(
    hits.flatMap((hit) => [...new Set(hit.text.match(/[\w-]+/g))].map((word) => ({ word, hit }))),
    ({ word }) => word,
  );
  return sought.flatMap(({ name, from }): Lookup[] => {
    const naming = byWord.get(name)?.map(({ hit }) => hit) ?? [];
    // The entry that describes an option starts with its name.
    const [hit] = naming.sort((a, b) => a.text.indexOf(name) - b.text.indexOf(name));
    if (!hit || naming.length > MOST_MENTIONS.documentation) return [];
    return [
      {
        kind: 'documentation',
        from,
        name,
        path: hit.path,
        line: hit.line,
        endLine: hit.line + PASSAGE_LINES,
      },
    ];
  });
}
