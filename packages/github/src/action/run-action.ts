import * as core from '@actions/core';
import { IronworksError, messageOf } from '@ironworks/core/base/errors.js';
import { blocks, bullets, section, text } from '@ironworks/core/base/markdown.js';
import { fitMarkdown } from '@ironworks/core/rfd/fit.js';
import { forLog, log } from './log.js';

/** The runner drops a summary of more than 1 MiB. */
const SUMMARY_BYTES = 1_000_000;
const PROBLEM_BYTES = 20_000;

export interface ActionResult {
  outputs: Record<string, string | number | boolean | null | undefined>;
  /** Markdown, and where the whole of it is, should it be cut. */
  summary: string;
  url?: string | null;
  /** Plain text for the top of the summary. */
  notes?: string[];
  /** Each fails the job, once all else is done. */
  problems?: string[];
}

export function nothingToDo(reason: string, status: 'skipped' | 'waiting' = 'skipped'): ActionResult {
  log.info(reason);
  return { outputs: { status }, summary: text(reason) };
}

/** The last catch of an action. It reports the result to the runner. */
export async function runAction(action: () => Promise<ActionResult>): Promise<void> {
  let result: ActionResult;
  try {
    result = await action();
  } catch (error) {
    if (error instanceof Error && !(error instanceof IronworksError)) core.debug(forLog(`${error.stack}`));
    result = { outputs: {}, summary: '', problems: [messageOf(error)] };
  }
  const { outputs, summary, url = null, notes = [], problems = [] } = result;
  for (const problem of problems) core.setFailed(forLog(problem));
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value ?? '');

  const failures = bullets(problems.map((problem) => text(forLog(problem))));
  const markdown = blocks(
    fitMarkdown(section('## This job failed', failures), PROBLEM_BYTES, null),
    ...notes.map((note) => `> ${text(forLog(note))}`),
    fitMarkdown(summary, SUMMARY_BYTES, url),
  );
  await core.summary.addRaw(markdown, true).write();
}
