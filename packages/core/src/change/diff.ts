import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { IronworksError } from '../base/errors.js';
import type { Git } from '../git/git.js';
import { LimitError } from '../git/git.js';
import { isolated } from '../git/isolation.js';
import type { FileStat, Hunk } from '../model/change.js';
import { isOwnRecord } from '../model/names.js';
import { blobOrNull, type Patches, parseHunks, patchKey, sectionsOf, splitPatches } from './patch.js';

/** One file's entry in a diff. */
export interface DiffEntry extends FileStat {
  oldMode: string;
  newMode: string;
  oldBlob: string | null;
  newBlob: string | null;
  binary: boolean;
}

/** An entry with its hunks as `Patches` holds them. */
export type PatchedEntry = DiffEntry & { patch: string };

/** Around the hunks of a change. */
export const CONTEXT_LINES = 3;
const MAX_DIFF_MEBIBYTES = 64;
const DIFF_LIMIT = {
  bytes: MAX_DIFF_MEBIBYTES * 2 ** 20,
  message: `The diff is larger than the limit of ${MAX_DIFF_MEBIBYTES} MiB, so it was not reviewed. Review it in parts, with a base and a head.`,
};

const DIFF_TREE = ['diff-tree', '-r', '--root', '--ignore-submodules=none'];
const ENTRIES = ['-z', '--raw', '--numstat'];
const WITHOUT_DELETED_FILES = '--irreversible-delete';

export async function emptyTree(git: Git): Promise<string> {
  return git.text(['hash-object', '-t', 'tree', '--stdin']);
}

/** Reads `ENTRIES` output: for each diff, a commit's hash if git was given several, its raw lines, then its counts. */
function parseEntries(output: string): Map<string, DiffEntry[]> {
  const fields = output.split('\0').slice(0, -1).values();
  const next = (): string => fields.next().value ?? '';
  let entries: DiffEntry[] = [];
  let counted = 0;
  const diffs = new Map([['', entries]]);
  for (const field of fields) {
    const counts = /^(\d+|-)\t(\d+|-)\t/.exec(field);
    if (field.startsWith(':')) {
      const [oldMode = '', newMode = '', oldId = '', newId = '', status = ''] = field.slice(1).split(' ');
      const names = status.startsWith('R') ? { oldPath: next(), path: next() } : { path: next() };
      const blobs = { oldBlob: blobOrNull(oldId), newBlob: blobOrNull(newId) };
      entries.push({ ...names, ...blobs, oldMode, newMode, added: 0, deleted: 0, binary: false });
    } else if (counts) {
      const entry = entries[counted++] as DiffEntry;
      entry.binary = counts[1] === '-';
      entry.added = Number(counts[1]) || 0;
      entry.deleted = Number(counts[2]) || 0;
      // The two names of a rename follow its counts.
      if (entry.oldPath !== undefined) for (const _name of ['old', 'new']) next();
    } else {
      entries = [];
      counted = 0;
      diffs.set(field, entries);
    }
  }
  return diffs;
}

/** Such a rename would bring text into the code, or take it out, with no changed line to show for it. */
function crossesRecords({ path, oldPath }: DiffEntry): boolean {
  return oldPath !== undefined && isOwnRecord(oldPath) !== isOwnRecord(path);
}

/** Gives the entries without Ironworks' own records, and the arguments that make the same diffs again. */
async function readEntries(
  git: Git,
  selection: readonly string[],
  input?: string,
): Promise<{ diffs: Map<string, DiffEntry[]>; args: string[] }> {
  const read = async (args: string[]): ReturnType<typeof readEntries> => ({
    diffs: parseEntries(await git.text([...DIFF_TREE, ...ENTRIES, ...args], { input, limit: DIFF_LIMIT })),
    args,
  });
  let result = await read(['--find-renames', ...selection]);
  if ([...result.diffs.values()].flat().some(crossesRecords))
    result = await read(['--no-renames', ...selection]);
  for (const [commit, entries] of result.diffs) {
    result.diffs.set(
      commit,
      entries.filter(({ path }) => !isOwnRecord(path)),
    );
  }
  return result;
}

function withPatch(entry: DiffEntry, patches: Patches): PatchedEntry {
  const { oldMode, newMode, oldBlob, newBlob } = entry;
  // Git shows a change of type, such as a file that became a link, as a removal and an addition.
  const changedType = oldBlob !== null && newBlob !== null && oldMode.slice(0, 2) !== newMode.slice(0, 2);
  const keys = changedType
    ? [patchKey(oldBlob, null), patchKey(null, newBlob)]
    : [patchKey(oldBlob, newBlob)];
  const parts = keys.flatMap((key) => patches.get(key) ?? []);
  return { ...entry, patch: entry.binary && !changedType ? '' : parts.join('\n') };
}

async function readPatches(
  git: Git,
  args: readonly string[],
  context: number,
  input?: string,
): Promise<Patches> {
  const format = ['--patch', '--full-index', '--no-commit-id', `--unified=${context}`];
  try {
    return splitPatches(await git.bytes([...DIFF_TREE, ...format, ...args], { input, limit: DIFF_LIMIT }));
  } catch (error) {
    if (!(error instanceof LimitError) || args.includes(WITHOUT_DELETED_FILES)) throw error;
    return readPatches(git, [WITHOUT_DELETED_FILES, ...args], context, input);
  }
}

function entriesBetween(git: Git, from: string, to: string): ReturnType<typeof readEntries> {
  return git.remember(`entries ${from} ${to}`, () =>
    isolated(git, (plain) => readEntries(plain, [from, to])),
  );
}

/** The files that differ between two trees or commits, given by hash. */
export async function diffEntries(git: Git, from: string, to: string): Promise<DiffEntry[]> {
  return (await entriesBetween(git, from, to)).diffs.get('') ?? [];
}

/** The same with their patches. Deleted files get none where the diff would otherwise be past the limit. */
export async function diffPatches(
  git: Git,
  from: string,
  to: string,
  context: number,
  { withoutDeletedFiles = false } = {},
): Promise<PatchedEntry[]> {
  const { diffs, args } = await entriesBetween(git, from, to);
  const flags = withoutDeletedFiles ? [WITHOUT_DELETED_FILES] : [];
  const patches = await isolated(git, (plain) => readPatches(plain, [...flags, ...args], context));
  return (diffs.get('') ?? []).map((entry) => withPatch(entry, patches));
}

/** The hunks between the two texts of each pair, in one process. */
export async function diffTexts(
  git: Git,
  pairs: readonly (readonly [before: string, after: string])[],
): Promise<Hunk[][]> {
  if (pairs.length === 0) return [];
  const { exitCode, stdout, stderr } = await isolated(git, (plain) => {
    const folders = ['before', 'after'];
    for (const [side, folder] of folders.entries()) {
      mkdirSync(join(plain.root, folder));
      for (const [index, pair] of pairs.entries())
        writeFileSync(join(plain.root, folder, `${index}`), pair[side] ?? '');
    }
    const flags = ['--no-index', '--no-renames', '--text', `--unified=${CONTEXT_LINES}`];
    return plain.attempt(['diff', ...flags, ...folders], { limit: DIFF_LIMIT });
  });
  if (exitCode > 1) throw new IronworksError(`git diff failed: ${stderr}`);
  const patches = new Map(
    sectionsOf(stdout).map(({ header, hunks }) => [Number(/\d+$/.exec(header)?.[0]), hunks]),
  );
  return pairs.map((_, index) => parseHunks(patches.get(index) ?? ''));
}

/** The diff of each commit from its only parent, in a fixed number of processes. */
export function commitPatches(
  git: Git,
  commits: readonly string[],
  context: number,
): Promise<PatchedEntry[][]> {
  return isolated(git, async (plain) => {
    const input = commits.map((sha) => `${sha}\n`).join('');
    const { diffs, args } = await readEntries(plain, ['--stdin'], input);
    const patches = await readPatches(plain, args, context, input);
    return commits.map((sha) => (diffs.get(sha) ?? []).map((entry) => withPatch(entry, patches)));
  });
}

/** Every path that differs, Ironworks' own records included. */
export async function changedPaths(git: Git, from: string, to: string): Promise<string[]> {
  return (await git.text([...DIFF_TREE, '-z', '--name-only', from, to, '--'])).split('\0').slice(0, -1);
}
