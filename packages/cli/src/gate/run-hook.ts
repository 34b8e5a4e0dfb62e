import { messageOf } from '@ironworks/core/base/errors.js';
import { oneLine } from '@ironworks/core/base/markdown.js';
import { currentBranch, defaultBranch, openRepository } from '@ironworks/core/git/repository.js';
import { type CommonOptions, printResult } from '../command.js';
import { answerClaude } from './claude/pre-tool-use.js';
import { type Objection, objectionTo } from './objection.js';

export type HookName = 'pre-push' | 'claude';

interface Hook {
  answer(input: string, folder: string): Promise<Objection>;
  /** The exit code that stops the work, and one that shows stderr and lets it go on. */
  stop: number;
  warn: number;
}

export const HOOKS: Record<HookName, Hook> = {
  'pre-push': { answer: answerPrePush, stop: 1, warn: 0 },
  claude: { answer: answerClaude, stop: 2, warn: 1 },
};

const BRANCHES = 'refs/heads/';

export async function runHook(name: HookName, options: CommonOptions): Promise<void> {
  const { answer, stop, warn } = HOOKS[name];
  try {
    const input = Buffer.concat(await process.stdin.toArray()).toString();

    const objection = process.env.IRONWORKS_HOOKS === '0' ? null : await answer(input, options.root);
    if (options.json) printResult(options, { open: objection === null, reasons: objection ?? [] }, String);
    if (objection === null) return;
    process.stderr.write(`${objection.map(oneLine).join('\n')}\n`);
    process.exitCode = stop;
  } catch (error) {
    // A fault of the gate's own is no reason to stop a person's work.
    process.stderr.write(`ironworks: the ${name} hook checked nothing. ${oneLine(messageOf(error))}\n`);
    process.exitCode = warn;
  }
}

/** Git writes a line for each ref: `<local ref> <local sha> <remote ref> <remote sha>`. Zeros stand for a deletion. */
async function answerPrePush(input: string, folder: string): Promise<Objection> {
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
