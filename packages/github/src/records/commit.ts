import { setTimeout as sleep } from 'node:timers/promises';
import { IronworksError } from '@ironworks/core/base/errors.js';
import type { Git } from '@ironworks/core/git/git.js';
import { findCommit, remoteRef } from '@ironworks/core/git/repository.js';
import { short } from '@ironworks/core/model/change.js';
import { RFD_FOLDER } from '@ironworks/core/model/names.js';
import type { RfdRecord } from '@ironworks/core/model/record.js';
import { placeRecord, shouldReplace } from '@ironworks/core/rfd/replace.js';
import { RfdStore } from '@ironworks/core/rfd/store.js';
import { log } from '../action/log.js';
import { ACTIONS_BOT } from '../action/settings.js';
import { fetchBranches } from '../remote.js';
import type { Destination } from './branches.js';
import { treeWith } from './tree.js';

/** Each lost race means that another writer won, so this many writers at once all get through. */
const PUSH_TRIES = 12;
const TRIES_WITHOUT_A_RIVAL = 4;

/** How git reports protection, a hook, or a token that may not write. No retry changes those. */
const REFUSAL =
  /.*(GH0\d\d|declined|denied|denying|not granted|error: 40[13]|Authentication failed|could not read Username).*/;

export const BOT_EMAIL = `41898282+${ACTIONS_BOT}@users.noreply.github.com`;
const IDENTITY = {
  GIT_AUTHOR_NAME: ACTIONS_BOT,
  GIT_AUTHOR_EMAIL: BOT_EMAIL,
  GIT_COMMITTER_NAME: ACTIONS_BOT,
  GIT_COMMITTER_EMAIL: BOT_EMAIL,
};

export interface Committer {
  git: Git;
  /** Git's environment for the push alone. */
  credentials: Record<string, string>;
  destinations: readonly Destination[];
  sealKey: string | undefined;
}

export interface Committed {
  branch: string;
  name: string;
  /** False when the branch already held a fuller result for the commit, which stays. */
  written: boolean;
}

/** This branch will not take the commit, but another may. */
class Refused extends IronworksError {}

/** Finds what would stop every RFD commit, before a review is paid for. Protection shows only on a real push. */
export async function checkDestination(committer: Committer, head: string): Promise<void> {
  const { git, credentials } = committer;
  await firstThatAccepts(committer, (destination) => tipOf(git, destination));
  const dryRun = ['push', '--dry-run', 'origin', `${head}:refs/heads/ironworks-dry-run-${head}`];
  const refusal = REFUSAL.exec((await git.attempt(dryRun, { env: credentials })).stderr)?.[0];
  if (refusal !== undefined) {
    throw new IronworksError(
      `This job may not commit its RFD (${refusal.trim()}). Add \`contents: write\` to the workflow's permissions, or pass a commit-token that may push.`,
    );
  }
}

/** Commits one RFD on the tip of the first destination that takes it, never with force. */
export function commitRfd(
  committer: Committer,
  record: RfdRecord,
  render: (branch: string) => string,
): Promise<Committed> {
  return firstThatAccepts(committer, (destination) =>
    commitTo(destination, committer, record, render(destination.branch)),
  );
}

async function firstThatAccepts<Result>(
  { destinations }: Committer,
  attempt: (destination: Destination) => Promise<Result>,
): Promise<Result> {
  const refusals: string[] = [];
  for (const destination of destinations) {
    try {
      return await attempt(destination);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      refusals.push(`${destination.branch} takes no RFD: ${error.message}.`);
      log.info(`${refusals.at(-1)}`);
    }
  }
  throw new IronworksError(
    `${refusals.join(' ')} Set rfd-branch to a branch that this job may push to, or pass a commit-token that may bypass the protection.`,
  );
}

/** Null for a branch that is yet to be started. */
async function tipOf(git: Git, { branch, mayCreate }: Destination): Promise<string | null> {
  const tip = await findCommit(git, remoteRef(branch));
  if (tip === null) {
    if (mayCreate) return null;
    throw new Refused('the branch no longer exists');
  }
  const folders = await git.lines(['ls-tree', '-t', tip, '--', 'docs', RFD_FOLDER]);
  const obstacle = folders.find((entry) => /^(?!040000).*\tdocs(\/rfd)?$/.test(entry))?.split('\t')[1];
  if (obstacle !== undefined) throw new Refused(`its ${obstacle} is a file or a link, not a folder`);
  return tip;
}

async function commitTo(
  destination: Destination,
  committer: Committer,
  record: RfdRecord,
  text: string,
): Promise<Committed> {
  const { git, credentials, sealKey } = committer;
  const { branch } = destination;
  const blob = await git.text(['hash-object', '-w', '--stdin'], { input: text });
  const triedTips: (string | null)[] = [];
  for (let failure = ''; ; await sleep(Math.random() * 100 * triedTips.length ** 2)) {
    await fetchBranches(git, [branch]);
    const tip = await tipOf(git, destination);
    const store = new RfdStore(tip === null ? [] : [{ git, ref: tip, branch }], { sealKey });
    const { name, existing: stored } = await placeRecord(record, store);
    const existing = stored?.record ?? null;
    if (existing !== null && !shouldReplace(existing, record)) return { branch, name, written: false };
    // A push whose reply was lost has landed all the same.
    if (JSON.stringify(existing) === JSON.stringify(record)) return { branch, name, written: true };
    if (
      triedTips.length === PUSH_TRIES ||
      triedTips.filter((tried) => tried === tip).length === TRIES_WITHOUT_A_RIVAL
    ) {
      throw new IronworksError(
        `Could not push the RFD to ${branch} in ${triedTips.length} tries (${failure}). Rerun this job.`,
      );
    }

    const tree = await treeWith(git, tip, [{ mode: '100644', blob, path: `${RFD_FOLDER}/${name}` }]);
    const what = record.kind === 'review' ? `${record.reviewer} review` : 'synthesis';
    const message = ['-m', `RFD: ${what} of ${short(record.range.head)}`];
    const commit = await git.text(['commit-tree', tree, ...(tip === null ? [] : ['-p', tip]), ...message], {
      env: IDENTITY,
    });
    const push = await git.attempt(['push', '--quiet', 'origin', `${commit}:refs/heads/${branch}`], {
      env: credentials,
    });
    if (push.exitCode === 0) return { branch, name, written: true };
    const refusal = REFUSAL.exec(push.stderr)?.[0];
    if (refusal !== undefined) throw new Refused(refusal.replace(/^(remote: |error: |\s)+|[.\s]+$/g, ''));
    failure =
      push.stderr
        .split('\n')
        .find((line) => /rejected|error|fatal/.test(line))
        ?.trim() ?? push.stderr;
    triedTips.push(tip);
  }
}
