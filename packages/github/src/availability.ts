import { type SkipTokens, skippedByToken } from '@ironworks/core/change/skip-tokens.js';
import type { Git } from '@ironworks/core/git/git.js';
import type { Range } from '@ironworks/core/model/change.js';
import { REVIEWERS, type Reviewer } from '@ironworks/core/model/mode.js';
import type { Plan } from '@ironworks/core/plan/plan.js';

export const FORGE_WORKFLOW = '.github/workflows/forge-synthesis.yml';

/** A reviewer counts as installed, and its runs are known, by this name. */
export function workflowPath(reviewer: Reviewer): string {
  return `.github/workflows/${reviewer}-review.yml`;
}

/** The reviewers that will not run for a change, and why. A change that deletes a workflow does not excuse it. */
export async function unavailableReviewers(
  git: Git,
  { base, head }: Range,
  tokens: SkipTokens,
): Promise<Plan['unavailable']> {
  const listings = await Promise.all(
    [base ?? head, head].map((sha) =>
      git.lines(['ls-tree', '--name-only', sha, '--', ...REVIEWERS.map(workflowPath)]),
    ),
  );
  const installed = new Set(listings.flat());
  return Object.fromEntries(
    REVIEWERS.flatMap((reviewer) => {
      if (tokens.has(reviewer)) return [[reviewer, skippedByToken(reviewer)]];
      const isMissing = installed.size > 0 && !installed.has(workflowPath(reviewer));
      return isMissing ? [[reviewer, `It is not installed: there is no ${workflowPath(reviewer)}.`]] : [];
    }),
  );
}
