import { isDeepStrictEqual } from 'node:util';
import type { Git } from '@ironworks/core/git/git.js';
import { remoteRef } from '@ironworks/core/git/repository.js';
import { short } from '@ironworks/core/model/change.js';
import { parseRfdName, RFD_BRANCH, RFD_FOLDER } from '@ironworks/core/model/names.js';
import type { RfdRecord, StoredRfd } from '@ironworks/core/model/record.js';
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
}

export interface DueRfd extends BranchFile {
  /** The path of the older version that it takes the place of. */
  replaces: string | undefined;
}

/** The push's RFDs that `ironworks-rfd` has and their home lacks, as last fetched. */
export function dueOfPush(delivery: Delivery): Promise<DueRfd[]> {
  return dueOf(delivery, [delivery.head]);
}

/** The same for the branch's earlier pushes, whose forge failed or never ran. A later push's wait for its own. */
export async function leftBehind(delivery: Delivery): Promise<DueRfd[]> {
  const { git, head, home } = delivery;
  const earlier = await git.lines(['rev-list', `--max-count=${MOST_COMMITS}`, `${head}^@`, '--']);
  const due = await dueOf(delivery, earlier);
  const reviewed = new Set(due.map(commitOf));
  const oldest = earlier.findLast((commit) => reviewed.has(short(commit)));
  if (oldest === undefined) return [];
  // What the branch once had, a person has deleted or edited since.
  const format = ['--format=', '--raw', '--no-abbrev', '--no-renames', '--full-history'];
  const log = await git.text(['log', ...format, `${oldest}..${remoteRef(home)}`, '--', RFD_FOLDER]);
  const onceHeld = new Set(log.split(/\s/));
  return due.filter(({ blob }) => !onceHeld.has(blob));
}

async function dueOf(
  { git, branch, home, sealKey }: Delivery,
  commits: readonly string[],
): Promise<DueRfd[]> {
  const wanted = new Set(commits.map(short));
  const list = async (holder: string): Promise<BranchFile[]> =>
    (await listBranch({ git, ref: remoteRef(holder), branch: holder }, commits)).filter((file) =>
      wanted.has(commitOf(file)),
    );
  const held = new Map((await list(home)).map((file) => [file.name, file]));
  const differing = (await list(RFD_BRANCH))
    .filter(({ name, blob }) => held.get(name)?.blob !== blob)
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .slice(-MOST_FILES);
  const opened = await openFiles(
    differing.map((file) => [file, held.get(file.name) ?? []].flat()),
    sealKey,
  );
  const recordOf = (file: BranchFile | undefined): RfdRecord | undefined => {
    const rfd: StoredRfd | undefined = file && opened.get(file)?.rfd;
    return rfd?.freeForm ? undefined : rfd?.record;
  };
  return differing.flatMap((file) => {
    const [record, older] = [recordOf(file), recordOf(held.get(file.name))];
    const isDue = record?.branch === branch && (older === undefined || isUpdate(older, record));
    return isDue ? { ...file, replaces: held.get(file.name)?.path } : [];
  });
}

function commitOf({ name }: BranchFile): string {
  return short(parseRfdName(name)?.shortSha ?? '');
}

function isUpdate(older: RfdRecord, record: RfdRecord): boolean {
  return (
    older.range.head === record.range.head &&
    older.recordedAt <= record.recordedAt &&
    shouldReplace(older, record) &&
    !isDeepStrictEqual(older, record)
  );
}
