import { context } from '@actions/github';
import { IronworksError, messageOf } from '@ironworks/core/base/errors.js';
import { blocks, code, text } from '@ironworks/core/base/markdown.js';
import { redact } from '@ironworks/core/base/redact.js';
import type { BranchState } from '@ironworks/core/gate/branch-state.js';
import { judge } from '@ironworks/core/gate/branch-state.js';
import { findCommit, remoteRef, resolveCommit } from '@ironworks/core/git/repository.js';
import { REMEMBERED_SYNTHESES } from '@ironworks/core/history/branch-history.js';
import { short } from '@ironworks/core/model/change.js';
import type { Problem } from '@ironworks/core/problems/ledger.js';
import { forLog } from '../action/log.js';
import type { ActionResult } from '../action/run-action.js';
import { nothingToDo } from '../action/run-action.js';
import { findCheck } from '../check/check-run.js';
import type { ForgeSettings } from '../forge/forge.js';
import { Forge } from '../forge/forge.js';
import { conclude, synthesizeAndConclude } from '../forge/forge-job.js';
import { reviewWhatIsLeft } from '../forge/reviews.js';
import { listReviewerRuns } from '../forge/running.js';
import type { OwnIssue } from '../issues/own-issues.js';
import { asOwnIssue } from '../issues/own-issues.js';
import { getPullRequest } from '../pull-request/pull.js';
import { disownForkRecords } from '../records/fork-records.js';
import { isSameLogin, roleOf } from '../roles.js';
import type { Checkout, Target } from '../target.js';
import { openCheckout, refresh, resolveTarget, wholePullRequest } from '../target.js';
import { accept, ask, dismiss, undo } from './decide.js';
import { fix } from './fix.js';
import { parseCommand, usageTable } from './parse.js';
import { Thread } from './thread.js';

/** A command that cannot be carried out. Its message is the reply, and the job does not fail. */
export class Declined extends IronworksError {}

/** What a command works with. */
export interface Order {
  forge: Forge;
  thread: Thread;
  target: Target;
  state: BranchState;
  /** The finding whose thread or issue it was given in. */
  problem: Problem | undefined;
}

/** Forge, started by a comment. */
export async function runCommand(settings: ForgeSettings): Promise<ActionResult> {
  const { action, comment } = context.payload;
  const command = action === 'created' ? parseCommand(comment?.body ?? '') : null;
  if (command === null) return nothingToDo('The comment holds no command.');
  // With a machine user's token, Ironworks' own comments start this job too, and they hold a model's words.
  if (comment?.user.type === 'Bot' || isSameLogin(comment?.user.login, settings.botLogin))
    return nothingToDo('Bots give no commands.');
  const checkout = await openCheckout(settings);
  const thread = new Thread(checkout.client);
  // No reply either, or anybody could make Ironworks post.
  if ((await roleOf(checkout.client, thread.comment.user.login)) === 'none')
    return nothingToDo('Only people with write access give commands.');
  if (await thread.isAnswered()) return nothingToDo('This command has been answered.');
  await thread.acknowledge();

  try {
    if (command.name === 'help') throw new Declined(blocks(text(command.problem), usageTable()));
    const order = await openOrder(settings, checkout, thread);
    if (command.name === 'review') return await reviewNow(order, command.deep);
    return await { dismiss, accept, undo, ask, fix }[command.name](order, redact(command.words));
  } catch (error) {
    const isDeclined = error instanceof Declined;
    await thread.reply(isDeclined ? error.message : `The command failed. ${text(forLog(messageOf(error)))}`);
    if (isDeclined) return nothingToDo('The command was declined, and the reply says why.');
    throw error;
  }
}

async function openOrder(settings: ForgeSettings, checkout: Checkout, thread: Thread): Promise<Order> {
  const issue = thread.isOnPullRequest
    ? null
    : asOwnIssue(context.payload.issue as never, checkout.client, settings.sealKey);
  if (!thread.isOnPullRequest && issue === null)
    throw new Declined("Commands work on pull requests, and on Ironworks' own issues.");
  const target = issue ? await targetOfIssue(checkout, issue) : await targetOfPull(checkout, thread.number);
  const forge = await Forge.open(settings, target);
  await disownForkRecords(forge, target);
  const state = await stateNow(forge, target);
  const id = issue?.finding.id ?? (await thread.findingId());
  return { forge, thread, target, state, problem: id === undefined ? undefined : state.ledger.get(id) };
}

export async function stateNow(forge: Forge, target: Target): Promise<BranchState> {
  await forge.look(target);
  return judge(
    { records: forge.recordsFor(target) },
    { ...target, head: target.range.head },
    { recent: REMEMBERED_SYNTHESES },
  );
}

async function targetOfPull(checkout: Checkout, number: number): Promise<Target> {
  const pull = await getPullRequest(checkout.client, number);
  const target = await resolveTarget(checkout, { kind: 'pull', branch: pull.branch, tip: pull.head, pull });
  if ('reason' in target) throw new Declined('This pull request is closed.');
  return target;
}

/** The newest code of the branch that has an issue's problem. */
async function targetOfIssue(checkout: Checkout, { history }: OwnIssue): Promise<Target> {
  await refresh({ ...checkout, branch: history.branch ?? checkout.defaultBranch });
  const own = history.branch === undefined ? null : await findCommit(checkout.git, remoteRef(history.branch));
  const branch = (own === null ? undefined : history.branch) ?? checkout.defaultBranch;
  const tip = await resolveCommit(checkout.git, remoteRef(branch));
  const target = await resolveTarget(checkout, {
    kind: 'manual',
    branch,
    tip,
    sha: undefined,
    base: undefined,
  });
  if ('reason' in target) throw new Declined(target.reason);
  return target;
}

/** Forge, started when a person closes or reopens an issue. The check follows with no further push. */
export async function followIssue(settings: ForgeSettings): Promise<ActionResult> {
  const checkout = await openCheckout(settings);
  const { issue: changed, sender } = context.payload;
  const issue = asOwnIssue({ ...changed, closed_by: sender } as never, checkout.client, settings.sealKey);
  if (issue === null) return nothingToDo("It is not one of Ironworks' issues.");
  const target = await targetOfIssue(checkout, issue);
  const forge = await Forge.open(settings, target);
  forge.issues.note(issue);
  return republish(forge, target, 'The issue changed.');
}

/** A commit whose review is still to come gets its check from that. */
export async function republish(forge: Forge, target: Target, why: string): Promise<ActionResult> {
  const isJudged = (await findCheck(forge.client, target.range.head)) !== undefined;
  return isJudged
    ? conclude(forge, target, null, why)
    : nothingToDo(`${why} The newest commit has no check yet.`);
}

/** A fork may be pushed to between a maintainer's look and this job. Only GitHub's own clock tells. */
export function demandSeenCommit({ target: { pull }, thread }: Order): void {
  if (!pull?.fork) return;
  const { pushedAt } = pull.fork;
  if (pushedAt !== null && Date.parse(pushedAt) < Date.parse(thread.comment.created_at)) return;
  throw new Declined(
    `The fork has been pushed to since this comment. Look at ${code(short(pull.head))}, and give the command again.`,
  );
}

async function reviewNow(order: Order, deep: boolean): Promise<ActionResult> {
  const { forge, target, state, thread } = order;
  if (!thread.isOnPullRequest) throw new Declined('Ask for a review on a pull request.');
  demandSeenCommit(order);
  const { head } = target.range;
  const runs = await listReviewerRuns(forge.client, target);
  if (
    !deep &&
    !target.pull?.fork &&
    !target.pull?.isDraft &&
    !(runs instanceof IronworksError) &&
    runs.some(({ isRunning }) => isRunning)
  ) {
    throw new Declined(`${code(short(head))} is under review already.`);
  }
  const own = state.records.find(({ range }) => range.head === head);
  const isRerun =
    own !== undefined &&
    Date.parse(own.recordedAt) > Date.parse(thread.comment.created_at) + 1000 &&
    (!deep || own.mode === 'deep-mode');
  const isAgain = !isRerun && (deep || state.unreviewed.length === 0);
  const range = isAgain ? await wholePullRequest(target, head) : target.range;
  // A review is never replaced by a lighter one.
  const mode = deep || own?.mode === 'deep-mode' ? 'deep-mode' : undefined;
  const reviewed = await reviewWhatIsLeft(
    forge,
    { ...target, range, isManual: true },
    { mode, force: isAgain },
  );
  return synthesizeAndConclude(forge, reviewed, false);
}
