import { realpathSync } from 'node:fs';
import { messageOf } from '@ironworks/core/base/errors.js';
import type { Git } from '@ironworks/core/git/git.js';
import { openRepository, repositoryName } from '@ironworks/core/git/repository.js';
import type { RepositoryHistory } from '@ironworks/core/history/patterns.js';
import { rfdUrl } from '@ironworks/core/rfd/links.js';
import { localStore } from '@ironworks/core/rfd/local-store.js';
import { damageNotes, type RfdStore } from '@ironworks/core/rfd/store.js';

interface OtherCheckout {
  root: string;
  repository: string;
  webUrl: string | null;
  store: RfdStore;
}

interface OtherHistory {
  histories: RepositoryHistory[];
  notes: string[];
}

/** Reads the checkouts that `--history` names. One that cannot be read is named, and the rest go on. */
export async function readOtherHistory(
  folders: readonly string[],
  own: Git,
  limit: number,
): Promise<OtherHistory> {
  const histories: RepositoryHistory[] = [];
  const notes: string[] = [];
  const seen = new Set([own.root]);
  // All are opened first, while the process is small and quick to fork. They are read in turn, to keep it small.
  const checkouts = folders.map((folder) => ({ folder, opening: openOther(folder) }));
  await Promise.allSettled(checkouts.map(({ opening }) => opening));
  for (const { folder, opening } of checkouts) {
    try {
      const { root, repository, webUrl, store } = await opening;
      if (seen.has(root)) continue;
      seen.add(root);
      const { rfds, damaged } = await store.read({ limit });
      notes.push(...damageNotes(damaged, repository));
      histories.push({
        repository,
        rfds,
        rfdUrl: (rfd) => rfdUrl(webUrl, rfd),
      });
    } catch (error) {
      notes.push(`The history in ${folder} could not be read. ${messageOf(error)}`);
    }
  }
  return { histories, notes };
}

async function openOther(folder: string): Promise<OtherCheckout> {
  const git = await openRepository(folder);
  if (realpathSync(folder) !== git.root) throw new Error('It is not the top folder of a checkout.');
  const [{ fullName, webUrl }, store] = await Promise.all([repositoryName(git), localStore(git)]);
  await store.names();
  return { root: git.root, repository: fullName, webUrl, store };
}
