import { sumOf } from '../base/collections.js';

export interface Range {
  /** Null when the change starts at the root of history. */
  base: string | null;
  head: string;
  /** Why these two, in words for the reader of an RFD. */
  reason: string;
}

/** All that routing needs to know of a file. */
export interface FileStat {
  path: string;
  /** Set when the file was renamed. */
  oldPath?: string;
  added: number;
  deleted: number;
}

export interface Hunk {
  oldStart: number;
  oldLines: number;
  newStart: number;
  newLines: number;
  /** Each starts with a space, `+` or `-`, and has no line ending. */
  lines: string[];
}

export interface ChangedFile extends FileStat {
  status: 'added' | 'modified' | 'deleted' | 'renamed';
  content: 'text' | 'binary' | 'symlink' | 'submodule';
  /** Object ids, by which a file can be read whatever its name. */
  oldBlob: string | null;
  newBlob: string | null;
  /** With three lines of context. */
  hunks: Hunk[];
  /** Set where git and GitHub show no lines, and the hunks are those of the decoded text. */
  decoded?: 'same-encoding' | 'new-encoding';
  /** Set, in place of hunks, on a file of a very large deletion: the folder that went, or the file itself. */
  deletedWith?: string;
}

export interface Commit {
  sha: string;
  message: string;
}

/** Ironworks' own records are never among the files. */
export interface Change {
  range: Range;
  /** The tree that the diff starts from. It differs from the base's when a merge brought in the default branch. */
  baseTree: string;
  /** The head's commit time, as ISO 8601 in UTC. */
  date: string;
  /** Oldest first, without those that a merge brought from the default branch. */
  commits: Commit[];
  files: ChangedFile[];
}

export function short(sha: string): string {
  return sha.slice(0, 7);
}

/** Lines added plus lines deleted. */
export function changedLines(files: readonly FileStat[]): number {
  return sumOf(files, ({ added, deleted }) => added + deleted);
}

/** The added or the removed lines of these hunks, without their signs. */
export function linesSigned(hunks: readonly Hunk[], sign: '+' | '-'): string[] {
  return hunks.flatMap(({ lines }) =>
    lines.filter((line) => line.startsWith(sign)).map((line) => line.slice(1)),
  );
}

/** What a pull request or an issue says that a change is for. */
export interface StatedGoal {
  source: string;
  text: string;
}
