import { context } from '@actions/github';
import { messageOf } from '@ironworks/core/base/errors.js';
import { skippedByToken, tokensAt } from '@ironworks/core/change/skip-tokens.js';
import type { Git } from '@ironworks/core/git/git.js';
import { findCommit, remoteRef } from '@ironworks/core/git/repository.js';
import { short } from '@ironworks/core/model/change.js';
import { reviewsOf } from '@ironworks/core/model/record.js';
import { log } from '../action/log.js';
import { type ActionResult, nothingToDo } from '../action/run-action.js';
import { findCheck } from '../check/check-run.js';
import { type Client, createClient } from '../client.js';
import { loadPromptConfig } from '../config.js';
import { Disclosure } from '../disclosure.js';
import { ownRequest, type Request, requestOf } from '../events.js';
import { issueDecisions } from '../issues/own-issues.js';
import { openStore, openStoreFor, synthesisAmong } from '../records/store.js';
import { currentVisibility } from '../repository.js';
import { openCheckout, refresh, resolveTarget, type Target } from '../target.js';
import { expectedPlan } from './expectation.js';
import { pushesThatFix } from './later-fixes.js';
import { publish, publishFailure } from './publish.js';
import { reportSynthesis } from './report.js';
import { awaitedReviewer, listRunning } from './running.js';
import type { ForgeSettings } from './settings.js';
import { completeSynthesis } from './synthesis.js';

/** A late forge goes over later pushes too. Another late synthesis may land meanwhile, so that can repeat. */
const MOST_DEPTH = 3;

/** The forge action: once a push's reviewers are done, its synthesis, issues, check and comments. */
export async function forgePush(settings: ForgeSettings): Promise<ActionResult> {
  const request =
    context.eventName === 'workflow_run'
      ? requestOf(context.payload.workflow_run, `${context.repo.owner}/${context.repo.repo}`)
      : ownRequest(settings);
  if (request.kind === 'ignored') return nothingToDo(request.reason);

  const checkout = await openCheckout(request.branch, settings);
  await refresh(checkout);
  if (await isTag(checkout.git, request.branch)) return nothingToDo('Tags are not reviewed.');
  const target = await resolveTarget(checkout, request);
  const client = createClient(target.repository, settings);
  try {
    const addsNothing = target.range.base === target.range.head && target.branch !== target.defaultBranch;
    if (addsNothing && (await findCheck(client, target.range.head))) {
      return nothingToDo(`${target.range.reason} The commit keeps the check that it has.`);
    }
    return await forgeTarget(await withOwningBranch(target), request, client, settings);
  } catch (error) {
    const { conclusion, problems } = await publishFailure(client, target, [messageOf(error)]);
    return { outputs: { status: 'failed', conclusion }, summary: '', problems };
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
  const { rfds } = await openStore(target.git, target).forCommit(target.range.head);
  const record = synthesisAmong(rfds)?.record;
  return record?.branch === target.defaultBranch
    ? { ...target, branch: record.branch, range: record.range }
    : target;
}

async function forgeTarget(
  target: Target,
  request: Request,
  client: Client,
  settings: ForgeSettings,
  depth = 0,
): Promise<ActionResult> {
  const { git, range } = target;
  const listing = await listRunning(client, target);
  // In this order, every reviewer that the list shows as done has its RFD in the clone.
  await refresh(target);
  const [store, { config, problem: configProblem, notes: configNotes }, written] = await Promise.all([
    openStoreFor(target, settings.sealKey),
    loadPromptConfig(target, settings),
    tokensAt(git, range.head),
  ]);
  const stored = (await store.forCommit(range.head)).rfds;
  const reviews = reviewsOf(stored);
  // A reviewer that was run by hand went by no token. Forge run by hand still explains an absence by one.
  const tokens =
    request.kind === 'manual' && context.eventName === 'workflow_run' ? new Set<never>() : written;
  const expectation = { target, store, config, reviews, tokens };
  const plan = await expectedPlan(expectation);
  const awaited = awaitedReviewer(listing, plan.route.reviewers, reviews);
  if (awaited) return nothingToDo(`${awaited} is still running. Forge starts again when it ends.`, 'waiting');

  const disclosure = new Disclosure(await currentVisibility(client), settings);
  const closures = await issueDecisions(client, settings.sealKey);
  const forge = { settings, client, disclosure, target, closures };
  const isSkipped = request.kind === 'push' && written.has('forge');
  const synthesis =
    isSkipped || plan.empty
      ? null
      : await completeSynthesis(forge, { ...expectation, plan, stored, configNotes });
  const whyNone = isSkipped ? skippedByToken('forge') : plan.route.reasons.join(' ');
  const report = synthesis ? reportSynthesis(forge, synthesis) : nothingToDo(`No synthesis. ${whyNone}`);

  const fatal = [configProblem, synthesis?.saved.problem].filter((problem) => typeof problem === 'string');
  const { conclusion, problems, premature } =
    fatal.length > 0
      ? await publishFailure(client, target, fatal)
      : await publish(forge, synthesis?.fixedSince ?? new Set());
  const result = {
    ...report,
    outputs: { ...report.outputs, conclusion },
    problems: [...(synthesis?.problems ?? []), ...problems],
  };
  if (depth === MOST_DEPTH) return result;

  const goOver = (other: Target, force: boolean): Promise<ActionResult> => {
    const sarifFile = other.range.head === range.head ? settings.sarifFile : undefined;
    return forgeTarget(other, request, client, { ...settings, force, sarifFile }, depth + 1);
  };
  if (premature !== null) {
    log.info(
      `The synthesis of ${short(premature.head)} came before a blocker that it may fix, so it is written again.`,
    );
    const redone = await goOver({ ...target, range: premature }, true);
    if (premature.head === range.head) return redone;
    result.problems.push(...(redone.problems ?? []));
  }
  for (const later of synthesis ? await pushesThatFix(forge, synthesis.record) : []) {
    log.info(`${short(later.range.head)} fixes a problem that has an issue, so its issues are gone over.`);
    result.problems.push(...((await goOver(later, false)).problems ?? []));
  }
  return result;
}
