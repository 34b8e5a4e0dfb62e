import { posix } from 'node:path';
import { groupBy } from '../../base/group-by.js';
import type { Analysis, AnalyzedFile, Caller, ChangedSymbol, Definition } from '../../code/analysis.js';
import type { Classify } from '../../paths/classify.js';
import { symbolIndex } from '../definitions.js';
import { familyOf, inlineTestsStart } from '../file-kinds.js';
import { addedLines } from '../lines.js';
import type { CheckInput } from '../rule.js';
import { Conventions, moduleName } from './conventions.js';
import { testsNaming } from './tests-naming.js';

const IMPORT_LINE = /^.{0,200}\b(?:import|from|require\w*|use|using|include)\b.*/gm;

/** The last name of a module that is imported whole: `import flask`, `import * as z from "zod/v4"`, `require('../lib')`. */
const WHOLE_IMPORT =
  /^import (\w+)\s*$|(?:\bimport (?:\* as )?\w+ from |\brequire[ (])["'](?:[^"'\n]*\/)?([\w-]+)["']/gm;

/** A call that puts a stand-in in a module's place, up to the module's name. */
const MOCK = /\b(?:\w*[mM]ock(?:Module)?|patch|setattr)\(\s*["'][^"'\n]*/g;

interface ChangedCaller {
  caller: AnalyzedFile;
  /** Its own test, where that changed too. */
  test: string | undefined;
}

/** Which tests belong to the changed files. */
export class RelatedTests {
  readonly symbolOf: Map<Definition, ChangedSymbol>;
  private readonly files: Map<string, AnalyzedFile>;
  private readonly conventions: Conventions;
  private readonly symbols: Map<string, ChangedSymbol[]>;
  private readonly inlineStarts: Map<string, number>;
  private readonly goPackages: Map<string, string[]>;
  /** The text of each test to which the change added code. */
  private readonly changedTests: Map<string, string>;
  /** Those of them that are named after no changed file, with the words of their imports and the packages they take whole. */
  private readonly unclaimed: { path: string; imported: Set<string>; packages: string[] }[];

  private readonly callersInChange = new Map<AnalyzedFile, ChangedCaller[]>();

  /** Tests that name a file's type or header, for files that have no other. */
  private naming = new Map<string, string[]>();

  static async find(input: CheckInput, sources: readonly AnalyzedFile[]): Promise<RelatedTests> {
    const related = new RelatedTests(input.analysis, input.classify);
    related.naming = await testsNaming(
      sources.filter((source) => related.of(source).length === 0),
      input,
    );
    return related;
  }

  private constructor(
    analysis: Analysis,
    private readonly classify: Classify,
  ) {
    const { files, symbols, repositoryFiles } = analysis;
    this.symbolOf = symbolIndex(analysis);
    this.files = new Map(files.map((analyzed) => [analyzed.file.path, analyzed]));
    const paths = repositoryFiles.map(({ path }) => path);
    this.conventions = new Conventions(paths, classify);
    this.symbols = groupBy(
      symbols.filter(({ change }) => change !== 'removed'),
      ({ path }) => path,
    );
    this.inlineStarts = new Map(
      files
        .map(({ file, after }) => [file.path, inlineTestsStart(file.path, after?.text)] as const)
        .filter(([, line]) => Number.isFinite(line)),
    );
    this.goPackages = groupBy(
      paths.filter((path) => path.endsWith('_test.go')),
      posix.dirname,
    );
    const grown = files.filter(({ file, cosmetic }) => file.added > 0 && !cosmetic);
    this.changedTests = new Map(
      grown
        .filter(({ file }) => classify(file.path).test)
        .map(({ file, after }) => [file.path, after?.text ?? '']),
    );
    const claimed = new Set(grown.flatMap(({ file }) => this.conventions.testsOf(file.path)));
    this.unclaimed = [...this.changedTests]
      .filter(([path]) => !claimed.has(path))
      .map(([path, text]) => ({
        path,
        imported: new Set(
          text
            .match(IMPORT_LINE)
            ?.join(' ')
            .match(/[\w-]+/g),
        ),
        packages: [...text.matchAll(WHOLE_IMPORT)].map((match) => match[1] ?? match[2] ?? ''),
      }));
  }

  /** Added or modified. */
  symbolsOf(path: string): ChangedSymbol[] {
    return this.symbols.get(path) ?? [];
  }

  /** The nearest first: inline, by name, by a use of a changed symbol, by import, and by Go package. */
  of(analyzed: AnalyzedFile): string[] {
    const { file, importers, language } = analyzed;
    const tests = [
      ...this.direct(analyzed),
      ...importers.filter((path) => this.classify(path).test),
      ...(this.naming.get(file.path) ?? []),
      ...(language === 'go' ? (this.goPackages.get(posix.dirname(file.path)) ?? []) : []),
    ];
    return [...new Set(tests)];
  }

  /** A test of this very file to which the change added code. */
  changedWith(analyzed: AnalyzedFile): string | undefined {
    const { file } = analyzed;
    const direct = new Set(this.direct(analyzed));
    return this.of(analyzed).find((path) => {
      if (path === file.path) return addedLines(file).some(({ line }) => this.isInTest({ path, line }));
      const text = this.changedTests.get(path);
      return text !== undefined && (direct.has(path) || text.includes(moduleName(file.path)));
    });
  }

  /**
   * A changed test that runs the file through other code: that of its folder's index, that of changed code which calls
   * its change, or one that imports a user of the file or its whole package, is named after no changed file, and so
   * was presumably written for this one.
   */
  changedAround(analyzed: AnalyzedFile): string | undefined {
    const callers = this.symbolsOf(analyzed.file.path).flatMap((symbol) =>
      symbol.callers.map(({ path }) => path),
    );
    const users = [...new Set([...analyzed.importers, ...callers])].filter(
      (path) => !this.classify(path).test,
    );
    const folder = posix.dirname(analyzed.file.path);
    const index = users.filter(
      (path) => posix.dirname(path) === folder && moduleName(path) === posix.basename(folder),
    );
    const ofIndex = index
      .flatMap((path) => this.conventions.testsOf(path))
      .find((path) => this.changedTests.has(path));
    const near = new Set([...this.of(analyzed), ...users.flatMap((path) => this.conventions.testsOf(path))]);
    const modules = users.map(moduleName);
    const folders = folder.split('/');
    const written = this.unclaimed.find(
      ({ path, imported, packages }) =>
        familyOf(path) === familyOf(analyzed.file.path) &&
        (near.has(path) ||
          modules.some((name) => imported.has(name)) ||
          packages.some((name) => folders.includes(name))),
    );
    return ofIndex ?? written?.path ?? this.changedWithCaller(analyzed);
  }

  isInTest({ path, line }: Pick<Caller, 'path' | 'line'>): boolean {
    return this.classify(path).test || line >= (this.inlineStarts.get(path) ?? Number.POSITIVE_INFINITY);
  }

  hasOwnTests(path: string): boolean {
    return this.conventions.testsOf(path).length > 0 || this.inlineStarts.has(path);
  }

  /** Follows the calls up through the change, to a file whose own test changed and does not mock the way down. */
  private changedWithCaller(start: AnalyzedFile): string | undefined {
    // A map's iterator also visits what is added on the way.
    const ways = new Map([[start, [start.file.path]]]);
    for (const [callee, way] of ways) {
      for (const { caller, test } of this.changedCallers(callee)) {
        if (ways.has(caller)) continue;
        ways.set(caller, [...way, caller.file.path]);
        const mocks = this.changedTests.get(test ?? '')?.match(MOCK) ?? [];
        const mocked = new Set(mocks.join(' ').match(/[\w-]+/g));
        if (test !== undefined && !way.some((path) => mocked.has(moduleName(path)))) return test;
      }
    }
    return undefined;
  }

  /** The files in which a changed symbol uses one of this file's. */
  private changedCallers(callee: AnalyzedFile): ChangedCaller[] {
    const known = this.callersInChange.get(callee);
    if (known) return known;
    const isInChange = ({ path, line }: Caller): boolean =>
      this.symbolsOf(path).some(({ after }) =>
        after.some(
          (definition) => definition.kind !== 'type' && definition.line <= line && line <= definition.endLine,
        ),
      );
    const files = this.symbolsOf(callee.file.path)
      .flatMap(({ callers }) => callers)
      .filter((caller) => caller.certainty !== 'text' && !this.isInTest(caller) && isInChange(caller))
      .flatMap(({ path }) => this.files.get(path) ?? []);
    const callers = [...new Set(files)].map((caller) => ({ caller, test: this.changedWith(caller) }));
    this.callersInChange.set(callee, callers);
    return callers;
  }

  private direct({ file }: AnalyzedFile): string[] {
    // A word is all the evidence there is for a symbol without a syntax tree.
    const callers = this.symbolsOf(file.path).flatMap(({ callers: all, via }) =>
      all.filter(({ certainty }) => certainty !== 'text' || via === 'text'),
    );
    return [
      ...(this.inlineStarts.has(file.path) ? [file.path] : []),
      ...this.conventions.testsOf(file.path),
      ...callers.filter(({ path }) => this.classify(path).test).map(({ path }) => path),
    ];
  }
}
