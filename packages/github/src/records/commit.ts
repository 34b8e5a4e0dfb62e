import { posix } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { IronworksError } from '@ironworks/core/base/errors.js';
import type { Git } from '@ironworks/core/git/git.js';
import { findCommit, remoteRef } from '@ironworks/core/git/repository.js';
import { ACTIONS_BOT, BOT_EMAIL, RFD_FOLDER } from '@ironworks/core/model/names.js';
import { type Client, withSecondLook } from '../client.js';
import { fetchBranches } from '../remote.js';
import { causeOf, statusOf } from '../requests.js';
import { type Destination, obstacleAt, Refused } from './placement.js';
import { treeWith } from './tree.js';

/** Each lost race means that another writer won, so this many writers at once all get through. */
const PUSH_TRIES = 12;
const TRIES_WITHOUT_A_RIVAL = 4;

/** How git reports protection, a hook, or a token that may not write. No retry changes those. */
const REFUSAL =
  /.*(GH0\d\d|declined|denied|denying|not granted|error: 40[13]|Authentication failed|could not read Username).*/;

const IDENTITY = {
  GIT_AUTHOR_NAME: ACTIONS_BOT,
  GIT_AUTHOR_EMAIL: BOT_EMAIL,
  GIT_COMMITTER_NAME: ACTIONS_BOT,
  GIT_COMMITTER_EMAIL: BOT_EMAIL,
};

const UNSIGNED = "it demands signed commits, and GitHub signs none for this job's tokens";

export interface Committer {
  git: Git;
  /** Git's environment for the push alone. */
  credentials: Record<string, string>;
  /** With the token that may push, and with the job's own where that is another. */
  clients: readonly [Client, ...Client[]];
}

export interface NewFile {
  /** Within `docs/rfd`. */
  path: string;
  blob: string;
  /** For a blob that GitHub does not have yet. */
  text?: string;
}

interface Commit {
  branch: string;
  tip: string | null;
  message: string;
  files: readonly NewFile[];
}

interface Failure {
  cause: string;
  /** The API words a lost race like a refusal, so this counts only if the branch has not moved. */
  soundsFinal: boolean;
}

/** Finds a token that may not push, before a review is paid for. */
export async function checkPermission({ git, credentials }: Committer, head: string): Promise<void> {
  const dryRun = ['push', '--dry-run', 'origin', `${head}:refs/heads/ironworks-dry-run-${head}`];
  const refusal = REFUSAL.exec((await git.attempt(dryRun, { env: credentials })).stderr)?.[0];
  if (refusal !== undefined) {
    throw new IronworksError(
      `This job may not commit its RFD (${refusal.trim()}). Add \`contents: write\` to the workflow's permissions, or pass a commit-token that may push.`,
    );
  }
}

/** Has GitHub sign a commit that no branch gets, to learn whether it will. */
export async function checkSigning(committer: Committer, branch: string, head: string): Promise<void> {
  const tree = await committer.git.text(['rev-parse', `${head}^{tree}`]);
  const commit = { tree, parents: [], message: 'A trial of signing' };
  if ((await signedCommit(committer, commit)) === null) throw new Refused(branch, UNSIGNED);
}

/**
 * Commits on a branch's tip, never with force, and leaves the clone's copy of the branch up to date.
 * `filesFor` is asked again for each tip that another writer leaves, and for the tip after a push whose reply was lost.
 */
export async function commitFiles(
  committer: Committer,
  destination: Destination,
  subject: string,
  filesFor: (tip: string | null) => Promise<NewFile[]>,
): Promise<void> {
  const { git } = committer;
  const { branch, mayCreate, subjectPrefix } = destination;
  let { isSigned } = destination;
  const failures: (Failure & { tip: string | null })[] = [];
  for (; ; await sleep(Math.random() * 100 * failures.length ** 2)) {
    await fetchBranches(git, [branch]);
    const tip = await findCommit(git, remoteRef(branch));
    const files = await filesFor(tip);
    if (files.length === 0) return;
    const folders = files.map(({ path }) => posix.dirname(`${RFD_FOLDER}/${path}`));
    const obstacle = await obstacleAt(git, tip, mayCreate, folders);
    if (obstacle !== null) throw new Refused(branch, obstacle);

    const onThisTip = failures.filter((failure) => failure.tip === tip);
    const refusal = onThisTip.find(({ soundsFinal }) => soundsFinal);
    if (refusal) throw new Refused(branch, refusal.cause);
    if (failures.length === PUSH_TRIES || onThisTip.length === TRIES_WITHOUT_A_RIVAL) {
      throw new IronworksError(
        `Could not push the RFD to ${branch} in ${failures.length} tries (${failures.at(-1)?.cause}). Rerun this job.`,
      );
    }

    const commit = { branch, tip, files, message: subjectPrefix + subject };
    const failure = await (isSigned ? commitThroughApi(committer, commit) : push(committer, commit));
    if (failure === null) return;
    // Classic branch protection tells of this only when it refuses.
    const mustSign = !isSigned && /verified signature/i.test(failure.cause);
    isSigned ||= mustSign;
    failures.push({ ...failure, soundsFinal: failure.soundsFinal && !mustSign, tip });
  }
}

async function push(
  { git, credentials }: Committer,
  { branch, tip, message, files }: Commit,
): Promise<Failure | null> {
  const entries = files.map(({ path, blob }) => ({ mode: '100644', blob, path: `${RFD_FOLDER}/${path}` }));
  const tree = await treeWith(git, tip, entries);
  const parents = tip === null ? [] : ['-p', tip];
  const commit = await git.text(['commit-tree', tree, ...parents, '-m', message], { env: IDENTITY });
  const { exitCode, stderr } = await git.attempt(
    ['push', '--quiet', 'origin', `${commit}:refs/heads/${branch}`],
    {
      env: credentials,
    },
  );
  if (exitCode === 0) {
    await git.bytes(['update-ref', remoteRef(branch), commit]);
    return null;
  }
  const refusal = REFUSAL.exec(stderr)?.[0];
  // GitHub lists the broken rules below its first line.
  const broken = [...stderr.matchAll(/^remote: (?:- |error: (?!GH0))(.+)/gm)].map(([, rule]) => rule);
  const lines =
    refusal === undefined ? [/.*(rejected|error|fatal).*/.exec(stderr)?.[0] ?? stderr] : [refusal, ...broken];
  const cause = new Set(lines.map((line) => line?.replace(/^(remote: |error: |\s)+|[.\s]+$/g, '')));
  return { cause: [...cause].join('; '), soundsFinal: refusal !== undefined };
}

async function commitThroughApi(
  committer: Committer,
  { branch, tip, message, files }: Commit,
): Promise<Failure | null> {
  const { git, clients } = committer;
  const [{ octokit, repo }] = clients;
  const api = octokit.rest.git;
  try {
    for (const { text } of files) {
      if (text === undefined) continue;
      await api.createBlob({ ...repo, content: Buffer.from(text).toString('base64'), encoding: 'base64' });
    }
    const { data: tree } = await api.createTree({
      ...repo,
      ...(tip !== null && { base_tree: await git.text(['rev-parse', `${tip}^{tree}`]) }),
      tree: files.map(({ path, blob }) => ({
        path: `${RFD_FOLDER}/${path}`,
        mode: '100644',
        type: 'blob',
        sha: blob,
      })),
    });
    const sha = await signedCommit(committer, {
      tree: tree.sha,
      parents: tip === null ? [] : [tip],
      message,
    });
    if (sha === null) return { cause: UNSIGNED, soundsFinal: true };
    if (tip === null) await api.createRef({ ...repo, ref: `refs/heads/${branch}`, sha });
    else await api.updateRef({ ...repo, ref: `heads/${branch}`, sha, force: false });
  } catch (error) {
    const status = statusOf(error);
    if (status === null) throw error;
    return { cause: causeOf(error).replace(/\s+/g, ' ').trim(), soundsFinal: status < 500 };
  }
  await fetchBranches(git, [branch]);
  return null;
}

/** GitHub signs a commit that names no author, if a workflow's or an app's token asks. For a person's it does not. */
async function signedCommit(
  { clients }: Committer,
  commit: { tree: string; parents: string[]; message: string },
): Promise<string | null> {
  for (const { octokit, repo } of clients) {
    const reply = await withSecondLook(() => octokit.rest.git.createCommit({ ...repo, ...commit })).catch(
      (error: unknown) => {
        if (statusOf(error) !== 403) throw error;
      },
    );
    if (reply?.data.verification.verified) return reply.data.sha;
  }
  return null;
}
