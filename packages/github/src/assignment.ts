import { type Tokens, tokensAt } from '@ironworks/core/change/skip-tokens.js';
import type { PromptConfig } from '@ironworks/core/config/prompt-config.js';
import type { Mode } from '@ironworks/core/model/mode.js';
import type { ReviewRecord, StoredRfd } from '@ironworks/core/model/record.js';
import { reviewsOf } from '@ironworks/core/model/record.js';
import { type Plan, planReview } from '@ironworks/core/plan/plan.js';
import type { RfdStore } from '@ironworks/core/rfd/store.js';
import type { Settings } from './action/settings.js';
import { unavailableReviewers } from './availability.js';
import { loadPromptConfig } from './config.js';
import type { Request } from './events.js';
import { openStoreFor } from './records/store.js';
import { type Checkout, resolveTarget, type Target } from './target.js';

export interface PlanSettings extends Settings {
  mode: Mode | undefined;
  sealKey?: string | undefined;
}

/** Who reviews what, for one request. */
export interface Assignment {
  target: Target;
  store: RfdStore;
  /** The commit's own RFDs. */
  stored: StoredRfd[];
  config: PromptConfig;
  /** Why the config could not be read. The plan then goes by the defaults. */
  configProblem: string | null;
  configNotes: string[];
  tokens: Tokens;
  plan: Plan;
}

export async function assign(
  checkout: Checkout,
  request: Request,
  settings: PlanSettings,
): Promise<Assignment> {
  const target = await resolveTarget(checkout, request);
  const { git, range } = target;
  const [store, { config, problem, notes }, tokens] = await Promise.all([
    openStoreFor(target, settings.sealKey),
    loadPromptConfig(target, settings),
    request.kind === 'push' ? tokensAt(git, range.head) : new Set<never>(),
  ]);
  const unavailable = await unavailableReviewers(git, range, tokens);
  const { rfds: stored } = await store.forCommit(range.head);
  const { mode } = settings;
  const force = settings.force || isBegunInFull(target, reviewsOf(stored));
  const plan = await planReview({ ...target, store, config, unavailable, mode, force, ci: true });
  return { target, store, stored, config, configProblem: problem, configNotes: notes, tokens, plan };
}

/** Once a reviewer has been paid for the whole push, the other and forge reuse nothing, whatever has turned up since. */
export function isBegunInFull({ branch, range }: Target, reviews: readonly ReviewRecord[]): boolean {
  const paid = reviews.filter((review) => review.branch === branch && review.status !== 'failed');
  return paid.length > 0 && paid.every((review) => review.range.base === range.base);
}
