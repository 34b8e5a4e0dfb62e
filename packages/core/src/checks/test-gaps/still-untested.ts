import type { Range } from '../../model/change.js';
import { asNew, type CheckedChange, checkInput } from '../run-checks.js';
import { broughtTests } from './brought-tests.js';
import { Conventions } from './conventions.js';
import { revertedFiles, undoneFiles } from './past-commits.js';

/** Those files of an earlier gap that a change neither tests, reverts nor deletes. `origins` are the pushes that made it. */
export async function stillUntested(
  paths: readonly string[],
  push: CheckedChange,
  origins: readonly Range[] = [],
): Promise<string[]> {
  const { git, change, classify } = push;
  const changed = new Set(change.files.map(({ path }) => path));
  const reverted = await revertedFiles(
    git,
    change.range,
    await undoneFiles(
      git,
      change.range,
      paths.filter((path) => changed.has(path)),
      origins,
    ),
  );
  const sources = await asNew(
    paths.filter((path) => !reverted.has(path)),
    push,
  );
  const left = new Set(sources.map(({ path }) => path));
  const tests = change.files.filter(
    ({ path }) => !left.has(path) && (classify(path).test || path.endsWith('.rs')),
  );
  if (left.size === 0 || (tests.length === 0 && !sources.some(({ added }) => added > 0))) return [...left];

  // To find the callers of every symbol takes seconds. Imports and names will do.
  const input = await checkInput(push, [...sources, ...tests], () => false);
  const tested = await broughtTests(input, new Conventions(input.analysis.repositoryFiles, classify), {
    later: true,
  });
  return [...left].filter((path) => !tested.has(path));
}
