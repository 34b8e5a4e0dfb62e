import type { AgentSettings } from '@ironworks/core/agents/agent.js';
import { createAgent } from '@ironworks/core/agents/create-agent.js';
import { totalUsage } from '@ironworks/core/agents/usage.js';
import { readChange, readOutline } from '@ironworks/core/change/read-change.js';
import { Workspace } from '@ironworks/core/change/workspace.js';
import { gatherContext, type ReviewContext } from '@ironworks/core/context/gather.js';
import { IronworksError, messageOf, UsageError } from '@ironworks/core/errors.js';
import { budgetRefusal } from '@ironworks/core/history/budget.js';
import { rejections } from '@ironworks/core/history/ledger.js';
import { earlierReview } from '@ironworks/core/review/earlier.js';
import { reviewChange, unreadRecord, unreviewedRecord } from '@ironworks/core/review/review.js';
import { readTestEvidence } from '@ironworks/core/review/test-evidence.js';
import type { RankedFinding, ReviewRecord } from '@ironworks/core/rfd/record.js';
import { renderReport } from '@ironworks/core/rfd/render.js';
import { MODES, type Reviewer } from '@ironworks/core/route/mode.js';
import { VENDORS } from '@ironworks/core/synthesis/agent-calls.js';
import { recheckAhead } from '@ironworks/core/synthesis/recheck-ahead.js';
import { agentInputs, missingCredential } from './action/agent-inputs.js';
import { cancellable } from './action/cancellation.js';
import { choiceInput, textInput } from './action/inputs.js';
import { log } from './action/log.js';
import { recordOutputs } from './action/outputs.js';
import { type ActionResult, nothingToDo } from './action/run-action.js';
import { type WriterSettings, writerInputs } from './action/settings.js';
import { type Assignment, assign, type PlanSettings } from './assignment.js';
import { createClient } from './client.js';
import { Disclosure } from './disclosure.js';
import { ownRequest } from './events.js';
import { issueDecisions } from './issues/own-issues.js';
import { Archive, type Saved } from './records/archive.js';
import { recordedDecisions } from './records/store.js';
import { currentVisibility } from './repository.js';
import { openCheckout, refresh } from './target.js';

export interface ReviewerSettings extends WriterSettings, Pick<PlanSettings, 'mode'> {
  reviewer: Reviewer;
  agent: AgentSettings | null;
  testResults: string | undefined;
}

export function reviewerInputs(reviewer: Reviewer): ReviewerSettings {
  return {
    ...writerInputs(),
    reviewer,
    agent: agentInputs(VENDORS[reviewer]),
    mode: choiceInput('mode', MODES),
    testResults: textInput('test-results'),
  };
}

/** The hammer and anvil actions: review a push, and commit the RFD whatever became of the review. */
export async function reviewPush(settings: ReviewerSettings): Promise<ActionResult> {
  const { reviewer } = settings;
  const request = ownRequest(settings);
  if (request.kind === 'ignored') return nothingToDo(request.reason);

  const checkout = await openCheckout(request.branch, settings);
  await refresh(checkout);
  const assignment = await assign(checkout, request, settings);
  const { target, stored, plan, configProblem } = assignment;
  if (!plan.route.reviewers.includes(reviewer)) {
    const reason = plan.route.skipped.find((each) => each.reviewer === reviewer)?.reason;
    return {
      ...nothingToDo(`${reviewer} is not called for. ${reason}`),
      problems: configProblem === null ? [] : [configProblem],
    };
  }

  const visibility = await currentVisibility(createClient(target.repository, settings));
  const disclosure = new Disclosure(visibility, settings);
  const archive = new Archive(target, settings, disclosure, stored);
  const earlier = settings.force ? undefined : earlierReview(stored, reviewer, plan);
  const finished = stored.find(({ record }) => record === earlier && record.status === 'complete');
  if (earlier && finished) {
    log.info(
      `${finished.name} is a complete review of this range. A manual run with force reviews it again.`,
    );
    return reported(earlier, archive.placeOf(finished), archive, disclosure);
  }

  await archive.check();
  const record = await review(assignment, settings, disclosure, earlier);
  return reported(record, await archive.save(record), archive, disclosure);
}

function reported(
  record: ReviewRecord,
  saved: Saved,
  archive: Archive,
  disclosure: Disclosure,
): ActionResult {
  const { reviewer, status, verdict } = record;
  const shown = disclosure.record(record);
  log.info(`${reviewer}: ${status}, ${verdict ?? 'no verdict'}.`);
  const problems = [
    // No model answered, so this note holds nothing that needs sealing.
    status === 'failed' ? `The review failed. ${record.notes[0]}` : undefined,
    status === 'incomplete'
      ? `The review is incomplete; a rerun goes on with it. ${shown.notes[0]}`
      : undefined,
    saved.problem,
  ];
  return {
    outputs: { ...recordOutputs(record, record.usage), rfd: saved.path, 'rfd-branch': saved.branch },
    summary: renderReport(shown, archive.links(record)),
    url: saved.url,
    problems: problems.filter((problem) => problem !== undefined),
  };
}

async function review(
  assignment: Assignment,
  settings: ReviewerSettings,
  disclosure: Disclosure,
  earlier: ReviewRecord | undefined,
): Promise<ReviewRecord> {
  const { target, store, config, plan } = assignment;
  const { git, branch, defaultRef } = target;
  const { reviewer, agent } = settings;
  const job = { route: plan.route, reviewer, branch };
  let context: ReviewContext;
  try {
    context = await gather(assignment, settings, disclosure);
  } catch (error) {
    if (!(error instanceof IronworksError)) throw error;
    return unreadRecord({
      ...job,
      change: await readOutline(git, plan.range, defaultRef),
      reason: error.message,
    });
  }

  const work = { ...job, context };
  const obstacle = disclosure.problem ?? (await budgetRefusal(store, config, new Date()));
  if (obstacle !== null || agent === null) {
    return unreviewedRecord({
      ...work,
      status: 'failed',
      reason: obstacle ?? missingCredential(VENDORS[reviewer]),
    });
  }
  // A cap is for the review alone, and one reviewer's answer is enough.
  const asksAhead =
    plan.route.reviewers[0] === reviewer && (agent.maxCostUsd ?? agent.maxTokens) === undefined;
  const workspace = new Workspace(git, plan.range.head);
  try {
    return await cancellable(async (signal) => {
      const request = { ...work, agent: createAgent(agent, log, signal), workspace, reporter: log };
      const [record, ahead] = await Promise.all([
        reviewChange({ ...request, earlier }),
        // Forge asks by itself, so a failure here must not cost the review.
        asksAhead
          ? recheckAhead({ ...request, store }).catch((error: unknown) => log.warn(messageOf(error)))
          : undefined,
      ]);
      if (!ahead || ahead.usages.length === 0) return record;
      const usage = { ...totalUsage([record.usage, ...ahead.usages]), seconds: record.usage.seconds };
      return { ...record, rulings: ahead.rulings, usage };
    });
  } finally {
    await workspace.dispose();
  }
}

async function gather(
  assignment: Assignment,
  settings: ReviewerSettings,
  disclosure: Disclosure,
): Promise<ReviewContext> {
  const { target, store, config, configProblem, configNotes, plan } = assignment;
  const { git, defaultRef } = target;
  const { testResults } = settings;
  // On the defaults, the rules could report what the config exempts.
  if (configProblem !== null) throw new UsageError(configProblem);
  const [change, rfdNames, dismissed, testEvidence] = await Promise.all([
    readChange(git, plan.range, defaultRef),
    store.names(),
    dismissedFindings(assignment, settings),
    testResults === undefined ? undefined : readTestEvidence(testResults, plan.range.head),
  ]);
  const context = await gatherContext({
    git,
    change,
    config,
    defaultRef,
    conventionsFrom: 'base',
    rfdNames,
    // A reviewer could repeat a sealed one in a summary that nothing seals. Forge dismisses it all the same.
    dismissed: dismissed.filter((finding) => !disclosure.hides(finding)),
    testEvidence,
  });
  return { ...context, notes: [...configNotes, ...context.notes] };
}

async function dismissedFindings(
  { target, store }: Assignment,
  settings: ReviewerSettings,
): Promise<RankedFinding[]> {
  const decisions = await Promise.all([
    recordedDecisions(store, settings.sealKey),
    issueDecisions(createClient(target.repository, settings), settings.sealKey),
  ]);
  return rejections(decisions.flat()).map(({ finding }) => finding);
}
