import { counted } from '@ironworks/core/base/words.js';
import type { FixResult } from '@ironworks/core/fix/result.js';
import type { SecondReview } from '@ironworks/core/fix/second-review.js';
import type { Finding, RankedFinding } from '@ironworks/core/model/finding.js';
import type { Usage } from '@ironworks/core/model/usage.js';

/** All that one run of `ironworks fix` has to say. */
export interface FixReport {
  base: string;
  branch: string | null;
  results: FixResult[];
  secondReview: SecondReview | null;
  /** The medium and low findings. */
  toDecide: RankedFinding[];
  usage: Usage;
}

export const RESULT_WORDS: Record<FixResult['result'], string> = {
  fixed: 'Fixed',
  'not-shown': 'Not shown by a test',
  'not-fixed': 'Not fixed',
  unfinished: 'Unfinished',
  skipped: 'Skipped',
};

export function headline({ results, branch }: FixReport): string {
  if (results.length === 0) return 'No critical or high finding stands, so there is nothing to fix.';
  const fixed = results.filter(({ result }) => result === 'fixed').length;
  const count = `Fixed ${fixed} of ${counted(results.length, 'finding')}`;
  return branch === null ? `${count}, so no branch was made.` : `${count} on the branch \`${branch}\`.`;
}

export function secondFindings({ record }: SecondReview): Finding[] {
  return [...(record?.findings ?? []), ...(record?.checks ?? [])];
}

export function describeSecondReview(review: SecondReview): string {
  const { reason, record } = review;
  if (record === null) {
    return `${reason} They need a review by the other vendor, and have had none: Codex has no credential. Set OPENAI_API_KEY, and review the branch before you merge it.`;
  }
  return record.status === 'complete'
    ? `${reason} anvil reviewed them: ${record.verdict}, with ${counted(secondFindings(review).length, 'finding')}.`
    : `${reason} anvil did not finish its review of them. ${record.notes.join(' ')}`;
}

export function nextStep({ base, branch }: FixReport): string | null {
  if (branch === null) return null;
  return `Read the commits. To take them, run \`git merge ${branch}\`, and then \`ironworks review --base ${base.slice(0, 10)} --head HEAD\` to open the gate.`;
}

export function toJson(report: FixReport, statusFile: string): object {
  const { base, branch, results, secondReview, toDecide, usage } = report;
  return {
    base,
    branch,
    findings: results.map(({ finding: { id, severity, title, path, line, issue = null }, ...outcome }) => ({
      ...{ id, severity, title, path, line, issue },
      ...outcome,
    })),
    second_review: secondReview && {
      reason: describeSecondReview(secondReview),
      status: secondReview.record?.status ?? 'skipped',
      verdict: secondReview.record?.verdict ?? null,
      findings: secondFindings(secondReview),
    },
    to_decide: toDecide,
    status_file: statusFile,
    usage,
  };
}
