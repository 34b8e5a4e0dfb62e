import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { IronworksError, messageOf } from '@ironworks/core/base/errors.js';
import { counted } from '@ironworks/core/base/words.js';
import { remoteRef } from '@ironworks/core/git/repository.js';
import type { TextFile } from '@ironworks/core/history/rows.js';
import { short } from '@ironworks/core/model/change.js';
import { LOCAL_FOLDER, RFD_BRANCH, RFD_FOLDER, rfdName } from '@ironworks/core/model/names.js';
import type { RfdRecord, StoredRfd } from '@ironworks/core/model/record.js';
import { type Links, rfdUrl, webLinks } from '@ironworks/core/rfd/links.js';
import { prepareOutputFolder, writeWhole } from '@ironworks/core/rfd/local-folder.js';
import { placeRecord, shouldReplace } from '@ironworks/core/rfd/replace.js';
import { type BranchFile, listBranch } from '@ironworks/core/rfd/sources.js';
import { RfdStore } from '@ironworks/core/rfd/store.js';
import { log } from '../action/log.js';
import type { WriterSettings } from '../action/settings.js';
import { createClient } from '../client.js';
import type { Disclosure } from '../disclosure.js';
import { gitCredentials } from '../remote.js';
import type { Target } from '../target.js';
import { homeOf, sourcesOf } from './branches.js';
import { type Committer, checkPermission, checkSigning, commitFiles } from './commit.js';
import { dueOfPush, leftBehind } from './due.js';
import { type Exposure, readExposure } from './pages.js';
import { type Destination, newPath, Placement, REFUSAL_ADVICE, Refused } from './placement.js';
import { type BranchRule, readRules, withoutBypassed } from './rules.js';

type Place = Pick<StoredRfd, 'name' | 'path' | 'branch'>;

export interface Delivered {
  /** Why RFDs are not where they are meant to be. They are in the log already, and are for the job's summary. */
  notes: string[];
  /** It fails the job. */
  problem?: string;
}

/** Where a record ended up. */
export interface Saved extends Delivered {
  path: string;
  /** Null, with a problem, when it is only on the runner's disk. */
  branch: string | null;
  url: string | null;
  /** The paths of a synthesis's reviews that are on its branch. */
  reviews: string[];
  links: Links;
}

/**
 * Puts the records of one push where they belong. Each is first committed to `ironworks-rfd`, where it is safe
 * whatever becomes of later jobs. Forge then brings them to the working branch in one commit.
 */
export class Archive {
  private readonly committer: Committer;
  private readonly placement: Placement;
  private readonly notes = new Set<string>();

  constructor(
    private readonly target: Target,
    settings: WriterSettings,
    private readonly disclosure: Disclosure,
    /** The commit's own RFDs. */
    private readonly stored: readonly StoredRfd[],
  ) {
    const { git, repository } = target;
    const own = createClient(repository, settings);
    const hasCommitToken = settings.commitToken !== settings.token;
    const pusher = hasCommitToken
      ? createClient(repository, { ...settings, token: settings.commitToken })
      : own;
    const credentials = gitCredentials(repository.serverUrl, settings.commitToken);
    this.committer = { git, credentials, clients: hasCommitToken ? [pusher, own] : [own] };
    // A target's own `baseRef` is what it is judged against, which may be any branch.
    const checkout = { ...target, baseRef: remoteRef(target.defaultBranch) };
    this.placement = new Placement(checkout, {
      exposure: (): Promise<Exposure> => readExposure(own.octokit, own.repo),
      rules: async (branch): Promise<BranchRule[]> => {
        const rules = await readRules(own.octokit, own.repo, branch);
        return withoutBypassed(pusher.octokit, own.repo, rules, hasCommitToken ? 'always' : 'never');
      },
    });
  }

  /** Throws for what would stop the RFD's commit. It is for before a model is paid. */
  async check(): Promise<void> {
    const { head } = this.target.range;
    await checkPermission(this.committer, head);
    const { keepers, home, isHomeNamed } = await this.placement.route();
    const trySigning = async ({ branch, isSigned }: Destination): Promise<void> => {
      if (isSigned) await checkSigning(this.committer, branch, head);
    };
    await this.firstThatTakes(keepers, trySigning);
    if (isHomeNamed && home !== null) await this.firstThatTakes([home], trySigning);
  }

  /**
   * Commits a record unless it is stored already, and with a synthesis brings the push's RFDs over.
   * Where no commit is possible, the RFD is left on disk for a later step to keep.
   */
  async save(record: RfdRecord): Promise<Saved> {
    let place: Place;
    try {
      place = this.stored.find((rfd) => isSame(rfd.record, record)) ?? (await this.keep(record));
    } catch (error) {
      return this.leaveOnDisk(record, messageOf(error));
    }
    const { problem, home } = record.kind === 'synthesis' ? await this.bring('synthesis') : {};
    const files = await this.filesOn([home, place.branch, ...sourcesOf(this.target)]);
    const find = (name: string | null): Place | undefined => files.find((file) => file.name === name);
    const final = find(place.name) ?? place;
    const named = record.kind === 'synthesis' ? record.reviews.flatMap(({ rfd }) => find(rfd) ?? []) : [];
    const reviews = named.filter(({ branch }) => branch === final.branch);
    return {
      path: `${RFD_FOLDER}/${final.path}`,
      branch: final.branch,
      url: rfdUrl(this.target.repository.webUrl, final),
      reviews: reviews.map(({ path }) => `${RFD_FOLDER}/${path}`),
      links: this.linksTo(files),
      notes: [...this.notes],
      problem,
    };
  }

  /** For a push that gets no synthesis: brings its reviews over. */
  async bringReviews(): Promise<Delivered> {
    const { problem } = await this.bring('reviews');
    return { notes: [...this.notes], problem };
  }

  /** Decisions stay where RFDs are kept first, so that they add no commit to a working branch. */
  async saveDecisions(files: readonly TextFile[]): Promise<void> {
    const { git } = this.target;
    const hashed = files.map(async ({ name, text }) => ({
      path: name,
      text,
      blob: await git.text(['hash-object', '-w', '--stdin'], { input: text }),
    }));
    const wanted = await Promise.all(hashed);
    await this.firstThatTakes((await this.placement.route()).keepers, (destination) =>
      commitFiles(this.committer, destination, counted(files.length, 'decision'), async () => {
        const { branch } = destination;
        const present = new Set(
          (await listBranch({ git, branch, ref: remoteRef(branch) }, [])).map(({ path }) => path),
        );
        return wanted.filter(({ path }) => !present.has(path));
      }),
    );
  }

  /** Links that hold before `own` is saved. They lead to where RFDs are kept first, since the working branch may refuse. */
  async links(own: RfdRecord): Promise<Links> {
    const { keepers } = await this.placement.route();
    const files = await this.filesOn([...keepers, ...sourcesOf(this.target)]);
    const name = rfdName(own);
    if (files.some((file) => file.name === name)) return this.linksTo(files);
    // Protection shows only on a push, so the branch that took the reviews is the better guess.
    const proven = keepers.filter((keeper) => files.some(({ branch }) => branch === keeper));
    const next = await this.firstThatTakes([...proven, ...keepers], async (destination) => destination).catch(
      () => null,
    );
    return this.linksTo(next ? [...files, { name, path: newPath(next, name), branch: next.branch }] : files);
  }

  private async keep(record: RfdRecord): Promise<Place> {
    const { git } = this.target;
    const { keepers, notes } = await this.placement.route();
    for (const note of notes) this.note(note);
    const text = this.disclosure.rfd(record, await this.links(record));
    const blob = await git.text(['hash-object', '-w', '--stdin'], { input: text });
    const what = record.kind === 'review' ? `${record.reviewer} review` : 'synthesis';

    return this.firstThatTakes(keepers, async (destination) => {
      const { branch } = destination;
      const source = { git, branch, ref: remoteRef(branch) };
      const look = (): ReturnType<typeof placeRecord> =>
        placeRecord(record, new RfdStore([source], { sealKey: this.disclosure.key }));
      let outcome = '';
      await commitFiles(this.committer, destination, `${what} of ${short(record.range.head)}`, async () => {
        const { name, existing } = await look();
        const file = (await listBranch(source, [record.range.head])).find((each) => each.name === name);
        const isThere = file?.blob === blob || (existing !== undefined && isSame(existing.record, record));
        const stays = !isThere && existing !== undefined && !shouldReplace(existing.record, record);
        outcome = stays
          ? `${name} on ${branch} holds a fuller result, so it stays.`
          : `Committed ${name} to ${branch}.`;
        return isThere || stays ? [] : [{ path: file?.path ?? newPath(destination, name), blob, text }];
      });
      log.info(outcome);
      const { name, existing } = await look();
      return existing ?? { name, path: newPath(destination, name), branch };
    });
  }

  /** `home` is set when that branch has the push's RFDs afterwards. */
  private async bring(what: string): Promise<{ home?: string; problem?: string }> {
    const { git, branch, range, rfdBranch } = this.target;
    const meant = homeOf(this.target);
    if (meant === null) return {};
    const delivery = {
      git,
      branch,
      head: range.head,
      home: meant,
      sealKey: this.disclosure.key,
      takesCleanReviews: rfdBranch !== undefined || !(await this.placement.isFull(meant)),
    };
    if ((await dueOfPush(delivery)).length === 0) return { home: meant };
    const { home, isHomeNamed, notes } = await this.placement.route();
    for (const note of notes) this.note(note);
    if (home === null) return {};
    try {
      const destination = await this.placement.destination(home);
      await commitFiles(this.committer, destination, `${what} of ${short(range.head)}`, async (tip) => {
        const own = await dueOfPush(delivery);
        const due = own.length > 0 && tip !== null ? [...own, ...(await leftBehind(delivery))] : own;
        return due.map(({ name, blob, replaces }) => ({
          path: replaces ?? newPath(destination, name),
          blob,
        }));
      });
      log.info(`Brought the RFDs of ${short(range.head)} to ${home}.`);
      return { home };
    } catch (error) {
      if (!(error instanceof IronworksError)) throw error;
      const stay = `The RFDs stay on ${RFD_BRANCH}`;
      if (error instanceof Refused && isHomeNamed)
        return { problem: `${error.message} ${stay}. ${REFUSAL_ADVICE}` };
      this.note(
        `${error.message} ${stay}${error instanceof Refused ? '' : ', and the next push takes them along'}.`,
      );
      return {};
    }
  }

  private async leaveOnDisk(record: RfdRecord, cause: string): Promise<Saved> {
    const name = rfdName(record);
    const links = this.linksTo(this.stored);
    writeWhole(
      join(prepareOutputFolder(this.target.git.root, 'rfd'), name),
      this.disclosure.rfd(record, links),
    );
    const path = `${LOCAL_FOLDER}/rfd/${name}`;
    const reviews = this.stored
      .filter((rfd) => rfd.record.kind === 'review')
      .map((rfd) => `${RFD_FOLDER}/${rfd.path}`);
    const problem = `${cause} The RFD is in this job's summary and at ${path}.`;
    return { path, branch: null, url: null, reviews, links, notes: [], problem };
  }

  private async firstThatTakes<Result>(
    branches: readonly string[],
    attempt: (destination: Destination) => Promise<Result>,
  ): Promise<Result> {
    const refusals: string[] = [];
    for (const branch of new Set(branches)) {
      try {
        const result = await attempt(await this.placement.destination(branch));
        for (const refusal of refusals) this.note(refusal);
        return result;
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        refusals.push(error.message);
      }
    }
    throw new IronworksError(`${refusals.join(' ')} ${REFUSAL_ADVICE}`);
  }

  /** The commit's RFDs on these branches, in their order. */
  private async filesOn(branches: readonly (string | null | undefined)[]): Promise<BranchFile[]> {
    const { git, range } = this.target;
    const listings = [...new Set(branches)].map((branch) =>
      branch ? listBranch({ git, branch, ref: remoteRef(branch) }, [range.head]) : [],
    );
    const hash = `-${short(range.head)}`;
    return (await Promise.all(listings)).flatMap((files) => files.filter(({ name }) => name.includes(hash)));
  }

  /** An RFD that is nowhere gets no link. */
  private linksTo(places: readonly Place[]): Links {
    const { webUrl } = this.target.repository;
    return {
      ...webLinks(webUrl),
      rfd: (name: string): string | null => {
        const place = places.find((each) => each.name === name);
        return place ? rfdUrl(webUrl, place) : null;
      },
    };
  }

  private note(note: string): void {
    if (!this.notes.has(note)) log.info(note);
    this.notes.add(note);
  }
}

/** A record that was read back has no undefined fields. */
function isSame(stored: RfdRecord, record: RfdRecord): boolean {
  return isDeepStrictEqual(stored, JSON.parse(JSON.stringify(record)));
}
