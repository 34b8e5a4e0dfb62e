import { context } from '@actions/github';
import { messageOf } from '@ironworks/core/base/errors.js';
import { skippedByToken, tokensAt } from '@ironworks/core/change/skip-tokens.js';
import type { Git } from '@ironworks/core/git/git.js';
import { findCommit, remoteRef } from '@ironworks/core/git/repository.js';
import { synthesesOf } from '@ironworks/core/model/record.js';
import type { ActionResult } from '../action/run-action.js';
import { nothingToDo } from '../action/run-action.js';
import { findCheck } from '../check/check-run.js';
import { createClient } from '../client.js';
import { Disclosure } from '../disclosure.js';
import { ownRequest, requestOf } from '../events.js';
import { planJob } from '../job.js';
import { Archive } from '../records/archive.js';
import { GitHubRecords } from '../records/github-records.js';
import { currentVisibility } from '../repository.js';
import type { Target } from '../target.js';
import { openCheckout, refresh, resolveTarget } from '../target.js';
import type { ForgeSettings } from './forge.js';
import { Forge } from './forge.js';
import { publishFailure } from './publish.js';
import { awaitedReviewer, listRunning } from './running.js';
import { settle } from './settle.js';
import { recordSynthesis, reportSynthesis } from './synthesis.js';

/** The forge action: once a push's reviewers are done, its synthesis, issues, check and comments. */
export async function forgePush(settings: ForgeSettings): Promise<ActionResult> {
  const isChained = context.eventName === 'workflow_run';
  const request = isChained
    ? requestOf(context.payload.workflow_run, `${context.repo.owner}/${context.repo.repo}`)
    : ownRequest(settings);
  if (request.kind === 'ignored') return nothingToDo(request.reason);
  const checkout = await openCheckout(request.branch, settings);
  await refresh(checkout);
  if (await isTag(checkout.git, request.branch)) return nothingToDo('Tags are not reviewed.');

  const pushed = await resolveTarget(checkout, request);
  const client = createClient(pushed.repository, settings);
  try {
    const addsNothing = pushed.range.base === pushed.range.head && pushed.branch !== pushed.defaultBranch;
    if (addsNothing && (await findCheck(client, pushed.range.head))) {
      return nothingToDo(`${pushed.range.reason} The commit keeps the check that it has.`);
    }
    const target = await withOwningBranch(pushed);
    const forge = new Forge(settings, client, new Disclosure(await currentVisibility(client), settings));
    const running = await listRunning(client, target);
    // In this order, every reviewer that the list shows as done has its RFD in the clone.
    await forge.look(target);
    const job = await forge.jobFor(target);
    const isSkipped = job.tokens.has('forge');
    // A reviewer that was run by hand went by no token. Forge run by hand still explains an absence by one.
    const tokens = isChained ? job.tokens : await tokensAt(target.git, target.range.head);
    const planned = await planJob({ ...job, tokens }, { asReviewed: true });
    const awaited = awaitedReviewer(running, planned.route.reviewers, planned.reviews);
    if (awaited)
      return nothingToDo(`${awaited} is still running. Forge starts again when it ends.`, 'waiting');

    const synthesis =
      isSkipped || planned.empty ? null : await recordSynthesis(forge, job, planned, settings.force);
    const saved =
      synthesis?.saved ??
      (isSkipped ? await new Archive(target, settings, forge.disclosure, []).bringReviews() : undefined);
    const whyNone = isSkipped ? skippedByToken('forge') : planned.route.reasons.join(' ');
    const fatal = [job.configProblem, saved?.problem].filter((problem) => typeof problem === 'string');
    const { conclusion, open } =
      fatal.length > 0
        ? await publishFailure(client, target, fatal, forge.problems)
        : await settle(forge, target);
    const report = synthesis
      ? reportSynthesis(forge, synthesis, open, target.branch)
      : { ...nothingToDo(`No synthesis. ${whyNone}`), notes: saved?.notes };
    return { ...report, outputs: { ...report.outputs, conclusion }, problems: [...forge.problems] };
  } catch (error) {
    const problems = new Set<string>();
    const { conclusion } = await publishFailure(client, pushed, [messageOf(error)], problems);
    return { outputs: { status: 'failed', conclusion }, summary: '', problems: [...problems] };
  }
}

/** A run gives a tag's name where it would give a branch's. */
async function isTag(git: Git, name: string): Promise<boolean> {
  if ((await findCommit(git, remoteRef(name))) !== null) return false;
  return (await git.text(['ls-remote', '--tags', 'origin', `refs/tags/${name}`])) !== '';
}

/** A commit that was pushed to the default branch too has one synthesis, and it is that branch's. */
async function withOwningBranch(target: Target): Promise<Target> {
  if (target.branch === target.defaultBranch) return target;
  const [record] = synthesesOf(
    (await new GitHubRecords({ ...target, range: undefined }).ofCommit(target.range.head)).rfds,
  );
  return record?.branch === target.defaultBranch
    ? { ...target, branch: record.branch, range: record.range }
    : target;
}
