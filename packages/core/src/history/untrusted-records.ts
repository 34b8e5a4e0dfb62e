import { emptyTree } from '../change/diff.js';
import type { Git } from '../git/git.js';
import type { Range } from '../model/change.js';
import { ownRecordName, parseRfdName, RFD_FOLDER } from '../model/names.js';

/** The names of the RFDs that a change adds or edits. They must not approve or excuse it. */
export async function rfdsBroughtBy(git: Git, { base, head }: Range): Promise<Set<string>> {
  const from = base ?? (await emptyTree(git));
  const paths = await git.lines(['diff-tree', '-r', '--name-only', from, head, '--', `${RFD_FOLDER}/`]);
  return new Set(paths.flatMap((path) => ownRecordName(path) ?? []).filter(parseRfdName));
}
