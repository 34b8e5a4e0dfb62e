import { firstFew } from '@ironworks/core/base/words.js';
import { isCode } from '@ironworks/core/change/code-digest.js';
import { changedPaths } from '@ironworks/core/change/diff.js';
import { scopeOf } from '@ironworks/core/change/scope.js';
import { type BranchState, judge } from '@ironworks/core/gate/branch-state.js';
import type { Git } from '@ironworks/core/git/git.js';
import type { Subject } from '@ironworks/core/history/branch-history.js';
import { LocalRecords } from '@ironworks/core/history/local-records.js';
import type { Range } from '@ironworks/core/model/change.js';
import { sealKey } from '../command.js';
import { type AdviceReader, wayForward } from './way-forward.js';

const MOST_FILES_NAMED = 20;

export interface LocalJudgement extends BranchState {
  /** The code that changed with no complete review. */
  files: string[];
}

async function codeChangedIn(git: Git, range: Range, baseRef: string | null): Promise<string[]> {
  const since = async (start: string): Promise<string[]> =>
    (await changedPaths(git, start, range.head)).filter(isCode);
  const own = await since((await scopeOf(git, range, baseRef)).start);
  // After a clean merge of the default branch, what it brought is all that changed.
  return own.length > 0 || range.base === null ? own : since(range.base);
}

function namesOf(files: readonly string[]): string[] {
  return files.length === 0 ? [] : [`Not reviewed: ${firstFew(files, MOST_FILES_NAMED)}.`];
}

/** The state of a commit by all that this checkout knows, with the way forward among the reasons when it is shut. */
export async function judgeHere(
  git: Git,
  { head, branch }: Pick<Subject, 'head' | 'branch'>,
  reader: AdviceReader = 'person',
): Promise<LocalJudgement> {
  const records = await LocalRecords.open(git, { sealKey: sealKey() });
  const subject = await records.subject(head, branch);
  const state = await judge({ records }, subject);
  if (state.open) return { ...state, files: [], reasons: [...state.reasons, ...state.notes] };
  const [changed, advice] = await Promise.all([
    Promise.all(state.unreviewed.map((gap) => codeChangedIn(git, gap, subject.baseRef))),
    wayForward(git, head, state, reader),
  ]);
  const files = [...new Set(changed.flat())];
  return { ...state, files, reasons: [...state.reasons, ...namesOf(files), ...state.notes, advice] };
}
