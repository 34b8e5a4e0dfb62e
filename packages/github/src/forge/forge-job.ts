import { messageOf } from '@ironworks/core/base/errors.js';
import { synthesesOf } from '@ironworks/core/model/record.js';
import type { ActionResult } from '../action/run-action.js';
import { nothingToDo } from '../action/run-action.js';
import { findCheck, postPending, withdrawStalePass } from '../check/check-run.js';
import type { Target } from '../target.js';
import { whyItWaits } from '../target.js';
import { type ForgeEvent, readEvent } from './event.js';
import type { ForgeSettings } from './forge.js';
import { Forge } from './forge.js';
import { publishFailure } from './publish.js';
import { gatherReviews, type Reviewed } from './reviews.js';
import { settle } from './settle.js';
import type { Synthesis } from './synthesis.js';
import { recordSynthesis, reportSynthesis } from './synthesis.js';

/** The forge action: a push, from its event to its check. A forge that cannot finish fails that check. */
export async function forgeChange(settings: ForgeSettings): Promise<ActionResult> {
  const event = await readEvent(settings);
  if ('reason' in event) return nothingToDo(event.reason);
  try {
    return await judgeChange(settings, event);
  } catch (error) {
    const problems = new Set<string>();
    const { conclusion } = await publishFailure(event.target, [messageOf(error)], problems);
    return { outputs: { status: 'failed', conclusion }, summary: '', problems: [...problems] };
  }
}

async function judgeChange(settings: ForgeSettings, event: ForgeEvent): Promise<ActionResult> {
  const { target, request } = event;
  const { client, range } = target;
  const addsNothing = range.base === range.head && target.branch !== target.defaultBranch;
  if (addsNothing && (await findCheck(client, range.head)))
    return nothingToDo(`${range.reason} The commit keeps the check that it has.`);

  const forge = await Forge.open(settings, target);
  await withdrawStalePass(target, forge.recordsFor(target));
  const waits = await whyItWaits(target, request);
  if (waits !== null) return concludeUnreviewed(forge, target, waits);

  const reviewed = await gatherReviews(forge, event);
  if ('leftToLater' in reviewed) return reviewed.leftToLater;
  return synthesizeAndConclude(forge, reviewed, settings.force);
}

/** Stores the synthesis and opens its issues, and then publishes. */
export async function synthesizeAndConclude(
  forge: Forge,
  { target, plan, whyNone }: Reviewed,
  force: boolean,
): Promise<ActionResult> {
  const synthesis = plan && (await recordSynthesis(forge, await forge.jobFor(target), plan, force));
  return conclude(forge, target, synthesis, whyNone);
}

/** Has `settle` write the check, the issues and the comments, and reports the job's result. */
export async function conclude(
  forge: Forge,
  target: Target,
  synthesis: Synthesis | null,
  whyNone: string,
): Promise<ActionResult> {
  const saved = synthesis?.saved ?? (await forge.archiveFor(target).bringReviews());
  const { configProblem } = await forge.jobFor(target);
  const fatal = [...new Set([...forge.fatal, configProblem, saved.problem])].filter(
    (problem) => typeof problem === 'string',
  );
  const { conclusion, open } =
    fatal.length > 0 ? await publishFailure(target, fatal, forge.problems) : await settle(forge, target);
  const report = synthesis
    ? reportSynthesis(forge, synthesis, open, target.branch)
    : { ...nothingToDo(`No synthesis. ${whyNone}`), notes: saved.notes };
  return { ...report, outputs: { ...report.outputs, conclusion }, problems: [...forge.problems] };
}

/** For a change that no model may read yet, such as a fork's. */
async function concludeUnreviewed(forge: Forge, target: Target, reason: string): Promise<ActionResult> {
  const { head } = target.range;
  forge.mayCallModels = false;
  // A fork may name another branch's commit as its own, and must not change that commit's check.
  const { rfds } = await forge.recordsFor(target).ofCommit(head);
  if (synthesesOf(rfds).some(({ branch }) => branch === target.branch))
    return conclude(forge, target, null, reason);
  await postPending(target.client, head, reason);
  return nothingToDo(reason, 'waiting');
}
