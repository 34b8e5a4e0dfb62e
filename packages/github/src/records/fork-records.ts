import { basename } from 'node:path';
import { groupBy } from '@ironworks/core/base/collections.js';
import { decodeText } from '@ironworks/core/base/encoding.js';
import { digest } from '@ironworks/core/change/code-digest.js';
import { changedPaths, emptyTree } from '@ironworks/core/change/diff.js';
import { isAncestor } from '@ironworks/core/git/ancestry.js';
import { COMMIT_PATHS, changesByCommit } from '@ironworks/core/git/commit-paths.js';
import type { Git } from '@ironworks/core/git/git.js';
import { remoteRef } from '@ironworks/core/git/repository.js';
import { Disowned, disowningFile, linesOf } from '@ironworks/core/history/disowned.js';
import type { TextFile } from '@ironworks/core/history/rows.js';
import { broughtRecords } from '@ironworks/core/history/untrusted-records.js';
import type { Range } from '@ironworks/core/model/change.js';
import {
  ACCEPTANCES_FILE,
  ACCEPTANCES_FOLDER,
  datedPath,
  isOwnRecord,
  OUTCOMES_FILE,
  OUTCOMES_FOLDER,
  parseRfdName,
  RFD_BRANCH,
  RFD_FOLDER,
} from '@ironworks/core/model/names.js';
import { isRecordBlock } from '@ironworks/core/rfd/data-block.js';
import { type BranchFile, type BranchSource, contentsOf, listBranch } from '@ironworks/core/rfd/sources.js';
import { type Companion, RfdStore } from '@ironworks/core/rfd/store.js';
import { fullName } from '../events.js';
import type { Forge } from '../forge/forge.js';
import { asPullRequest } from '../pull-request/pull.js';
import type { Target } from '../target.js';
import { wholePullRequest } from '../target.js';

/*
 * Once a fork is merged, git cannot tell its records from a colleague's. So forge writes down which they are, and
 * copies what they replace to the RFD branch, which no fork reaches.
 */

/** No row is shorter. To pass over such lines keeps a file's digests smaller than the file. */
const SHORTEST_ROW = 40;

/** A record that a fork's commit adds, changes or deletes. The path is within `docs/rfd`. */
interface Edit {
  path: string;
  commit: string;
  pull: number;
}

/** For a fork that somebody gives a command on. Its check cannot pass without one, whichever branch it goes into. */
export async function disownForkRecords(forge: Forge, target: Target): Promise<void> {
  const { git, pull } = target;
  if (!pull?.fork) return;
  const range = await wholePullRequest(target, target.range.head);
  const edits = (await changedRecords(git, range)).map((path) => ({
    path,
    commit: range.head,
    pull: pull.number,
  }));
  await disown(forge, target, range, edits);
}

/** For a push, which may have merged a fork that nobody had reviewed. */
export async function disownMergedRecords(forge: Forge, target: Target): Promise<void> {
  const { git, range, client } = target;
  if (range.base === null || (await broughtRecords(git, target)).paths.size === 0) return;
  const unfamiliar = await unfamiliarRecords(target);
  if (unfamiliar.size === 0) return;
  const log = await git.text([
    ...['log', '--full-history', '--diff-merges=combined', ...COMMIT_PATHS],
    ...[`${range.base}..${range.head}`, '--', `${RFD_FOLDER}/`],
  ]);
  const edits: Edit[] = [];
  for (const { sha: commit, paths } of changesByCommit(log)) {
    const touched = recordsAmong(paths).filter((path) => unfamiliar.has(path));
    if (touched.length === 0) continue;
    const { data } = await client.octokit.rest.repos.listPullRequestsAssociatedWithCommit({
      ...client.repo,
      commit_sha: commit,
    });
    // Anybody can open a pull request that holds a colleague's commit.
    const fork = data.find((pull) => pull.merged_at !== null && asPullRequest(pull, fullName()).fork);
    if (fork) edits.push(...touched.map((path) => ({ path, commit, pull: fork.number })));
  }
  await disown(forge, target, range, edits);
}

/** Those that a push changes, but for what it took from the default branch or the RFD branch, which is most. */
async function unfamiliarRecords({ git, range, defaultBranch }: Target): Promise<Set<string>> {
  const paths = await changedRecords(git, range);
  const blobsAt = (ref: string, place = (path: string): string => path): Promise<(string | null)[]> =>
    blobsOf(
      git,
      paths.map((path) => ({ commit: ref, path: place(path) })),
    );
  const [main, kept] = [remoteRef(defaultBranch), remoteRef(RFD_BRANCH)];
  const [pushed, onMain, ...onRfdBranch] = await Promise.all([
    blobsAt(range.head),
    (await isAncestor(git, range.head, main)) ? null : blobsAt(main),
    blobsAt(kept, basename),
    blobsAt(kept, (path) => datedPath(basename(path))),
  ]);
  const isFamiliar = (blob: string | null | undefined, index: number): boolean =>
    blob === onMain?.[index] || (blob !== null && onRfdBranch.some((blobs) => blob === blobs[index]));
  return new Set(paths.filter((_, index) => !isFamiliar(pushed[index], index)));
}

async function disown(forge: Forge, target: Target, range: Range, edits: readonly Edit[]): Promise<void> {
  if (edits.length === 0) return;
  const { git, defaultBranch } = target;
  const base = { git, ref: range.base ?? (await emptyTree(git)), branch: defaultBranch };
  const rfdBranch = { git, ref: remoteRef(RFD_BRANCH), branch: RFD_BRANCH };
  const tip = { ...base, ref: remoteRef(defaultBranch) };
  // The default branch without the fork. What only a side branch holds has not been vetted, so it is not copied.
  const main = (await isAncestor(git, range.head, tip.ref)) ? base : tip;
  const screen = await Disowned.read([rfdBranch]);
  const files = [
    ...(await disowningFiles(git, edits, [base, main, rfdBranch], screen)),
    ...(await earlierVersions(edits, main, rfdBranch, screen)),
  ];
  if (files.length > 0) await forge.archiveFor(target).saveDecisions(files);
}

/** A copy of a file or a row that `holders` have already is not the fork's: it could else have the original disowned. */
async function disowningFiles(
  git: Git,
  edits: readonly Edit[],
  holders: readonly BranchSource[],
  screen: Disowned,
): Promise<TextFile[]> {
  const held = await Promise.all(holders.map((holder) => listBranch(holder)));
  const knownBlobs = new Set(held.flat().map(({ blob }) => blob));
  const knownRows = linesIn(await rowFilesOf(new RfdStore(holders, { screen })));
  const blobs = await blobsOf(git, edits);
  const brought = edits.flatMap(({ path, commit, pull }, index): (BranchFile & { pull: number })[] => {
    const blob = blobs[index];
    return blob && !knownBlobs.has(blob) ? [{ name: path, path, branch: commit, git, blob, pull }] : [];
  });
  const contents = new Map<unknown, Buffer | null>();
  for await (const [file, content] of contentsOf([brought])) contents.set(file, content);

  return [...groupBy(brought, ({ blob }) => blob)].map(([blob, files]) => {
    const isOwn = (line: string): boolean =>
      line.length >= SHORTEST_ROW && (isRecordBlock(line) || line.startsWith('{')) && !knownRows.has(line);
    const content = contents.get(files[0]);
    const lines = content ? [...new Set(linesOf(content).filter(isOwn))].map(digest) : [];
    // Lines are disowned wherever they stand, so one row names them.
    const rows = files.map(({ path, pull }, index) => ({ path, pull, ...(index === 0 && { lines }) }));
    return disowningFile(blob, rows);
  });
}

/** What counts of the edited records on the default branch, where the RFD branch lacks it. Readers take both together. */
async function earlierVersions(
  edits: readonly Edit[],
  main: BranchSource,
  rfdBranch: BranchSource,
  screen: Disowned,
): Promise<TextFile[]> {
  const [earlier, safe] = [new RfdStore([main], { screen }), new RfdStore([rfdBranch])];
  const paths = new Set(edits.map(({ path }) => path));
  const copies: TextFile[] = [];
  for (const name of new Set([...paths].map((path) => basename(path)))) {
    if (parseRfdName(name) === null || (await safe.companions(name)).length > 0) continue;
    const [rfd] = await earlier.companions(name);
    if (rfd) copies.push({ name: paths.has(name) ? name : datedPath(name), text: decodeText(rfd.content) });
  }
  const safeRows = linesIn(await rowFilesOf(safe));
  for (const { name, content } of await rowFilesOf(earlier)) {
    const rows = paths.has(name) ? linesOf(content).filter((line) => line && !safeRows.has(line)) : [];
    if (rows.length === 0) continue;
    const text = `${rows.join('\n')}\n`;
    const folder = name.startsWith(ACCEPTANCES_FOLDER) ? ACCEPTANCES_FOLDER : OUTCOMES_FOLDER;
    copies.push({ name: `${folder}/kept-${digest(text).slice(0, 10)}.jsonl`, text });
  }
  return copies;
}

async function rowFilesOf(store: RfdStore): Promise<Companion[]> {
  const places = [ACCEPTANCES_FILE, ACCEPTANCES_FOLDER, OUTCOMES_FILE, OUTCOMES_FOLDER];
  return (await Promise.all(places.map((place) => store.companions(place)))).flat();
}

function linesIn(files: readonly Companion[]): Set<string> {
  return new Set(files.flatMap(({ content }) => linesOf(content)));
}

async function changedRecords(git: Git, { base, head }: Range): Promise<string[]> {
  return recordsAmong(await changedPaths(git, base ?? (await emptyTree(git)), head));
}

function recordsAmong(paths: readonly string[]): string[] {
  return paths.filter(isOwnRecord).map((path) => path.slice(RFD_FOLDER.length + 1));
}

/** Null where the commit has no such file. */
async function blobsOf(git: Git, files: readonly Omit<Edit, 'pull'>[]): Promise<(string | null)[]> {
  const objects = await git.objects.info(files.map(({ commit, path }) => `${commit}:${RFD_FOLDER}/${path}`));
  return objects.map((object) => (object?.type === 'blob' ? object.id : null));
}
