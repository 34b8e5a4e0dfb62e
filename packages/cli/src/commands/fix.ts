import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { IronworksError, UsageError } from '@ironworks/core/base/errors.js';
import { snapshot } from '@ironworks/core/change/snapshot.js';
import { PROMPT_CONFIG_PATH } from '@ironworks/core/config/files.js';
import { fixFindings, outcomesOf } from '@ironworks/core/fix/fix-findings.js';
import { reviewFixes } from '@ironworks/core/fix/second-review.js';
import type { TestSettings } from '@ironworks/core/fix/test-runner.js';
import type { BranchState } from '@ironworks/core/gate/branch-state.js';
import type { Git } from '@ironworks/core/git/git.js';
import { findCommit, openRepository, resolveCommit } from '@ironworks/core/git/repository.js';
import { recordFixes } from '@ironworks/core/history/record-outcomes.js';
import { short } from '@ironworks/core/model/change.js';
import { byUrgency, type RankedFinding } from '@ironworks/core/model/finding.js';
import { NO_USAGE, totalUsage } from '@ironworks/core/model/usage.js';
import { isUnfinished } from '@ironworks/core/model/verdict.js';
import { classifier } from '@ironworks/core/paths/classify.js';
import { prepareOutputFolder, writeWhole } from '@ironworks/core/rfd/local-folder.js';
import { type ForgeOptions, type LocalCheckout, openLocalCheckout, save } from '../checkout.js';
import { type DefineCommand, printResult, sealKey } from '../command.js';
import { type FixReport, renderStatus, toJson, viewReport } from '../fix/report.js';
import { addAgentFlags } from '../flags.js';
import { judgeHere } from '../gate/judge.js';
import { interruptible } from '../terminal/interrupt.js';

interface FixOptions extends ForgeOptions {
  testCommand?: string;
  setupCommand?: string;
  sandbox: boolean;
  sandboxRead?: string[];
}

const WAYS_OUT = '--sandbox-read shows the tests a path, and --no-sandbox runs them with your own rights.';

const EXAMPLES = `
Examples:
  ironworks fix                             with fix.test_command from the reviewer config
  ironworks fix --test-command "npm test" --setup-command "npm ci"
  ironworks fix --max-cost 2 --json

Claude Code works in a separate worktree, and its fixes go on a new branch, one commit for each finding.
The tests run in a sandbox, without your keys, your home folder or the network.
Exits with 0 when the round ran, whatever it could fix, and with 1 when it could not run or finish.`;

export const define: DefineCommand = (command) => {
  command
    .description('fix the critical and high findings that stand, each with a failing test first')
    .option('--test-command <command>', 'the shell command that runs the tests (default: fix.test_command)')
    .option(
      '--setup-command <command>',
      'installs what they need in the worktree (default: fix.setup_command)',
    )
    .option('--sandbox-read <path...>', 'let both commands read these files or folders too')
    .option('--no-sandbox', 'run both commands with your own rights')
    .option('--out <dir>', 'where to write STATUS.md and any RFD (default: under .ironworks)')
    .option('--prompt-config <file>', `read it in place of ${PROMPT_CONFIG_PATH}`);
  addAgentFlags(command)
    .addHelpText('after', EXAMPLES)
    .action((options: FixOptions) => interruptible((signal) => fix(options, signal)));
};

async function fix(options: FixOptions, signal: AbortSignal): Promise<void> {
  const checkout = await openLocalCheckout(await openRepository(options.root), options, signal);
  const { reporter } = checkout;
  const state = await standingAtHead(checkout);
  const statusFile = join(prepareOutputFolder(checkout.git.root, 'fix', options.out), 'STATUS.md');
  const work =
    state.blockers.length === 0
      ? { branch: null, results: [], secondReview: null, usage: NO_USAGE }
      : await fixBlockers(state, checkout, options, signal).finally(() => reporter.close());

  const report = {
    ...work,
    base: state.head,
    toDecide: state.findings.filter(isLeftToDecide).sort(byUrgency),
  };
  writeWhole(statusFile, renderStatus(report, checkout.links));
  printResult(options, toJson(report, statusFile), () => viewReport(report, statusFile));
  failIfUnfinished(report);
}

const COMMIT_FIRST = 'Commit the work, which keeps its review, and run `ironworks fix` again.';

/** The gate's view of HEAD. Fixes are commits, so they cannot build on uncommitted work. */
async function standingAtHead({
  git,
  branch,
  reporter,
}: LocalCheckout): Promise<BranchState & { head: string }> {
  const stateOf = (head: string): Promise<BranchState> => judgeHere(git, { head, branch });
  const head = await resolveCommit(git, 'HEAD');
  const [state, work] = await Promise.all([stateOf(head), snapshot(git)]);

  const atHead = new Set(state.blockers.map(({ id }) => id));
  const inWorkOnly = work !== null && (await stateOf(work.commit)).blockers.some(({ id }) => !atHead.has(id));
  if (inWorkOnly && atHead.size === 0) {
    throw new IronworksError(
      `The findings that stand are in uncommitted work, and fixes start from HEAD. ${COMMIT_FIRST}`,
    );
  }
  if (inWorkOnly) reporter.warn(`The findings in your uncommitted work are left out. ${COMMIT_FIRST}`);
  else if (work !== null && atHead.size > 0)
    reporter.warn('The fixes start from HEAD, without your uncommitted work.');

  if (atHead.size === 0 && !state.open) {
    throw new IronworksError(`There is no finding to fix yet. ${state.reasons.join(' ')}`);
  }
  return { ...state, head };
}

async function fixBlockers(
  { head: base, blockers, records }: BranchState & { head: string },
  checkout: LocalCheckout,
  options: FixOptions,
  signal: AbortSignal,
): Promise<Omit<FixReport, 'base' | 'toDecide'>> {
  const { git, promptConfig: config, reporter } = checkout;
  const tests = testSettings(checkout, options);
  const { claude } = checkout.agents;
  if (claude === undefined) {
    throw new IronworksError(
      'Claude Code writes the fixes, and it has no credential. Set ANTHROPIC_API_KEY or CLAUDE_CODE_OAUTH_TOKEN, or pass --login claude.',
    );
  }
  const name = await freeBranchName(git, base);
  let tip = '';
  const { head, results, usage } = await fixFindings({
    git,
    base,
    findings: blockers,
    agent: claude,
    tests,
    classify: classifier(config.routing),
    seals: sealKey() !== undefined,
    async onCommit(commit: string): Promise<void> {
      await git.bytes(['update-ref', '-m', 'ironworks fix', `refs/heads/${name}`, commit, tip]);
      tip = commit;
      reporter.info(`Committed ${short(commit)} to ${name}.`);
    },
    reporter,
    signal,
  });
  recordFixes(git.root, {
    changeId: base,
    mode: records.at(-1)?.mode ?? 'full-mode',
    fixes: outcomesOf(results),
  });
  if (head === base) return { branch: null, results, secondReview: null, usage };

  const secondReview = await reviewFixes(checkout, { base, head, branch: name });
  if (secondReview?.record && !signal.aborted) await save([secondReview.record], checkout, options);
  return {
    branch: name,
    results,
    secondReview,
    usage: totalUsage([usage, secondReview?.record?.usage ?? NO_USAGE]),
  };
}

async function freeBranchName(git: Git, base: string): Promise<string> {
  for (let number = 1; ; number++) {
    const name = `ironworks-fix/${short(base)}${number === 1 ? '' : `-${number}`}`;
    if ((await findCommit(git, `refs/heads/${name}`)) === null) return name;
  }
}

function testSettings(
  { promptConfig: { fix: configured } }: LocalCheckout,
  options: FixOptions,
): TestSettings {
  const testCommand = options.testCommand ?? configured.test_command;
  if (!testCommand?.trim()) {
    throw new UsageError(
      `No test command is set. Add "fix": {"test_command": "npm test"} with your own command to ${PROMPT_CONFIG_PATH}, or pass --test-command.`,
    );
  }
  return {
    testCommand,
    setupCommand: options.setupCommand ?? configured.setup_command,
    timeoutSeconds: configured.test_timeout_seconds,
    // Flags and no config keys, so that a branch cannot open the sandbox that its own code runs in.
    sandbox: options.sandbox
      ? { alsoReadable: (options.sandboxRead ?? []).map(existingPath), waysOut: WAYS_OUT }
      : null,
    environment: process.env,
  };
}

function existingPath(path: string): string {
  if (!existsSync(path)) throw new UsageError(`--sandbox-read names ${path}, which does not exist.`);
  return resolve(path);
}

/** A finding that resists is a result, and exits with 0. An agent that did not finish is a failure. */
function failIfUnfinished({ results, secondReview }: FixReport): void {
  const unfinished = results.find(({ result }) => result === 'unfinished');
  if (unfinished) throw new IronworksError(`The round did not finish: ${unfinished.reason}`);
  const record = secondReview?.record;
  if (record && isUnfinished(record)) {
    throw new IronworksError(`The review of the fixes did not finish: ${record.notes.join(' ')}`);
  }
}

function isLeftToDecide({ severity, accepted }: RankedFinding): boolean {
  return (severity === 'medium' || severity === 'low') && accepted === undefined;
}
