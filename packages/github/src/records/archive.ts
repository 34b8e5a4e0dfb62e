import { join } from 'node:path';
import { messageOf } from '@ironworks/core/base/errors.js';
import { LOCAL_FOLDER, RFD_FOLDER, rfdName } from '@ironworks/core/model/names.js';
import type { RfdRecord, StoredRfd } from '@ironworks/core/model/record.js';
import { type Links, webLinks } from '@ironworks/core/rfd/links.js';
import { prepareOutputFolder, writeWhole } from '@ironworks/core/rfd/local-folder.js';
import { log } from '../action/log.js';
import type { WriterSettings } from '../action/settings.js';
import type { Disclosure } from '../disclosure.js';
import { gitCredentials } from '../remote.js';
import type { Target } from '../target.js';
import { destinationsOf } from './branches.js';
import { type Committer, checkDestination, commitRfd } from './commit.js';

/** Where a record ended up. */
export interface Saved {
  path: string;
  /** Null, with a problem, when it is only on the runner's disk. */
  branch: string | null;
  url: string | null;
  problem?: string;
}

/** Puts the records of one push where they belong. */
export class Archive {
  private readonly committer: Committer;

  constructor(
    private readonly target: Target,
    settings: WriterSettings,
    private readonly disclosure: Disclosure,
    /** The RFDs that a new one may link to. */
    private readonly stored: readonly StoredRfd[],
  ) {
    this.committer = {
      git: target.git,
      credentials: gitCredentials(target.repository.serverUrl, settings.commitToken),
      destinations: destinationsOf(target),
      sealKey: disclosure.key,
    };
  }

  check(): Promise<void> {
    return checkDestination(this.committer, this.target.range.head);
  }

  /** The branch that will take the next RFD: the one that took the last of this push. */
  get likelyBranch(): string | undefined {
    const { branch, range } = this.target;
    const last = this.stored.find(
      ({ record }) => record.range.head === range.head && record.branch === branch,
    );
    return last?.branch ?? this.committer.destinations[0]?.branch;
  }

  /** Links for an RFD on `branch`. Those to other RFDs lead to whichever branch holds them. */
  links(own: RfdRecord, branch = this.likelyBranch): Links {
    const { webUrl } = this.target.repository;
    const holderOf = (name: string): string | undefined =>
      (name === rfdName(own) ? null : this.stored.find((rfd) => rfd.name === name)?.branch) ?? branch;
    return {
      ...webLinks(webUrl),
      rfd: (name: string): string | null => webLinks(webUrl, holderOf(name)).rfd(name),
    };
  }

  placeOf({ name, branch }: Pick<StoredRfd, 'name' | 'branch'>): Saved {
    const url = webLinks(this.target.repository.webUrl, branch ?? undefined).rfd(name);
    return { path: `${RFD_FOLDER}/${name}`, branch, url };
  }

  /** Where no commit is possible, the RFD is left on disk for a later step to keep. */
  async save(record: RfdRecord): Promise<Saved> {
    const render = (branch?: string): string => this.disclosure.rfd(record, this.links(record, branch));
    try {
      const committed = await commitRfd(this.committer, record, render);
      const { name, branch, written } = committed;
      log.info(
        written
          ? `Committed ${name} to ${branch}.`
          : `${name} on ${branch} holds a fuller result, so it stays.`,
      );
      return this.placeOf(committed);
    } catch (error) {
      const name = rfdName(record);
      writeWhole(join(prepareOutputFolder(this.target.git.root, 'rfd'), name), render());
      const path = `${LOCAL_FOLDER}/rfd/${name}`;
      return {
        path,
        branch: null,
        url: null,
        problem: `${messageOf(error)} The RFD is in this job's summary and at ${path}.`,
      };
    }
  }
}
