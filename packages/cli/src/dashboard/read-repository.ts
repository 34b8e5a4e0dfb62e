import { existsSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import type { Git } from '@ironworks/core/git/git.js';
import { openRepository, repositoryName } from '@ironworks/core/git/repository.js';
import { type Outcomes, parseOutcomes } from '@ironworks/core/history/outcomes.js';
import { OUTCOMES_FILE } from '@ironworks/core/model/names.js';
import type { StoredRfd } from '@ironworks/core/model/record.js';
import { type Links, rfdUrl, webLinks } from '@ironworks/core/rfd/links.js';
import { localSources } from '@ironworks/core/rfd/local-store.js';
import { RfdStore } from '@ironworks/core/rfd/store.js';

interface Checkout {
  git: Git;
  /** No two on a page have the same. */
  name: string;
  webUrl: string | null;
}

export interface RepositoryContent {
  name: string;
  rfds: StoredRfd[];
  outcomes: Outcomes;
  problems: string[];
  links: Links;
  rfdUrl(rfd: StoredRfd): string | null;
}

/** A checkout that is named twice counts once, and so does a second clone of one repository. */
export async function openRepositories(folders: readonly string[]): Promise<Checkout[]> {
  const checkouts: Checkout[] = [];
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
  { git, name, webUrl }: Checkout,
  pageFolder: string,
  sealKey: string | undefined,
): Promise<RepositoryContent> {
  const sources = await localSources(git);
  const store = new RfdStore(sources, { sealKey });
  const [{ rfds, damaged }, outcomeTexts] = await Promise.all([store.read(), store.texts(OUTCOMES_FILE)]);
  const outcomes = parseOutcomes(outcomeTexts.join('\n'), sealKey);
  const folders = sources.flatMap((source) => ('folder' in source ? [source.folder] : []));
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
    problems: [...damaged.map((rfd) => `${rfd.name}: ${rfd.reason}`), ...outcomes.problems],
    links: webLinks(webUrl),
    rfdUrl: (rfd) => (rfd.branch === null ? null : rfdUrl(webUrl, rfd)) ?? onDisk(rfd),
  };
}
