import { IronworksError } from '@ironworks/core/base/errors.js';
import { FINDING_TRAILER } from '@ironworks/core/fix/commit-message.js';
import type { Git } from '@ironworks/core/git/git.js';
import { remoteRef } from '@ironworks/core/git/repository.js';
import { short } from '@ironworks/core/model/change.js';
import type { Client } from '../client.js';
import { explain, withSecondLook } from '../client.js';
import type { BranchRule } from '../records/rules.js';
import { takesMessage } from '../records/rules.js';
import { fetchBranches } from '../remote.js';
import { causeOf, statusOf } from '../requests.js';
import type { Checkout } from '../target.js';

/** What follows `ironworks-fix/<their branch>/`: the pull request or issue, its commit, and a count from 2. */
const LAST_PART = /^\d+-[\da-f]{7}(-\d+)?$/;
const CHANGED_FILE = /:\d+ (\d+) \w+ (\w+) \w\0([^\0]+)\0/g;
const DELETED = '000000';

/** A branch of fixes on GitHub, or the place for a new one. */
export interface FixBranch {
  name: string;
  /** Null until it exists. */
  head: string | null;
  /** The ids of the findings that it fixes, in commits that their branch lacks. */
  fixes: string[];
}

/** The branches that hold fixes for one branch. Their commits say what is fixed, so a rerun needs no other record. */
export class FixBranches {
  private constructor(
    private readonly client: Client,
    private readonly prefix: string,
    private readonly existing: readonly FixBranch[],
  ) {}

  static async fetch({ git, client }: Checkout, onto: string): Promise<FixBranches> {
    const prefix = `ironworks-fix/${onto}/`;
    await fetchBranches(git, [prefix]);
    const refs = await git.lines([
      'for-each-ref',
      '--format=%(objectname) %(refname:lstrip=3)',
      remoteRef(prefix),
    ]);
    const existing: FixBranch[] = [];
    for (const [head = '', name = ''] of refs.map((line) => line.split(' '))) {
      if (!LAST_PART.test(name.slice(prefix.length))) continue;
      const format = `--format=%(trailers:key=${FINDING_TRAILER},valueonly)`;
      const ids = await git.lines(['log', format, head, `^${remoteRef(onto)}`, '--']);
      existing.push({ name, head, fixes: ids.filter(Boolean) });
    }
    return new FixBranches(client, prefix, existing);
  }

  /** The one on which a fix of this finding waits to be merged. */
  async holding(ids: readonly string[]): Promise<FixBranch | undefined> {
    for (const branch of this.existing) {
      if (branch.fixes.some((id) => ids.includes(id)) && !(await this.isDoneWith(branch))) return branch;
    }
    return undefined;
  }

  /** Commands in one place about one commit share a branch, and so a pull request. */
  async next(number: number, commit: string): Promise<FixBranch> {
    for (let count = 1; ; count++) {
      const name = `${this.prefix}${number}-${short(commit)}${count === 1 ? '' : `-${count}`}`;
      const branch = this.existing.find((each) => each.name === name);
      if (branch === undefined) return { name, head: null, fixes: [] };
      if (!(await this.isDoneWith(branch))) return branch;
    }
  }

  /** Where commits go that were made for `planned`. Should another command have moved it, they were not tested there. */
  insteadOf(planned: FixBranch): FixBranch {
    const headOf = (name: string): string | null =>
      this.existing.find((each) => each.name === name)?.head ?? null;
    if (headOf(planned.name) === planned.head) return planned;
    const stem = planned.name.replace(/(?<=-[\da-f]{7})-\d+$/, '');
    for (let count = 2; ; count++) {
      if (headOf(`${stem}-${count}`) === null) return { name: `${stem}-${count}`, head: null, fixes: [] };
    }
  }

  /** Its pull request was merged or turned down. */
  private async isDoneWith({ name, head }: FixBranch): Promise<boolean> {
    const { octokit, repo } = this.client;
    const query = { ...repo, state: 'all', head: `${repo.owner}:${name}`, per_page: 100 } as const;
    const pulls = await octokit.paginate(octokit.rest.pulls.list, query);
    return pulls.every(({ state }) => state === 'closed') && pulls.some((pull) => pull.head.sha === head);
  }
}

/**
 * Makes the commits of a round again on GitHub, and gives each one's new hash by its old. GitHub signs what its API
 * commits for a workflow, so they can be merged where signatures are demanded. It never uses force.
 */
export async function publishCommits(
  { git, client }: Checkout,
  branch: FixBranch,
  { base, commits, rules }: { base: string; commits: readonly string[]; rules: readonly BranchRule[] },
): Promise<Map<string, string>> {
  const { octokit, repo } = client;
  const published = new Map<string, string>();
  let head = base;
  try {
    for (const commit of commits) {
      const message = inFormOf(rules, (await git.text(['log', '-1', '--format=%B', commit, '--'])).trim());
      const tree = await withSecondLook(() => uploadTree(git, client, commit));
      const { data } = await withSecondLook(() =>
        octokit.rest.git.createCommit({ ...repo, tree, message, parents: [head] }),
      );
      head = data.sha;
      published.set(commit, head);
    }
    await withSecondLook(() => moveBranch(client, branch, head));
  } catch (error) {
    if (statusOf(error) === null) throw error;
    const attempt = `put the fixes on ${branch.name}`;
    throw new IronworksError(
      statusOf(error) === 422
        ? `Could not ${attempt}: ${causeOf(error)}. Check that no ruleset forbids such a branch.`
        : explain(error, attempt, 'contents: write'),
    );
  }
  return published;
}

/** `fix:` and `test:` are what a demand for conventional commits asks for. */
function inFormOf(rules: readonly BranchRule[], message: string): string {
  return takesMessage(rules, message) ? message : message.replace(/^\w+/, (kind) => kind.toLowerCase());
}

async function uploadTree(git: Git, { octokit, repo }: Client, commit: string): Promise<string> {
  const changes = await git.text(['diff-tree', '-r', '-z', '--no-renames', `${commit}^`, commit, '--']);
  const tree = [];
  for (const [, mode, blob = '', path] of changes.matchAll(CHANGED_FILE)) {
    if (mode !== DELETED) {
      const content = (await git.bytes(['cat-file', 'blob', blob])).toString('base64');
      await octokit.rest.git.createBlob({ ...repo, content, encoding: 'base64' });
    }
    const sha = mode === DELETED ? null : blob;
    tree.push({ path, type: 'blob', mode: mode === '100755' ? mode : '100644', sha } as const);
  }
  const [before, tested] = await git.lines(['rev-parse', `${commit}^^{tree}`, `${commit}^{tree}`]);
  const { data } = await octokit.rest.git.createTree({ ...repo, base_tree: before, tree });
  if (data.sha !== tested)
    throw new IronworksError('The files on GitHub differ from those that were tested.');
  return data.sha;
}

async function moveBranch({ octokit, repo }: Client, { name, head }: FixBranch, sha: string): Promise<void> {
  const ref = `heads/${name}`;
  const current = (): Promise<string | null> =>
    octokit.rest.git.getRef({ ...repo, ref }).then(
      ({ data }) => data.object.sha,
      (error: unknown) => (statusOf(error) === 404 ? null : Promise.reject(error)),
    );
  try {
    if (head === null) await octokit.rest.git.createRef({ ...repo, ref: `refs/${ref}`, sha });
    else await octokit.rest.git.updateRef({ ...repo, ref, sha, force: false });
  } catch (error) {
    // The API words a lost race like a refusal, and may have done a write that it answered with 5xx.
    const now = await current();
    if (now !== sha)
      throw now === head ? error : new IronworksError(`${name} has just changed. Give the command again.`);
  }
}
