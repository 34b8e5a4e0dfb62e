import { IronworksError } from '@ironworks/core/base/errors.js';
import { explicitRange } from '@ironworks/core/change/range.js';
import { readFileStats } from '@ironworks/core/change/read-change.js';
import { skippedByToken, tokensAt } from '@ironworks/core/change/skip-tokens.js';
import type { Git } from '@ironworks/core/git/git.js';
import { listFiles, openRepository, resolveCommit } from '@ironworks/core/git/repository.js';
import { short } from '@ironworks/core/model/change.js';
import { REVIEWERS } from '@ironworks/core/model/mode.js';
import { type ReviewRecord, reviewsOf, type StoredRfd, synthesesOf } from '@ironworks/core/model/record.js';
import { plan } from '@ironworks/core/pipeline/plan.js';
import { synthesize } from '@ironworks/core/pipeline/synthesize.js';
import type { Plan } from '@ironworks/core/plan/plan.js';
import { fittedToChange } from '@ironworks/core/rfd/free-form.js';
import { damageNotes } from '@ironworks/core/rfd/store.js';
import { addForgeFlags, type ForgeOptions, openLocalCheckout, present, save } from '../checkout.js';
import type { DefineCommand } from '../command.js';
import { interruptible } from '../terminal/interrupt.js';

interface SynthesizeFlags extends ForgeOptions {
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
    .action((options: SynthesizeFlags) => interruptible((signal) => synthesizeCommit(options, signal)));
};

/** Ironworks' own review where a free-form one of the same commit lies beside it. */
function reviewBy(reviewer: string, rfds: readonly StoredRfd[]): StoredRfd<ReviewRecord> | undefined {
  return rfds
    .toSorted((a, b) => Number(a.freeForm) - Number(b.freeForm))
    .find(
      (rfd): rfd is StoredRfd<ReviewRecord> =>
        rfd.record.kind === 'review' && rfd.record.reviewer === reviewer,
    );
}

async function synthesizeCommit(options: SynthesizeFlags, signal: AbortSignal): Promise<void> {
  const git = await openRepository(options.root);
  const sha = await resolveCommit(git, options.sha);
  const checkout = await openLocalCheckout(git, options, signal);
  const { rfds, damaged } = await checkout.records.ofCommit(sha);
  const stored = REVIEWERS.flatMap((reviewer) => reviewBy(reviewer, rfds) ?? []);
  if (stored.length === 0) {
    const advice = `Run \`ironworks review --head ${short(sha)}\` with a key, or fetch the branch that holds its RFDs.`;
    throw new IronworksError(
      [`There is no review RFD for ${short(sha)}. ${advice}`, ...damageNotes(damaged)].join('\n'),
    );
  }
  try {
    const [own] = reviewsOf(stored);
    const range = own?.range ?? (await explicitRange(git, { head: sha }));
    const subject = await checkout.records.subject(sha, own ? own.branch : checkout.branch);
    const unavailable = await excusedReviewers(git, sha, rfds);
    const planned = await plan(checkout, {
      ...subject,
      range,
      unavailable,
      ci: false,
      force: true,
      asReviewed: true,
    });
    const reviews = await fitted(stored, git, planned);
    const record = await synthesize(checkout, { ...planned, reviews }, { force: true });
    signal.throwIfAborted();
    await present(record, await save([record], checkout, options), checkout, options);
  } finally {
    checkout.reporter.close();
  }
}

/** Those that a token or the commit's earlier synthesis says were not to review. */
async function excusedReviewers(
  git: Git,
  sha: string,
  rfds: readonly StoredRfd[],
): Promise<Plan['unavailable']> {
  const skipped = synthesesOf(rfds)[0]?.reviews.filter(
    ({ status, rfd }) => status === 'skipped' && rfd === null,
  );
  const tokens = await tokensAt(git, sha);
  const excused = REVIEWERS.filter((reviewer) => tokens.has(reviewer) && !reviewBy(reviewer, rfds));
  return Object.fromEntries([
    ...(skipped ?? []).map(({ reviewer, reason }) => [reviewer, reason]),
    ...excused.map((reviewer) => [reviewer, skippedByToken(reviewer)]),
  ]);
}

/** A free-form review names files loosely. */
async function fitted(
  stored: readonly StoredRfd<ReviewRecord>[],
  git: Git,
  { range, baseRef }: Plan,
): Promise<ReviewRecord[]> {
  if (!stored.some(({ freeForm }) => freeForm)) return stored.map(({ record }) => record);
  const [changed, files] = await Promise.all([
    readFileStats(git, range, baseRef),
    listFiles(git, range.head),
  ]);
  const pathsOf = (entries: readonly { path: string }[]): string[] => entries.map(({ path }) => path);
  return stored.map(({ record, freeForm }) =>
    freeForm ? fittedToChange(record, pathsOf(changed), pathsOf(files)) : record,
  );
}
