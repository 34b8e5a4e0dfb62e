import { posix } from 'node:path';
import { append, groupBy } from '../../base/collections.js';
import type { Analysis, AnalyzedFile } from '../../code/analysis.js';
import { plainName } from '../../code/symbols/paths.js';
import { withoutComments } from '../code-text.js';
import { inlineTestsStart } from '../file-kinds.js';
import { addedLines } from '../lines.js';
import type { CheckInput } from '../rule.js';
import { type Conventions, moduleName } from './conventions.js';

/** These drive the program from outside, whatever they are named after. */
const END_TO_END =
  /(?:^|\/)(?:e2e|cypress|playwright|(?:spec|test)s?\/(?:integration|functional|acceptance|system|features?|requests))\/|\.(?:e2e|cy)\b|(?:^|\/)tests\/[^/]+\.rs$/i;

/** So does a test that sends a request or starts a process. */
const REQUEST_OR_COMMAND =
  /\b(?:get|post|put|patch|delete|visit|goto|fetch)(?:Json|Async)?[( ](?:f?["'`]\/|\w+_(?:path|url)\b)|\bclient\.(?:get|post)\(|\b(?:subprocess|child_process|execa|httptest|supertest|MockMvc|CliRunner)\b/i;

/**
 * For each changed file, a test of the same change that may run it. No reading of the code can follow a request, a
 * command line or a fixture, so a test counts unless it is named after code that nothing links to the file.
 * That it came with the code is what speaks for it. One that comes `later` has to name something of the file.
 */
export async function broughtTests(
  input: CheckInput,
  conventions: Conventions,
  { later = false } = {},
): Promise<Map<string, string>> {
  const { analysis, classify } = input;
  const tests = analysis.files.filter(addsSomething).flatMap(({ file, after }) => {
    const { path } = file;
    if (classify(path).test) {
      const isFromOutside = END_TO_END.test(path) || REQUEST_OR_COMMAND.test(after?.text ?? '');
      return { path, subjects: isFromOutside ? [] : conventions.subjectsOf(path) };
    }
    const inline = inlineTestsStart(path, after?.text);
    return addedLines(file).some(({ line }) => line >= inline) ? { path, subjects: [path] } : [];
  });
  const users = usersOfChanged(analysis, (path) => classify(path).source);
  const unitTests = tests.filter(({ subjects }) => subjects.length > 0);
  const byPath = new Map(
    unitTests.flatMap(({ path, subjects }) => [path, ...subjects].map((each) => [each, path])),
  );
  const byName = await namesMentioned(byPath, input);

  // The files of a Go package share their names, and need no import.
  const byPackage = new Map(
    unitTests.filter(({ path }) => path.endsWith('.go')).map(({ path }) => [posix.dirname(path), path]),
  );

  const found = new Map<string, string>();
  for (const [path, ofFile] of users) {
    const near = [path, ...ofFile];
    const test = [
      ...near.map((each) => byPath.get(each)),
      ...near.map((each) => byPackage.get(posix.dirname(each))),
      ...near.map((each) => byName.get(plainName(moduleName(each)))),
    ];
    const nearest = test.find((each) => each !== undefined);
    if (nearest !== undefined) found.set(path, nearest);
  }
  const links = linksAmong(users);
  // Changed files that use each other are one piece of work. A map's iterator also visits what is added on the way.
  for (const [path, test] of found) {
    for (const other of links.get(path) ?? []) if (!found.has(other)) found.set(other, test);
  }
  const files = new Map(analysis.files.map((analyzed) => [analyzed.file.path, analyzed]));
  const general = tests.filter(({ subjects }) => subjects.length === 0).map(({ path }) => path);
  const wordsByTest = new Map(
    later ? general.map((path) => [path, wordsAdded(files.get(path) as AnalyzedFile)]) : [],
  );
  for (const [path, ofFile] of users) {
    if (found.has(path)) continue;
    const names = later ? namesOf(files.get(path) as AnalyzedFile, ofFile) : [];
    const test = general.find((each) => !later || names.some((name) => wordsByTest.get(each)?.has(name)));
    if (test !== undefined) found.set(path, test);
  }
  return found;
}

/** They tell a file's part in a program, and not what it is about. */
const ROLE =
  /^(?:src|lib|app|api|v\d|main|index|init|mod|core|base|common|util|helper|controller|service|handler|view|model|route|router|url|server|client|command|cmd|test)$/;

function singular(word: string): string {
  return plainName(word).replace(/(?<=...)s$/, '');
}

function partsOf(text: string): string[] {
  return (text.match(/[A-Z]?[a-z]+\d*|[A-Z]+(?![a-z])/g) ?? []).map(singular);
}

/** Those of a test's path and new lines, whole and in parts. */
function wordsAdded({ file }: AnalyzedFile): Set<string> {
  const text = [file.path, ...addedLines(file).map((line) => line.text)].join('\n');
  return new Set([...partsOf(text), ...(text.match(/\w+(?:-\w+)*/g) ?? []).map(singular)]);
}

/** What a test of a file would mention: its name or a user's, a function, or a route or flag that it spells out. */
function namesOf({ file, after }: AnalyzedFile, users: readonly string[]): string[] {
  const telling = (text: string): string[] =>
    partsOf(text).filter((part) => part.length > 2 && !ROLE.test(part));
  // `orders/views.py` goes by its folder.
  const topics = (path: string): string[] => {
    const own = telling(moduleName(path));
    return own.length > 0 ? own : telling(posix.basename(posix.dirname(path)));
  };
  const definitions = (after?.definitions ?? [])
    .map(({ name }) => name)
    .filter((name) => partsOf(name).length > 1);
  const entrances = after?.text.match(/(?<=["'`](?:\/|--))[\w/-]+/g) ?? [];
  return [
    ...[file.path, ...users].flatMap(topics),
    ...definitions.map(singular),
    ...entrances.flatMap(telling),
  ];
}

function addsSomething({ file, cosmetic }: AnalyzedFile): boolean {
  return file.content === 'binary'
    ? file.newBlob !== null && file.newBlob !== file.oldBlob
    : file.added > 0 && !cosmetic;
}

/** The files that import each of the wanted ones, or use what changed in it. */
export function usersOfChanged(
  { files, symbols }: Analysis,
  isWanted: (path: string) => boolean,
): Map<string, string[]> {
  const symbolsOf = groupBy(symbols, ({ path }) => path);
  return new Map(
    files
      .filter(({ file }) => isWanted(file.path))
      .map(({ file, importers }) => {
        // A word is all the evidence there is for a symbol without a syntax tree.
        const callers = (symbolsOf.get(file.path) ?? []).flatMap(({ callers: all, via }) =>
          all.filter(({ certainty }) => certainty !== 'text' || via === 'text'),
        );
        return [file.path, [...new Set([...callers.map(({ path }) => path), ...importers])]];
      }),
  );
}

/** Leads from each word of the given files' code to the test that the file belongs to. */
async function namesMentioned(
  testOf: ReadonlyMap<string, string>,
  { git, head }: CheckInput,
): Promise<Map<string, string>> {
  const texts = await git.texts([...testOf.keys()].map((path) => `${head}:${path}`));
  return new Map(
    [...testOf].flatMap(([path, test], index) => {
      const words = new Set(withoutComments(path, texts[index] ?? '').match(/\w+(?:-\w+)*/g));
      return [...words].map((word) => [plainName(word), test] as const);
    }),
  );
}

/** In both directions. */
function linksAmong(users: ReadonlyMap<string, string[]>): Map<string, string[]> {
  const links = new Map<string, string[]>();
  for (const [path, ofFile] of users) {
    for (const other of ofFile.filter((each) => users.has(each))) {
      append(links, path, other);
      append(links, other, path);
    }
  }
  return links;
}
