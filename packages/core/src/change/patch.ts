import type { Hunk } from '../model/change.js';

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

export function splitPatches(output: Buffer): Patches {
  const patches = new Map<string, string>();
  // Every line of content has a prefix, so none can pass for a header.
  for (const section of output.toString('latin1').split('\ndiff --git ')) {
    const start = section.indexOf('\n@@ ');
    if (start < 0) continue;
    const [, oldId = '', newId = ''] = /\nindex (\w+)\.\.(\w+)/.exec(section.slice(0, start)) ?? [];
    patches.set(patchKey(blobOrNull(oldId), blobOrNull(newId)), section.slice(start + 1));
  }
  return patches;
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
