import { forkPoint } from '../git/ancestry.js';
import { type Git, LimitError } from '../git/git.js';
import type { ObjectInfo } from '../git/object-reader.js';
import { findCommit } from '../git/repository.js';
import {
  type Change,
  type ChangedFile,
  type Commit,
  changedLines,
  type FileStat,
  type Range,
  short,
} from '../model/change.js';
import { type DiffEntry, diffEntries, diffPatches, type PatchedEntry } from './diff.js';
import { parseHunks } from './patch.js';
import { type DefaultRef, scopeOf } from './scope.js';

const CONTEXT_LINES = 3;
const MAX_CHANGED_LINES = 1_000_000;
/** Code is diffed as text whatever bytes it holds. Past this share of control characters it is none after all. */
const MAX_CONTROL_SHARE = 0.05;

function refuseHugeChange(entries: DiffEntry[]): void {
  const lines = changedLines(entries);
  if (lines <= MAX_CHANGED_LINES) return;
  const [size, limit] = [lines, MAX_CHANGED_LINES].map((count) => count.toLocaleString('en'));
  throw new LimitError(
    `The change has ${size} changed lines, over the limit of ${limit}, so it was not reviewed. Review it in parts, with a base and a head.`,
  );
}

function statOf({ path, oldPath, added, deleted }: DiffEntry): FileStat {
  return { path, ...(oldPath !== undefined && { oldPath }), added, deleted };
}

function statusOf({ oldPath, oldBlob, newBlob }: DiffEntry): ChangedFile['status'] {
  if (oldBlob === null) return 'added';
  if (newBlob === null) return 'deleted';
  return oldPath === undefined ? 'modified' : 'renamed';
}

function isUnreadable(patch: string): boolean {
  if (!patch.includes('\0')) return false;
  const controls = patch.length - patch.replace(/[^\t\n\r -\xff]/g, '').length;
  return controls > patch.length * MAX_CONTROL_SHARE;
}

function contentOf(entry: PatchedEntry): ChangedFile['content'] {
  const mode = entry.newBlob === null ? entry.oldMode : entry.newMode;
  if (mode === '160000') return 'submodule';
  if (mode === '120000') return 'symlink';
  return (entry.binary && entry.patch === '') || isUnreadable(entry.patch) ? 'binary' : 'text';
}

function changedFile(entry: PatchedEntry): ChangedFile {
  const content = contentOf(entry);
  return {
    ...statOf(entry),
    status: statusOf(entry),
    content,
    oldBlob: entry.oldBlob,
    newBlob: entry.newBlob,
    hunks: content === 'binary' ? [] : parseHunks(entry.patch),
  };
}

async function readCommits(git: Git, selection: readonly string[]): Promise<Commit[]> {
  const format = ['--topo-order', '--reverse', '--no-commit-header', '--format=%x00%H%n%B'];
  const [, ...records] = (await git.text(['rev-list', ...format, ...selection, '--'])).split('\0');
  return records.map((record) => {
    const end = record.indexOf('\n');
    return { sha: record.slice(0, end), message: record.slice(end + 1).trimEnd() };
  });
}

async function commitDate(git: Git, sha: string): Promise<string> {
  const seconds = Number(
    await git.text(['rev-list', '--max-count=1', '--no-commit-header', '--format=%ct', sha, '--']),
  );
  // Git allows dates past the year 9999, which no RFD's name could hold.
  return new Date(Math.min(seconds * 1000, Date.UTC(9999, 11, 31))).toISOString();
}

/** `defaultRef` names the default branch, whose commits are left out when a merge brings them to a side branch. */
export async function readChange(git: Git, range: Range, defaultRef: string | null): Promise<Change> {
  const scope = await scopeOf(git, range, defaultRef);
  const [entries, commits, date, [baseTree]] = await Promise.all([
    diffPatches(git, scope.start, range.head, CONTEXT_LINES, refuseHugeChange),
    readCommits(git, scope.commits),
    commitDate(git, range.head),
    git.objects.info([`${scope.start}^{tree}`]),
  ]);
  return { range, baseTree: (baseTree as ObjectInfo).id, date, commits, files: entries.map(changedFile) };
}

/** All of a change but its lines, so that one past the limits can still be described. */
export interface Outline extends Omit<Change, 'baseTree' | 'files'> {
  files: FileStat[];
}

export async function readOutline(git: Git, range: Range, defaultRef: string | null): Promise<Outline> {
  const scope = await scopeOf(git, range, defaultRef);
  const [entries, commits, date] = await Promise.all([
    diffEntries(git, scope.start, range.head),
    readCommits(git, scope.commits),
    commitDate(git, range.head),
  ]);
  return { range, date, commits, files: entries.map(statOf) };
}

/** The files and counts of `readChange`, without reading their lines. */
export async function readFileStats(git: Git, range: Range, defaultRef: DefaultRef): Promise<FileStat[]> {
  const { start } = await scopeOf(git, range, defaultRef);
  return (await diffEntries(git, start, range.head)).map(statOf);
}

/** A whole side branch. Null when the head is on the default branch, or there is none. */
export async function branchRange(git: Git, head: string, defaultRef: string | null): Promise<Range | null> {
  const defaultTip = defaultRef === null ? null : await findCommit(git, defaultRef);
  const base = defaultTip === null ? head : await forkPoint(git, head, defaultTip);
  if (base === head) return null;
  return {
    base,
    head,
    reason: base === null ? 'The whole branch.' : `The whole branch, from ${short(base)}.`,
  };
}
