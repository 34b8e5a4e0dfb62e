import { existsSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import type { ListedProblem } from '@ironworks/core/gate/open-problems.js';
import { openProblems } from '@ironworks/core/gate/open-problems.js';
import type { Git } from '@ironworks/core/git/git.js';
import { openRepository, repositoryName } from '@ironworks/core/git/repository.js';
import { LocalRecords } from '@ironworks/core/history/local-records.js';
import type { Outcomes } from '@ironworks/core/history/outcomes.js';
import { LOCAL_FOLDER, LOCAL_RFDS, RFD_FOLDER } from '@ironworks/core/model/names.js';
import type { StoredRfd } from '@ironworks/core/model/record.js';
import { type Links, rfdUrl, webLinks } from '@ironworks/core/rfd/links.js';

interface NamedCheckout {
  git: Git;
  /** No two on a page have the same. */
  name: string;
  webUrl: string | null;
}

export interface RepositoryContent {
  name: string;
  rfds: StoredRfd[];
  outcomes: Outcomes;
  open: ListedProblem[];
  problems: string[];
  links: Links;
  rfdUrl(rfd: StoredRfd): string | null;
}

/** A checkout that is named twice counts once, and so does a second clone of one repository. */
export async function openRepositories(folders: readonly string[]): Promise<NamedCheckout[]> {
  const checkouts: NamedCheckout[] = [];
  for (const folder of folders) {
    const git = await openRepository(folder);
    const { fullName: name, webUrl } = await repositoryName(git);
    if (checkouts.some((other) => (other.webUrl ?? other.git.root) === (webUrl ?? git.root))) continue;
    const isTaken = checkouts.some((other) => other.name === name);
    checkouts.push({ git, name: isTaken ? `${name} (${checkouts.length + 1})` : name, webUrl });
  }
  return checkouts;
}

/** An RFD with no address on the web is linked to on disk, relative to `pageFolder`. */
export async function readRepository(
  { git, name, webUrl }: NamedCheckout,
  pageFolder: string,
  sealKey: string | undefined,
): Promise<RepositoryContent> {
  const records = await LocalRecords.open(git, { sealKey });
  const [{ rfds, damaged }, { outcomes, notes }] = await Promise.all([
    records.store().then((store) => store.read()),
    records.decided(),
  ]);
  const folders = [join(LOCAL_FOLDER, LOCAL_RFDS), RFD_FOLDER].map((folder) => join(git.root, folder));
  const onDisk = (rfd: StoredRfd): string | null => {
    const path = folders.map((folder) => join(folder, rfd.path)).find(existsSync);
    return path === undefined
      ? null
      : relative(pageFolder, path).split(sep).map(encodeURIComponent).join('/');
  };
  return {
    name,
    rfds,
    outcomes,
    open: await openProblems(records),
    problems: [...damaged.map((rfd) => `${rfd.name}: ${rfd.reason}`), ...notes],
    links: webLinks(webUrl),
    rfdUrl: (rfd) => (rfd.branch === null ? null : rfdUrl(webUrl, rfd)) ?? onDisk(rfd),
  };
}
