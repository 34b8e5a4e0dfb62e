import { groupBy } from '../base/collections.js';
import { isBinary } from '../base/encoding.js';
import { grouped } from '../base/words.js';
import { forkPoint } from '../git/ancestry.js';
import { type Git, LimitError } from '../git/git.js';
import type { ObjectInfo } from '../git/object-reader.js';
import { findCommit, listFiles } from '../git/repository.js';
import {
  type Change,
  type ChangedFile,
  type Commit,
  changedLines,
  type FileStat,
  type Range,
  short,
} from '../model/change.js';
import { isNamedForeign } from '../paths/conventions.js';
import { folderPrefixes } from '../paths/path-parts.js';
import { type Decoded, decodedFiles } from './decoded-text.js';
import {
  CONTEXT_LINES,
  type DiffEntry,
  diffEntries,
  diffPatches,
  diffTexts,
  type PatchedEntry,
} from './diff.js';
import { parseHunks } from './patch.js';
import { scopeOf } from './scope.js';

const MAX_CHANGED_LINES = 1_000_000;
/** A deleted folder or file with more lines than this is named, and neither read nor counted towards the limit. */
const MAX_DELETED_LINES = 20_000;

function refuseHugeChange(entries: FileStat[]): void {
  const lines = changedLines(entries);
  if (lines <= MAX_CHANGED_LINES) return;
  throw new LimitError(
    `The change has ${grouped(lines)} changed lines, over the limit of ${grouped(MAX_CHANGED_LINES)}, so it was not reviewed. Review it in parts, with a base and a head.`,
  );
}

function statOf({ path, oldPath, added, deleted }: FileStat): FileStat {
  return { path, ...(oldPath !== undefined && { oldPath }), added, deleted };
}

function statusOf({ oldPath, oldBlob, newBlob }: DiffEntry): ChangedFile['status'] {
  if (oldBlob === null) return 'added';
  if (newBlob === null) return 'deleted';
  return oldPath === undefined ? 'modified' : 'renamed';
}

/** Code is diffed as text whatever bytes it holds, so its patch tells. */
function contentOf(entry: PatchedEntry): ChangedFile['content'] {
  const mode = entry.newBlob === null ? entry.oldMode : entry.newMode;
  if (mode === '160000') return 'submodule';
  if (mode === '120000') return 'symlink';
  return (entry.binary && entry.patch === '') || isBinary(entry.patch) ? 'binary' : 'text';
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

/** The files of very large deletions, each with the folder that went or else with itself. */
async function massDeletions(
  git: Git,
  entries: readonly DiffEntry[],
  head: string,
): Promise<Map<string, string>> {
  const deleted = entries.filter(({ newBlob }) => newBlob === null);
  if (changedLines(deleted) <= MAX_DELETED_LINES) return new Map();
  const remaining = new Set((await listFiles(git, head)).flatMap(({ path }) => folderPrefixes(path)));
  // Dependencies also go a few at a time, from a folder that stays.
  const isUnit = (folder: string): boolean => !remaining.has(folder) || isNamedForeign(folder);
  const units = groupBy(deleted, ({ path }) => folderPrefixes(path).find(isUnit) ?? path);
  return new Map(
    [...units]
      .filter(([, files]) => changedLines(files) > MAX_DELETED_LINES)
      .flatMap(([unit, files]) => files.map(({ path }) => [path, unit] as const)),
  );
}

/** What of a diff is worth reading, and what of that git does not read as text. */
interface Survey {
  entries: DiffEntry[];
  deletedWith: Map<string, string>;
  decoded: Map<string, Decoded>;
}

function survey(git: Git, start: string, head: string): Promise<Survey> {
  return git.remember(`survey ${start} ${head}`, async () => {
    const entries = await diffEntries(git, start, head);
    const deletedWith = await massDeletions(git, entries, head);
    const decoded = await decodedFiles(
      git,
      entries.filter(({ path }) => !deletedWith.has(path)),
    );
    return { entries, deletedWith, decoded };
  });
}

function statsOf({ entries, decoded }: Survey): FileStat[] {
  return entries.map((entry) => statOf({ ...entry, ...decoded.get(entry.path) }));
}

/** The same for those who must be able to describe a change that is past the limits. */
async function readStats(git: Git, start: string, head: string): Promise<FileStat[]> {
  return survey(git, start, head).then(statsOf, async (error: unknown) => {
    if (!(error instanceof LimitError)) throw error;
    return (await diffEntries(git, start, head)).map(statOf);
  });
}

async function readFiles(git: Git, start: string, head: string): Promise<ChangedFile[]> {
  const surveyed = await survey(git, start, head);
  const { deletedWith, decoded } = surveyed;
  refuseHugeChange(statsOf(surveyed).filter(({ path }) => !deletedWith.has(path)));
  const entries = await diffPatches(git, start, head, CONTEXT_LINES, {
    withoutDeletedFiles: deletedWith.size > 0,
  });
  const files = entries.map((entry): ChangedFile => {
    const [unit, text] = [deletedWith.get(entry.path), decoded.get(entry.path)];
    if (unit !== undefined) return { ...changedFile(entry), deletedWith: unit };
    return text ? { ...changedFile({ ...entry, patch: '', binary: false }), ...text } : changedFile(entry);
  });
  return withDeletedLines(git, files);
}

/** Git leaves out the lines of all deleted files or of none, so those that are wanted after all are read apart. */
async function withDeletedLines(git: Git, files: ChangedFile[]): Promise<ChangedFile[]> {
  const wanted = files.filter(
    ({ status, content, deleted, hunks, deletedWith }) =>
      status === 'deleted' &&
      content === 'text' &&
      deleted > 0 &&
      hunks.length === 0 &&
      deletedWith === undefined,
  );
  const texts = await git.texts(wanted.map(({ oldBlob }) => oldBlob ?? ''));
  const diffs = await diffTexts(
    git,
    texts.map((text) => [text ?? '', '']),
  );
  const hunksOf = new Map(wanted.map((file, index) => [file, diffs[index]]));
  return files.map((file) => ({ ...file, hunks: hunksOf.get(file) ?? file.hunks }));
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

/** `baseRef` names the base branch, whose commits are left out when a merge brings them to a side branch. */
export async function readChange(git: Git, range: Range, baseRef: string | null): Promise<Change> {
  const scope = await scopeOf(git, range, baseRef);
  const [files, commits, date, [baseTree]] = await Promise.all([
    readFiles(git, scope.start, range.head),
    readCommits(git, scope.commits),
    commitDate(git, range.head),
    git.objects.info([`${scope.start}^{tree}`]),
  ]);
  return { range, baseTree: (baseTree as ObjectInfo).id, date, commits, files };
}

/** All of a change but its lines, so that one past the limits can still be described. */
export interface Outline extends Omit<Change, 'baseTree' | 'files'> {
  files: FileStat[];
}

export async function readOutline(git: Git, range: Range, baseRef: string | null): Promise<Outline> {
  const scope = await scopeOf(git, range, baseRef);
  const [files, commits, date] = await Promise.all([
    readStats(git, scope.start, range.head),
    readCommits(git, scope.commits),
    commitDate(git, range.head),
  ]);
  return { range, date, commits, files };
}

/** The files and counts of `readChange`, without reading their lines. */
export async function readFileStats(git: Git, range: Range, baseRef: string | null): Promise<FileStat[]> {
  const { start } = await scopeOf(git, range, baseRef);
  return readStats(git, start, range.head);
}

/** The files of `readChange`, without its commits. */
export async function readChangedLines(
  git: Git,
  range: Range,
  baseRef: string | null,
): Promise<ChangedFile[]> {
  const { start } = await scopeOf(git, range, baseRef);
  return readFiles(git, start, range.head);
}

/** A whole side branch. Null when the head is on the base branch, or there is none. */
export async function branchRange(git: Git, head: string, baseRef: string | null): Promise<Range | null> {
  const defaultTip = baseRef === null ? null : await findCommit(git, baseRef);
  const base = defaultTip === null ? head : await forkPoint(git, head, defaultTip);
  if (base === head) return null;
  return {
    base,
    head,
    reason: base === null ? 'The whole branch.' : `The whole branch, from ${short(base)}.`,
  };
}
