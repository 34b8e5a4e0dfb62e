import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { sumOf } from '../base/collections.js';
import { IronworksError } from '../base/errors.js';
import { obtainCommit } from '../git/deepen.js';
import { filterNames, withoutFilters } from '../git/filters.js';
import type { Git } from '../git/git.js';
import { withScratchIndex } from '../git/scratch-index.js';
import type { Range } from '../model/change.js';
import { isOwnRecord, LOCAL_FOLDER } from '../model/names.js';
import { explicitRange, rangeFrom } from './range.js';

/** Uncommitted work, as a commit that no ref points to. */
export interface Snapshot {
  commit: string;
  /** HEAD, or null before the first commit. */
  parent: string | null;
  untracked: string[];
}

/** A line of `git status`. The path has one character for each byte, so that any name goes back to git unchanged. */
interface StatusLine {
  state: string;
  path: string;
}

const MAX_UNTRACKED_MEBIBYTES = 256;
/** With these filters, a commit holds a pointer or ciphertext, and the file itself is not meant to be sent anywhere. */
const WITHHOLDING_FILTER = /^(lfs|[\w-]*(crypt|sops)[\w-]*)$/;

/** The credentials that google-github-actions/auth leaves in a job's checkout. */
const GOOGLE_LOGIN = /^gha-creds-\w+\.json$/;

function readable(path: string): string {
  return Buffer.from(path, 'latin1').toString();
}

async function readStatus(git: Git, filters: readonly string[]): Promise<StatusLine[]> {
  const withheld = filters
    .filter((name) => WITHHOLDING_FILTER.test(name))
    .map((name) => `:(exclude,attr:filter=${name})`);
  // To see inside a submodule, git would run there with the submodule's own config.
  const args = [
    'status',
    '--porcelain',
    '-z',
    '--no-renames',
    '--untracked-files=all',
    '--ignore-submodules=dirty',
  ];
  const env = { ...withoutFilters(filters), GIT_OPTIONAL_LOCKS: '0' };
  const output = await git.bytes([...args, '--', ...withheld], { env });
  return (
    output
      .toString('latin1')
      .split('\0')
      .slice(0, -1)
      .map((line) => ({ state: line.slice(0, 2), path: line.slice(3) }))
      // A path that ends in a slash is another repository inside this one.
      .filter(({ path }) => !isOwnRecord(path) && !path.startsWith(`${LOCAL_FOLDER}/`) && !path.endsWith('/'))
      .filter(({ state, path }) => state !== '??' || !GOOGLE_LOGIN.test(path))
  );
}

/** A snapshot is stored in `.git`, which a forgotten data set must not fill. */
function refuseHugeFiles(root: string, untracked: readonly string[]): void {
  const sized = untracked.map((path) => ({
    path,
    size: lstatSync(join(root, path), { throwIfNoEntry: false })?.size ?? 0,
  }));
  if (sumOf(sized, ({ size }) => size) <= MAX_UNTRACKED_MEBIBYTES * 2 ** 20) return;
  const largest = sized.reduce((one, other) => (other.size > one.size ? other : one));
  throw new IronworksError(
    `Untracked files exceed the limit of ${MAX_UNTRACKED_MEBIBYTES} MiB; the largest is ${JSON.stringify(largest.path)}. ` +
      'Add what is not code to .gitignore, or name commits with --base and --head.',
  );
}

async function writeTree(
  git: Git,
  changes: readonly StatusLine[],
  filters: readonly string[],
): Promise<string> {
  return withScratchIndex((await git.layout()).index, async (scratch) => {
    const env = { ...withoutFilters(filters), ...scratch };
    const update = async (states: RegExp, flags: string[]): Promise<void> => {
      const paths = changes.filter(({ state }) => states.test(state)).map(({ path }) => `${path}\0`);
      const input = Buffer.from(paths.join(''), 'latin1');
      if (paths.length > 0) await git.bytes(['update-index', ...flags, '-z', '--stdin'], { env, input });
    };
    // Without force, git refuses to drop the files of a folder that a symbolic link replaced.
    await update(/^[^U]D/, ['--force-remove']);
    await update(/^(U.|.[^ D])/, ['--add', '--remove', '--replace']);
    return git.text(['write-tree'], { env });
  });
}

/** The same work on the same HEAD gives the same commit, so a second review replaces the first. Null when clean. */
export async function snapshot(git: Git): Promise<Snapshot | null> {
  const [filters, head] = await Promise.all([
    filterNames(git),
    git.text([
      'rev-list',
      '--ignore-missing',
      '--max-count=1',
      '--no-commit-header',
      '--format=%H %T %ct',
      'HEAD',
      '--',
    ]),
  ]);
  const changes = await readStatus(git, filters);
  if (changes.length === 0) return null;

  const untracked = changes.filter(({ state }) => state === '??').map(({ path }) => readable(path));
  refuseHugeFiles(git.root, untracked);
  const tree = await writeTree(git, changes, filters);
  const [parent, headTree, time = '0'] = head.split(' ');
  if (tree === headTree) return null;

  const signature = `Ironworks <> ${time} +0000`;
  const headers = [
    `tree ${tree}`,
    ...(parent ? [`parent ${parent}`] : []),
    `author ${signature}`,
    `committer ${signature}`,
  ];
  const input = `${headers.join('\n')}\n\nUncommitted work\n`;
  const commit = await git.text(['hash-object', '-w', '-t', 'commit', '--stdin'], { input });
  return { commit, parent: parent || null, untracked };
}

export interface LocalRefs {
  base?: string;
  head?: string;
}

/**
 * With no head, the range ends at the working tree. With no base either, it is the uncommitted work or the last commit.
 * `untracked` are those of its files that git does not track yet.
 */
export async function localWork(
  git: Git,
  { base, head }: LocalRefs,
): Promise<{ range: Range; untracked: string[] }> {
  const work = head === undefined ? await snapshot(git) : null;
  if (work === null)
    return { range: await explicitRange(git, { base, head: head ?? 'HEAD' }), untracked: [] };
  const { commit, parent, untracked } = work;
  if (base === undefined)
    return { range: { base: parent, head: commit, reason: 'Uncommitted work.' }, untracked };
  const range = await rangeFrom(git, await obtainCommit(git, base), commit);
  return { range: { ...range, reason: `${range.reason} Uncommitted work is included.` }, untracked };
}
