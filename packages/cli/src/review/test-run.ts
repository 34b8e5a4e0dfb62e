import { realpathSync } from 'node:fs';
import { relative } from 'node:path';
import { UsageError } from '@ironworks/core/base/errors.js';
import type { Range } from '@ironworks/core/model/change.js';
import type { TestEvidence } from '@ironworks/core/model/record.js';
import { readTestEvidence } from '@ironworks/core/review/test-evidence.js';

/** What `--test-results` names. As an untracked file it would be reviewed itself, in place of the last commit. */
export async function savedTestRun(
  file: string | undefined,
  root: string,
  { range, untracked }: { range: Range; untracked: string[] },
): Promise<TestEvidence | undefined> {
  if (file === undefined) return undefined;
  const evidence = await readTestEvidence(file, range.head);
  if (untracked.length > 0 && untracked.includes(relative(root, realpathSync(file)))) {
    throw new UsageError(
      `${file} would count as uncommitted work. Save the test run outside the repository, or have git ignore it.`,
    );
  }
  return evidence;
}
