import { chunks } from '../base/collections.js';
import { automaticMerge, type Family, familiesOf } from '../git/ancestry.js';
import type { Git } from '../git/git.js';
import type { Range } from '../model/change.js';
import type { Coverage } from '../model/record.js';
import { codeDigest, digest, isCode } from './code-digest.js';
import { commitPatches, diffPatches, type PatchedEntry } from './diff.js';
import { branchRange } from './read-change.js';
import { scopeOf } from './scope.js';

/** One line ties a patch to its place. Git calls a change to that line a conflict, so a clean rebase keeps it. */
const CONTEXT_LINES = 1;
const COMMITS_AT_ONCE = 200;

export interface CommitPatch {
  sha: string;
  /** Null when the commit changes no code. */
  patch: string | null;
}

function changesCode({ path, oldPath = path }: PatchedEntry): boolean {
  return isCode(path) || isCode(oldPath);
}

function patchDigest(entries: readonly PatchedEntry[]): string {
  return digest(
    JSON.stringify(
      entries
        .filter(changesCode)
        .map(({ path, oldPath, oldMode, newMode, oldBlob, newBlob, binary, patch }) => [
          path,
          oldPath,
          oldMode === newMode ? null : newMode,
          binary && oldBlob !== newBlob ? newBlob : null,
          // Hunk headers hold line numbers, which a rebase moves.
          patch.split('\n').filter((line) => line !== '' && !line.startsWith('@@')),
        ]),
    ),
  );
}

/** What a merge changed beyond git's own result. For more than two parents, that is all it brought. */
async function mergeEdits(git: Git, [sha, ours = '', theirs = '', ...more]: Family): Promise<PatchedEntry[]> {
  return diffPatches(
    git,
    more.length > 0 ? ours : await automaticMerge(git, ours, theirs),
    sha,
    CONTEXT_LINES,
  );
}

/** A digest of each commit's own edits to code, oldest first, that survives a clean rebase. */
export async function patchDigests(git: Git, range: Range, baseRef: string | null): Promise<CommitPatch[]> {
  const scope = await scopeOf(git, range, baseRef);
  const digests: CommitPatch[] = [];
  for (const families of chunks(await familiesOf(git, scope.commits), COMMITS_AT_ONCE)) {
    const shas = families.map(([sha]) => sha);
    const patches = await commitPatches(git, shas, CONTEXT_LINES);
    for (const [index, family] of families.entries()) {
      const entries = family.length > 2 ? await mergeEdits(git, family) : (patches[index] ?? []);
      digests.push({
        sha: shas[index] ?? '',
        patch: entries.some(changesCode) ? patchDigest(entries) : null,
      });
    }
  }
  return digests;
}

/** The digest that the range would have as one squashed commit. */
export async function diffDigest(git: Git, range: Range): Promise<string> {
  const { start } = await scopeOf(git, range, null);
  return patchDigest(await diffPatches(git, start, range.head, CONTEXT_LINES));
}

export async function coverageOf(git: Git, range: Range, baseRef: string | null): Promise<Coverage> {
  const patchesOf = async (part: Range): Promise<string[]> =>
    (await patchDigests(git, part, baseRef)).flatMap(({ patch }) => patch ?? []);
  // These may deepen the clone, and git allows one such fetch at a time.
  const branch = await branchRange(git, range.head, baseRef);
  const patches = await patchesOf(range);
  const branchPatches = branch === null ? [] : await patchesOf(branch);
  const [code, baseCode, branchPatch] = await Promise.all([
    codeDigest(git, range.head),
    range.base === null ? null : codeDigest(git, range.base),
    branch && diffDigest(git, branch),
  ]);
  const mergesBase = range.base !== null && (await scopeOf(git, range, baseRef)).start !== range.base;
  return { code, baseCode, patches, branchPatch, branchPatches, ...(mergesBase && { mergesBase }) };
}
