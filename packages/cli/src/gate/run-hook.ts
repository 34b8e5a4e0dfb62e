import { messageOf } from '@ironworks/core/base/errors.js';
import { oneLine } from '@ironworks/core/base/markdown.js';
import { type CommonOptions, printResult } from '../command.js';
import { answerClaude } from './claude/pre-tool-use.js';
import type { Objection } from './objection.js';
import { answerPrePush } from './pre-push.js';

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
