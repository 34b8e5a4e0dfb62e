import { createHash } from 'node:crypto';
import type { ReviewRecord, SynthesisRecord } from '../model/record.js';

/** Changes when a reviewer has written its RFD anew, and holds nothing of what a sealed one says. */
export function inputsDigest(reviews: readonly ReviewRecord[]): string {
  const stamps = reviews.map(({ reviewer, range, status, recordedAt }) => [
    reviewer,
    range.base,
    status,
    recordedAt,
  ]);
  return createHash('sha256').update(JSON.stringify(stamps.sort())).digest('hex');
}

/** Whether a synthesis is of these very reviews, and no agent's failure left any of its work undone. */
export function isSettled(
  { inputs, failedCalls }: SynthesisRecord,
  reviews: readonly ReviewRecord[],
): boolean {
  return inputs === inputsDigest(reviews) && !failedCalls;
}
