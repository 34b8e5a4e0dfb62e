import { readChange } from '@ironworks/core/change/read-change.js';
import type { Analysis } from '@ironworks/core/code/analysis.js';
import { analyzeChange } from '@ironworks/core/code/symbols/analyze.js';
import { Git } from '@ironworks/core/git/git.js';
import { classifier } from '@ironworks/core/paths/classify.js';
import { type Files, TestRepository } from './repository.js';

/** Analyses the second of two commits in a new repository. */
export async function analyze(before: Files, changes: Files): Promise<Analysis> {
  const repository = TestRepository.create(before);
  const base = repository.head();
  const range = { base, head: repository.commit('Change', changes), reason: 'test' };
  const git = new Git(repository.root);
  return analyzeChange(git, await readChange(git, range, null), classifier());
}
