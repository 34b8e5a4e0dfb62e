import { MODES } from '../model/mode.js';
import { rfdName } from '../model/names.js';
import type { ReviewRecord, RfdRecord, Status, StoredRfd, SynthesisRecord } from '../model/record.js';
import { isBlocker } from '../model/verdict.js';
import type { RfdStore } from './store.js';

const PROGRESS: Status[] = ['skipped', 'failed', 'incomplete', 'complete'];

/** Whether a later result for the same commit takes the place of the stored one. A lesser one never does. */
export function shouldReplace(existing: RfdRecord, next: RfdRecord): boolean {
  const gain = PROGRESS.indexOf(next.status) - PROGRESS.indexOf(existing.status);
  if (gain !== 0) return gain > 0;
  if (next.status === 'skipped' || next.status === 'failed') return true;
  return !isNarrower(next, existing);
}

/**
 * The name that a record takes in a store, and the RFD of that name now. Where another commit of that day shares
 * its seven digits, the name takes the whole hash.
 */
export async function placeRecord(
  record: RfdRecord,
  store: RfdStore,
): Promise<{ name: string; existing: StoredRfd | undefined }> {
  const { head } = record.range;
  const { rfds } = await store.read({
    days: (day) => record.date.startsWith(day),
    where: ({ shortSha }) => head.startsWith(shortSha),
  });
  const named = (name: string): StoredRfd | undefined =>
    rfds.find((rfd) => rfd.name === name && !rfd.freeForm);
  const isTaken = (named(rfdName(record))?.record.range.head ?? head) !== head;
  const name = isTaken ? rfdName(record, head.length) : rfdName(record);
  return { name, existing: named(name) };
}

function isNarrower(next: RfdRecord, existing: RfdRecord): boolean {
  // A fast-forward's synthesis has no reviews of its own, but holds all that the reused one held.
  if (next.kind === 'synthesis' && next.reused.includes(existing.range.head)) return false;
  // Only a result of more commits can cover those, whatever its mode.
  if (next.status === 'complete' && span(next) > span(existing) && keepsBlockers(next, existing))
    return false;
  if (MODES.indexOf(next.mode) < MODES.indexOf(existing.mode)) return true;
  if (next.range.base !== existing.range.base && span(next) < span(existing)) return true;
  if (next.kind === 'review' && existing.kind === 'review') {
    return next.status === 'incomplete' && filesSeen(next) < filesSeen(existing);
  }
  return (
    next.kind === 'synthesis' &&
    existing.kind === 'synthesis' &&
    (finishedReviews(next) < finishedReviews(existing) ||
      next.unseen.length > existing.unseen.length ||
      isFailedRetry(next, existing))
  );
}

function keepsBlockers(next: RfdRecord, existing: RfdRecord): boolean {
  return existing.findings
    .filter(isBlocker)
    .every((old) => next.findings.some(({ path, quote }) => path === old.path && quote === old.quote));
}

/** A second try whose agents fared no better must not undo what the first one verified. */
function isFailedRetry(next: SynthesisRecord, existing: SynthesisRecord): boolean {
  const { inputs, branch, failedCalls } = next;
  if (!failedCalls || inputs !== existing.inputs || branch !== existing.branch) return false;
  // With the same time it is no second try, but the first with its issue numbers.
  return failedCalls >= (existing.failedCalls ?? 0) && next.recordedAt !== existing.recordedAt;
}

function span(record: RfdRecord): number {
  return record.kind === 'review' ? (record.commits ?? record.files.length) : record.coverage.patches.length;
}

function filesSeen({ files }: ReviewRecord): number {
  return files.filter((file) => !file.unseen).length;
}

function finishedReviews({ reviews }: SynthesisRecord): number {
  return reviews.filter(({ status }) => status === 'complete').length;
}
