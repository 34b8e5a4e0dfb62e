import { isDeepStrictEqual } from 'node:util';
import type { Git } from '@ironworks/core/git/git.js';
import { remoteRef } from '@ironworks/core/git/repository.js';
import { short } from '@ironworks/core/model/change.js';
import { parseRfdName, RFD_BRANCH, RFD_FOLDER } from '@ironworks/core/model/names.js';
import type { RfdRecord, StoredRfd } from '@ironworks/core/model/record.js';
import { allFindings } from '@ironworks/core/model/record.js';
import { openFiles } from '@ironworks/core/rfd/open.js';
import { shouldReplace } from '@ironworks/core/rfd/replace.js';
import { type BranchFile, listBranch } from '@ironworks/core/rfd/sources.js';

/** How far back to look for RFDs that were left behind. Those of merged branches count among the files, and stay. */
const MOST_COMMITS = 5000;
const MOST_FILES = 300;

export interface Delivery {
  git: Git;
  /** The branch and the head of the push. */
  branch: string | null;
  head: string;
  /** The working branch that its RFDs are meant for. */
  home: string;
  sealKey: string | undefined;
  /** Reviews that found nothing are half of all that is stored, and their synthesis sums them up and links to them. */
  takesCleanReviews: boolean;
}

export interface DueRfd extends BranchFile {
  /** The path of the older version that it takes the place of. */
  replaces: string | undefined;
}

interface Comparison {
  /** On `ironworks-rfd`, and not so at home. */
  differing: BranchFile[];
  /** At home, by name. */
  held: Map<string, BranchFile>;
}

/** The push's RFDs that `ironworks-rfd` has and their home lacks, as last fetched. */
export async function dueOfPush(delivery: Delivery): Promise<DueRfd[]> {
  return dueOf(delivery, await differingFiles(delivery, [delivery.head]));
}

/** The same for the branch's earlier pushes, whose forge failed or never ran. A later push's wait for its own. */
export async function leftBehind(delivery: Delivery): Promise<DueRfd[]> {
  const { git, head, home } = delivery;
  const earlier = await git.lines(['rev-list', `--max-count=${MOST_COMMITS}`, `${head}^@`, '--']);
  const { differing, held } = await differingFiles(delivery, earlier);
  // A synthesis arrives in one commit with those of its reviews that are due.
  const changed = new Set(differing.map(({ name }) => name));
  const delivered = new Set(
    [...held.values()]
      .filter(({ name }) => parseRfdName(name)?.author === 'forge' && !changed.has(name))
      .map(commitOf),
  );
  const undelivered = differing.filter((file) => !delivered.has(commitOf(file)));
  const due = await dueOf(delivery, { differing: undelivered, held });
  const reviewed = new Set(due.map(commitOf));
  const oldest = earlier.findLast((commit) => reviewed.has(short(commit)));
  if (oldest === undefined) return [];
  // What the branch once had, a person has deleted or edited since.
  const format = ['--format=', '--raw', '--no-abbrev', '--no-renames', '--full-history'];
  const log = await git.text(['log', ...format, `${oldest}..${remoteRef(home)}`, '--', RFD_FOLDER]);
  const onceHeld = new Set(log.split(/\s/));
  return due.filter(({ blob }) => !onceHeld.has(blob));
}

async function differingFiles({ git, home }: Delivery, commits: readonly string[]): Promise<Comparison> {
  const wanted = new Set(commits.map(short));
  const list = async (holder: string): Promise<BranchFile[]> =>
    (await listBranch({ git, ref: remoteRef(holder), branch: holder }, commits)).filter((file) =>
      wanted.has(commitOf(file)),
    );
  const held = new Map((await list(home)).map((file) => [file.name, file]));
  const differing = (await list(RFD_BRANCH)).filter(({ name, blob }) => held.get(name)?.blob !== blob);
  return { differing, held };
}

async function dueOf(
  { branch, sealKey, takesCleanReviews }: Delivery,
  { differing, held }: Comparison,
): Promise<DueRfd[]> {
  const newest = differing.toSorted((a, b) => (a.name < b.name ? -1 : 1)).slice(-MOST_FILES);
  const opened = await openFiles(
    newest.map((file) => [file, held.get(file.name) ?? []].flat()),
    sealKey,
  );
  const recordOf = (file: BranchFile | undefined): RfdRecord | undefined => {
    const rfd: StoredRfd | undefined = file && opened.get(file)?.rfd;
    return rfd?.freeForm ? undefined : rfd?.record;
  };
  return newest.flatMap((file) => {
    const [record, older] = [recordOf(file), recordOf(held.get(file.name))];
    const isDue =
      record?.branch === branch &&
      (older === undefined ? takesCleanReviews || !isCleanReview(record) : isUpdate(older, record));
    return isDue ? { ...file, replaces: held.get(file.name)?.path } : [];
  });
}

function commitOf({ name }: BranchFile): string {
  return short(parseRfdName(name)?.shortSha ?? '');
}

export function isCleanReview(record: RfdRecord): boolean {
  return record.kind === 'review' && record.status === 'complete' && allFindings(record).length === 0;
}

function isUpdate(older: RfdRecord, record: RfdRecord): boolean {
  return (
    older.range.head === record.range.head &&
    older.recordedAt <= record.recordedAt &&
    shouldReplace(older, record) &&
    !isDeepStrictEqual(older, record)
  );
}
