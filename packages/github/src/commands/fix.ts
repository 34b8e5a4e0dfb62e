import { deadlineIn } from '@ironworks/core/base/deadline.js';
import { IronworksError, messageOf } from '@ironworks/core/base/errors.js';
import { blocks, code, details, fence, text } from '@ironworks/core/base/markdown.js';
import { counted } from '@ironworks/core/base/words.js';
import { PROMPT_CONFIG_PATH } from '@ironworks/core/config/files.js';
import type { PromptConfig } from '@ironworks/core/config/prompt-config.js';
import type { FixResult } from '@ironworks/core/fix/attempt.js';
import { fixFindings, outcomesOf } from '@ironworks/core/fix/fix-findings.js';
import { TestsUnusable } from '@ironworks/core/fix/test-runner.js';
import { mergeBase } from '@ironworks/core/git/ancestry.js';
import { remoteRef, resolveCommit } from '@ironworks/core/git/repository.js';
import { fixesFile } from '@ironworks/core/history/record-outcomes.js';
import type { RankedFinding } from '@ironworks/core/model/finding.js';
import { classifier } from '@ironworks/core/paths/classify.js';
import type { Problem } from '@ironworks/core/problems/ledger.js';
import { fitMarkdown } from '@ironworks/core/rfd/fit.js';
import { webLinks } from '@ironworks/core/rfd/links.js';
import { missingCredential } from '../action/agent-inputs.js';
import { log } from '../action/log.js';
import type { ActionResult } from '../action/run-action.js';
import { explain } from '../client.js';
import { loadDefaultBranchConfig } from '../config.js';
import type { Job } from '../job.js';
import { TEXT_BYTES } from '../marker.js';
import { firstComments } from '../pull-request/inline-comments.js';
import { type BranchRule, formUnder, readRules } from '../records/rules.js';
import { Declined, type Order, stateNow } from './command-job.js';
import { findingMeant, hasSealedProblem } from './decide.js';
import { type FixBranch, FixBranches, publishCommits } from './fix-branch.js';
import { type Offer, offerBranch, renderResults } from './fix-pull-request.js';
import { paidWork } from './paid-work.js';

const LOCALLY = `Run ${code('ironworks fix')} in a checkout.`;

/** A workflow's token cannot push these, and with a stronger one a model's workflow would get the secrets. */
const WORKFLOWS = {
  folder: '.github/workflows/',
  reason:
    'It takes a change to a workflow, which Ironworks does not push. Run `ironworks fix` in a checkout.',
};

/** The reviewer config, once it has a test command. */
type FixConfig = PromptConfig & { fix: { test_command: string } };

/** `/ironworks fix`. The fixes go on a branch of their own, and are offered as a pull request. */
export async function fix(order: Order, words: string): Promise<ActionResult> {
  const { forge, target, thread } = order;
  const onto = target.branch;
  if (target.pull?.fork || onto === null)
    throw new Declined(`The code of a fork is never run here. ${LOCALLY}`);
  const config = await trustedConfig(order);
  demandNothingSealed(order);

  const branches = await FixBranches.fetch(target, onto);
  const findings: RankedFinding[] = [];
  const waiting = new Set<string>();
  for (const { finding, ids } of problemsMeant(order, words)) {
    const holder = await branches.holding(ids);
    if (holder) waiting.add(holder.name);
    else findings.push(finding);
  }
  const said: string[] = [];
  if (findings.length > 0)
    said.push(
      await fixAnew(order, {
        onto,
        findings,
        config,
        branch: await branches.next(thread.number, target.range.head),
      }),
    );
  for (const name of waiting)
    said.unshift(`A fix is waiting already in ${(await offerBranch(order, name, onto, [])).where}`);

  const summary = blocks(...said);
  await thread.reply(summary);
  return {
    outputs: { status: forge.problems.size > 0 ? 'incomplete' : 'complete' },
    summary,
    problems: [...forge.problems],
  };
}

/** The commands that will run are the default branch's, whatever the pull request or its base says. */
async function trustedConfig({ forge, target }: Order): Promise<FixConfig> {
  const { config, problem } = await loadDefaultBranchConfig(target, forge.settings);
  if (problem !== null) throw new IronworksError(problem);
  const command = config.fix.test_command;
  if (command?.trim()) return { ...config, fix: { ...config.fix, test_command: command } };
  const file = forge.settings.promptConfig ?? PROMPT_CONFIG_PATH;
  throw new Declined(
    `Fixing is off. Set ${code('fix.test_command')} in ${code(file)} on ${code(target.defaultBranch)}; ${code('ironworks init')} proposes one.`,
  );
}

/** The agent reads all the code. To refuse only the fixes that come near a sealed problem would say where it is. */
function demandNothingSealed(order: Order): void {
  const { problem } = order.forge.disclosure;
  if (problem !== null) throw new IronworksError(problem);
  if (hasSealedProblem(order)) {
    throw new Declined(
      `A sealed finding is open here, and a test or a fix in public could tell of it. ${LOCALLY} It needs ${code('IRONWORKS_SEAL_KEY')}.`,
    );
  }
}

/** A round is paid for, so words that may be a mistyped id never stand for all blockers. */
function problemsMeant(order: Order, words: string): Problem[] {
  const { thread, state } = order;
  const isConversation = thread.isOnPullRequest && !thread.isInline;
  if (thread.isOnPullRequest && (/^all\b/i.test(words) || (isConversation && words === ''))) {
    if (state.blockers.length > 0) return state.blockers.flatMap(({ id }) => state.ledger.get(id) ?? []);
    throw new Declined(
      `No blocker stands here. To fix another finding, give its id: ${code('/ironworks fix ID')}.`,
    );
  }
  const { problem, rest } = findingMeant(order, words);
  if (problem === undefined || (rest === words && /^\S*\d/.test(words)))
    throw new Declined(
      `Which finding? Reply in its thread or its issue, or give its id: ${code('/ironworks fix ID')}.`,
    );
  if (!thread.isOnPullRequest && problem !== order.problem)
    throw new Declined('An issue is about one finding. Ask for another in its own issue.');
  if (problem.state !== 'open') throw new Declined(`That finding is ${problem.state} already.`);
  return [problem];
}

interface FixWork {
  /** Their branch. */
  onto: string;
  branch: FixBranch;
  findings: readonly RankedFinding[];
  config: FixConfig;
}

/** Runs a round, publishes what it proved, and gives the words of the reply. */
async function fixAnew(order: Order, work: FixWork): Promise<string> {
  const { forge, target } = order;
  const { octokit, repo } = forge.client;
  const { onto, branch } = work;
  // What would keep the fixes from GitHub is found before a model is paid.
  await forge.archiveFor(target).check();
  const rules = await readRules(octokit, repo, branch.name);
  const onNames = rules.filter(({ type }) => type === 'creation' || type === 'branch_name_pattern');
  const form = formUnder(onNames, { name: branch.name, isNew: branch.head === null });
  if ('refusal' in form)
    throw new Declined(
      `The fixes need the branch ${code(branch.name)}, and ${form.refusal}. Exempt ${code('ironworks-fix/**/*')}.`,
    );

  const base = branch.head ?? (await resolveCommit(target.git, remoteRef(onto)));
  const tried = await runRound(order, work, base);
  // A review may have sealed something in the minutes that the round took.
  demandNothingSealed({ ...order, state: await stateNow(forge, target) });
  const { results, offer } = await publish(order, work, { base, tried, rules });
  const fixed = results.filter(({ result }) => result === 'fixed');

  await recordOutcomes(order, results);
  await tellThreads(order, results);
  const unfinished = results.find(({ result }) => result === 'unfinished');
  if (unfinished) forge.problems.add(`The round did not finish: ${unfinished.reason}`);
  const count = `Fixed ${fixed.length} of ${counted(results.length, 'finding')}`;
  const shown = results.filter(({ result }) => result !== 'fixed' || !offer?.hasPullRequest);
  return blocks(
    offer ? `${count} in ${offer.where}` : `${count}.`,
    renderResults(shown, webLinks(target.repository.webUrl)),
  );
}

/** The results come back with the hashes that their commits have on GitHub. */
async function publish(
  order: Order,
  { onto, branch: planned }: FixWork,
  { base, tried, rules }: { base: string; tried: FixResult[]; rules: BranchRule[] },
): Promise<{ results: FixResult[]; offer: Offer | null }> {
  const commits = tried.flatMap(({ commit }) => commit ?? []);
  if (commits.length === 0) return { results: tried, offer: null };
  const isFixed = ({ result }: FixResult): boolean => result === 'fixed';
  // Commands run side by side.
  const branches = await FixBranches.fetch(order.target, onto);
  const rival = await branches.holding(tried.filter(isFixed).map(({ finding }) => finding.id));
  if (rival)
    throw new Declined(
      `Another command was quicker, with ${code(rival.name)}. Ask again for what that lacks.`,
    );
  const branch = branches.insteadOf(planned);
  const published = await publishCommits(order.target, branch, { base, commits, rules });
  const results = tried.map((result) => ({ ...result, commit: published.get(result.commit ?? '') ?? null }));
  return { results, offer: await offerBranch(order, branch.name, onto, results.filter(isFixed)) };
}

async function runRound(
  order: Order,
  { onto, findings, config }: FixWork,
  base: string,
): Promise<FixResult[]> {
  const { forge, target } = order;
  const seconds = forge.settings.fixDeadlineSeconds;
  // A branch of fixes holds a model's code, which nobody has read yet.
  const setUpAt = await mergeBase(target.git, await resolveCommit(target.git, remoteRef(onto)), base);
  if (setUpAt === null)
    throw new Declined(`The branch of fixes shares no commit with ${code(onto)}. Delete it.`);
  const late = `The round reached its fix-deadline of ${seconds} s. Give the command again, or raise that input with the job's timeout-minutes.`;
  const deadline = deadlineIn(seconds);
  const {
    test_command: testCommand,
    setup_command: setupCommand,
    test_timeout_seconds: timeoutSeconds,
  } = config.fix;
  const sandbox = {
    alsoReadable: [],
    waysOut: "Set up a missing toolchain in a step before forge's, or run `ironworks fix` in a checkout.",
  };

  const round = async ({ agents: { claude } }: Job, signal: AbortSignal): Promise<FixResult[]> => {
    if (claude === undefined)
      throw new Declined(
        text(`Claude Code writes the fixes. ${missingCredential('claude', 'give the command again')}`),
      );
    const { results } = await fixFindings({
      git: target.git,
      base,
      setUpAt,
      findings,
      agent: claude,
      tests: { testCommand, setupCommand, timeoutSeconds, sandbox, environment: process.env },
      classify: classifier(config.routing),
      seals: forge.disclosure.conceals,
      offLimits: WORKFLOWS,
      reporter: log,
      signal,
    });
    if (signal.aborted && !deadline.aborted)
      throw new IronworksError('The job was cancelled, so nothing is pushed.');
    return results.map((result) =>
      result.result === 'unfinished' && deadline.aborted ? { ...result, reason: late } : result,
    );
  };
  try {
    return await paidWork(order, round, deadline);
  } catch (error) {
    if (error instanceof TestsUnusable)
      throw new Declined(blocks(text(error.reason), details('Output', error.output && fence(error.output))));
    throw deadline.aborted ? new IronworksError(late) : error;
  }
}

/** The reply is owed whether or not this works. */
async function recordOutcomes(order: Order, results: readonly FixResult[]): Promise<void> {
  const { forge, target, state } = order;
  const fixes = outcomesOf(results);
  if (fixes.length === 0) return;
  const file = fixesFile({
    changeId: target.range.head,
    mode: state.records.at(-1)?.mode ?? 'full-mode',
    fixes,
  });
  await forge
    .archiveFor(target)
    .saveDecisions([file])
    .catch((error: unknown) => forge.problems.add(`The outcomes were not recorded. ${messageOf(error)}`));
}

/** A finding that resisted is said to have done so under its own comment, unless the reply goes there. */
async function tellThreads({ forge, target, thread }: Order, results: readonly FixResult[]): Promise<void> {
  const resisted = results.filter(({ result }) => result === 'not-shown' || result === 'not-fixed');
  if (!thread.isOnPullRequest || resisted.length === 0) return;
  const { octokit, repo } = forge.client;
  try {
    const comments = await firstComments(
      forge.client,
      thread.number,
      resisted.map(({ finding }) => finding),
    );
    for (const [index, result] of resisted.entries()) {
      const id = comments[index];
      if (id === undefined || id === thread.comment.in_reply_to_id) continue;
      const body = fitMarkdown(renderResults([result], webLinks(target.repository.webUrl)), TEXT_BYTES, null);
      await octokit.rest.pulls.createReplyForReviewComment({
        ...repo,
        pull_number: thread.number,
        comment_id: id,
        body,
      });
    }
  } catch (error) {
    forge.problems.add(explain(error, "reply in a finding's thread", 'pull-requests: write'));
  }
}
