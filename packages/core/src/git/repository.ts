import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, join, resolve, sep } from 'node:path';
import { IronworksError, UsageError } from '../base/errors.js';
import { isOwnRecord } from '../model/names.js';
import { Git, LAYOUT_QUERY, parseLayout } from './git.js';

const USUAL_DEFAULTS = ['main', 'master', 'trunk', 'develop'];

export class NoRepositoryError extends UsageError {}

/** Opens the repository that holds a folder, at its top level. */
export async function openRepository(dir: string, env?: Record<string, string>): Promise<Git> {
  if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UsageError(`${resolve(dir)} is not a folder. Name a folder in a git repository.`);
  }
  const folder = realpathSync(dir);
  const { exitCode, stdout, stderr } = await new Git(folder, env).attempt([
    'rev-parse',
    '--show-toplevel',
    ...LAYOUT_QUERY,
  ]);
  if (/not a git repository|must be run in a work tree/.test(stderr)) {
    throw new NoRepositoryError(
      `${folder} is not a git repository with a working tree. Run this in a checkout, or name one with --root.`,
    );
  }
  if (exitCode !== 0) throw new UsageError(`git cannot open the repository at ${folder}: ${stderr}`);
  const [topLevel = '', ...layout] = stdout.toString().split('\n');
  const root = resolve(topLevel);
  if (!join(folder, sep).startsWith(join(root, sep)) || !existsSync(join(root, '.git'))) {
    throw new UsageError(
      `The git config of ${folder} moves its working tree to ${root}. Unset core.worktree.`,
    );
  }
  return new Git(root, env, parseLayout(layout, folder));
}

/** The full hash of the commit that a ref names, or null. The ref goes to git as input, so it cannot be an option. */
export async function findCommit(git: Git, ref: string): Promise<string | null> {
  if (/[\0\r\n]/.test(ref)) return null;
  // Git gives up at some refs, such as `@{upstream}` where there is none.
  const [commit] = await git.objects.info([`${ref}^{commit}`]).catch(() => []);
  return commit?.id ?? null;
}

export function unknownRef(ref: string): UsageError {
  return new UsageError(
    ref === 'HEAD'
      ? 'This repository has no commit yet. Add some files, or make a first commit.'
      : `Unknown ref ${JSON.stringify(ref)}: it names no commit in this repository. Check the spelling, or fetch it first.`,
  );
}

export async function resolveCommit(git: Git, ref: string): Promise<string> {
  const sha = await findCommit(git, ref);
  if (sha === null) throw unknownRef(ref);
  return sha;
}

/** Null when the head is detached. */
export async function currentBranch(git: Git): Promise<string | null> {
  return (await git.text(['branch', '--show-current'])) || null;
}

/** Where a clone keeps its copy of one of origin's branches. */
export function remoteRef(branch: string): string {
  return `refs/remotes/origin/${branch}`;
}

/** Guesses without the network: the branch that origin named when it was cloned, else one with a usual name. */
export async function defaultBranch(git: Git): Promise<{ name: string; ref: string } | null> {
  const candidates = [
    ...['HEAD', ...USUAL_DEFAULTS].map(remoteRef),
    ...USUAL_DEFAULTS.map((name) => `refs/heads/${name}`),
  ];
  const lines = await git.lines(['for-each-ref', '--format=%(refname) %(symref)', ...candidates]);
  const targets = new Map(lines.map((line) => line.split(' ') as [string, string]));
  const found = candidates.find((candidate) => targets.has(candidate));
  if (!found?.startsWith(remoteRef(''))) await refuseLostDefault(git);
  if (found === undefined) return null;
  const ref = targets.get(found) || found;
  return { name: ref.replace(/^refs\/(heads|remotes\/origin)\//, ''), ref };
}

/** After a rename on the server, a guess would take the real default branch for a side branch, and excuse its blockers. */
async function refuseLostDefault(git: Git): Promise<void> {
  const { exitCode } = await git.attempt(['symbolic-ref', '--quiet', remoteRef('HEAD')]);
  if (exitCode !== 0) return;
  throw new IronworksError(
    "The branch that this clone takes for origin's default is gone. Run `git remote set-head origin --auto`.",
  );
}

export interface RepositoryName {
  owner: string | null;
  name: string;
  /** As `owner/name`, or the name alone. */
  fullName: string;
  webUrl: string | null;
  /** What else a person may call it: its folder, and the last part of origin's address. */
  aliases: string[];
}

/** From origin's address where that is a server, else from the folder. Credentials in the address are dropped. */
export async function repositoryName(git: Git): Promise<RepositoryName> {
  const address = (await git.settings('^remote\\.origin\\.url$'))[0]?.[1] ?? '';
  // `git@host:owner/name` is short for an SSH address.
  const url = URL.parse(address.replace(/^([^/:]{2,}):(?!\/\/)\/?/, 'ssh://$1/'));
  const [, owner, name] = /^\/(.+)\/([^/]+?)(?:\.git)?\/?$/.exec(url?.pathname ?? '') ?? [];
  const aliases = [basename(git.root), basename(address, '.git')];
  if (!url?.host || owner === undefined || name === undefined) {
    return { owner: null, name: basename(git.root), fullName: basename(git.root), webUrl: null, aliases };
  }
  const origin = url.protocol.startsWith('http') ? url.origin : `https://${url.hostname}`;
  return { owner, name, fullName: `${owner}/${name}`, webUrl: `${origin}/${owner}/${name}`, aliases };
}

export interface TreeEntry {
  mode: string;
  blob: string;
  path: string;
}

/** The entries of a commit or a tree, as `git ls-tree -z` prints them, but for Ironworks' records. */
export async function treeListing(git: Git, ref: string): Promise<string> {
  const [tree] = await git.objects.info([`${ref}^{tree}`]);
  if (!tree) throw unknownRef(ref);
  return git.remember(`entries of ${tree.id}`, async () => {
    const entries = (await git.text(['ls-tree', '-r', '-z', '--full-tree', tree.id])).split('\0');
    return entries.filter((entry) => !isOwnRecord(entry.slice(entry.indexOf('\t') + 1))).join('\0');
  });
}

/** The regular files of a commit or a tree, but for Ironworks' records. */
export async function listFiles(git: Git, ref: string): Promise<{ path: string; blob: string }[]> {
  return regularFiles(await treeListing(git, ref));
}

/** What lies directly in a tree. Empty for any other object. It starts no git, so it suits many small trees. */
export async function listTree(git: Git, name: string): Promise<TreeEntry[]> {
  const [tree] = await git.objects.contents([name]);
  if (tree?.type !== 'tree') return [];
  const { content, id } = tree;
  const entries: TreeEntry[] = [];
  // Each is a mode, a space, a name, a NUL and the bytes of an id.
  for (let start = 0, end = 0; start < content.length; start = end) {
    const [space, nul] = [content.indexOf(0x20, start), content.indexOf(0, start)];
    end = nul + 1 + id.length / 2;
    if (space === -1 || nul < space) throw new IronworksError(`Git's tree ${id} is damaged. Clone again.`);
    entries.push({
      mode: content.toString('latin1', start, space),
      path: content.toString('utf8', space + 1, nul),
      blob: content.toString('hex', nul + 1, end),
    });
  }
  return entries;
}

/** The day, in UTC, on which each was committed. Null for one that git lacks, or whose year no RFD's name could hold. */
export async function commitDays(git: Git, commits: readonly string[]): Promise<(string | null)[]> {
  return (await git.objects.contents(commits)).map((commit) => {
    const seconds = /^committer .*> (\d+) /m.exec(commit?.type === 'commit' ? `${commit.content}` : '')?.[1];
    return /^\d{4}-\d\d-\d\d/.exec(new Date(Number(seconds) * 1000).toJSON())?.[0] ?? null;
  });
}

/** Reads the output of `git ls-tree -z`. */
function regularFiles(listing: string): { path: string; blob: string }[] {
  return listing
    .split('\0')
    .filter((entry) => entry.startsWith('100'))
    .map((entry) => {
      const tab = entry.indexOf('\t');
      return { path: entry.slice(tab + 1), blob: entry.slice('100644 blob '.length, tab) };
    });
}

/** Who decides, when a person does so on their own machine. */
export async function userName(git: Git): Promise<string> {
  return (await git.attempt(['config', 'user.name'])).stdout.toString().trim() || 'Somebody';
}
