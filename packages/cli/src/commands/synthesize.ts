import { IronworksError } from '@ironworks/core/base/errors.js';
import { explicitRange } from '@ironworks/core/change/range.js';
import { readChange } from '@ironworks/core/change/read-change.js';
import { skippedByToken, tokensAt } from '@ironworks/core/change/skip-tokens.js';
import { listFiles, openRepository, resolveCommit } from '@ironworks/core/git/repository.js';
import { Workspace } from '@ironworks/core/git/workspace.js';
import { short } from '@ironworks/core/model/change.js';
import { REVIEWERS } from '@ironworks/core/model/mode.js';
import { parseRfdName } from '@ironworks/core/model/names.js';
import type { ReviewRecord, StoredRfd } from '@ironworks/core/model/record.js';
import { synthesesOf } from '@ironworks/core/model/record.js';
import { type Plan, planReview } from '@ironworks/core/plan/plan.js';
import { fittedToChange } from '@ironworks/core/rfd/free-form/resolve.js';
import { damageNotes, type ReadResult } from '@ironworks/core/rfd/store.js';
import { agentsFor } from '../agent-flags.js';
import type { DefineCommand } from '../command.js';
import { addForgeFlags, type Checkout, type ForgeOptions, openCheckout } from '../review/checkout.js';
import { forge, present, save } from '../review/conclude.js';
import { interruptible } from '../terminal/interrupt.js';
import { TerminalReporter } from '../terminal/reporter.js';

interface SynthesizeOptions extends ForgeOptions {
  sha: string;
}

const EXAMPLES = `
Examples:
  ironworks synthesize --sha HEAD
  ironworks synthesize --sha 1a2b3c4 --history ../store --history ../firmware --no-model`;

export const define: DefineCommand = (command) => {
  addForgeFlags(command.requiredOption('--sha <ref>', 'the reviewed commit'))
    .description("run forge alone, on a commit's review RFDs")
    .addHelpText('after', EXAMPLES)
    .action((options: SynthesizeOptions) => interruptible((signal) => synthesizeCommit(options, signal)));
};

async function synthesizeCommit(options: SynthesizeOptions, signal: AbortSignal): Promise<void> {
  const git = await openRepository(options.root);
  const sha = await resolveCommit(git, options.sha);
  const checkout = await openCheckout(git, options);
  const { store, defaultRef } = checkout;
  const { rfds, damaged } = await store.forCommit(sha);
  const notes = damageNotes(damaged);
  const stored = REVIEWERS.flatMap((reviewer) => reviewBy(reviewer, rfds) ?? []);
  if (stored.length === 0) {
    const advice = `Run \`ironworks review --head ${short(sha)}\` with a key, or fetch the branch that holds its RFDs.`;
    throw new IronworksError([`There is no review RFD for ${short(sha)}. ${advice}`, ...notes].join('\n'));
  }

  const plan = await planOf(sha, { rfds, damaged }, checkout);
  const change = await readChange(git, plan.range, defaultRef);
  const changed = change.files.map(({ path }) => path);
  const files = stored.some(({ freeForm }) => freeForm)
    ? (await listFiles(git, sha)).map(({ path }) => path)
    : [];
  const reviews = stored.map(({ record, freeForm }) =>
    freeForm ? fittedToChange(record, changed, files) : record,
  );
  const reporter = new TerminalReporter();
  const agents = agentsFor(options, reporter, signal);
  const workspace = new Workspace(git, sha);
  try {
    const branch = reviews[0]?.branch ?? checkout.branch;
    const record = await forge(
      { ...checkout, branch },
      { plan, change, reviews, agents, workspace, notes, reporter },
    );
    signal.throwIfAborted();
    const written = await save([record], checkout, options, reporter);
    reporter.close();
    await present(record, written, git.root, options);
  } finally {
    reporter.close();
    await workspace.dispose();
  }
}

/** Ironworks' own review where a free-form one of the same commit lies beside it. */
function reviewBy(reviewer: string, rfds: readonly StoredRfd[]): StoredRfd<ReviewRecord> | undefined {
  return rfds
    .toSorted((a, b) => Number(a.freeForm) - Number(b.freeForm))
    .find(
      (rfd): rfd is StoredRfd<ReviewRecord> =>
        rfd.record.kind === 'review' && rfd.record.reviewer === reviewer,
    );
}

/** The plan that the reviewers worked to, as far as the stored RFDs tell it. */
async function planOf(sha: string, { rfds, damaged }: ReadResult, checkout: Checkout): Promise<Plan> {
  const review = rfds.find(({ record, freeForm }) => record.kind === 'review' && !freeForm)?.record;
  const skipped = synthesesOf(rfds)[0]?.reviews.filter(
    ({ status, rfd }) => status === 'skipped' && rfd === null,
  );
  const tokens = await tokensAt(checkout.git, sha);
  const excused = REVIEWERS.filter((reviewer) => tokens.has(reviewer) && !reviewBy(reviewer, rfds));
  const plan = await planReview({
    ...checkout,
    range: review?.range ?? (await explicitRange(checkout.git, { head: sha })),
    config: checkout.promptConfig,
    unavailable: Object.fromEntries([
      ...(skipped ?? []).map(({ reviewer, reason }) => [reviewer, reason]),
      ...excused.map((reviewer) => [reviewer, skippedByToken(reviewer)]),
    ]),
    noisyClasses: checkout.memory.noisyClasses,
    mode: review?.mode,
    ci: false,
    force: true,
  });
  // A review that cannot be read may hold a blocker, whether or not the route called for it.
  const unread = damaged.map(({ name }) => parseRfdName(name)?.author);
  const reviewers = REVIEWERS.filter((name) => plan.route.reviewers.includes(name) || unread.includes(name));
  return {
    ...plan,
    route: { ...plan.route, reviewers, reasons: review?.routeReasons ?? plan.route.reasons },
  };
}
