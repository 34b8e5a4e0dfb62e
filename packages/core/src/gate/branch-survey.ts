import type { Git } from '../git/git.js';
import { CodeDigests } from '../history/code-digests.js';
import { isOnBranch, type Lineage, leadingTo, readLineage } from '../history/lineage.js';
import { rfdsAmongCode, withoutSelfApprovals } from '../history/self-approval.js';
import { short } from '../model/change.js';
import { parseRfdName } from '../model/names.js';
import type { StoredRfd, SynthesisRecord } from '../model/record.js';
import { synthesesOf } from '../model/record.js';
import type { RfdStore } from '../rfd/store.js';
import type { CodeState } from './review-chain.js';

/** Each synthesis carries the blockers before it, so these bound only the search for unreviewed pushes. */
const RECENT_COMMITS = 200;
const RECENT_SYNTHESES = 40;

export interface SurveyQuery {
  git: Git;
  head: string;
  branch: string | null;
  defaultRef: string | null;
  store: RfdStore;
  /** Whether a run in this checkout wrote an RFD, which then counts however it was committed. */
  isLocal?: (name: string) => boolean;
}

interface Survey {
  lineage: Lineage;
  /** How many of its commits had their syntheses read. */
  horizon: number;
  /** The recent syntheses, of any branch. */
  known: SynthesisRecord[];
  /** The digest of the head's code. */
  code: string;
  /** Where a side branch leaves the default branch. */
  fork: CodeState | null;
  hasReview: boolean;
}

/** Reads what the state of a branch follows from. Hooks wait for it, so it starts git as seldom as it can. */
export async function survey(query: SurveyQuery): Promise<Survey> {
  const { git, head, store } = query;
  const [lineage, names, amongCode] = await Promise.all([
    readLineage(git, { ...query, depth: RECENT_COMMITS }),
    store.names(),
    rfdsAmongCode(git, head, RECENT_SYNTHESES),
  ]);
  const { rfds, horizon } = await recentSyntheses(store, names, lineage);
  const digests = new CodeDigests(git);
  const known = synthesesOf(await withoutSelfApprovals(rfds, amongCode, digests, query.isLocal));
  digests.learnFrom(known);

  const { own, commits } = lineage;
  const shared = own === null ? undefined : commits.find((sha) => !own.has(sha));
  const [code, fork] = await Promise.all([
    digests.near(head, onBranch(known, lineage).at(-1)),
    shared === undefined ? null : digests.of(shared).then((code) => ({ commit: shared, code })),
  ]);
  const hasReview = leadingTo(synthesesOf(rfds), lineage, code).some(
    (record) => wasReviewed(record) && (isOnBranch(record, lineage) || record.coverage.code === code),
  );
  return { lineage, horizon, known, code, fork, hasReview };
}

/** Oldest first. */
export function onBranch(records: readonly SynthesisRecord[], lineage: Lineage): SynthesisRecord[] {
  return leadingTo(records, lineage).filter((record) => isOnBranch(record, lineage));
}

function wasReviewed({ status, reviews }: SynthesisRecord): boolean {
  return (
    status === 'complete' ||
    reviews.some((review) => review.status === 'complete' || review.status === 'incomplete')
  );
}

/** Those of the newest commits, and the newest of any commit, which may hold the same code under another hash. */
async function recentSyntheses(
  store: RfdStore,
  names: string[],
  lineage: Lineage,
): Promise<{ rfds: StoredRfd[]; horizon: number }> {
  const all = names
    .filter((name) => /synthesis\.md$/i.test(name))
    .flatMap((name) => parseRfdName(name) ?? []);
  const hashes = new Set(all.map(({ shortSha }) => shortSha));
  const commits = lineage.commits.map((sha) => short(sha));
  const unread = commits.filter((sha) => hashes.has(sha))[RECENT_SYNTHESES + (lineage.own?.size ?? 0)];
  const horizon = unread === undefined ? commits.length : commits.indexOf(unread);
  const wanted = new Set(commits.slice(0, horizon));
  const since = all[RECENT_SYNTHESES]?.day ?? '';
  // A review of uncommitted work is dated by the commit under it, which may be old.
  const days = new Set(
    lineage.times.slice(0, RECENT_SYNTHESES).map((time) => new Date(time * 1000).toISOString().slice(0, 10)),
  );
  const { rfds } = await store.read({
    where: ({ author, shortSha, day }) =>
      author === 'forge' && (wanted.has(shortSha) || day >= since || days.has(day)),
  });
  // A free-form RFD does not say which code it covers.
  return { rfds: rfds.filter(({ freeForm }) => !freeForm), horizon };
}
