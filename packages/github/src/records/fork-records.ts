import { groupBy } from '@ironworks/core/base/collections.js';
import { isAncestor } from '@ironworks/core/git/ancestry.js';
import { remoteRef } from '@ironworks/core/git/repository.js';
import type { TextFile } from '@ironworks/core/history/rows.js';
import { broughtRecords, disowningFile } from '@ironworks/core/history/untrusted-records.js';
import type { Range } from '@ironworks/core/model/change.js';
import { RFD_BRANCH, RFD_FOLDER } from '@ironworks/core/model/names.js';
import type { BranchFile } from '@ironworks/core/rfd/sources.js';
import { listBranch } from '@ironworks/core/rfd/sources.js';
import { fullName } from '../events.js';
import type { Forge } from '../forge/forge.js';
import { asPullRequest } from '../pull-request/pull.js';
import type { Target } from '../target.js';
import { wholePullRequest } from '../target.js';
import { Archive } from './archive.js';

/* Once a fork is merged, git cannot tell its records from a colleague's. So forge writes down which they are. */

/** For a fork that somebody gives a command on. Its check cannot pass without one, whichever branch it goes into. */
export async function disownForkRecords(forge: Forge, target: Target): Promise<void> {
  const { pull, range } = target;
  if (!pull?.fork) return;
  const files = await newRecords(target, await wholePullRequest(target, range.head));
  await save(
    forge,
    target,
    files.map((file) => disowningFile(file, pull.number)),
  );
}

/** For a push, which may have merged a fork that nobody had reviewed. */
export async function disownMergedRecords(forge: Forge, target: Target): Promise<void> {
  const { git, range, client } = target;
  if (range.base === null || (await broughtRecords(git, target)).paths.size === 0) return;
  const brought: { file: BranchFile; commit: string }[] = [];
  for (const file of await newRecords(target, range)) {
    const path = `${RFD_FOLDER}/${file.path}`;
    brought.push({
      file,
      commit: await git.text(['rev-list', '--max-count=1', range.head, '--', `:(literal)${path}`]),
    });
  }
  const rows: TextFile[] = [];
  for (const [commit, files] of groupBy(brought, ({ commit }) => commit)) {
    const { data } = await client.octokit.rest.repos.listPullRequestsAssociatedWithCommit({
      ...client.repo,
      commit_sha: commit,
    });
    // Anybody can open a pull request that holds a colleague's commit.
    const fork = data.find((pull) => pull.merged_at !== null && asPullRequest(pull, fullName()).fork);
    if (fork) rows.push(...files.map(({ file }) => disowningFile(file, fork.number)));
  }
  await save(forge, target, rows);
}

/** A copy of what the repository has already is none: a fork could else have the original disowned. */
async function newRecords({ git, defaultBranch }: Target, { base, head }: Range): Promise<BranchFile[]> {
  const list = (ref: string): Promise<BranchFile[]> => listBranch({ git, ref, branch: ref });
  const main = remoteRef(defaultBranch);
  const holders = [base ?? [], remoteRef(RFD_BRANCH), (await isAncestor(git, head, main)) ? [] : main].flat();
  const known = new Set((await Promise.all(holders.map(list))).flat().map(({ blob }) => blob));
  return (await list(head)).filter(({ blob }) => !known.has(blob));
}

async function save(forge: Forge, target: Target, rows: readonly TextFile[]): Promise<void> {
  if (rows.length > 0) await new Archive(target, forge.settings, forge.disclosure, []).saveDecisions(rows);
}
