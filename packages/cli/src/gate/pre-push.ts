import { currentBranch, defaultBranch, openRepository } from '@ironworks/core/git/repository.js';
import { type Objection, objectionTo } from './objection.js';

const BRANCHES = 'refs/heads/';

/** Git writes a line for each ref: `<local ref> <local sha> <remote ref> <remote sha>`. Zeros stand for a deletion. */
export async function answerPrePush(input: string, folder: string): Promise<Objection> {
  const git = await openRepository(folder);
  const main = await defaultBranch(git);
  // The local ref is as the person typed it, and may hold spaces.
  const updates = input.split('\n').map((line) => /^(.+) ([\da-f]+) (\S+) [\da-f]+$/.exec(line) ?? []);
  const [, source, head] = updates.find(([, , , target]) => main && target === BRANCHES + main.name) ?? [];
  if (source === undefined || head === undefined || /^0+$/.test(head)) return null;

  const named = source.startsWith(BRANCHES) ? source.slice(BRANCHES.length) : null;
  const branch = named ?? (await currentBranch(git));
  const objection = await objectionTo(git, { head, branch }, `this push to ${main?.name}`);
  return (
    objection && [
      ...objection,
      'A push to a side branch is never stopped. IRONWORKS_HOOKS=0 turns this hook off.',
    ]
  );
}
