import type { Workspace } from '@ironworks/core/git/workspace.js';
import type { Change } from '@ironworks/core/model/change.js';
import type { Finding } from '@ironworks/core/model/finding.js';
import type { ReviewRecord, TestEvidence } from '@ironworks/core/model/record.js';
import type { Reporter } from '@ironworks/core/model/reporter.js';
import { earlierReview } from '@ironworks/core/plan/earlier-review.js';
import type { Plan } from '@ironworks/core/plan/plan.js';
import { type Agents, VENDORS } from '@ironworks/core/problems/agent-calls.js';
import { gatherContext } from '@ironworks/core/review/packet/gather.js';
import { reviewChange } from '@ironworks/core/review/review.js';
import type { Checkout } from './checkout.js';

interface ReviewersInput {
  checkout: Checkout;
  plan: Plan;
  change: Change;
  agents: Agents;
  workspace: Workspace;
  reporter: Reporter;
  force: boolean;
  testEvidence: TestEvidence | undefined;
}

/** Runs the rule checks, and then the routed reviewers side by side. */
export async function runReviewers(
  input: ReviewersInput,
): Promise<{ reviews: ReviewRecord[]; checks?: Finding[] }> {
  const { checkout, plan, change, agents, workspace, reporter, testEvidence } = input;
  if (plan.reusesAll || plan.route.mode === 'skip-mode') return { reviews: [] };
  const { git, branch, defaultRef, promptConfig, memory, store } = checkout;
  const { route, range } = plan;

  const stage = reporter.stage('context and rule checks');
  const context = await gatherContext({
    git,
    change,
    config: promptConfig,
    defaultRef,
    conventionsFrom: 'head',
    rfdNames: await store.names(),
    dismissed: memory.dismissed,
    testEvidence,
  });
  stage.end(`${context.checks.length} found`);

  const stored = input.force ? [] : (await store.forCommit(range.head)).rfds;
  const reviews = route.reviewers.flatMap((reviewer) => {
    const agent = agents[VENDORS[reviewer]];
    const earlier = earlierReview(stored, reviewer, plan);
    if (earlier?.status !== 'complete') {
      return agent
        ? [reviewChange({ context, route, reviewer, agent, workspace, branch, earlier, reporter })]
        : [];
    }
    reporter.info(`${reviewer}: has reviewed this change already; --force reviews it again`);
    return [Promise.resolve(earlier)];
  });
  return { reviews: await Promise.all(reviews), checks: context.checks };
}
