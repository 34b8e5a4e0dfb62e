import { snapshot } from '@ironworks/core/change/snapshot.js';
import { Git } from '@ironworks/core/git/git.js';
import { currentBranch, defaultBranch, findCommit, remoteRef } from '@ironworks/core/git/repository.js';
import { withScratchIndex } from '@ironworks/core/git/scratch-index.js';
import type { Subject } from '@ironworks/core/history/branch-history.js';
import { type Objection, objectionTo } from '../objection.js';

import { sourceFor } from './refspecs.js';
import type { GitStep, PushArguments, Staging } from './steps.js';

/** Plays a command's steps on one repository without changing it, since the hook is asked before the first has run. */
export class Rehearsal {
  private stagings: Staging[] = [];
  private hasPushed = false;
  /** The commits that earlier steps put at the tip of a branch, and those that they merge into it. */
  private readonly tips = new Map<string, string>();
  private readonly merged = new Map<string, string[]>();

  private constructor(
    private readonly git: Git,
    private current: string | null,
  ) {}

  static async of(git: Git): Promise<Rehearsal> {
    return new Rehearsal(git, await currentBranch(git));
  }

  async play(step: GitStep): Promise<Objection> {
    switch (step.kind) {
      case 'commit':
        return this.commit(step.staging, step.ignoresIndex);
      case 'push':
        return this.push(step);
      case 'merge-pull-request':
        return this.mergePullRequest(step.selector);
      case 'stage':
        this.stagings.push(step.staging);
        return null;
      case 'merge':
        this.merged.set(this.here, [...(this.merged.get(this.here) ?? []), ...step.refs]);
        return null;
      case 'switch':
        await this.switchTo(step.branch, step.creates);
        return null;
    }
  }

  private get here(): string {
    return this.current ?? 'HEAD';
  }

  private async tipOf(ref: string): Promise<string | null> {
    return this.tips.get(ref) ?? findCommit(this.git, ref);
  }

  private async switchTo(branch: string, creates: boolean): Promise<void> {
    // `git checkout NAME` restores a file where there is no such branch.
    const tip = await this.tipOf(creates ? this.here : branch);
    if (tip === null) return;
    this.tips.set(branch, tip);
    this.current = branch;
  }

  private async commit(staging: Staging | null, ignoresIndex: boolean): Promise<Objection> {
    const parent = await this.tipOf(this.here);
    if (parent === null) return null;
    if (staging) this.stagings.push(staging);
    const head = await nextCommit(this.git, { parent, stagings: this.stagings, ignoresIndex });
    this.tips.set(this.here, head);
    return objectionTo(this.git, { head, branch: this.current }, 'this commit', 'agent');
  }

  private async push(push: PushArguments): Promise<Objection> {
    this.hasPushed = true;
    const [main, settings] = await Promise.all([
      defaultBranch(this.git),
      this.git.settings('^(push|remote|branch)\\.'),
    ]);
    const source = main && sourceFor(main.name, push, { current: this.current, settings });
    if (!source) return null;
    const refs = [source, ...(this.merged.get(source) ?? [])];
    return this.firstObjection(
      refs.map((ref) => [ref, ref]),
      `this push to ${main.name}`,
    );
  }

  /** Only GitHub knows the branch of a number or an address, so the current one stands for it. */
  private async mergePullRequest(selector: string | undefined): Promise<Objection> {
    const branch = selector === undefined || /^#?\d+$|:\/\/|[$`]/.test(selector) ? this.here : selector;
    // GitHub merges what was pushed, which may lack the fixes that the local branch has.
    const refs = this.hasPushed ? [branch] : [branch, remoteRef(branch)];
    return this.firstObjection(
      refs.map((ref) => [ref, branch]),
      `the merge of ${branch}`,
    );
  }

  private async firstObjection(
    refs: [ref: string, branch: Subject['branch']][],
    action: string,
  ): Promise<Objection> {
    const judged = new Set<string>();
    for (const [ref, branch] of refs) {
      const head = await this.tipOf(ref);
      if (head === null || judged.has(head)) continue;
      judged.add(head);
      const objection = await objectionTo(this.git, { head, branch }, action, 'agent');
      if (objection !== null) return objection;
    }
    return null;
  }
}

const RAW_ENTRY = /:(\d+) \d+ ([\da-f]+) [\da-f]+ (\w)\0([^\0]+)\0/g;

interface CommitPlan {
  parent: string;
  stagings: readonly Staging[];
  /** `git commit PATH` leaves out all else that is staged. */
  ignoresIndex: boolean;
}

/** The commit that a command is about to make. It is built on a copy of the index, and no ref points to it. */
async function nextCommit(git: Git, { parent, stagings, ignoresIndex }: CommitPlan): Promise<string> {
  return withScratchIndex((await git.layout()).index, async (env) => {
    const work = stagings.length === 0 ? parent : ((await snapshot(git))?.commit ?? 'HEAD');
    for (const staging of stagings) await stage(git, staging, work, env);
    const only = ignoresIndex ? stagings.at(-1) : undefined;
    if (only) {
      const staged = await git.text(['write-tree'], { env });
      await git.bytes(['read-tree', parent], { env });
      await stage(git, { ...only, trackedOnly: false }, staged, env);
    }
    const tree = await git.text(['write-tree'], { env });
    const identity = ['-c', 'user.name=Ironworks', '-c', 'user.email=ironworks@localhost'];
    return git.text([...identity, 'commit-tree', '-p', parent, '-m', 'Uncommitted work', tree]);
  });
}

/** Takes the files from a snapshot of the working tree, as a review does, since `git add` would run filters. */
async function stage(git: Git, staging: Staging, work: string, env: Record<string, string>): Promise<void> {
  const args = ['diff-index', '--cached', '-z', work, '--', ...staging.pathspecs];
  const differences = (await new Git(staging.folder).bytes(args, { env })).toString('latin1');
  // The diff leads from the snapshot to the index, so an untracked file shows as deleted.
  const entries = [...differences.matchAll(RAW_ENTRY)]
    .filter(([, , , status]) => !(staging.trackedOnly && status === 'D'))
    .map(([, mode, blob, , path]) => `${mode} ${blob}\t${path}\0`);
  await git.bytes(['update-index', '-z', '--index-info'], {
    env,
    input: Buffer.from(entries.join(''), 'latin1'),
  });
}
