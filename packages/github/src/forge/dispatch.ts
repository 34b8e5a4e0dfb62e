import { context } from '@actions/github';
import type { ActionResult } from '../action/run-action.js';
import { followIssue, runCommand } from '../commands/command-job.js';
import type { ForgeSettings } from './forge.js';
import { forgeChange } from './forge-job.js';

/** Forge is the action that reacts: to the end of a review, to a command, and to a decision on an issue. */
export function forgeEvent(settings: ForgeSettings): Promise<ActionResult> {
  const { eventName } = context;
  if (eventName === 'issue_comment' || eventName === 'pull_request_review_comment')
    return runCommand(settings);
  return eventName === 'issues' ? followIssue(settings) : forgeChange(settings);
}
