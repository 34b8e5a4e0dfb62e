import { emptyTree } from '@ironworks/core/change/diff.js';
import type { Git } from '@ironworks/core/git/git.js';
import type { TreeEntry } from '@ironworks/core/git/repository.js';
import type { Range } from '@ironworks/core/model/change.js';
import { ACCEPTANCES_FILE, isOwnRecord, OUTCOMES_FILE, RFD_FOLDER } from '@ironworks/core/model/names.js';
import { BOT_EMAIL, GITHUB_EMAIL } from './rules.js';

const RAW_ENTRY = /:(\d+) \d+ (\w+) \w+ \w\0([^\0]+)\0/g;

export interface JudgedChange {
  git: Git;
  range: Range;
  /** A person chose the range, so it may span earlier pushes and their RFD commits. */
  isManual: boolean;
}

/** Each record that a change adds, edits or deletes and that must not count for it, as it was before. */
export async function broughtRecords({ git, range, isManual }: JudgedChange): Promise<TreeEntry[]> {
  const start = range.base ?? (await emptyTree(git));
  const diff = await git.rememberedText(['diff-tree', '-r', '-z', '--raw', start, range.head, '--']);
  const entries = [...diff.matchAll(RAW_ENTRY)].map(([, mode = '', blob = '', path = '']) => ({
    mode,
    blob,
    path,
  }));
  const records = entries.filter(({ path }) => isOwnRecord(path));
  if (records.length === 0) return [];

  const hasCode = records.length < entries.length;
  const counting = new Set([
    `${RFD_FOLDER}/${ACCEPTANCES_FILE}`,
    // Outcomes that come with no code are a person's word on earlier changes.
    ...(hasCode ? [] : [`${RFD_FOLDER}/${OUTCOMES_FILE}`]),
    // Anybody can commit under the bot's name, so it earns no trust in a push of code.
    ...(hasCode && !isManual ? [] : await writtenByIronworks(git, range)),
  ]);
  return records.filter(({ path }) => !counting.has(path));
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
