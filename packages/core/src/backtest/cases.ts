import * as z from 'zod';
import { UsageError } from '../base/errors.js';
import { readTextFile } from '../config/files.js';
import { parseConfig } from '../config/parse.js';
import { firstParent, isAncestor } from '../git/ancestry.js';
import type { Git } from '../git/git.js';
import { resolveCommit } from '../git/repository.js';
import { short } from '../model/change.js';

/** What `--list` prints. The other keys that it gives are for the person who chooses among the cases. */
const listSchema = z.object({
  cases: z.array(z.object({ commit: z.string(), fixed_by: z.string() })),
  ordinary: z.array(z.object({ commit: z.string() })).default([]),
});
export type CaseList = z.output<typeof listSchema>;

/** A commit to review. */
export interface Case {
  commit: string;
  parent: string;
  subject: string;
  /** The commit that repaired it. Null for an ordinary commit. */
  fixedBy: string | null;
}

const MAX_LIST_MEBIBYTES = 1;

export function readCaseList(file: string): CaseList {
  return parseConfig(listSchema, readTextFile(file, MAX_LIST_MEBIBYTES), file);
}

/** In the order of their hashes, so that a case's turn tells nothing of its kind. */
export async function resolveCases(git: Git, list: CaseList): Promise<Case[]> {
  const cases = new Map<string, Case>();
  for (const entry of [...list.cases, ...list.ordinary.map((each) => ({ ...each, fixed_by: null }))]) {
    const commit = await resolveCommit(git, entry.commit);
    const fixedBy = entry.fixed_by === null ? null : await resolveCommit(git, entry.fixed_by);
    const parent = await firstParent(git, commit);
    if (cases.has(commit)) throw new UsageError(`${short(commit)} is listed twice.`);
    if (parent === null) throw new UsageError(`${short(commit)} has no parent to compare it with.`);
    if (fixedBy !== null && (await isAncestor(git, fixedBy, commit)))
      throw new UsageError(`${short(fixedBy)} is not later than ${short(commit)}, so it cannot be its fix.`);
    const subject = await git.text(['rev-list', '-1', '--no-commit-header', '--format=%s', commit, '--']);
    cases.set(commit, { commit, parent, subject, fixedBy });
  }
  return [...cases.values()].sort((a, b) => a.commit.localeCompare(b.commit));
}
