import { context } from '@actions/github';
import { IronworksError } from '@ironworks/core/base/errors.js';
import { explicitRange, newestCodeCommit, pushRange } from '@ironworks/core/change/range.js';
import { branchRange } from '@ironworks/core/change/read-change.js';
import { judge } from '@ironworks/core/gate/branch-state.js';
import { isAncestor } from '@ironworks/core/git/ancestry.js';
import { fetchCommit, obtainCommit } from '@ironworks/core/git/deepen.js';
import type { Git } from '@ironworks/core/git/git.js';
import { remoteRef } from '@ironworks/core/git/repository.js';
import { LONG_LIVED, nearestBase } from '@ironworks/core/history/base-branch.js';
import { branchOf } from '@ironworks/core/history/lineage.js';
import type { JudgedChange } from '@ironworks/core/history/untrusted-records.js';
import type { Range } from '@ironworks/core/model/change.js';
import { short } from '@ironworks/core/model/change.js';
import { ACTIONS_BOT } from '@ironworks/core/model/names.js';
import type { RfdRecord } from '@ironworks/core/model/record.js';
import { reviewsOf, synthesesOf } from '@ironworks/core/model/record.js';
import { withUnsettledPushes } from '@ironworks/core/plan/catch-up.js';
import type { Settings } from './action/settings.js';
import type { Client } from './client.js';
import { createClient, explain } from './client.js';
import type { ChangeRequest, Ignored } from './events.js';
import { fullName, ignored, isSameRepository, ownRequest } from './events.js';
import type { PullRequest } from './pull-request/pull.js';
import { openPullRequests } from './pull-request/pull.js';
import type { BranchChoice } from './records/branches.js';
import { PUSHED, sourcesOf } from './records/branches.js';
import { GitHubRecords } from './records/github-records.js';
import { fetchBranches, fetchOrigin, openWorkspace } from './remote.js';
import type { Repository } from './repository.js';
import { currentRepository } from './repository.js';
import { statusOf } from './requests.js';
import { roleOf } from './roles.js';

/** A checkout, and the branch that a job is about. */
export interface Checkout extends BranchChoice {
  git: Git;
  repository: Repository;
  client: Client;
  /** The ref that the branch is judged against: its pull request's target, or else the long-lived branch that it left. */
  baseRef: string;
  pull: PullRequest | null;
  /** A fork's code or a merge queue's commit: it is judged, and no issue is about it. */
  isGuest: boolean;
}

/** The change that a job is about. */
export interface Target extends Checkout, Omit<JudgedChange, 'branch'> {
  /** Who pushed it, where the event says. */
  pushedBy?: string | undefined;
}

type CheckoutSettings = Pick<Settings, 'token' | 'rfdBranch'> & { botLogin?: string };

export async function openCheckout({
  token,
  rfdBranch,
  botLogin = ACTIONS_BOT,
}: CheckoutSettings): Promise<Checkout> {
  const git = await openWorkspace(context.serverUrl, token);
  const repository = await currentRepository(git);
  const { defaultBranch } = repository;
  const client = createClient(repository, { token, botLogin });
  return {
    git,
    repository,
    client,
    branch: defaultBranch,
    defaultBranch,
    baseRef: remoteRef(defaultBranch),
    rfdBranch,
    pull: null,
    isGuest: false,
  };
}

/** Fetches the branch under review, those that it may be judged against, and those that hold RFDs. */
export async function refresh(checkout: Checkout): Promise<void> {
  const { git, branch, pull, defaultBranch } = checkout;
  const bases = pull ? [pull.base] : branch === defaultBranch ? [] : LONG_LIVED;
  await fetchBranches(git, [
    ...sourcesOf(checkout),
    ...bases,
    ...(branch === null || pull?.fork ? [] : [branch]),
  ]);
  // Only its objects: a fork's files never reach the workspace.
  if (pull?.fork) await fetchOrigin(git, [], [`+refs/${pull.branch}:${remoteRef(pull.branch)}`]);
}

/** The route action, both reviewers and forge all come to the same target for one request. */
export async function resolveTarget(
  opened: Checkout,
  request: ChangeRequest,
  fetch = refresh,
): Promise<Target | Ignored> {
  const pull = await pullRequestOf(opened, request);
  if (request.kind === 'pull' && pull === null)
    return ignored('Its pull request is closed, or has moved on.');
  const isGuest = Boolean(pull?.fork) || request.kind === 'queue';
  const rfdBranch = isGuest && opened.rfdBranch === PUSHED ? undefined : opened.rfdBranch;
  const onBranch = { ...opened, branch: pull?.branch ?? request.branch, pull, isGuest, rfdBranch };
  await fetch(onBranch);

  const { git } = onBranch;
  const head = await headOf(git, request);
  const checkout = { ...onBranch, baseRef: await baseRefOf(onBranch, request, head) };
  if (request.kind === 'push')
    return {
      ...checkout,
      isManual: false,
      pushedBy: request.pusher,
      range: await pushedRange(checkout, request),
    };
  if (request.kind === 'pull')
    return {
      ...checkout,
      isManual: false,
      pushedBy: request.pusher ?? pull?.author,
      range: await unreviewedPart(checkout, head),
    };
  if (request.kind === 'queue') {
    return {
      ...checkout,
      isManual: false,
      range: { base: request.base, head, reason: 'A commit of the merge queue.' },
    };
  }
  // A commit of another branch must not count for the one that the run was started on.
  const branch = (await isAncestor(git, head, request.tip)) ? request.branch : null;
  const [earlier] = request.base === undefined ? await earlierRecords(checkout, head) : [];
  const range = earlier?.range ?? (await explicitRange(git, { base: baseOf(request, head), head }));
  return { ...checkout, branch, isManual: true, range };
}

async function pullRequestOf(
  { client, defaultBranch }: Checkout,
  request: ChangeRequest,
): Promise<PullRequest | null> {
  const { branch, tip } = request;
  if (request.kind === 'queue' || (request.kind !== 'pull' && branch === defaultBranch)) return null;
  if (request.kind !== 'pull') return widest(await ownPullRequests(client, branch), defaultBranch);
  const { pull } = request;
  if (typeof pull !== 'string') {
    if (!pull.isOpen || pull.fork) return pull.isOpen ? pull : null;
    const others = (await ownPullRequests(client, branch)).filter(({ number }) => number !== pull.number);
    return widest([pull, ...others], defaultBranch);
  }
  // GitHub lists by the branch's owner, who may have a fork beside this repository.
  const pulls = await openPullRequests(client, branch, pull.split('/')[0]);
  const isOwn = isSameRepository(pull, fullName());
  // A branch's earlier commit still gets its synthesis, but of a fork only the newest is of interest.
  return widest(
    pulls.filter(({ fork, head }) => (isOwn ? !fork : fork && head === tip)),
    defaultBranch,
  );
}

/** Those of this repository's own branch. A workflow that may not read them goes by the branch that this one left. */
export async function ownPullRequests(client: Client, branch: string): Promise<PullRequest[]> {
  const pulls = await openPullRequests(client, branch).catch((error: unknown) => {
    if (statusOf(error) === 403 || statusOf(error) === 404) return [];
    throw new IronworksError(explain(error, "list the branch's pull requests", 'pull-requests: read'));
  });
  return pulls.filter(({ fork }) => !fork);
}

/**
 * A commit has one status, so one of its pull requests decides, whichever of them an event is about: one that is ready,
 * then one into the default branch, then the oldest.
 */
function widest(pulls: readonly PullRequest[], defaultBranch: string): PullRequest | null {
  const rank = ({ isDraft, base }: PullRequest): number =>
    2 * Number(isDraft) + Number(base !== defaultBranch);
  return pulls.toSorted((a, b) => rank(a) - rank(b) || a.number - b.number)[0] ?? null;
}

async function baseRefOf(checkout: Checkout, request: ChangeRequest, head: string): Promise<string> {
  const { git, pull, branch, defaultBranch, baseRef } = checkout;
  if (request.kind === 'queue') return (await fetchCommit(git, request.base)) ?? baseRef;
  if (pull !== null && branch !== defaultBranch) return remoteRef(pull.base);
  return (await nearestBase(git, { head, branch, baseRef })) ?? baseRef;
}

/** The commit that a request is about. RFD commits move a branch's tip, so a manual run looks behind them. */
export async function headOf(git: Git, request: ChangeRequest): Promise<string> {
  if ((await fetchCommit(git, request.tip)) === null) {
    throw new IronworksError(
      `The commit ${short(request.tip)} is no longer on origin, so it cannot be reviewed.`,
    );
  }
  if (request.kind !== 'manual') return request.tip;
  return request.sha === undefined ? newestCodeCommit(git, request.tip) : obtainCommit(git, request.sha);
}

/** `HEAD~3` counts from the reviewed commit. The branch's tip moves with each RFD, and forge's HEAD is another one. */
function baseOf(
  { base, branch }: Extract<ChangeRequest, { kind: 'manual' }>,
  head: string,
): string | undefined {
  return base?.replace(/^[^~^]+(?=[~^])/, (ref) => (['HEAD', '@', branch].includes(ref) ? head : ref));
}

async function pushedRange(
  checkout: Checkout,
  request: Extract<ChangeRequest, { kind: 'push' }>,
): Promise<Range> {
  const { git, baseRef } = checkout;
  const { before, tip: head, branch } = request;
  const pushed =
    before === undefined
      ? null
      : await pushRange(git, { before, after: head, branch, defaultBranch: branchOf(baseRef) });
  if (pushed !== null && pushed.base !== head) return pushed;
  // Once a side branch is fast-forwarded into its base, only its RFDs tell what the push held.
  const earlier = (await earlierRecords(checkout, head)).find((record) => record.branch === branch);
  return earlier?.range ?? pushed ?? explicitRange(git, { head });
}

/** All of a pull request, from its merge base with its target. */
export async function wholePullRequest({ git, baseRef }: Checkout, head: string): Promise<Range> {
  const whole = await branchRange(git, head, baseRef);
  const target = branchOf(baseRef);
  if (whole === null) return { base: head, head, reason: `The branch has no commits that ${target} lacks.` };
  return { ...whole, reason: `The pull request, from its merge base with ${target}.` };
}

/** A pull request from where its complete reviews end. A fork's earlier commits get no say, so it is taken whole. */
async function unreviewedPart(checkout: Checkout, head: string): Promise<Range> {
  const { git, branch, pull } = checkout;
  const whole = await wholePullRequest(checkout, head);
  if (pull?.fork) return whole;
  const { unreviewed, records } = await judge(
    { records: new GitHubRecords(checkout) },
    { ...checkout, head },
  );
  const own = records.find((record) => record.range.head === head && record.branch === branch);
  const gap = unreviewed.at(-1);
  if (gap === undefined && own !== undefined) return own.range;
  const base = gap === undefined ? records.at(-1)?.range.head : gap.base;
  const isWithin =
    base &&
    whole.base !== null &&
    base !== head &&
    (await isAncestor(git, whole.base, base)) &&
    (await isAncestor(git, base, head));
  return isWithin && base !== whole.base
    ? { base, head, reason: `The pull request's commits since ${short(base)}.` }
    : whole;
}

/** The synthesis comes first: it records the whole push, where a review may have left out what was covered. */
async function earlierRecords(checkout: Checkout, head: string): Promise<RfdRecord[]> {
  const { rfds } = await new GitHubRecords(checkout).ofCommit(head);
  return [...synthesesOf(rfds), ...reviewsOf(rfds)];
}

/** Why no model is called for a pull request by itself, if it is not. */
export async function whyItWaits({ client, pull }: Target, request: ChangeRequest): Promise<string | null> {
  if (request.kind !== 'pull' || pull === null) return null;
  const ask = 'It is reviewed when a maintainer comments /ironworks review.';
  if (pull.fork) return `This pull request comes from a fork. ${ask}`;
  if (pull.isDraft)
    return 'This pull request is a draft. It is reviewed once it is ready, or on /ironworks review.';
  // Anybody who can read a repository can open a pull request between two of its branches.
  const { actor = pull.author } = request;
  const mayCause = actor.endsWith('[bot]') || (await roleOf(client, actor)) !== 'none';
  return mayCause ? null : `Its author has no write access. ${ask}`;
}

/** What a reviewer's job is about: a push also takes on the pushes before it whose runs GitHub dropped. */
export async function reviewerTarget(
  settings: Settings & { catchesUp: boolean },
  fetch = refresh,
): Promise<(Target & { catchesUp: boolean }) | Ignored> {
  const request = ownRequest(settings);
  if (request.kind === 'ignored') return request;
  const target = await resolveTarget(await openCheckout(settings), request, fetch);
  if ('reason' in target) return target;
  const waits = await whyItWaits(target, request);
  if (waits !== null) return ignored(waits);
  if (request.kind !== 'push' || !settings.catchesUp)
    return { ...target, catchesUp: request.kind === 'pull' };
  return {
    ...target,
    catchesUp: true,
    range: await withUnsettledPushes(new GitHubRecords(target), target.range, target),
  };
}

export function onDefaultBranch(target: Target): Target {
  const { defaultBranch } = target;
  return {
    ...target,
    branch: defaultBranch,
    baseRef: remoteRef(defaultBranch),
    pull: null,
    isGuest: false,
  };
}
