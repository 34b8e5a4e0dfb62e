import type { Reviewer } from '../model/mode.js';
import type { ReviewRecord, StoredRfd } from '../model/record.js';
import type { Plan } from './plan.js';

/** A reviewer's stored review of the very work that a plan calls for. A complete one need not be paid for again. */
export function earlierReview(
  rfds: readonly StoredRfd[],
  reviewer: Reviewer,
  { range, route }: Plan,
): ReviewRecord | undefined {
  return rfds
    .flatMap(({ record, freeForm }) => (record.kind === 'review' && !freeForm ? [record] : []))
    .find(
      (review) =>
        review.reviewer === reviewer && review.range.base === range.base && review.mode === route.mode,
    );
}
