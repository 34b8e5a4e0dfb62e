import { IronworksError } from '@ironworks/core/base/errors.js';
import { blocks, code, prose, text } from '@ironworks/core/base/markdown.js';
import { counted } from '@ironworks/core/base/words.js';
import { codeDigest } from '@ironworks/core/change/code-digest.js';
import { acceptanceFile, excuses, OWN_CHANGE } from '@ironworks/core/history/acceptances.js';
import { type Decision, timeOfNextDecision } from '@ironworks/core/history/decisions.js';
import { decisionFile } from '@ironworks/core/history/record-outcomes.js';
import { short } from '@ironworks/core/model/change.js';
import type { Problem } from '@ironworks/core/problems/ledger.js';
import { answerQuestion } from '@ironworks/core/synthesis/answer-question.js';
import type { ActionResult } from '../action/run-action.js';
import { nothingToDo } from '../action/run-action.js';
import { findCheck } from '../check/check-run.js';
import { criticalProblems, mayExcuseCritical } from '../forge/authors.js';
import { conclude } from '../forge/forge-job.js';
import type { Order } from './command-job.js';
import { Declined, demandSeenCommit, republish } from './command-job.js';
import { paidWork } from './paid-work.js';
import { namedFinding } from './parse.js';

/* The commands by which people answer findings. Each is on record before its reply says so. */

export async function dismiss(order: Order, words: string): Promise<ActionResult> {
  const { forge, thread, target } = order;
  const { problem, rest: reason } = findingMeant(order, words);
  if (problem === undefined)
    throw new Declined(`Which finding? Give its id: ${code('/ironworks dismiss ID REASON')}.`);
  if (reason === '') throw new Declined('Say why, after the id. Later reviewers are given the reason.');
  const by = thread.comment.user.login;
  // A later review may rate a lesser finding as critical.
  const exceptCritical = !(await mayExcuseCritical(forge, target, by, { problems: [problem] }));
  if (exceptCritical && problem.finding.severity === 'critical') throw new Declined(OWN_CHANGE);
  await decide(order, problem, { decision: 'rejected', reason, by, exceptCritical });
  return replyAndPublish(
    order,
    `Dismissed: ${titleOf(order, problem)}. It will not be reported again. ${howToUndo(problem)}`,
  );
}

export async function accept(order: Order, reason: string): Promise<ActionResult> {
  const { forge, thread, target, state } = order;
  const { head } = target.range;
  if (!thread.isOnPullRequest)
    throw new Declined('Accept code on its pull request. Here you can dismiss the finding.');
  demandSeenCommit(order);
  // The person may not have seen a push whose review is still to come.
  if (!target.pull?.fork && (await findCheck(forge.client, head)) === undefined) {
    throw new Declined(`${code(short(head))} has no result yet, so there is nothing to accept.`);
  }
  const { user, created_at: at } = thread.comment;
  const critical = criticalProblems(state).filter(({ finding }) => finding.accepted === undefined);
  const exceptCritical = !(await mayExcuseCritical(forge, target, user.login, {
    problems: critical,
    isAcceptance: true,
  }));
  const isAllRefused = exceptCritical && critical.length > 0 && critical.length === state.blockers.length;
  if (isAllRefused) throw new Declined(OWN_CHANGE);
  const acceptance = {
    code: await codeDigest(target.git, head),
    sha: head,
    reason,
    by: user.login,
    at,
    exceptCritical,
  };
  await forge.archiveFor(target).saveDecisions([acceptanceFile(acceptance)]);
  const limit =
    exceptCritical && critical.length > 0
      ? `, but for ${counted(critical.length, 'critical finding')}. ${OWN_CHANGE}`
      : '.';
  await thread.reply(`Accepted what is left in ${code(short(head))}${limit} ${howToUndo()}`);
  return conclude(forge, target, null, 'The code was accepted.');
}

/** It only ever makes the check stricter, so the rule on authors has no say. */
export async function undo(order: Order, words: string): Promise<ActionResult> {
  const { forge, thread, target, state } = order;
  const by = thread.comment.user.login;
  const { problem, rest } = findingMeant(order, words);
  // A mistyped id must not cost the acceptance.
  if (problem === undefined && rest !== '')
    throw new Declined(`Give a finding's id, or nothing, after ${code('/ironworks undo')}.`);
  if (problem?.state === 'dismissed') {
    await decide(order, problem, { decision: 'confirmed', reason: 'The dismissal was taken back.', by });
    return replyAndPublish(order, `${titleOf(order, problem)} is open again.`);
  }
  if (problem !== undefined && problem.finding.accepted === undefined)
    throw new Declined(`${titleOf(order, problem)} is neither dismissed nor accepted.`);

  const { git, range, baseRef } = target;
  const { acceptances } = await forge.recordsFor(target).decided(range.head);
  const own = new Set(await git.lines(['rev-list', range.head, `^${baseRef}`, '--']));
  const given = acceptances.filter((each) =>
    problem
      ? excuses(each, problem.finding)
      : own.has(each.sha) ||
        each.code === state.acceptance?.code ||
        state.findings.some((finding) => excuses(each, finding)),
  );
  if (given.length === 0)
    throw new Declined(
      `Nothing is accepted here. For a dismissal, give the id: ${code('/ironworks undo ID')}.`,
    );
  await forge
    .archiveFor(target)
    .saveDecisions(given.map((each) => acceptanceFile({ ...each, withdrawnBy: by })));
  return replyAndPublish(order, `Took back ${counted(given.length, 'acceptance')}.`);
}

export async function ask(order: Order, words: string): Promise<ActionResult> {
  const { forge, thread, target, state } = order;
  const { disclosure } = forge;
  demandSeenCommit(order);
  const { problem, rest: question } = findingMeant(order, words);
  if (hasSealedProblem(order) || (problem && disclosure.hides(problem.finding))) {
    throw new Declined(
      `A sealed finding is open here, and an answer in public could tell of it. Maintainers read it with ${code('ironworks show ID')}.`,
    );
  }
  const asked = { range: target.range, question, finding: problem?.finding, open: state.findings };
  const { answer, tellsOfVulnerability, verification } = await paidWork(order, (runtime) =>
    answerQuestion(runtime, asked),
  );
  if (tellsOfVulnerability && disclosure.conceals)
    throw new Declined('The answer would tell of a security problem, so it is not given in public.');
  if (problem === undefined || verification?.decision !== 'REJECTED') {
    await thread.reply(
      blocks(
        prose(answer),
        verification && 'The verifier does not agree that the finding is wrong, so it stands.',
      ),
    );
    return nothingToDo('The question is answered.');
  }
  await decide(order, problem, {
    decision: 'rejected',
    reason: `Withdrawn: ${verification.reason}`,
    by: 'the verifier',
  });
  return replyAndPublish(
    order,
    blocks(
      prose(answer),
      `**Withdrawn.** The verifier agrees that the finding was wrong. ${text(verification.reason)}`,
      howToUndo(problem),
    ),
  );
}

/** The one whose id the words begin with, or else the thread's own. */
export function findingMeant(
  { state, problem }: Order,
  words: string,
): { problem: Problem | undefined; rest: string } {
  const { named, rest, id } = namedFinding(words, state.ledger.problems);
  if (id !== undefined && named.length !== 1) {
    throw new Declined(
      named.length === 0
        ? `No finding here has the id ${code(id)}.`
        : `${code(id)} is too short to name one finding.`,
    );
  }
  return { problem: named[0] ?? problem, rest };
}

/** An agent that reads the code could come upon such a problem by itself. */
export function hasSealedProblem({ forge, state }: Order): boolean {
  return state.ledger.open.some(({ finding }) => forge.disclosure.hides(finding));
}

function titleOf({ forge }: Order, { finding }: Problem): string {
  return `**${text(forge.disclosure.finding(finding).title)}**`;
}

function howToUndo(problem?: Problem): string {
  return `To take this back, comment ${code(`/ironworks undo${problem ? ` ${problem.finding.id}` : ''}`)}.`;
}

async function decide(
  order: Order,
  { finding, record, ids }: Problem,
  word: Pick<Decision, 'decision' | 'reason' | 'by' | 'exceptCritical'>,
): Promise<void> {
  const { forge, target } = order;
  const { disclosure } = forge;
  if (disclosure.problem !== null) throw new IronworksError(disclosure.problem);
  const { decisions } = await forge.recordsFor(target).decided(target.range.head);
  const decision = { finding, ...word, at: timeOfNextDecision(decisions, ids) };
  await forge.archiveFor(target).saveDecisions([decisionFile(decision, record.mode, disclosure.sealingKey)]);
}

async function replyAndPublish({ forge, target, thread }: Order, reply: string): Promise<ActionResult> {
  const result = await republish(forge, target, 'A decision was made.');
  await thread.reply(reply);
  return result;
}
