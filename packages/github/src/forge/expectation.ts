import type { Tokens } from '@ironworks/core/change/skip-tokens.js';
import type { PromptConfig } from '@ironworks/core/config/prompt-config.js';
import type { FindingClass } from '@ironworks/core/model/finding.js';
import { MODES } from '@ironworks/core/model/mode.js';
import type { ReviewRecord } from '@ironworks/core/model/record.js';
import { type Plan, planReview } from '@ironworks/core/plan/plan.js';
import type { RfdStore } from '@ironworks/core/rfd/store.js';
import { isBegunInFull } from '../assignment.js';
import { unavailableReviewers } from '../availability.js';
import type { Target } from '../target.js';

export interface ExpectationInput {
  target: Target;
  store: RfdStore;
  config: PromptConfig;
  /** Every stored review of the commit, also those made for a push to another branch. */
  reviews: ReviewRecord[];
  tokens: Tokens;
  noisyClasses?: FindingClass[];
}

/** The plan that the reviewers worked to. Their RFDs tell what the event cannot: the `mode` and `force` of a manual run. */
export async function expectedPlan(input: ExpectationInput): Promise<Plan> {
  const { target, store, config, reviews, noisyClasses } = input;
  const own = reviews.filter(({ branch }) => branch === target.branch);
  // A reviewer that was skipped by a token may have been run by hand since.
  const tokens = new Set(
    [...input.tokens].filter((token) => !own.some(({ reviewer }) => reviewer === token)),
  );
  const unavailable = await unavailableReviewers(target.git, target.range, tokens);
  const ofWholePush = own.filter(({ range }) => range.base === target.range.base);
  const force = isBegunInFull(target, reviews);
  const request = { ...target, store, config, unavailable, noisyClasses, force, ci: true };
  const plan = await planReview(request);

  const deepest = ofWholePush.toSorted((a, b) => MODES.indexOf(b.mode) - MODES.indexOf(a.mode))[0];
  return deepest === undefined || deepest.mode === plan.route.mode
    ? plan
    : planReview({ ...request, mode: deepest.mode });
}
