import { context } from '@actions/github';
import { explicitRange, newestCodeCommit, pushRange } from '@ironworks/core/change/range.js';
import { isAncestor } from '@ironworks/core/git/ancestry.js';
import { fetchCommit, obtainCommit } from '@ironworks/core/git/deepen.js';
import type { Git } from '@ironworks/core/git/git.js';
import { remoteRef } from '@ironworks/core/git/repository.js';
import type { JudgedChange } from '@ironworks/core/history/untrusted-records.js';
import type { Range } from '@ironworks/core/model/change.js';
import type { RfdRecord } from '@ironworks/core/model/record.js';
import type { Settings } from './action/settings.js';
import type { Request } from './events.js';
import { type BranchChoice, sourcesOf } from './records/branches.js';
import { GitHubRecords } from './records/github-records.js';
import { fetchBranches, openWorkspace } from './remote.js';
import { currentRepository, type Repository } from './repository.js';

/** A checkout, and the branch that a job is about. */
export interface Checkout extends BranchChoice {
  git: Git;
  repository: Repository;
  defaultRef: string;
}

/** The change that a job is about. */
export interface Target extends Checkout, Omit<JudgedChange, 'branch'> {}

export async function openCheckout(branch: string, { token, rfdBranch }: Settings): Promise<Checkout> {
  const git = await openWorkspace(context.serverUrl, token);
  const repository = await currentRepository(git);
  const { defaultBranch } = repository;
  return { git, repository, branch, defaultBranch, defaultRef: remoteRef(defaultBranch), rfdBranch };
}

/** Fetches the branch under review and those that hold RFDs. */
export function refresh(checkout: Checkout): Promise<void> {
  return fetchBranches(checkout.git, [
    ...sourcesOf(checkout),
    ...(checkout.branch === null ? [] : [checkout.branch]),
  ]);
}

/** The commit that a request is about. RFD commits move a branch's tip, so a manual run looks behind them. */
export async function headOf(git: Git, request: Request): Promise<string> {
  if (request.kind === 'push') return request.tip;
  await fetchCommit(git, request.tip);
  return request.sha === undefined ? newestCodeCommit(git, request.tip) : obtainCommit(git, request.sha);
}

/** The route action, both reviewers and forge all come to the same target for one request. */
export async function resolveTarget(checkout: Checkout, request: Request): Promise<Target> {
  const { git } = checkout;
  const head = await headOf(git, request);
  if (request.kind === 'push')
    return { ...checkout, isManual: false, range: await pushedRange(checkout, request) };

  // A commit of another branch must not count for the one that the run was started on.
  const branch = (await isAncestor(git, head, request.tip)) ? request.branch : null;
  const [earlier] = request.base === undefined ? await earlierRecords(checkout, head) : [];
  const range = earlier?.range ?? (await explicitRange(git, { base: baseOf(request, head), head }));
  return { ...checkout, branch, isManual: true, range };
}

/** `HEAD~3` counts from the reviewed commit. The branch's tip moves with each RFD, and forge's HEAD is another one. */
function baseOf({ base, branch }: Extract<Request, { kind: 'manual' }>, head: string): string | undefined {
  return base?.replace(/^[^~^]+(?=[~^])/, (ref) => (['HEAD', '@', branch].includes(ref) ? head : ref));
}

async function pushedRange(checkout: Checkout, request: Extract<Request, { kind: 'push' }>): Promise<Range> {
  const { git, defaultBranch } = checkout;
  const { before, tip: head, branch } = request;
  const pushed =
    before === undefined ? null : await pushRange(git, { before, after: head, branch, defaultBranch });
  if (pushed !== null && pushed.base !== head) return pushed;
  // Once a side branch is fast-forwarded into the default branch, only its RFDs tell what the push held.
  const earlier = (await earlierRecords(checkout, head)).find((record) => record.branch === branch);
  await fetchCommit(git, head);
  return earlier?.range ?? pushed ?? explicitRange(git, { head });
}

/** The synthesis comes first: it records the whole push, where a review may have left out what was covered. */
async function earlierRecords(checkout: Checkout, head: string): Promise<RfdRecord[]> {
  const { rfds } = await new GitHubRecords(checkout).ofCommit(head);
  const records = rfds.filter(({ freeForm }) => !freeForm).map(({ record }) => record);
  return records.toSorted((a, b) => Number(b.kind === 'synthesis') - Number(a.kind === 'synthesis'));
}
