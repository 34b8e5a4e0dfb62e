import { basename } from 'node:path';
import { isCode } from '../change/code-digest.js';
import { changedPaths, emptyTree } from '../change/diff.js';
import { COMMIT_PATHS, changesByCommit } from '../git/commit-paths.js';
import type { Git } from '../git/git.js';
import type { Range } from '../model/change.js';
import { BOT_EMAIL, GITHUB_EMAIL, isOwnRecord, RFD_FOLDER } from '../model/names.js';

/* A change does not steer its own review: the records that it brings never excuse it. */

export interface JudgedChange {
  range: Range;
  branch: string | null;
  /** A person chose the range, so it may span earlier pushes and their RFD commits. */
  isManual: boolean;
}

export interface Brought {
  /** Each record that the change adds, edits or deletes, and that must not count for it. */
  paths: Set<string>;
  hasCode: boolean;
  /** It holds records, and nothing but those that Ironworks committed. */
  isOwnCommit: boolean;
}

export async function broughtRecords(git: Git, { range, isManual }: JudgedChange): Promise<Brought> {
  const start = range.base ?? (await emptyTree(git));
  const paths = await changedPaths(git, start, range.head);
  const records = paths.filter(isOwnRecord);
  const hasCode = records.length < paths.length;
  // Anybody can commit under the bot's name, so it earns no trust in a push of code.
  const trusted = new Set(
    records.length === 0 || (hasCode && !isManual) ? [] : await writtenByIronworks(git, range),
  );
  const untrusted = new Set(records.filter((path) => !trusted.has(path)));
  return { paths: untrusted, hasCode, isOwnCommit: !hasCode && records.length > 0 && untrusted.size === 0 };
}

/** The records that only RFD commits touched. With a commit-token, each of those is a push of its own. */
async function writtenByIronworks(git: Git, { base, head }: Range): Promise<string[]> {
  const commits = base === null ? head : `${base}..${head}`;
  const format = ['--format=%x00%ae %ce', '--name-only', '--no-renames', '-c', '--full-history'];
  const log = await git.text(['log', ...format, commits, '--', RFD_FOLDER]);
  const touches = log.split('\0').map((commit) => commit.split('\n'));
  const own = [BOT_EMAIL, GITHUB_EMAIL].map((committer) => `${BOT_EMAIL} ${committer}`);
  const byOthers = new Set(touches.flatMap(([emails = '', ...paths]) => (own.includes(emails) ? [] : paths)));
  return touches.flatMap(([, ...paths]) => paths).filter((path) => !byOthers.has(path));
}

/** For each RFD that a recent commit added or edited together with code, the newest such commit. */
export async function rfdsAmongCode(git: Git, head: string, depth: number): Promise<Map<string, string>> {
  const log = await git.rememberedText([
    // The first commit of a shallow clone only seems to add every file.
    ...['-c', 'log.showRoot=false', '-c', 'log.follow=false', 'log', '--ignore-missing', '--full-history'],
    ...['--full-diff', '--diff-merges=combined', ...COMMIT_PATHS],
    ...[head, `^${head}~${depth}`, '--', `${RFD_FOLDER}/`],
  ]);
  const commits = new Map<string, string>();
  for (const { sha, paths } of changesByCommit(log).reverse()) {
    if (!paths.some(isCode)) continue;
    for (const path of paths.filter(isOwnRecord)) commits.set(basename(path), sha);
  }
  return commits;
}
