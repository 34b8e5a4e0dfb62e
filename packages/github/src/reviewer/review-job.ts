import type { AgentSettings } from '@ironworks/core/agents/agent.js';
import type { Mode, Reviewer } from '@ironworks/core/model/mode.js';
import { MODES } from '@ironworks/core/model/mode.js';
import type { ReviewRecord } from '@ironworks/core/model/record.js';
import { earlierReview, review } from '@ironworks/core/pipeline/review.js';
import { readTestEvidence } from '@ironworks/core/review/test-evidence.js';
import { renderReport } from '@ironworks/core/rfd/render.js';
import { reviewerAgentInputs } from '../action/agent-inputs.js';
import { choiceInput, textInput } from '../action/inputs.js';
import { log } from '../action/log.js';
import { recordOutputs } from '../action/outputs.js';
import type { ActionResult } from '../action/run-action.js';
import { nothingToDo } from '../action/run-action.js';
import type { WriterSettings } from '../action/settings.js';
import { writerInputs } from '../action/settings.js';
import { withdrawStalePass } from '../check/check-run.js';
import { Disclosure } from '../disclosure.js';
import { IssueList } from '../issues/own-issues.js';
import { openJob, planJob, reviewOptions, withAgents } from '../job.js';
import type { Saved } from '../records/archive.js';
import { Archive } from '../records/archive.js';
import { GitHubRecords } from '../records/github-records.js';
import { currentVisibility } from '../repository.js';
import { reviewerTarget } from '../target.js';

export interface ReviewerSettings extends WriterSettings {
  mode: Mode | undefined;
  reviewer: Reviewer;
  agent: AgentSettings | null;
  testResults: string | undefined;
}

export function reviewerInputs(reviewer: Reviewer): ReviewerSettings {
  return {
    ...writerInputs(),
    reviewer,
    agent: reviewerAgentInputs(reviewer),
    mode: choiceInput('mode', MODES),
    testResults: textInput('test-results'),
  };
}

/** The hammer and anvil actions: review a push, and commit the RFD whatever became of the review. */
export async function reviewPush(settings: ReviewerSettings): Promise<ActionResult> {
  const { reviewer, agent } = settings;
  const target = await reviewerTarget(settings);
  if ('reason' in target) return nothingToDo(target.reason);
  const job = await openJob(target, settings, settings);
  const planned = await planJob(job, {
    mode: settings.mode,
    force: settings.force,
    catchesUp: target.catchesUp,
    reviewer,
  });
  if (!planned.route.reviewers.includes(reviewer)) {
    const reason = planned.route.skipped.find((each) => each.reviewer === reviewer)?.reason;
    return {
      ...nothingToDo(`${reviewer} is not called for. ${reason}`),
      problems: job.configProblem === null ? [] : [job.configProblem],
    };
  }

  const { client } = target;
  const disclosure = new Disclosure(await currentVisibility(client), settings);
  const { rfds: stored } = await job.records.ofCommit(target.range.head);
  const archive = new Archive(target, settings, disclosure, stored);
  const earlier = earlierReview(planned, reviewer);
  const finished = stored.find(({ record }) => record === earlier && record.status === 'complete');
  if (earlier && finished) {
    log.info(
      `${finished.name} is a complete review of this range. A manual run with force reviews it again.`,
    );
    return reported(earlier, await archive.save(earlier), disclosure);
  }

  const issues = new IssueList(client, settings.sealKey);
  await Promise.all([archive.check(), issues.refresh()]);
  const records = new GitHubRecords(target, { sealKey: settings.sealKey, issues: issues.all });
  await withdrawStalePass(target, records);
  const { testResults } = settings;
  const { reviews } = await withAgents({ ...job, records }, agent ? [agent] : [], (runtime) =>
    review(runtime, planned, [reviewer], {
      ...reviewOptions(runtime, disclosure),
      testEvidence: async () =>
        testResults === undefined ? undefined : readTestEvidence(testResults, target.range.head),
      // Only forge reads the answer, and a cap that a person set is for the review alone.
      asksAhead:
        !job.tokens.has('forge') && agent?.maxCostUsd === undefined && agent?.maxTokens === undefined,
    }),
  );
  const record = reviews[0] as ReviewRecord;
  return reported(record, await archive.save(record), disclosure);
}

function reported(record: ReviewRecord, saved: Saved, disclosure: Disclosure): ActionResult {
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
    summary: renderReport(shown, saved.links),
    url: saved.url,
    notes: saved.notes,
    problems: problems.filter((problem) => problem !== undefined),
  };
}
