import { posix } from 'node:path';
import { groupBy } from '../../base/collections.js';
import type { AnalyzedFile } from '../../code/analysis.js';
import type { Range } from '../../model/change.js';
import type { TestGap } from '../../model/record.js';
import { isTranslation } from '../../paths/conventions.js';
import { splitPath } from '../../paths/path-parts.js';
import { pathMatcher } from '../../paths/path-patterns.js';
import { codeOnly, withoutComments } from '../code-text.js';
import { inlineTestsStart, isGeneratedFile, isMigration, isSample, isTooling } from '../file-kinds.js';
import { addedSpans } from '../lines.js';
import type { CheckInput } from '../rule.js';
import { symbolIndex } from '../symbol-index.js';
import { broughtTests, usersOfChanged } from './brought-tests.js';
import { Conventions } from './conventions.js';
import { revertedFiles } from './past-commits.js';
import { RealChanges } from './real-change.js';

type CoverageVerdict = Pick<TestGap, 'coverage' | 'reason'>;

/** A file that a whole suite imports lists only its nearest tests. */
const MOST_TESTS = 20;

const TEST_SUPPORT =
  /(?:\btest|[a-z]Test)(?:ing)?[-_.]?(?:[sS]upport|[uU]til|[hH]elper|[kK]it|[fF]ixture)|(?:^|\/)(?:(?:mocks?|fakes|fixtures|seeds|seeders|database\/factories)\/|(?:test|seeds)\.\w+$)/;
const TEMPLATE = /\.(?:blade|tpl|html)\.php$|(?:^|\/)(?:views|templates|layouts|partials)\/.*\.php$/;
const INITIALISER = /(?:^|\/)(?:initiali[sz]ers|bootstrap)\/[^/]+$/;
/** Both of these also name code with logic of its own, so the content has to agree. */
const SETTINGS = /(?:^|\/)(?:config|settings)(?:\/|\.\w+$)/i;
const TEXTS = /(?:^|[/._-])(?:langs?|languages?|locales?|locali[sz]ations?|i18n|l10n|translations?)[/._-]/i;
/** The folder that holds it is a site about the project. */
const SITE_CONFIG = /^(.+\/)(?:docusaurus\.config\.\w+|mkdocs\.ya?ml|\.v(?:ite|ue)press\/config\.\w+)$/;

/** One row for each changed source file. Old tests are listed, and decide nothing: they passed before the change. */
export async function testGapTable(
  input: CheckInput,
  range: Range,
  exempt: readonly string[],
  { later = false } = {},
): Promise<TestGap[]> {
  const { git, analysis, classify } = input;
  const sources = analysis.files.filter(({ file }) => file.content === 'text' && classify(file.path).source);
  if (sources.length === 0) return [];
  const conventions = new Conventions(analysis.repositoryFiles, classify);
  const brought = await broughtTests(input, conventions, { later });
  const isExempt = pathMatcher(exempt);
  const exemptionOf = exemptions(input);
  const changes = new RealChanges(analysis.files, symbolIndex(analysis));

  const judge = async (analyzed: AnalyzedFile): Promise<CoverageVerdict> => {
    const { path } = analyzed.file;
    const exemption = isExempt(path) ? 'Exempt by `test_gaps.exempt`' : exemptionOf(analyzed);
    if (exemption !== undefined) return notNeeded(exemption);
    const test = brought.get(path);
    if (test !== undefined) {
      return {
        coverage: 'tested',
        reason: `${test === path ? 'Its inline tests' : `\`${test}\``} changed with it`,
      };
    }
    return (await changes.isReal(analyzed))
      ? { coverage: 'untested', reason: 'The change brings no test for it' }
      : notNeeded('Only declarations, imports, markup, or renamed or moved code');
  };
  const testsOf = existingTests(input, conventions);
  const rows = await Promise.all(
    sources.map(async (analyzed) => ({
      path: analyzed.file.path,
      changedLines: addedSpans(analyzed.file),
      tests: testsOf(analyzed),
      ...(await judge(analyzed)),
    })),
  );
  const reverted = await revertedFiles(git, range, untestedIn(rows));
  return rows.map((row) => (reverted.has(row.path) ? { ...row, ...notNeeded('A revert') } : row));
}

export function untestedIn(table: readonly TestGap[]): string[] {
  return table.filter(({ coverage }) => coverage === 'untested').map(({ path }) => path);
}

function notNeeded(reason: string): CoverageVerdict {
  return { coverage: 'not-needed', reason };
}

/** The nearest first: inline, by name, by a use of a changed symbol, by import, and by Go package. */
function existingTests(
  { analysis, classify }: CheckInput,
  conventions: Conventions,
): (source: AnalyzedFile) => string[] {
  const users = usersOfChanged(analysis, (path) => classify(path).source);
  const goTests = analysis.repositoryFiles
    .map(({ path }) => path)
    .filter((path) => path.endsWith('_test.go'));
  const goPackages = groupBy(goTests, posix.dirname);
  return ({ file: { path }, after, language }) => {
    const tests = [
      ...(Number.isFinite(inlineTestsStart(path, after?.text)) ? [path] : []),
      ...conventions.testsOf(path),
      ...(users.get(path) ?? []).filter((user) => classify(user).test),
      ...(language === 'go' ? (goPackages.get(posix.dirname(path)) ?? []) : []),
    ];
    return [...new Set(tests)].slice(0, MOST_TESTS);
  };
}

/** Why a changed source file needs no test, by its kind or by the shape of its diff. */
function exemptions({ analysis, classify }: CheckInput): (source: AnalyzedFile) => string | undefined {
  const sites = analysis.repositoryFiles.flatMap(({ path }) => SITE_CONFIG.exec(path)?.[1] ?? []);
  const withLogic = new Set(
    analysis.symbols
      .filter(({ via, after }) => via === 'text' || after.some(({ parameters }) => parameters !== null))
      .map(({ path }) => path),
  );
  return (analyzed) => {
    const { path, status, added, deleted } = analyzed.file;
    const reasons: [boolean, string][] = [
      [status === 'deleted', 'Deleted'],
      [added === 0 && deleted === 0, status === 'renamed' ? 'Only renamed' : 'No line changed'],
      [analyzed.cosmetic, 'Only comments or formatting'],
      [added === 0, 'Only deletions'],
      [isGeneratedFile(analyzed, classify), 'Generated'],
      [/\.(?:d\.[cm]?ts|pyi)$/.test(path), 'Only declarations'],
      [!classify(path).ships || isTooling(path) || isSample(path), 'An example, a benchmark or tooling'],
      [sites.some((site) => path.startsWith(site)), 'The documentation site'],
      [TEST_SUPPORT.test(path), 'Support for tests'],
      [isMigration(path), 'A migration'],
      [isTranslation(splitPath(path)) || (TEXTS.test(path) && isMostlyStrings(analyzed)), 'A translation'],
      [TEMPLATE.test(path), 'A template'],
      [INITIALISER.test(path) || (SETTINGS.test(path) && !withLogic.has(path)), 'Settings'],
    ];
    return reasons.find(([applies]) => applies)?.[1];
  };
}

function isMostlyStrings({ file, after }: AnalyzedFile): boolean {
  const size = (code: string): number => Buffer.byteLength(code.replace(/\s/g, ''));
  const text = after?.text ?? '';
  return size(codeOnly(file.path, text)) * 2 < size(withoutComments(file.path, text));
}
