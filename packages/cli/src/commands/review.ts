import { IronworksError } from '@ironworks/core/base/errors.js';
import { localWork } from '@ironworks/core/change/local-range.js';
import { readChange } from '@ironworks/core/change/read-change.js';
import { openRepository } from '@ironworks/core/git/repository.js';
import { Workspace } from '@ironworks/core/git/workspace.js';
import type { Memory } from '@ironworks/core/history/stored-history.js';
import { rfdsBroughtBy } from '@ironworks/core/history/untrusted-records.js';
import type { Mode } from '@ironworks/core/model/mode.js';
import type { ReviewRecord, SynthesisRecord } from '@ironworks/core/model/record.js';
import { synthesesOf } from '@ironworks/core/model/record.js';
import { type Plan, planReview } from '@ironworks/core/plan/plan.js';
import type { Agents } from '@ironworks/core/problems/agent-calls.js';
import { isSettled } from '@ironworks/core/synthesis/inputs-digest.js';
import { agentsFor } from '../agent-flags.js';
import type { DefineCommand } from '../command.js';
import { addRangeFlags } from '../range-flags.js';
import { addForgeFlags, type ForgeOptions, openCheckout } from '../review/checkout.js';
import { forge, present, save } from '../review/conclude.js';
import { runReviewers } from '../review/run-reviewers.js';
import { savedTestRun } from '../review/test-run.js';
import { interruptible } from '../terminal/interrupt.js';
import { TerminalReporter } from '../terminal/reporter.js';

interface ReviewOptions extends ForgeOptions {
  base?: string;
  head?: string;
  mode?: Mode;
  force?: boolean;
  testResults?: string;
}

const EXAMPLES = `
Examples:
  ironworks review                      uncommitted work, or else the last commit
  ironworks review --base main          everything that this branch adds
  ironworks review --mode deep --force  a new, thorough review
  ironworks review --no-model --json    only the rule checks, for a script

hammer reviews with ANTHROPIC_API_KEY or CLAUDE_CODE_OAUTH_TOKEN, and anvil with OPENAI_API_KEY.`;

export const define: DefineCommand = (command) => {
  addForgeFlags(addRangeFlags(command))
    .description('review a change: route it, run hammer and anvil, and rank what they find')
    .option('--force', 'review again what has been reviewed before')
    .option('--test-results <file>', 'a saved run of the tests, for the reviewers to cite')
    .addHelpText('after', EXAMPLES)
    .action((options: ReviewOptions) => interruptible((signal) => review(options, signal)));
};

async function review(options: ReviewOptions, signal: AbortSignal): Promise<void> {
  const git = await openRepository(options.root);
  const work = await localWork(git, options);
  const { range } = work;
  const testEvidence = await savedTestRun(options.testResults, git.root, work);
  const checkout = await openCheckout(git, options, await rfdsBroughtBy(git, range));
  const { defaultRef, promptConfig, memory } = checkout;
  const reporter = new TerminalReporter();
  const agents = agentsFor(options, reporter, signal);
  const force = options.force ?? false;
  const plan = await planReview({
    ...checkout,
    range,
    config: promptConfig,
    unavailable: unavailableReviewers(agents, options),
    noisyClasses: memory.noisyClasses,
    mode: options.mode,
    ci: false,
    force,
  });
  reporter.info(`${plan.range.reason} Route: ${plan.route.mode}. ${plan.route.reasons.join(' ')}`);

  const change = await readChange(git, plan.range, defaultRef);
  const workspace = new Workspace(git, plan.range.head);
  const shared = { plan, change, agents, workspace, reporter, testEvidence };
  try {
    const { reviews, checks } = await runReviewers({ ...shared, checkout, force });
    signal.throwIfAborted();
    // Saved before forge starts, so that what was paid for outlives a failure there.
    const reviewRfds = await save(reviews, checkout, options, reporter);
    const record =
      (testEvidence ? undefined : unchangedSynthesis(reviews, memory)) ??
      (await forge(checkout, { ...shared, reviews, checks, notes: [] }));
    signal.throwIfAborted();
    const rfds = [...reviewRfds, ...(await save([record], checkout, options, reporter))];
    reporter.close();
    await present(record, rfds, git.root, options);
    failIfUnfinished(record);
  } finally {
    reporter.close();
    await workspace.dispose();
  }
}

/** The synthesis of these very reviews, unless a person has ruled on a finding since. */
function unchangedSynthesis(
  reviews: readonly ReviewRecord[],
  { rfds, decisions }: Memory,
): SynthesisRecord | undefined {
  const isCurrent = (record: SynthesisRecord): boolean =>
    isSettled(record, reviews) && decisions.every(({ at }) => Date.parse(at) < Date.parse(record.recordedAt));
  return reviews.length === 0 ? undefined : synthesesOf(rfds).find(isCurrent);
}

function unavailableReviewers({ claude, codex }: Agents, options: ReviewOptions): Plan['unavailable'] {
  const because = (howToAdd: string): string =>
    options.model === false ? '--no-model was given.' : `It has no credential. ${howToAdd}`;
  return {
    ...(!claude && {
      hammer: because('Set ANTHROPIC_API_KEY or CLAUDE_CODE_OAUTH_TOKEN, or pass --login claude.'),
    }),
    ...(!codex && { anvil: because('Set OPENAI_API_KEY, or pass --login codex.') }),
  };
}

/** Findings are a result, and exit with 0. A reviewer that did not finish is a failure. */
function failIfUnfinished({ reviews }: SynthesisRecord): void {
  const unfinished = reviews.filter(({ status }) => status === 'failed' || status === 'incomplete');
  if (unfinished.length === 0) return;
  throw new IronworksError(
    unfinished.map(({ reviewer, reason }) => `${reviewer} did not finish: ${reason}`).join('\n'),
  );
}
