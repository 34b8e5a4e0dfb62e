import type { AgentSettings } from '@ironworks/core/agents/agent.js';
import { createAgent } from '@ironworks/core/agents/create-agent.js';
import { IronworksError, messageOf, UsageError } from '@ironworks/core/base/errors.js';
import { readChange, readOutline } from '@ironworks/core/change/read-change.js';
import type { Workspace } from '@ironworks/core/git/workspace.js';
import { rejections } from '@ironworks/core/history/decisions.js';
import type { RankedFinding } from '@ironworks/core/model/finding.js';
import type { ReviewRecord } from '@ironworks/core/model/record.js';
import { totalUsage } from '@ironworks/core/model/usage.js';
import { budgetRefusal } from '@ironworks/core/plan/budget.js';
import { VENDORS } from '@ironworks/core/problems/agent-calls.js';
import { recheckAhead } from '@ironworks/core/problems/recheck-ahead.js';
import { gatherContext, type ReviewContext } from '@ironworks/core/review/packet/gather.js';
import {
  needsModel,
  type ReviewRequest,
  reviewChange,
  unreadRecord,
  unreviewedRecord,
  unsentRecord,
} from '@ironworks/core/review/review.js';
import { readTestEvidence } from '@ironworks/core/review/test-evidence.js';
import type { RfdStore } from '@ironworks/core/rfd/store.js';
import { missingCredential } from '../action/agent-inputs.js';
import { cancellable } from '../action/cancellation.js';
import { log } from '../action/log.js';
import type { Assignment } from '../assignment.js';
import { createClient } from '../client.js';
import type { Disclosure } from '../disclosure.js';
import { issueDecisions } from '../issues/own-issues.js';
import { recordedDecisions } from '../records/store.js';
import type { ReviewerSettings } from './settings.js';

interface Job extends Assignment {
  settings: ReviewerSettings;
  disclosure: Disclosure;
  workspace: Workspace;
}

/** The record of a reviewer's work on a push. What stops the review gives a failed record, not an exception. */
export async function review(job: Job, earlier: ReviewRecord | undefined): Promise<ReviewRecord> {
  const { target, store, config, plan, settings, disclosure, workspace } = job;
  const { git, branch, defaultRef } = target;
  const { reviewer, agent } = settings;
  const role = { route: plan.route, reviewer, branch };
  let context: ReviewContext;
  try {
    context = await gather(job);
  } catch (error) {
    if (!(error instanceof IronworksError)) throw error;
    const change = await readOutline(git, plan.range, defaultRef);
    return unreadRecord({ ...role, change, reason: error.message });
  }

  if (!needsModel(context)) return unsentRecord({ ...role, context });
  const obstacle = disclosure.problem ?? (await budgetRefusal(store, config, new Date()));
  if (obstacle !== null || agent === null) {
    const reason = obstacle ?? missingCredential(VENDORS[reviewer]);
    return unreviewedRecord({ ...role, context, status: 'failed', reason });
  }
  return cancellable((signal) => {
    const request = {
      ...role,
      context,
      agent: createAgent(agent, log, signal),
      workspace,
      earlier,
      reporter: log,
    };
    return asksAhead(job, agent) ? reviewAndRecheck(request, store) : reviewChange(request);
  });
}

/** One reviewer's answer is enough, only forge reads it, and a cap is for the review alone. */
function asksAhead({ plan, tokens, settings }: Job, { maxCostUsd, maxTokens }: AgentSettings): boolean {
  const isFirst = plan.route.reviewers[0] === settings.reviewer;
  return isFirst && !tokens.has('forge') && maxCostUsd === undefined && maxTokens === undefined;
}

async function reviewAndRecheck(request: ReviewRequest, store: RfdStore): Promise<ReviewRecord> {
  const [record, ahead] = await Promise.all([
    reviewChange(request),
    // Forge can still ask, so a failure here must not cost the review.
    recheckAhead({ ...request, store }).catch((error: unknown) => log.warn(messageOf(error))),
  ]);
  if (!ahead || ahead.usages.length === 0) return record;
  const usage = { ...totalUsage([record.usage, ...ahead.usages]), seconds: record.usage.seconds };
  return { ...record, rulings: ahead.rulings, usage };
}

async function gather(job: Job): Promise<ReviewContext> {
  const { target, store, config, configProblem, configNotes, plan, settings, disclosure } = job;
  const { git, defaultRef } = target;
  const { testResults } = settings;
  // On the defaults, the rules could report what the config exempts.
  if (configProblem !== null) throw new UsageError(configProblem);
  const [change, rfdNames, dismissed, testEvidence] = await Promise.all([
    readChange(git, plan.range, defaultRef),
    store.names(),
    dismissedFindings(job),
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

async function dismissedFindings({ target, store, settings }: Job): Promise<RankedFinding[]> {
  const decisions = await Promise.all([
    recordedDecisions(store, settings.sealKey),
    issueDecisions(createClient(target.repository, settings), settings.sealKey),
  ]);
  return rejections(decisions.flat()).map(({ finding }) => finding);
}
