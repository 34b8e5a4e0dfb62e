import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../base/errors.js';
import type { SynthesisConfig } from '../config/synthesis-config.js';
import type { Git } from '../git/git.js';
import type { RepositoryName } from '../git/repository.js';
import { defaultBranch, findCommit, openRepository, remoteRef, repositoryName } from '../git/repository.js';
import { LOCAL_FOLDER, LOCAL_RFDS } from '../model/names.js';
import type { StoredRfd } from '../model/record.js';
import { rfdUrl } from '../rfd/links.js';
import { localSources } from '../rfd/local-store.js';
import type { RfdSource } from '../rfd/sources.js';
import { damageNotes } from '../rfd/store.js';
import { nearestBase } from './base-branch.js';
import type { Subject } from './branch-history.js';
import { RECENT_SYNTHESES } from './branch-history.js';
import type { OtherHistory } from './records.js';
import { Records } from './records.js';
import type { JudgedChange } from './untrusted-records.js';

interface LocalOptions {
  sealKey?: string | undefined;
  /** One more folder of RFDs. */
  out?: string | undefined;
  /** The checkouts of other repositories, whose RFDs count as history. */
  history?: readonly string[] | undefined;
  change?: JudgedChange | undefined;
}

/** The records that a checkout holds, on disk and on its branches as last fetched. It needs no network. */
export class LocalRecords extends Records {
  private constructor(
    git: Git,
    sources: readonly RfdSource[],
    private readonly options: LocalOptions,
    readonly defaultBranch: { name: string; ref: string } | null,
    readonly repository: RepositoryName,
  ) {
    super(git, sources, options.sealKey, options.change);
  }

  static async open(git: Git, options: LocalOptions = {}): Promise<LocalRecords> {
    const main = defaultBranch(git);
    const [sources, name] = await Promise.all([localSources(git, options.out, main), repositoryName(git)]);
    return new LocalRecords(git, sources, options, await main, name);
  }

  /** A commit of a branch, as judged against the branch that its last synthesis named, or else the one that it left. */
  async subject(head: string, branch: string | null): Promise<Subject> {
    const subject = { head, branch, baseRef: this.defaultBranch?.ref ?? null };
    if (subject.baseRef === null || branch === this.defaultBranch?.name) return subject;
    const commits = await this.git.lines([
      'rev-list',
      `--max-count=${RECENT_SYNTHESES}`,
      head,
      `^${subject.baseRef}`,
      '--',
    ]);
    const recorded = await this.syntheses({ commits });
    // Only the actions know a pull request's target, and they record it on a branch.
    const base = recorded.find((rfd) => rfd.branch !== null && rfd.record.branch === branch)?.record.base;
    const isThere = base !== undefined && (await findCommit(this.git, remoteRef(base))) !== null;
    return { ...subject, baseRef: isThere ? remoteRef(base) : await nearestBase(this.git, subject) };
  }

  urlOf(rfd: StoredRfd): string | null {
    return rfd.branch === null ? null : rfdUrl(this.repository.webUrl, rfd);
  }

  /** One that cannot be read is named, and the rest go on. */
  async otherRepositories({ history_rfds: limit }: SynthesisConfig): Promise<OtherHistory> {
    const result: OtherHistory = { histories: [], notes: [] };
    const seen = new Set([this.git.root]);
    for (const folder of this.options.history ?? []) {
      try {
        const git = await openRepository(folder);
        if (realpathSync(folder) !== git.root) throw new Error('It is not the top folder of a checkout.');
        if (seen.has(git.root)) continue;
        seen.add(git.root);
        const other = await LocalRecords.open(git);
        const { fullName, webUrl } = other.repository;
        const { rfds, damaged } = await (await other.store()).read({ limit });
        result.notes.push(...damageNotes(damaged, fullName));

        result.histories.push({ repository: fullName, rfds, rfdUrl: (rfd) => rfdUrl(webUrl, rfd) });
      } catch (error) {
        result.notes.push(`The history in ${folder} could not be read. ${messageOf(error)}`);
      }
    }
    return result;
  }

  protected override isLocal(name: string): boolean {
    return existsSync(join(this.git.root, LOCAL_FOLDER, LOCAL_RFDS, name));
  }
}
