import type { Vendor } from '../agents/agent.js';
import { IronworksError, messageOf, UsageError } from '../base/errors.js';
import { readChange, readOutline } from '../change/read-change.js';
import { Workspace } from '../git/workspace.js';
import { rejections } from '../history/decisions.js';
import type { Finding, RankedFinding } from '../model/finding.js';
import type { Reviewer } from '../model/mode.js';
import type { ReviewRecord, TestEvidence } from '../model/record.js';
import { allFindings } from '../model/record.js';
import { totalUsage } from '../model/usage.js';
import { budgetRefusal } from '../plan/budget.js';
import type { Plan } from '../plan/plan.js';
import { agentOf, USUAL_VENDOR } from '../problems/agent-calls.js';
import { openBefore, recheckAhead } from '../problems/recheck-ahead.js';
import { withoutCredentials } from '../review/credentials.js';
import type { ContextRequest, ReviewContext } from '../review/packet/gather.js';
import { gatherContext } from '../review/packet/gather.js';
import { needsModel, reviewChange, unreadRecord, unreviewedRecord, unsentRecord } from '../review/review.js';
import type { Runtime } from './runtime.js';

export interface ReviewOptions {
  /** Which side's conventions and configured files are read. Only a person's own checkout may use the head's. */
  conventionsFrom?: ContextRequest['conventionsFrom'];
  /** Reads a saved run of the tests. */
  testEvidence?(): Promise<TestEvidence | undefined>;
  /** Why the change cannot even be read, such as a broken config. */
  problem?: string | null;
  /** Why a reviewer's model may not be called, such as a missing key. */
  obstacle?(reviewer: Reviewer): string | null;
  /** Whether a dismissed finding must be kept from the reviewers, who could repeat it in public. */
  hides?(finding: RankedFinding): boolean;
  /** Have the route's first reviewer ask, beside its review, what forge would ask after it. */
  asksAhead?: boolean;
}

export interface Reviewed {
  reviews: ReviewRecord[];
  /** The rule checks' findings, where they ran. */
  checks?: Finding[];
}

/** This reviewer's stored review of the very work that a plan calls for. A complete one is not paid for again. */
export function earlierReview({ reviews, range, route }: Plan, reviewer: Reviewer): ReviewRecord | undefined {
  return reviews.find(
    ({ range: { base, head }, ...each }) =>
      each.reviewer === reviewer && base === range.base && head === range.head && each.mode === route.mode,
  );
}

/** Runs the rule checks, and then these reviewers side by side. What stops one gives a failed record, not an exception. */
export async function review(
  runtime: Runtime,
  plan: Plan,
  reviewers: readonly Reviewer[],
  options: ReviewOptions = {},
): Promise<Reviewed> {
  const { git, reporter } = runtime;
  const { route, branch } = plan;
  if (plan.reusesAll || route.mode === 'skip-mode') return { reviews: [] };
  const workspace = new Workspace(git, plan.range.head);
  const isDue = (reviewer: Reviewer): boolean =>
    agentOf(runtime.agents, reviewer) !== undefined && earlierReview(plan, reviewer)?.status !== 'complete';
  if (reviewers.some(isDue)) workspace.prepare();
  try {
    const stage = reporter.stage('context and rule checks');
    const context = await gather(runtime, plan, options).catch((error: unknown) => {
      if (error instanceof IronworksError && plan.ci) return error;
      throw error;
    });
    if (context instanceof IronworksError) {
      stage.end('failed');
      const change = await readOutline(git, plan.range, plan.baseRef);
      return {
        reviews: reviewers.map((reviewer) =>
          unreadRecord({ route, reviewer, branch, change, reason: context.message }),
        ),
      };
    }
    stage.end(`${context.checks.length} found`);
    const prepared = { runtime, plan, context, workspace, options };
    return {
      reviews: await Promise.all(reviewers.map((reviewer) => reviewAs(reviewer, prepared))),
      checks: context.checks,
    };
  } finally {
    await workspace.dispose();
  }
}

/** All that is known of the planned change before a model sees it. */
export async function gather(
  runtime: Runtime,
  { range, baseRef }: Plan,
  options: ReviewOptions = {},
): Promise<ReviewContext> {
  const { git, records, promptConfig: config, notes } = runtime;
  // On the defaults, the rules could report what the config exempts.
  if (options.problem) throw new UsageError(options.problem);
  const [change, rfdNames, { decisions }, testEvidence, goal] = await Promise.all([
    readChange(git, range, baseRef),
    records.store().then((store) => store.names({ limit: config.recent_rfds })),
    records.decided(range.head),
    options.testEvidence?.(),
    runtime.goal?.(),
  ]);
  const dismissed = rejections(decisions)
    .map(({ finding, reason }) => ({ ...finding, dismissed: reason }))
    .filter((finding) => !options.hides?.(finding));
  const conventionsFrom = options.conventionsFrom ?? 'base';
  const context = await gatherContext({
    git,
    change,
    config,
    baseRef,
    conventionsFrom,
    settingsFrom: runtime.settingsFrom,
    rfdNames,
    dismissed,
    testEvidence,
    goal,
  });
  return { ...context, notes: [...notes, ...context.notes] };
}

interface PreparedReview {
  runtime: Runtime;
  plan: Plan;
  context: ReviewContext;
  workspace: Workspace;
  options: ReviewOptions;
}

async function reviewAs(
  reviewer: Reviewer,
  { runtime, plan, context, workspace, options }: PreparedReview,
): Promise<ReviewRecord> {
  const { records, reporter, promptConfig } = runtime;
  const { route, branch } = plan;
  const earlier = earlierReview(plan, reviewer);
  if (earlier?.status === 'complete') {
    reporter.info(`${reviewer}: has reviewed this change already; force reviews it again`);
    return earlier;
  }
  const role = { context, route, reviewer, branch };
  const agent = agentOf(runtime.agents, reviewer);
  if (!needsModel(context)) return unsentRecord(role);
  const obstacle =
    options.obstacle?.(reviewer) ?? (plan.ci ? await budgetRefusal(records, promptConfig, new Date()) : null);
  if (obstacle !== null || agent === undefined) {
    return unreviewedRecord({ ...role, status: 'failed', reason: obstacle ?? 'It has no credential.' });
  }
  const last = plan.reviews.find((each) => each.reviewer === reviewer && each.range.head === plan.range.head);
  const request = { ...role, agent, workspace, earlier: earlier ?? last, reporter };
  // Forge reads the history again and can still ask, so a failure of either must not cost the review.
  const warn = (error: unknown): void => reporter.warn(messageOf(error));
  const [written, open, ahead] = await Promise.all([
    reviewChange(request),
    openBefore({ context, records, branch }).catch(warn),
    options.asksAhead && route.reviewers[0] === reviewer
      ? recheckAhead({ ...request, records }).catch(warn)
      : undefined,
  ]);
  // An earlier finding may know a value for a credential that this reviewer took for none.
  const record = await withoutCredentials(
    withVendor(written, agent.vendor),
    [...allFindings(written), ...(open ?? [])],
    context,
  );
  if (!ahead || ahead.usages.length === 0) return record;
  const usage = {
    ...record.usage,
    ...totalUsage([record.usage, ...ahead.usages]),
    seconds: record.usage.seconds,
  };
  return { ...record, rulings: ahead.rulings, usage };
}

function withVendor(record: ReviewRecord, vendor: Vendor): ReviewRecord {
  return vendor === USUAL_VENDOR[record.reviewer] ? record : { ...record, movedTo: vendor };
}
