import { snapshot } from '@ironworks/core/change/snapshot.js';
import { Git } from '@ironworks/core/git/git.js';
import { withScratchIndex } from '@ironworks/core/git/scratch-index.js';
import type { Staging } from './steps.js';

const RAW_ENTRY = /:(\d+) \d+ ([\da-f]+) [\da-f]+ (\w)\0([^\0]+)\0/g;

interface CommitPlan {
  parent: string;
  stagings: readonly Staging[];
  /** `git commit PATH` leaves out all else that is staged. */
  ignoresIndex: boolean;
}

/** The commit that a command is about to make. It is built on a copy of the index, and no ref points to it. */
export async function nextCommit(git: Git, { parent, stagings, ignoresIndex }: CommitPlan): Promise<string> {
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
