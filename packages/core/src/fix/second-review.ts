import { readFileStats } from '../change/read-change.js';
import { changedLines, type FileStat } from '../model/change.js';
import type { ReviewRecord } from '../model/record.js';
import { type Classify, classifier } from '../paths/classify.js';
import { plan } from '../pipeline/plan.js';
import { review } from '../pipeline/review.js';
import type { Runtime } from '../pipeline/runtime.js';
import { someOf } from '../review/packet/quoting.js';

const MOST_LINES_UNREVIEWED = 150;
const MOST_NAMED = 3;

export interface SecondReview {
  /** Why the fixes need one. */
  reason: string;
  /** Null when there was no agent to give it. */
  record: ReviewRecord | null;
}

/** The lines of all the fixes count together, tests included. */
export function reasonForSecondReview(files: readonly FileStat[], classify: Classify): string | null {
  const risky = files
    .flatMap(({ path, oldPath }) => (oldPath === undefined ? [path] : [path, oldPath]))
    .filter((path) => classify(path).risks.length > 0);
  if (risky.length > 0) return `The fixes change high-risk paths: ${someOf(risky, MOST_NAMED)}.`;
  const lines = changedLines(files);
  return lines > MOST_LINES_UNREVIEWED
    ? `The fixes change ${lines} lines, more than ${MOST_LINES_UNREVIEWED}.`
    : null;
}

/** anvil's review of just the fixes, which Claude Code wrote. Null when they need none. */
export async function reviewFixes(
  runtime: Runtime,
  { base, head, branch }: Record<'base' | 'head' | 'branch', string>,
): Promise<SecondReview | null> {
  const range = { base, head, reason: 'The commits of `ironworks fix`.' };
  const reason = reasonForSecondReview(
    await readFileStats(runtime.git, range, null),
    classifier(runtime.promptConfig.routing),
  );
  if (reason === null) return null;
  if (runtime.agents.codex === undefined) return { reason, record: null };
  const unavailable = { hammer: 'Its own vendor wrote the fixes.' };
  const planned = await plan(runtime, {
    range,
    branch,
    baseRef: null,
    unavailable,
    ci: false,
    force: true,
  });
  const { reviews } = await review(runtime, planned, ['anvil']);
  return { reason, record: reviews[0] ?? null };
}
