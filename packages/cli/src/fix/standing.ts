import { IronworksError } from '@ironworks/core/base/errors.js';
import { snapshot } from '@ironworks/core/change/snapshot.js';
import type { BranchState } from '@ironworks/core/gate/branch-state.js';
import { resolveCommit } from '@ironworks/core/git/repository.js';
import type { Reporter } from '@ironworks/core/model/reporter.js';
import type { LocalCheckout } from '../checkout.js';
import { judgeHere } from '../gate/judge.js';

const COMMIT_FIRST = 'Commit the work, which keeps its review, and run `ironworks fix` again.';

/** The gate's view of HEAD. Fixes are commits, so they cannot build on uncommitted work. */
export async function standingAtHead(
  checkout: LocalCheckout,
  reporter: Reporter,
): Promise<BranchState & { head: string }> {
  const { git, branch } = checkout;
  const stateOf = (head: string): Promise<BranchState> => judgeHere(git, { head, branch });
  const head = await resolveCommit(git, 'HEAD');
  const [state, work] = await Promise.all([stateOf(head), snapshot(git)]);

  const atHead = new Set(state.blockers.map(({ id }) => id));
  const inWorkOnly = work !== null && (await stateOf(work.commit)).blockers.some(({ id }) => !atHead.has(id));
  if (inWorkOnly && atHead.size === 0) {
    throw new IronworksError(
      `The findings that stand are in uncommitted work, and fixes start from HEAD. ${COMMIT_FIRST}`,
    );
  }
  if (inWorkOnly) reporter.warn(`The findings in your uncommitted work are left out. ${COMMIT_FIRST}`);
  else if (work !== null && atHead.size > 0)
    reporter.warn('The fixes start from HEAD, without your uncommitted work.');

  if (atHead.size === 0 && !state.open) {
    throw new IronworksError(`There is no finding to fix yet. ${state.reasons.join(' ')}`);
  }
  return { ...state, head };
}
