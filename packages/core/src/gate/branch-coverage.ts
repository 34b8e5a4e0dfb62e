import { type Acceptance, acceptanceOf } from '../history/acceptances.js';
import type { CodeState } from '../history/lineage.js';
import { ancestryOf, type Lineage } from '../history/lineage.js';
import { type Range, short } from '../model/change.js';
import type { SynthesisRecord } from '../model/record.js';
import { changesCode } from '../model/record.js';

interface CoverageInput {
  head: CodeState;
  /** Where a side branch leaves the default branch. */
  fork: CodeState | null;
  lineage: Lineage;
  /** How many of the lineage's commits had their syntheses read. Nothing is known of the older ones. */
  horizon: number;
  records: readonly SynthesisRecord[];
  acceptances: readonly Acceptance[];
}

export interface BranchCoverage {
  /** The stretches of commits that no complete review covers, newest first. */
  gaps: Range[];
  /** The newest complete review of this code. */
  covering: SynthesisRecord | undefined;
}

interface Gap {
  start: CodeState;
  end: string;
}

export function branchCoverage({ records: all, ...place }: CoverageInput): BranchCoverage {
  // What a side branch's review left to this branch, it cannot vouch for here.
  const { own, branch } = place.lineage;
  const records = all.filter((each) => !each.coverage.mergesBase || own !== null || each.branch === branch);
  const input = { ...place, records };
  const { chain, gap: newest } = followReviews(input);
  const gaps: Range[] = [];
  // A revert can lead back to a gap that is known.
  for (let gap = newest; gap && !gaps.some(({ head }) => head === gap?.end); ) {
    gaps.push(rangeOf(gap));
    gap = followReviews({ ...input, head: gap.start }).gap;
  }
  const covering =
    chain.records.find(({ status }) => status === 'complete') ??
    input.records.find(
      ({ coverage, verdict }) => coverage.code === chain.start.code && verdict === 'APPROVE',
    );
  return { gaps, covering };
}

/** The best way back from the head, and the gap at which it ends. */
function followReviews(input: CoverageInput): { chain: Chain; gap: Gap | null } {
  const { head, fork, lineage, records, acceptances } = input;
  const { commits, own } = lineage;
  const shared = new Set(own === null ? [] : commits.filter((sha) => !own.has(sha)));
  const needsNoReview = ({ code, commit }: CodeState): boolean =>
    commit === null ||
    shared.has(commit) ||
    code === fork?.code ||
    acceptanceOf(acceptances, code) !== undefined;
  const gapOf = (chain: Chain): Gap | null => (needsNoReview(chain.start) ? null : gapBefore(chain, input));

  const chains = chainsFrom(head, records, needsNoReview);
  const chain = chains.find((each) => gapOf(each) === null) ?? chains[0] ?? { records: [], start: head };
  return { chain, gap: gapOf(chain) };
}

function gapBefore(chain: Chain, input: CoverageInput): Gap | null {
  const end = oldestCommitOf(chain, input);
  if (end === undefined || !input.lineage.commits.includes(end)) return null;
  const start = startBefore(end, input);
  return start === undefined || start.code === chain.start.code ? null : { start, end };
}

function rangeOf({ start: { commit: base }, end }: Gap): Range {
  const from = base === null ? 'the first commit' : short(base);
  return {
    base,
    head: end,
    reason: `No complete review covers the changes from ${from} to ${short(end)}.`,
  };
}

/**
 * The last commit of this branch that the reviews lead back to. They may go on through commits that a squash
 * replaced, and this one then holds whatever came before those. Undefined where they outrun the lineage.
 */
function oldestCommitOf(
  { records }: Chain,
  { head, lineage: { commits } }: CoverageInput,
): string | undefined {
  const isAncestor = (sha: string | null): sha is string => sha !== null && commits.includes(sha);
  const last = records.findLastIndex(({ range }) => isAncestor(range.base));
  if (records.slice(last + 1).some(({ range }) => isAncestor(range.head))) return undefined;
  return records[last]?.range.base ?? head.commit ?? undefined;
}

/** Where the unreviewed commits up to `end` begin. What the default branch held before its first review is none. */
function startBefore(end: string, input: CoverageInput): CodeState | undefined {
  const { fork, lineage, horizon, acceptances } = input;
  const records = input.records.filter(changesCode);
  const byHead = new Map(records.map((record) => [record.range.head, record]));
  const byBase = new Map(records.map((record) => [record.range.base, record]));
  const ancestry = ancestryOf(end, lineage);
  const behind = lineage.commits
    .slice(lineage.commits.indexOf(end), horizon)
    .filter((sha) => ancestry.has(sha) && (lineage.own?.has(sha) ?? true));

  for (const commit of behind.slice(1)) {
    const record = byHead.get(commit);
    const settled =
      record?.status === 'complete' ? record.coverage : acceptances.find(({ sha }) => sha === commit);
    if (settled) return { commit, code: settled.code };
  }
  if (lineage.own !== null) return fork ?? { commit: null, code: null };
  // Reviews of uncommitted work belong to no commit, but show that reviewing had begun at their base.
  const first =
    behind.flatMap((sha) => byHead.get(sha) ?? []).at(-1) ??
    behind.slice(1).flatMap((sha) => byBase.get(sha) ?? [])[0];
  return first && { commit: first.range.base, code: first.coverage.baseCode };
}

interface Chain {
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
function chainsFrom(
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
