import { RFD_BRANCH } from '@ironworks/core/model/names.js';

export const PUSHED = 'pushed';

export interface BranchChoice {
  /** The branch under review; null for a commit that is not on the branch of its run. */
  branch: string | null;
  defaultBranch: string;
  /** The `rfd-branch` input. */
  rfdBranch: string | undefined;
}

export interface Destination {
  branch: string;
  /** Whether to start it as an orphan where it does not exist. A working branch that was deleted stays so. */
  mayCreate: boolean;
}

/** Where an RFD goes: to the first of these that takes it. */
export function destinationsOf({ branch, defaultBranch, rfdBranch }: BranchChoice): Destination[] {
  if (rfdBranch !== undefined && rfdBranch !== PUSHED) return [{ branch: rfdBranch, mayCreate: true }];
  const orphan = { branch: RFD_BRANCH, mayCreate: true };
  const takesItsOwn = branch !== null && (branch === defaultBranch || rfdBranch === PUSHED);
  return takesItsOwn ? [{ branch, mayCreate: false }, orphan] : [orphan];
}

/** Where RFDs are read from. */
export function sourcesOf(choice: BranchChoice): string[] {
  return [
    ...new Set([choice.defaultBranch, ...destinationsOf(choice).map(({ branch }) => branch), RFD_BRANCH]),
  ];
}

/** The branch that a push's RFDs are meant for, where that is not `ironworks-rfd`. */
export function homeOf({ branch, defaultBranch, rfdBranch }: BranchChoice): string | null {
  const own = branch === defaultBranch || rfdBranch === PUSHED ? branch : null;
  const home = rfdBranch === undefined || rfdBranch === PUSHED ? own : rfdBranch;
  return home === RFD_BRANCH ? null : home;
}
