import { capitalized } from '../../base/words.js';
import type { Classify } from '../../paths/classify.js';
import type { ChangedSymbol, Namesake } from '../analysis.js';
import { toDefinition } from '../syntax/definitions.js';
import { languageOf } from '../syntax/languages.js';
import { wordsOfName } from '../syntax/words.js';
import { nearestFirst } from './paths.js';
import type { Project } from './project.js';
import type { Mentions } from './search.js';

/** Namesakes are sought for so many new functions. */
export const MAX_NEW_FUNCTIONS = 100;
const MAX_NAMESAKES = 3;

/** Verbs that stand for each other in names. */
const SYNONYMS = [
  ['get', 'fetch', 'load', 'read', 'find'],
  ['create', 'make', 'build', 'new'],
  ['remove', 'delete', 'drop'],
  ['check', 'validate', 'verify', 'is'],
  ['compute', 'calculate', 'calc'],
  ['format', 'render', 'to'],
  ['save', 'store', 'write'],
  ['parse', 'decode'],
  ['normalize', 'sanitize', 'clean'],
];

/** The name itself, in reverse, with another verb or with a word less, in the case style that it has. */
export function likeNames(name: string): string[] {
  const words = wordsOfName(name);
  const [verb = '', ...rest] = words;
  const verbs = rest.length > 0 ? (SYNONYMS.find((group) => group.includes(verb)) ?? []) : [];
  const shortened = words.length > 2 ? words.map((_, index) => words.toSpliced(index, 1)) : [];
  const variants = [words, ...verbs.map((other) => [other, ...rest]), ...shortened];
  if (words.length === 2) variants.push(words.toReversed());
  const write = (parts: string[]): string =>
    /[a-z]_/.test(name)
      ? parts.join('_')
      : parts.map((part, index) => (index > 0 || /^[A-Z]/.test(name) ? capitalized(part) : part)).join('');
  return [...new Set([name, ...variants.map(write)])].filter((variant) => /^\w+$/.test(variant));
}

/** Whether a symbol is new and might repeat a helper. Methods of one word, such as `run`, repeat by design. */
export function isNewFunction({ change, after, name, via }: ChangedSymbol): boolean {
  const kind = after[0]?.kind;
  const isHelper =
    (kind === 'function' && name !== 'main') || (kind === 'method' && wordsOfName(name).length > 1);
  return change === 'added' && via === 'syntax' && isHelper;
}

function seemsToDefine(name: string): RegExp {
  const typed = String.raw`^\s*(?!return|await|new|else|throw|yield)(?:[\w<>[\],.?:*&]+\s+)+[*&]?(?:\w+::)?${name}\s*[(<]`;
  return new RegExp(String.raw`\b(?:const|let|def|func)\b[^=]*\b${name}\b|${typed}|^\s*${name}\(.*\{$`);
}

export async function findNamesakes(
  functions: ChangedSymbol[],
  all: readonly ChangedSymbol[],
  mentions: Mentions,
  project: Project,
  classify: Classify,
): Promise<Namesake[]> {
  const added = new Set(
    all.filter(({ change }) => change === 'added').map(({ path, name }) => `${path} ${name}`),
  );
  const found = new Map<ChangedSymbol, Namesake[]>();
  await project.runTasks(functions, (symbol) => {
    const family = languageOf(symbol.path)?.family;
    const places = likeNames(symbol.name).flatMap((name) => {
      const defining = seemsToDefine(name);
      const paths = mentions
        .of(name)
        .filter(({ path, text }) => languageOf(path)?.family === family && defining.test(text.slice(0, 300)))
        .map(({ path }) => path)
        .filter((path) => !classify(path).test && !added.has(`${path} ${name}`));
      return nearestFirst(new Set(paths), symbol.path).map((path) => ({ name, path }));
    });
    const nearest = places.slice(0, MAX_NAMESAKES);
    project.need(nearest.map(({ path }) => path));
    const namesakes = nearest.flatMap(({ name, path }): Namesake[] => {
      const declaration = project
        .source(path)
        ?.named(name)
        .find(({ callable, body }) => callable && body);
      if (!declaration) return [];
      const definition = toDefinition(declaration);
      return [
        { symbol, path, definition, code: declaration.source.lines(definition.line, definition.endLine) },
      ];
    });
    found.set(symbol, namesakes);
  });
  return functions.flatMap((symbol) => found.get(symbol) ?? []);
}
