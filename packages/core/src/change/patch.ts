import { sumOf } from '../base/collections.js';
import type { ChangedFile, Hunk } from '../model/change.js';

/**
 * The hunks of each file in a patch, unparsed and with one character for each byte. They are filed under the two
 * object ids of the file, so no file name, however it is quoted, has to be read from a patch.
 */
export type Patches = ReadonlyMap<string, string>;

export function patchKey(oldBlob: string | null, newBlob: string | null): string {
  return `${oldBlob ?? ''}..${newBlob ?? ''}`;
}

/** Git writes zeros for the side on which a file does not exist. */
export function blobOrNull(id: string): string | null {
  return /^0*$/.test(id) ? null : id;
}

/** Each file of a patch that has hunks, with one character for each byte. */
export function sectionsOf(output: Buffer): { header: string; hunks: string }[] {
  // Every line of content has a prefix, so none can pass for a header.
  return output
    .toString('latin1')
    .split('\ndiff --git ')
    .flatMap((section) => {
      const start = section.indexOf('\n@@ ');
      return start < 0 ? [] : { header: section.slice(0, start), hunks: section.slice(start + 1) };
    });
}

export function splitPatches(output: Buffer): Patches {
  return new Map(
    sectionsOf(output).map(({ header, hunks }) => {
      const [, oldId = '', newId = ''] = /\nindex (\w+)\.\.(\w+)/.exec(header) ?? [];
      return [patchKey(blobOrNull(oldId), blobOrNull(newId)), hunks];
    }),
  );
}

export function parseHunks(patch: string): Hunk[] {
  const hunks: Hunk[] = [];
  for (const line of Buffer.from(patch, 'latin1').toString().split('\n')) {
    if (line.startsWith('@@')) {
      const [, oldStart, oldLines = 1, newStart, newLines = 1] =
        /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))?/.exec(line) ?? [];
      hunks.push({
        oldStart: Number(oldStart),
        oldLines: Number(oldLines),
        newStart: Number(newStart),
        newLines: Number(newLines),
        lines: [],
      });
    } else if (/^[ +-]/.test(line)) {
      hunks.at(-1)?.lines.push(line.endsWith('\r') ? line.slice(0, -1) : line);
    }
  }
  return hunks;
}

/** A diff with more characters than this, about 16,000 tokens, is bulk. */
export const BULK_LENGTH = 64_000;

/** Whether the diffs of these files are bulk together. */
export function isBulk(files: readonly ChangedFile[]): boolean {
  const lines = files.flatMap(({ hunks }) => hunks).flatMap((hunk) => hunk.lines);
  return sumOf(lines, (line) => line.length) > BULK_LENGTH;
}
