import { firstFew } from '../../base/words.js';
import type { AnalyzedFile, ChangedSymbol } from '../../code/analysis.js';
import type { TestGap } from '../../model/record.js';
import type { Classify } from '../../paths/classify.js';
import { pathMatcher } from '../../paths/path-patterns.js';
import { wordsOf } from '../code-text.js';
import { inlineTestsOf, isGenerated, isMigration, isSample, isTooling } from '../file-kinds.js';
import { addedSpans } from '../lines.js';
import type { CheckInput } from '../rule.js';
import { isPublic, reachedSymbols } from './reach.js';
import { RealChanges } from './real-change.js';
import { RelatedTests } from './related-tests.js';

type Judgement = Pick<TestGap, 'coverage' | 'reason'>;

/** A file that a whole suite imports lists, and is judged by, only its nearest tests. */
const MOST_TESTS = 20;
const MOST_SYMBOLS_NAMED = 5;

/** One row for each changed source file. */
export async function testGapTable(input: CheckInput, exempt: readonly string[]): Promise<TestGap[]> {
  const { analysis, classify } = input;
  const sources = analysis.files.filter(({ file }) => file.content === 'text' && classify(file.path).source);
  if (sources.length === 0) return [];
  const isExempt = pathMatcher(exempt);
  const related = await RelatedTests.find(input, sources);
  // A test that changed with the file still does not run a new function that nothing names.
  const withUnused = new Set(
    analysis.uncalled
      .filter(
        ({ callers, after }) =>
          callers.length === 0 && after.some((one) => one.kind === 'function' && isPublic(one)),
      )
      .map(({ path }) => path),
  );
  const rows = sources.map((analyzed) => ({
    analyzed,
    tests: related.of(analyzed).slice(0, MOST_TESTS),
    settled:
      needsNoTest(analyzed, isExempt, classify) ??
      (withUnused.has(analyzed.file.path) ? null : testedInChange(analyzed, related)),
  }));

  const words = await wordsOfTests(
    rows.flatMap(({ tests, settled }) => (settled ? [] : tests)),
    input,
  );
  const changes = new RealChanges(analysis.files, related.symbolOf);
  return Promise.all(
    rows.map(async ({ analyzed, tests, settled }) => {
      let judgement = settled ?? byReach(analyzed, tests, words, related);
      if (judgement.coverage === 'untested' && !(await changes.isReal(analyzed))) {
        judgement = {
          coverage: 'not-needed',
          reason: 'Only declarations, imports, or renamed or moved code',
        };
      }
      return { path: analyzed.file.path, changedLines: addedSpans(analyzed.file), tests, ...judgement };
    }),
  );
}

function needsNoTest(
  analyzed: AnalyzedFile,
  isExempt: (path: string) => boolean,
  classify: Classify,
): Judgement | null {
  const { path, status, added, deleted } = analyzed.file;
  const reasons: [boolean, string][] = [
    [status === 'deleted', 'Deleted'],
    [added === 0 && deleted === 0, status === 'renamed' ? 'Only renamed' : 'No line changed'],
    [analyzed.cosmetic, 'Only comments or formatting'],
    [added === 0, 'Only deletions'],
    [isExempt(path), 'Exempt by `test_gaps.exempt`'],
    [isGenerated(analyzed, classify), 'Generated'],
    [/\.(?:d\.[cm]?ts|pyi)$/.test(path), 'Only declarations'],
    [isTooling(path), 'Build or tool set-up'],
    [isSample(path), 'An example or a benchmark'],
    [isMigration(path), 'A migration'],
  ];
  const reason = reasons.find(([applies]) => applies)?.[1];
  return reason === undefined ? null : { coverage: 'not-needed', reason };
}

function testedInChange(analyzed: AnalyzedFile, related: RelatedTests): Judgement | null {
  const test = related.changedWith(analyzed);
  if (test === undefined) return null;
  return tested(
    test === analyzed.file.path ? 'Its inline tests changed with it' : `\`${test}\` changed with it`,
  );
}

function byReach(
  analyzed: AnalyzedFile,
  tests: string[],
  words: Map<string, Set<string>>,
  related: RelatedTests,
): Judgement {
  const around = related.changedAround(analyzed);
  if (tests.length === 0 && around === undefined) return untested('No test file was found');

  const symbols = related
    .symbolsOf(analyzed.file.path)
    .filter(({ after }) => after.some(({ kind }) => kind !== 'type'));
  const testWords = new Set(tests.flatMap((path) => [...(words.get(path) ?? [])]));
  const reached = new Set(reachedSymbols(analyzed, testWords, related));
  const missed = symbols.filter((symbol) => !reached.has(symbol));
  const isWiredIn = ({ callers, path }: ChangedSymbol): boolean =>
    around !== undefined && callers.some((caller) => caller.path !== path);
  const offered = missed.filter(
    (symbol) =>
      symbol.change === 'added' &&
      !isWiredIn(symbol) &&
      symbol.after.some((definition) => isPublic(definition) && definition.kind !== 'value'),
  );
  if (offered.length > 0) return untested(`No test reaches the new ${names(offered)}`);
  if (around !== undefined) return tested(`\`${around}\` changed with it, and runs it through other code`);
  if (symbols.length === 0) return tested('It changed outside any function, and tests load it');
  if (missed.length === symbols.length) return untested(`No test reaches ${names(missed)}`);
  return tested(`Existing tests reach ${names(symbols.filter((symbol) => reached.has(symbol)))}`);
}

function tested(reason: string): Judgement {
  return { coverage: 'tested', reason };
}

function untested(reason: string): Judgement {
  return { coverage: 'untested', reason };
}

async function wordsOfTests(tests: string[], { git, head }: CheckInput): Promise<Map<string, Set<string>>> {
  const paths = [...new Set(tests)];
  const texts = await git.texts(paths.map((path) => `${head}:${path}`));
  return new Map(
    paths.map((path, index) => {
      const text = texts[index] ?? '';
      return [path, wordsOf(inlineTestsOf(path, text) || text)];
    }),
  );
}

function names(symbols: ChangedSymbol[]): string {
  return firstFew(
    symbols.map(({ name }) => `\`${name}\``),
    MOST_SYMBOLS_NAMED,
  );
}
