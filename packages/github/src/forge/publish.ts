import { bullets, text } from '@ironworks/core/base/markdown.js';
import { newestCodeCommit } from '@ironworks/core/change/range.js';
import { findCommit, remoteRef } from '@ironworks/core/git/repository.js';
import { decisionFile } from '@ironworks/core/history/record-outcomes.js';
import { forLog, log } from '../action/log.js';
import { checkContentOf, findCheck, postCheck } from '../check/check-run.js';
import type { Judgement } from '../check/judgement.js';
import { judgementOf } from '../check/judgement.js';
import { headlineOf } from '../check/render.js';
import { explain } from '../client.js';
import { syncIssues } from '../issues/sync.js';
import { commentOnCommit } from '../pull-request/commit-comment.js';
import { commentOnPullRequest, pullRequestsOf } from '../pull-request/pull-comments.js';
import type { Target } from '../target.js';
import type { BranchView } from './branch-view.js';
import type { Forge } from './forge.js';
import type { Settled } from './settle.js';

/** Writes the issues, the checks and the comments from one view of the branch. None of them stops the others. */
export async function publish(forge: Forge, target: Target, view: BranchView): Promise<Settled> {
  const { client, problems } = forge;
  const attempt = (work: Promise<unknown>, what: string, permission: string): Promise<unknown> =>
    work.catch((error: unknown) => problems.add(explain(error, what, permission)));
  await attempt(
    recordIssueDecisions(forge, view),
    'record what was decided by closing an issue',
    'contents: write',
  );
  await syncIssues(forge, view);

  const isNewest = view.target.range.head === target.range.head && view.target.branch === target.branch;
  const own = await judgementOf(target, forge.recordsFor(target), forge, isNewest ? view.state : undefined);
  log.info(`Check: ${own.conclusion}. ${headlineOf(own)}.`);
  const postChecks = async (): Promise<void> => {
    await postCheck(client, checkContentOf(own));
    for (const later of await laterChecks(forge, target, view))
      await postCheck(client, checkContentOf(later));
  };
  await attempt(postChecks(), 'post the check', 'checks: write');

  const isAhead =
    !isNewest &&
    view.target.branch === target.branch &&
    view.state.records.at(-1)?.range.head !== target.range.head;
  const newest = isAhead ? await judgementOf(view.target, view.records, forge, view.state) : own;
  const comment = async (): Promise<void> => {
    const pulls = await pullRequestsOf(newest.target);
    for (const pull of pulls) await commentOnPullRequest(forge, pull, newest);
    if (pulls.length > 0 || view.isGone || target.isGuest) return;
    // The check and the issues say it too, so a repository that takes no such comments fails no job.
    await commentOnCommit(own, view.state.ledger).catch((error: unknown) =>
      log.warn(explain(error, 'comment on the commit', 'contents: write')),
    );
  };
  await attempt(comment(), 'comment on the pull request', 'pull-requests: write');
  return { conclusion: own.conclusion, open: own.state.findings };
}

/** A later push that was judged before this one's synthesis landed still counts this one as unreviewed. */
async function laterChecks(
  forge: Forge,
  { git, range }: Target,
  { target, isGone }: BranchView,
): Promise<Judgement[]> {
  const tip = isGone || target.branch === null ? null : await findCommit(git, remoteRef(target.branch));
  const judgements: Judgement[] = [];
  if (tip === null) return judgements;
  const code = await newestCodeCommit(git, tip);
  // RFD commits start no run, but may become the newest commit of a pull request, as of one from the default branch.
  const isAwaited = async (head: string): Promise<boolean> =>
    head !== code &&
    (await pullRequestsOf(target)).length > 0 &&
    (await findCheck(forge.client, code)) !== undefined;
  for (const head of new Set([code, tip])) {
    if (head === range.head) continue;
    const posted = (await findCheck(forge.client, head)) ?? ((await isAwaited(head)) ? { base: code } : null);
    if (posted === null) continue;
    const later = { ...target, isManual: false, range: { base: posted.base, head, reason: 'A later push.' } };
    judgements.push(await judgementOf(later, forge.recordsFor(later), forge));
  }
  return judgements;
}

/** The gate has no network, so it learns of a dismissal from the records. */
async function recordIssueDecisions(forge: Forge, { target, records }: BranchView): Promise<void> {
  const { decisions, outcomes } = await records.decided();
  const unrecorded = decisions.filter(
    (decision) => !outcomes.decisions.includes(decision) && !decision.claimsFix,
  );
  if (unrecorded.length === 0 || forge.disclosure.problem !== null) return;

  await forge
    .archiveFor(target)
    .saveDecisions(
      unrecorded.map((decision) => decisionFile(decision, 'full-mode', forge.disclosure.sealingKey)),
    );
}

export async function publishFailure(
  { client, range }: Target,
  causes: readonly string[],
  problems: Set<string>,
): Promise<Settled> {
  for (const cause of causes) problems.add(cause);
  const summary = bullets(causes.map((cause) => text(forLog(cause).slice(0, 4000))));
  await postCheck(client, {
    range,
    conclusion: 'failure',
    title: 'Ironworks could not finish',
    summary,
    url: null,
    annotations: [],
  }).catch((error: unknown) => problems.add(explain(error, 'post the check', 'checks: write')));
  return { conclusion: 'failure', open: [] };
}
