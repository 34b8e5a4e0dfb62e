import { posix } from 'node:path';
import { groupBy } from '../../base/collections.js';
import type { AnalyzedFile } from '../../code/analysis.js';
import type { Range } from '../../model/change.js';
import type { TestGap } from '../../model/record.js';
import { pathMatcher } from '../../paths/path-patterns.js';
import { inlineTestsStart } from '../file-kinds.js';
import { addedSpans } from '../lines.js';
import type { CheckInput } from '../rule.js';
import { symbolIndex } from '../symbol-index.js';
import { broughtTests, usersOfChanged } from './brought-tests.js';
import { Conventions } from './conventions.js';
import { exemptions } from './exemptions.js';
import { revertedFiles } from './past-commits.js';
import { RealChanges } from './real-change.js';

type Judgement = Pick<TestGap, 'coverage' | 'reason'>;

/** A file that a whole suite imports lists only its nearest tests. */
const MOST_TESTS = 20;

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

  const judge = async (analyzed: AnalyzedFile): Promise<Judgement> => {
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

function notNeeded(reason: string): Judgement {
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
