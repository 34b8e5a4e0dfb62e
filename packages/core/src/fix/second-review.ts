import type { Agent } from '../agents/agent.js';
import { readChange } from '../change/read-change.js';
import { Workspace } from '../git/workspace.js';
import { changedLines, type FileStat } from '../model/change.js';
import type { ReviewRecord } from '../model/record.js';
import type { Reporter } from '../model/reporter.js';
import { type Classify, classifier } from '../paths/classify.js';
import { decideRoute } from '../plan/route.js';
import { type ContextRequest, gatherContext } from '../review/packet/gather.js';
import { someOf } from '../review/packet/quoting.js';
import { reviewChange } from '../review/review.js';

const MOST_LINES_UNREVIEWED = 150;
const MOST_NAMED = 3;

interface SecondReviewRequest extends Pick<ContextRequest, 'git' | 'config' | 'rfdNames' | 'dismissed'> {
  base: string;
  head: string;
  branch: string;
  /** Codex, where it has a credential. */
  agent: Agent | undefined;
  reporter: Reporter;
}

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
export async function reviewFixes(request: SecondReviewRequest): Promise<SecondReview | null> {
  const { git, config, base, head, branch, agent, reporter } = request;
  const change = await readChange(git, { base, head, reason: 'The commits of `ironworks fix`.' }, null);
  const reason = reasonForSecondReview(change.files, classifier(config.routing));
  if (reason === null) return null;
  if (agent === undefined) return { reason, record: null };

  const unavailable = { hammer: 'Its own vendor wrote the fixes.' };
  const route = decideRoute({ files: change.files, routing: config.routing, unavailable });
  const context = await gatherContext({ ...request, change, defaultRef: null, conventionsFrom: 'base' });
  const workspace = new Workspace(git, head);
  try {
    const record = await reviewChange({
      context,
      route,
      reviewer: 'anvil',
      agent,
      workspace,
      branch,
      reporter,
    });
    return { reason, record };
  } finally {
    await workspace.dispose();
  }
}
