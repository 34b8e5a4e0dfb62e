import { messageOf } from '@ironworks/core/base/errors.js';
import { blocks, bullets, text } from '@ironworks/core/base/markdown.js';
import { MODES, type Mode, type Reviewer } from '@ironworks/core/model/mode.js';
import { choiceInput } from './action/inputs.js';
import { log } from './action/log.js';
import type { ActionResult } from './action/run-action.js';
import type { Settings } from './action/settings.js';
import { commonInputs } from './action/settings.js';
import { openJob, planJob } from './job.js';
import { refresh, reviewerTarget } from './target.js';

interface RouteSettings extends Settings {
  mode: Mode | undefined;
}

export function routeInputs(): RouteSettings {
  return { ...commonInputs(), mode: choiceInput('mode', MODES) };
}

/** The route action: says who is called for, and changes nothing. */
export async function routePush(settings: RouteSettings): Promise<ActionResult> {
  // Without the newest RFDs the route can only call for too much, and each reviewer looks again.
  const target = await reviewerTarget(settings, (checkout) =>
    refresh(checkout).catch((error: unknown) => log.warn(messageOf(error))),
  );
  if ('reason' in target) return routed('skip-mode', [target.reason], []);
  const job = await openJob(target, settings);
  const { configProblem, notes: configNotes } = job;
  const request = { mode: settings.mode, force: settings.force, catchesUp: target.catchesUp };
  const plan = await planJob(job, request);
  if (configProblem !== null) return { outputs: {}, summary: '', problems: [configProblem] };
  for (const note of configNotes) log.warn(note);

  const { mode, reasons, reviewers, skipped } = plan.route;
  const absences = reviewers.length === 0 && (mode === 'skip-mode' || plan.reusesAll) ? [] : skipped;
  const all = [
    plan.range.reason,
    ...reasons,
    ...absences.map(({ reviewer, reason }) => `Without ${reviewer}: ${reason}`),
  ];
  const called: Reviewer[] = [];
  for (const reviewer of reviewers) {
    const own = target.catchesUp ? await planJob(job, { ...request, reviewer }) : plan;
    if (own.route.reviewers.includes(reviewer)) called.push(reviewer);
  }
  return routed(mode, all, called);
}

function routed(mode: Mode, reasons: readonly string[], reviewers: readonly Reviewer[]): ActionResult {
  const headline = `${mode}: ${reviewers.join(' and ') || 'no reviewer'}`;
  for (const line of [headline, ...reasons]) log.info(line);
  return {
    outputs: {
      mode,
      reasons: reasons.map((reason) => reason.replace(/\s+/g, ' ')).join('\n'),
      hammer: reviewers.includes('hammer'),
      anvil: reviewers.includes('anvil'),
    },
    summary: blocks(`**${headline}**`, bullets(reasons.map(text))),
  };
}
