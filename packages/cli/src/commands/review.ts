import { realpathSync } from 'node:fs';
import { relative } from 'node:path';
import type { Vendor } from '@ironworks/core/agents/agent.js';
import { IronworksError, UsageError } from '@ironworks/core/base/errors.js';
import { localWork } from '@ironworks/core/change/snapshot.js';
import { openRepository } from '@ironworks/core/git/repository.js';
import type { Range } from '@ironworks/core/model/change.js';
import { REVIEWERS, type Reviewer } from '@ironworks/core/model/mode.js';
import type { SynthesisRecord, TestEvidence } from '@ironworks/core/model/record.js';
import { isUnfinished } from '@ironworks/core/model/verdict.js';
import { plan } from '@ironworks/core/pipeline/plan.js';
import { review } from '@ironworks/core/pipeline/review.js';
import { synthesize } from '@ironworks/core/pipeline/synthesize.js';
import { takeOver } from '@ironworks/core/pipeline/takeover.js';
import type { Plan } from '@ironworks/core/plan/plan.js';
import { type Agents, agentOf, USUAL_VENDOR } from '@ironworks/core/problems/agent-calls.js';
import { readTestEvidence } from '@ironworks/core/review/test-evidence.js';
import { addForgeFlags, type ForgeOptions, openLocalCheckout, present, save } from '../checkout.js';
import type { DefineCommand } from '../command.js';
import { addRangeFlags, type RangeOptions } from '../flags.js';
import { interruptible } from '../terminal/interrupt.js';

interface ReviewFlags extends ForgeOptions, RangeOptions {
  force?: boolean;
  testResults?: string;
}

const EXAMPLES = `
Examples:
  ironworks review                      uncommitted work, or else the last commit
  ironworks review --base main          everything that this branch adds
  ironworks review --mode deep --force  a new, thorough review
  ironworks review --no-model --json    only the rule checks, for a script

hammer reviews with ANTHROPIC_API_KEY or CLAUDE_CODE_OAUTH_TOKEN, and anvil with OPENAI_API_KEY.
Bedrock, Vertex AI, Foundry and Azure OpenAI are chosen by variables too: see docs/agents.md.`;

export const define: DefineCommand = (command) => {
  addForgeFlags(addRangeFlags(command))
    .description('review a change: route it, run hammer and anvil, and rank what they find')
    .option('--force', 'review again what has been reviewed before')
    .option('--test-results <file>', 'a saved run of the tests, for the reviewers to cite')
    .addHelpText('after', EXAMPLES)
    .action((options: ReviewFlags) => interruptible((signal) => reviewWork(options, signal)));
};

async function reviewWork(options: ReviewFlags, signal: AbortSignal): Promise<void> {
  const git = await openRepository(options.root);
  const work = await localWork(git, options);
  const { range } = work;
  const testEvidence = await savedTestRun(options.testResults, git.root, work);
  const checkout = await openLocalCheckout(git, options, signal, range);
  const { records, branch, agents, reporter } = checkout;
  try {
    const unavailable = unavailableReviewers(agents, options);
    const planned = await plan(checkout, {
      ...options,
      ...(await records.subject(range.head, branch)),
      range,
      unavailable,
      ci: false,
    });
    const { route } = planned;
    reporter.info(`${planned.range.reason} Route: ${route.mode}. ${route.reasons.join(' ')}`);
    const reading = { conventionsFrom: 'head', testEvidence: async () => testEvidence } as const;
    const { reviews, checks } = await review(checkout, planned, route.reviewers, reading);
    const reviewed = await takeOver(checkout, planned, reviews, reading);
    signal.throwIfAborted();
    // Saved before forge starts, so that what was paid for outlives a failure there.
    const reviewRfds = await save(reviewed.reviews, checkout, options);
    const record = await synthesize(checkout, reviewed, { checks, testEvidence });
    signal.throwIfAborted();
    await present(record, [...reviewRfds, ...(await save([record], checkout, options))], checkout, options);
    failIfUnfinished(record);
  } finally {
    reporter.close();
  }
}

/** What `--test-results` names. As an untracked file it would be reviewed itself, in place of the last commit. */
async function savedTestRun(
  file: string | undefined,
  root: string,
  { range, untracked }: { range: Range; untracked: string[] },
): Promise<TestEvidence | undefined> {
  if (file === undefined) return undefined;
  const evidence = await readTestEvidence(file, range.head);
  if (untracked.length > 0 && untracked.includes(relative(root, realpathSync(file)))) {
    throw new UsageError(
      `${file} would count as uncommitted work. Save the test run outside the repository, or have git ignore it.`,
    );
  }
  return evidence;
}

const HOW_TO_ADD: Record<Vendor, string> = {
  claude: 'Set ANTHROPIC_API_KEY or CLAUDE_CODE_OAUTH_TOKEN, or pass --login claude.',
  codex: 'Set OPENAI_API_KEY, or pass --login codex.',
};

function unavailableReviewers(agents: Agents, { model, vendor }: ReviewFlags): Plan['unavailable'] {
  const why = (reviewer: Reviewer): string =>
    model === false
      ? '--no-model was given.'
      : `It has no credential. ${HOW_TO_ADD[vendor ?? USUAL_VENDOR[reviewer]]}`;
  return Object.fromEntries(
    REVIEWERS.filter((name) => !agentOf(agents, name)).map((name) => [name, why(name)]),
  );
}

/** Findings are a result, and exit with 0. A reviewer that did not finish is a failure. */
function failIfUnfinished({ reviews }: SynthesisRecord): void {
  const unfinished = reviews.filter(isUnfinished);
  if (unfinished.length === 0) return;
  throw new IronworksError(
    unfinished.map(({ reviewer, reason }) => `${reviewer} did not finish: ${reason}`).join('\n'),
  );
}
