import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf } from '@ironworks/core/base/errors.js';
import type { SynthesisConfig } from '@ironworks/core/config/synthesis-config.js';
import { Git } from '@ironworks/core/git/git.js';
import { remoteRef } from '@ironworks/core/git/repository.js';
import type { OtherHistory } from '@ironworks/core/history/records.js';
import { rfdUrl } from '@ironworks/core/rfd/links.js';
import { listBranch } from '@ironworks/core/rfd/sources.js';
import { damageNotes, RfdStore } from '@ironworks/core/rfd/store.js';
import { createOctokit } from '../client.js';
import { sourcesOf } from '../records/branches.js';
import { fetchOrigin, gitCredentials, refspecsOf } from '../remote.js';
import type { Visibility } from '../repository.js';
import { isLessVisible, visibilityOf } from '../repository.js';
import { statusOf } from '../requests.js';
import type { Checkout } from '../target.js';

/**
 * The RFDs of `app_repos`, at one API request each. A repository with fewer readers than this one is left out,
 * and is called only by its place in the list.
 */
export async function readAppRepos(
  checkout: Checkout,
  { token, visibility }: { token: string; visibility: Visibility },
  config: SynthesisConfig,
): Promise<OtherHistory> {
  const { repository } = checkout;

  const octokit = createOctokit(token);
  const seen = new Set([`${repository.owner}/${repository.repo}`.toLowerCase()]);

  const readOne = async (entry: string, index: number): Promise<OtherHistory> => {
    const [repo = '', owner = repository.owner] = entry.split('/').reverse();
    const without = (note?: string): OtherHistory => ({ histories: [], notes: note ? [note] : [] });
    const unnamed = `Entry ${index + 1} of app_repos`;
    const key = `${owner}/${repo}`.toLowerCase();
    if (seen.has(key)) return without();
    seen.add(key);
    let mayBeNamed = visibility === 'private';
    try {
      const { data } = await octokit.rest.repos.get({ owner, repo });
      if (isLessVisible(visibilityOf(data), visibility)) {
        return without(`${unnamed} is less visible than this repository, so its RFDs are left out.`);
      }
      mayBeNamed = true;
      return await fetchHistory(
        { ...checkout, branch: null, defaultBranch: data.default_branch },
        `${owner}/${repo}`,
        config.history_rfds,
        token,
      );
    } catch (error) {
      const advice = 'Check its name, and pass a history-token that can read it.';
      if (!mayBeNamed) return without(`${unnamed} could not be read, so its RFDs are left out. ${advice}`);
      const cause = statusOf(error) === null ? messageOf(error) : `GitHub answered ${statusOf(error)}`;
      return without(`${owner}/${repo} could not be read (${cause}), so its RFDs are left out. ${advice}`);
    }
  };
  const results = await Promise.all(config.app_repos.map(readOne));
  return {
    histories: results.flatMap(({ histories }) => histories),
    notes: results.flatMap(({ notes }) => notes),
  };
}

/** Two fetches, whatever the repository's size: the tips without any file, and then the newest RFDs alone. */
async function fetchHistory(
  checkout: Checkout,
  fullName: string,
  limit: number,
  token: string,
): Promise<OtherHistory> {
  const { serverUrl } = checkout.repository;
  const webUrl = `${serverUrl}/${fullName}`;
  const folder = await mkdtemp(join(tmpdir(), 'ironworks-history-'));
  const git = new Git(folder, gitCredentials(serverUrl, token));
  try {
    await git.bytes(['init', '--quiet', '--bare', '--template=']);
    await git.bytes(['config', 'remote.origin.url', webUrl]);
    const branches = sourcesOf(checkout);
    await fetchOrigin(git, ['--depth=1', '--filter=blob:none'], refspecsOf(branches));

    const sources = branches.map((branch) => ({ git, ref: remoteRef(branch), branch }));
    // It gets no seal key: what another repository sealed must not surface in this one's patterns.
    const store = new RfdStore(sources);
    const wanted = new Set(await store.names({ limit }));
    const files = (await Promise.all(sources.map((source) => listBranch(source)))).flat();
    const blobs = files.flatMap((file) => (wanted.has(file.name) ? [`${file.blob}\n`] : []));
    if (blobs.length > 0) await fetchBlobs(git, blobs.join(''));

    const { rfds, damaged } = await store.read({ limit });
    return {
      histories: [
        {
          repository: fullName,
          rfds,
          rfdUrl: (rfd) => rfdUrl(webUrl, rfd),
        },
      ],
      notes: damageNotes(damaged, fullName),
    };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** As git itself fills a partial clone, but all at once. To offer the commits it has would make the server leave their blobs out. */
async function fetchBlobs(git: Git, ids: string): Promise<void> {
  await git.bytes(['config', 'fetch.negotiationAlgorithm', 'noop']);
  await fetchOrigin(git, ['--filter=blob:none', '--no-write-fetch-head', '--stdin'], [], ids);
}
