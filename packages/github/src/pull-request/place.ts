import type { ChangedFile } from '@ironworks/core/model/change.js';
import type { Finding } from '@ironworks/core/model/finding.js';

export interface DiffPlace {
  path: string;
  startLine: number;
  line: number;
  /** Whether it spans all the finding's lines, so that a suggestion replaces the right ones. */
  isWhole: boolean;
}

/** Where a finding can take a comment: GitHub allows only the lines of one hunk of the pull request's diff. */
export function placeInDiff(
  { path, line, endLine }: Pick<Finding, 'path' | 'line' | 'endLine'>,
  files: readonly Pick<ChangedFile, 'path' | 'hunks' | 'decoded'>[],
): DiffPlace | null {
  if (path === null || line === null) return null;
  const last = endLine ?? line;
  for (const { newStart, newLines } of files.find((file) => file.path === path && !file.decoded)?.hunks ??
    []) {
    const [start, end] = [Math.max(line, newStart), Math.min(last, newStart + newLines - 1)];
    if (start <= end) return { path, startLine: start, line: end, isWhole: start === line && end === last };
  }
  return null;
}
