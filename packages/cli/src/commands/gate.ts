import { oneLine } from '@ironworks/core/base/markdown.js';
import { snapshot } from '@ironworks/core/change/snapshot.js';
import { currentBranch, openRepository, resolveCommit } from '@ironworks/core/git/repository.js';
import { Option } from 'commander';
import { type CommonOptions, type DefineCommand, printResult } from '../command.js';
import { judgeHere } from '../gate/judge.js';
import { HOOKS, type HookName, runHook } from '../gate/run-hook.js';
import { colorsFor } from '../terminal/text.js';

interface GateOptions extends CommonOptions {
  uncommitted?: boolean;
  hook?: HookName;
}

const EXAMPLES = `
Examples:
  ironworks gate && ./deploy.sh
  ironworks gate --uncommitted   judge the working tree, before a commit

Exits with 0 when the gate is open, and 1 when it is shut.
\`ironworks init\` installs the hooks, and IRONWORKS_HOOKS=0 turns them off.`;

export const define: DefineCommand = (command) => {
  command
    .description('say whether the code at HEAD is reviewed and free of blockers')
    .option('--uncommitted', 'judge the working tree in place of HEAD')
    .addOption(
      new Option('--hook <name>', "answer git's or Claude Code's hook, from its input on stdin")
        .choices(Object.keys(HOOKS))
        .conflicts('uncommitted'),
    )
    .addHelpText('after', EXAMPLES)
    .action((options: GateOptions) => (options.hook ? runHook(options.hook, options) : gate(options)));
};

async function gate(options: GateOptions): Promise<void> {
  const git = await openRepository(options.root);
  const work = options.uncommitted ? await snapshot(git) : null;
  const [head, branch] = await Promise.all([work?.commit ?? resolveCommit(git, 'HEAD'), currentBranch(git)]);
  const { open, reasons, files, blockers } = await judgeHere(git, { head, branch });
  const { green, red } = colorsFor(process.stdout);
  printResult(options, { open, reasons, files, blockers }, () =>
    [
      open ? green('The gate is open.') : red('The gate is shut.'),
      ...reasons.map((reason) => `  ${oneLine(reason)}`),
    ].join('\n'),
  );
  process.exitCode = open ? 0 : 1;
}
