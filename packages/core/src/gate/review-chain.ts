import type { SynthesisRecord } from '../model/record.js';
import { changesCode } from '../model/record.js';

/** A state of the code, and a commit that holds it. */
export interface CodeState {
  code: string | null;
  commit: string | null;
}

export interface Chain {
  /** Newest first. */
  records: SynthesisRecord[];
  /** The state from which the oldest of them started. */
  start: CodeState;
}

/** A complete review leads from one state of the code to the next, and so does a change that needed none. */
function isLink(record: SynthesisRecord): boolean {
  return record.status === 'complete' || (record.status === 'skipped' && record.unseen.length === 0);
}

/**
 * Follows reviews back from the head by the content of the code, so that a commit, a rebase or a squash breaks
 * nothing. Gives each way back, up to where the reviews run out or `isStart` says that none is needed.
 */
export function chainsFrom(
  head: CodeState,
  records: readonly SynthesisRecord[],
  isStart: (state: CodeState) => boolean,
): Chain[] {
  const links = records.filter((record) => isLink(record) && changesCode(record));
  const visited = new Set([head.code]);
  const ended: Chain[] = [];
  const looped: Chain[] = [];
  const queue: Chain[] = [{ records: [], start: head }];
  for (const chain of queue) {
    const steps = isStart(chain.start)
      ? []
      : links.filter(({ coverage }) => coverage.code === chain.start.code);
    if (steps.length === 0) ended.push(chain);
    for (const step of steps) {
      const start = { code: step.coverage.baseCode, commit: step.range.base };
      (visited.has(start.code) ? looped : queue).push({ records: [...chain.records, step], start });
      visited.add(start.code);
    }
  }
  // A change and its revert form a loop in which every step is reviewed.
  return ended.length > 0 ? ended : looped.slice(-1);
}
