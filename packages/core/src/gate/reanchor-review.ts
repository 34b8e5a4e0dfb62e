import type { Git } from '../git/git.js';
import type { Lineage } from '../history/lineage.js';
import { sameCodeAmong } from '../history/same-code.js';
import type { Range } from '../model/change.js';
import type { SynthesisRecord } from '../model/record.js';

const MOST_RECORDS = 3;
const MOST_COMMITS = 20;

/**
 * A review of uncommitted work, or of a commit that was amended, names no commit of the branch. Where a commit in the
 * gap holds the same code, this makes the record that commit's: the gap then starts after it, and its blockers stand.
 */
export async function reanchorReviews(
  git: Git,
  records: SynthesisRecord[],
  gap: Range,
  { branch, commits }: Lineage,
): Promise<SynthesisRecord[]> {
  const end = commits.indexOf(gap.base ?? '');
  const inGap = commits.slice(commits.indexOf(gap.head) + 1, end === -1 ? undefined : end);
  const starts = new Set([gap.base, ...inGap]);
  const strays = records
    .filter(
      (record) =>
        record.branch === branch && starts.has(record.range.base) && !commits.includes(record.range.head),
    )
    .sort((a, b) => Date.parse(b.recordedAt) - Date.parse(a.recordedAt))
    .slice(0, MOST_RECORDS);
  if (inGap.length === 0 || strays.length === 0) return records;

  const heads = await Promise.all(
    strays.map(({ range }) => sameCodeAmong(git, range.head, inGap.slice(-MOST_COMMITS))),
  );
  return records.map((record) => {
    const head = heads[strays.indexOf(record)];
    return head === undefined ? record : { ...record, range: { ...record.range, head } };
  });
}
