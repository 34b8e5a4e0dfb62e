import { Workspace } from '@ironworks/core/git/workspace.js';
import type { ReviewRecord } from '@ironworks/core/model/record.js';
import { earlierReview } from '@ironworks/core/plan/earlier-review.js';
import { renderReport } from '@ironworks/core/rfd/render.js';
import { log } from '../action/log.js';
import { recordOutputs } from '../action/outputs.js';
import { type ActionResult, nothingToDo } from '../action/run-action.js';
import { assign } from '../assignment.js';
import { createClient } from '../client.js';
import { Disclosure } from '../disclosure.js';
import { ownRequest } from '../events.js';
import { Archive, type Saved } from '../records/archive.js';
import { currentVisibility } from '../repository.js';
import { openCheckout, refresh } from '../target.js';
import { review } from './review.js';
import type { ReviewerSettings } from './settings.js';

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
    return reported(earlier, await archive.save(earlier), disclosure);
  }

  const workspace = new Workspace(target.git, plan.range.head);
  workspace.prepare();
  try {
    await archive.check();
    const record = await review({ ...assignment, settings, disclosure, workspace }, earlier);
    const [saved] = await Promise.all([archive.save(record), workspace.dispose()]);
    return reported(record, saved, disclosure);
  } finally {
    await workspace.dispose();
  }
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
