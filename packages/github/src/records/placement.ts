import { posix } from 'node:path';
import { IronworksError } from '@ironworks/core/base/errors.js';
import type { Git } from '@ironworks/core/git/git.js';
import { findCommit, remoteRef } from '@ironworks/core/git/repository.js';
import { datedPath, RFD_BRANCH, RFD_FOLDER } from '@ironworks/core/model/names.js';
import { RfdStore } from '@ironworks/core/rfd/store.js';
import { type BranchChoice, homeOf, PUSHED } from './branches.js';
import { readSetUp, releaseFromTip, siteBuiltFromDocs, siteServedFromDocs } from './hazards.js';
import { doubtAbout, type Exposure } from './pages.js';
import { type BranchRule, type CommitForm, formUnder } from './rules.js';

/** GitHub lists no more of a folder, and git rewrites all of a folder with each commit to it. */
const MOST_AT_THE_TOP = 1000;

/** What GitHub says of the repository. */
export interface Hosting {
  exposure(): Promise<Exposure>;
  /** Those that bind the token that commits. */
  rules(branch: string): Promise<BranchRule[]>;
}

/** The branches that a push's RFDs go to. */
export interface RfdRoute {
  /** The first of these that takes it gets each RFD as soon as it is written. */
  keepers: string[];
  /** The working branch that forge then brings them to, in one commit. */
  home: string | null;
  /** `rfd-branch` names that branch, so it is a failure when it refuses. */
  isHomeNamed: boolean;
  /** Why `rfd-branch` is not followed. */
  notes: string[];
}

export interface Destination extends CommitForm {
  branch: string;
  /** Whether to start it as an orphan where it does not exist. A working branch that was deleted stays so. */
  mayCreate: boolean;
  isFull: boolean;
}

/** This branch will not or must not take RFDs, but another may. */
export class Refused extends IronworksError {
  constructor(branch: string, reason: string) {
    super(`${branch} takes no RFD: ${reason}.`);
  }
}

export const REFUSAL_ADVICE = `Exempt ${RFD_BRANCH} from the rule or the protection, set rfd-branch to a branch that this job may push to, or pass a commit-token that may bypass it.`;

/** Where within `docs/rfd` an RFD goes that the branch does not hold yet. */
export function newPath({ isFull }: Destination, name: string): string {
  return isFull ? datedPath(name) : name;
}

/** Works out where RFDs may go, for the actions and for `doctor`. It writes nothing, and asks nothing twice. */
export class Placement {
  private exposure?: Promise<Exposure>;
  private readonly destinations = new Map<string, Promise<Destination>>();

  constructor(
    private readonly checkout: BranchChoice & { git: Git; baseRef: string },
    private readonly hosting: Hosting,
  ) {}

  async route(): Promise<RfdRoute> {
    const home = homeOf(this.checkout);
    const only = (branch: string, ...notes: string[]): RfdRoute => ({
      keepers: [branch],
      home: null,
      isHomeNamed: false,
      notes,
    });
    const isHomeNamed = this.named !== undefined;
    if (isHomeNamed) {
      if (home === null) return only(RFD_BRANCH);
      const publication = await this.publication(home);
      if (publication !== null) return only(RFD_BRANCH, new Refused(home, publication).message);
      if (!(await this.isWorking(home))) return only(home);
    }
    return { keepers: [RFD_BRANCH, home ?? this.checkout.defaultBranch], home, isHomeNamed, notes: [] };
  }

  /** Throws `Refused` for all that can be known beforehand. Classic branch protection shows only on a push. */
  destination(branch: string): Promise<Destination> {
    const destination = this.destinations.get(branch) ?? this.examine(branch);
    this.destinations.set(branch, destination);
    return destination;
  }

  /** Whether the branch holds too many RFDs for one folder. */
  async isFull(branch: string): Promise<boolean> {
    const tip = await this.tipOf(branch);
    const store = new RfdStore(tip === null ? [] : [{ git: this.checkout.git, ref: tip, branch }]);
    return (await store.names({ limit: MOST_AT_THE_TOP })).length === MOST_AT_THE_TOP;
  }

  private get named(): string | undefined {
    return this.checkout.rfdBranch === PUSHED ? undefined : this.checkout.rfdBranch;
  }

  private async examine(branch: string): Promise<Destination> {
    const { git } = this.checkout;
    const tip = await this.tipOf(branch);
    const mayCreate = branch === RFD_BRANCH || branch === this.named;
    const obstacle =
      (await obstacleAt(git, tip, mayCreate)) ??
      (await this.publication(branch)) ??
      (await this.harm(branch));
    if (obstacle !== null) throw new Refused(branch, obstacle);
    const form = formUnder(await this.hosting.rules(branch), { name: branch, isNew: tip === null });
    if ('refusal' in form) throw new Refused(branch, form.refusal);
    return { ...form, branch, mayCreate, isFull: await this.isFull(branch) };
  }

  /** How the findings of a repository that is not public would get out. No input overrides this. */
  private async publication(branch: string): Promise<string | null> {
    const { git, defaultBranch } = this.checkout;
    const { isPublic, site } = await this.readExposure();
    if (isPublic || !site?.isPublic) return null;
    const { source } = site;
    const publishes = (what: string): string =>
      `GitHub Pages publishes ${what} to everyone, and this repository is not public`;
    if (typeof source === 'object' && source.branch === branch) return publishes('it');
    const tip = await this.tipOf(branch);
    if (tip === null || !(await this.isWorking(branch))) return null;
    if (typeof source === 'string') return doubtAbout(source);
    if (source.branch === defaultBranch) return publishes(`what is merged into ${defaultBranch}`);
    const setUp = await readSetUp(git, tip);
    const copy = siteBuiltFromDocs(setUp) ?? siteServedFromDocs(setUp);
    return copy && `${copy}, ${publishes('the site')}`;
  }

  /** What an RFD commit would break on the default branch. Whoever sets `rfd-branch` has decided otherwise. */
  private async harm(branch: string): Promise<string | null> {
    const { git, defaultBranch, baseRef, rfdBranch } = this.checkout;
    if (branch !== defaultBranch || rfdBranch !== undefined) return null;
    const [{ isPublic, site }, setUp] = await Promise.all([this.readExposure(), readSetUp(git, baseRef)]);
    const source = site?.source;
    if (source === 'unknown') return doubtAbout(source);
    if (
      typeof source === 'object' &&
      source.branch === branch &&
      !setUp.has(posix.join('.', source.path, '.nojekyll'))
    ) {
      return 'GitHub Pages builds it with Jekyll, which takes quoted code for a template';
    }
    return siteBuiltFromDocs(setUp) ?? (isPublic ? null : siteServedFromDocs(setUp)) ?? releaseFromTip(setUp);
  }

  /** Whether people keep more on it than RFDs. */
  private async isWorking(branch: string): Promise<boolean> {
    const tip = branch === RFD_BRANCH ? null : await this.tipOf(branch);
    if (tip === null) return false;
    const paths = await this.checkout.git.lines(['ls-tree', '--name-only', tip, '--', '.', 'docs/']);
    return paths.some((path) => path !== RFD_FOLDER);
  }

  private tipOf(branch: string): Promise<string | null> {
    const { git, defaultBranch, baseRef } = this.checkout;
    return findCommit(git, branch === defaultBranch ? baseRef : remoteRef(branch));
  }

  private readExposure(): Promise<Exposure> {
    this.exposure ??= this.hosting.exposure();
    return this.exposure;
  }
}

/** Why no file can be put in these folders at a branch's tip. */
export async function obstacleAt(
  git: Git,
  tip: string | null,
  mayCreate: boolean,
  folders: readonly string[] = [RFD_FOLDER],
): Promise<string | null> {
  if (tip === null) return mayCreate ? null : 'the branch no longer exists';
  const onTheWay = new Set(
    folders.flatMap((folder) =>
      folder.split('/').map((_, depth, parts) => parts.slice(0, depth + 1).join('/')),
    ),
  );
  const entries = await git.lines(['ls-tree', '-t', tip, '--', ...onTheWay]);
  const files = entries.filter((entry) => !entry.startsWith('040000')).map((entry) => entry.split('\t')[1]);
  const file = files.find((path = '') => onTheWay.has(path));
  return file === undefined ? null : `its ${file} is a file or a link, not a folder`;
}
