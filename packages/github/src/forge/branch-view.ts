import { basename } from 'node:path';
import { changedPaths } from '@ironworks/core/change/diff.js';
import { explicitRange, newestCodeCommit } from '@ironworks/core/change/range.js';
import type { BranchState } from '@ironworks/core/gate/branch-state.js';
import { judge } from '@ironworks/core/gate/branch-state.js';
import { isAncestor } from '@ironworks/core/git/ancestry.js';
import { findCommit, remoteRef } from '@ironworks/core/git/repository.js';
import { REMEMBERED_SYNTHESES } from '@ironworks/core/history/branch-history.js';
import { parseRfdName } from '@ironworks/core/model/names.js';
import type { SynthesisRecord } from '@ironworks/core/model/record.js';
import { synthesesOf } from '@ironworks/core/model/record.js';
import type { GitHubRecords } from '../records/github-records.js';
import type { Target } from '../target.js';
import { onDefaultBranch } from '../target.js';
import type { Forge } from './forge.js';

/** The branch of a push as it stands now, which later pushes may have changed. */
export interface BranchView {
  /** Its newest commit that is not only records, with the branch that now has the push. */
  target: Target;
  records: GitHubRecords;
  state: BranchState;
  /** A force push or a deletion has taken the branch, and nothing on it counts any more. */
  isGone: boolean;
}

export async function viewBranch(
  forge: Forge,
  pushed: Target,
  pending?: SynthesisRecord,
): Promise<BranchView> {
  const { git, range, defaultBranch } = pushed;
  const holder = (await isAncestor(git, range.head, remoteRef(defaultBranch)))
    ? onDefaultBranch(pushed)
    : pushed;
  const { branch } = holder;
  const tip = branch === null ? range.head : await findCommit(git, remoteRef(branch));
  const head = tip === null || tip === range.head ? range.head : await newestJudgedCommit(pushed, tip);
  const target = head === range.head ? holder : await laterPush(forge, holder, head);
  const records = forge.recordsFor(target);
  const recent = forge.issues.all.some(({ closed }) => closed === null) ? REMEMBERED_SYNTHESES : undefined;
  const state = await judge({ records }, { ...target, head }, { recent, pending });
  return { target, records, state, isGone: tip === null };
}

/** Commits that only decide something count for the code under them, so the tip serves where it holds a decision. */
async function newestJudgedCommit({ git, range }: Target, tip: string): Promise<string> {
  const code = await newestCodeCommit(git, tip);
  const decides = (await changedPaths(git, code, tip)).some((path) => parseRfdName(basename(path)) === null);
  if (decides) return tip;
  return (await isAncestor(git, code, range.head)) && (await isAncestor(git, range.head, tip))
    ? range.head
    : code;
}

/** The records that a later push brings do not count for it, so it is judged over its own range. */
async function laterPush(forge: Forge, target: Target, head: string): Promise<Target> {
  const range = await explicitRange(target.git, { head });
  const [record] = synthesesOf((await forge.recordsFor({ ...target, range }).ofCommit(head)).rfds);
  return { ...target, isManual: false, pushedBy: undefined, range: record?.range ?? range };
}
