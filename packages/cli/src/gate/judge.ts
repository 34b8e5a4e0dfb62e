import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { firstFew } from '@ironworks/core/base/words.js';
import { isCode } from '@ironworks/core/change/code-digest.js';
import { changedPaths } from '@ironworks/core/change/diff.js';
import { scopeOf } from '@ironworks/core/change/scope.js';
import { type BranchState, branchState } from '@ironworks/core/gate/branch-state.js';
import type { Git } from '@ironworks/core/git/git.js';
import { defaultBranch } from '@ironworks/core/git/repository.js';
import { parseAcceptances } from '@ironworks/core/history/acceptances.js';
import { parseOutcomes } from '@ironworks/core/history/outcomes.js';
import type { Range } from '@ironworks/core/model/change.js';
import { ACCEPTANCES_FILE, LOCAL_FOLDER, LOCAL_RFDS, OUTCOMES_FILE } from '@ironworks/core/model/names.js';
import { localSources } from '@ironworks/core/rfd/local-store.js';
import { RfdStore } from '@ironworks/core/rfd/store.js';
import type { AdviceReader } from './way-forward.js';
import { wayForward } from './way-forward.js';

const MOST_FILES_NAMED = 20;

/** A commit, and the branch whose earlier reviews count for it. */
export interface Subject {
  head: string;
  branch: string | null;
}

export interface Judgement extends BranchState {
  /** The code that changed with no complete review. */
  files: string[];
}

/** The state of a commit by all that this checkout knows, with the way forward among the reasons when it is shut. */
export async function judge(
  git: Git,
  { head, branch }: Subject,
  reader: AdviceReader = 'person',
): Promise<Judgement> {
  const sealKey = process.env.IRONWORKS_SEAL_KEY || undefined;
  const main = defaultBranch(git);
  const store = new RfdStore(await localSources(git, undefined, main), { sealKey });
  const defaultRef = (await main)?.ref ?? null;
  const state = await branchState({
    git,
    head,
    branch,
    defaultRef,
    store,
    decisions: parseOutcomes((await store.texts(OUTCOMES_FILE)).join('\n'), sealKey).decisions,
    acceptances: (await store.texts(ACCEPTANCES_FILE)).flatMap(parseAcceptances),
    isLocal: (name) => existsSync(join(git.root, LOCAL_FOLDER, LOCAL_RFDS, name)),
  });
  if (state.open) return { ...state, files: [] };

  const [changed, advice] = await Promise.all([
    Promise.all(state.unreviewed.map((gap) => codeChangedIn(git, gap, defaultRef))),
    wayForward(git, head, state, reader),
  ]);
  const files = [...new Set(changed.flat())];
  return { ...state, files, reasons: [...state.reasons, ...namesOf(files), advice] };
}

async function codeChangedIn(git: Git, range: Range, defaultRef: string | null): Promise<string[]> {
  const since = async (start: string): Promise<string[]> =>
    (await changedPaths(git, start, range.head)).filter(isCode);
  const own = await since((await scopeOf(git, range, defaultRef)).start);
  // After a clean merge of the default branch, what it brought is all that changed.
  return own.length > 0 || range.base === null ? own : since(range.base);
}

function namesOf(files: readonly string[]): string[] {
  return files.length === 0 ? [] : [`Not reviewed: ${firstFew(files, MOST_FILES_NAMED)}.`];
}
