import { RFD_BRANCH } from '@ironworks/core/model/names.js';

export const PUSHED = 'pushed';

export interface BranchChoice {
  /** The branch under review; null for a commit that is not on the branch of its run. */
  branch: string | null;
  defaultBranch: string;
  /** The `rfd-branch` input. */
  rfdBranch: string | undefined;
}

/** The branch that a push's RFDs are meant for, where that is not `ironworks-rfd`. */
export function homeOf({ branch, defaultBranch, rfdBranch }: BranchChoice): string | null {
  const own = branch === defaultBranch || rfdBranch === PUSHED ? branch : null;
  const home = rfdBranch === undefined || rfdBranch === PUSHED ? own : rfdBranch;
  return home === RFD_BRANCH ? null : home;
}

/** Where RFDs are read from. */
export function sourcesOf(choice: BranchChoice): string[] {
  return [...new Set([choice.defaultBranch, homeOf(choice) ?? RFD_BRANCH, RFD_BRANCH])];
}
