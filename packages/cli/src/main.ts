#!/usr/bin/env node
import { messageOf, UsageError } from '@ironworks/core/base/errors.js';
import { printable } from '@ironworks/core/base/markdown.js';
import { redact } from '@ironworks/core/base/redact.js';
import { Command, CommanderError } from 'commander';
import manifest from '../package.json';
import type { DefineCommand } from './command.js';

const COMMANDS: Record<string, () => Promise<{ define: DefineCommand }>> = {
  review: () => import('./commands/review.js'),
  route: () => import('./commands/route.js'),
  context: () => import('./commands/context.js'),
  synthesize: () => import('./commands/synthesize.js'),
  triage: () => import('./commands/triage.js'),
  gate: () => import('./commands/gate.js'),
  accept: () => import('./commands/accept.js'),
  fix: () => import('./commands/fix.js'),
  backtest: () => import('./commands/backtest.js'),
  init: () => import('./commands/init.js'),
  doctor: () => import('./commands/doctor.js'),
  dashboard: () => import('./commands/dashboard.js'),
  show: () => import('./commands/show.js'),
};

const EXAMPLES = `
Examples:
  ironworks review           review uncommitted work, or else the last commit
  ironworks init             review every push of this repository on GitHub
  ironworks review --help    a command's flags and examples`;

async function main(): Promise<void> {
  const program = new Command('ironworks')
    .description('Reviews a change with two independent coding agents, and ranks what they find.')
    .version(manifest.version)
    .addHelpText('after', EXAMPLES)
    .exitOverride();
  // Hooks run this on every commit, so only the command that was asked for is loaded.
  const wanted = Object.entries(COMMANDS).filter(([name]) => name === process.argv[2]);
  for (const [name, load] of wanted.length > 0 ? wanted : Object.entries(COMMANDS)) {
    const command = program.command(name);
    (await load()).define(command);
    command
      .option('--root <dir>', 'a folder in the repository', '.')
      .option('--json', 'print the result as JSON');
  }
  await program.parseAsync();
}

async function fail(error: unknown): Promise<void> {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
    return;
  }
  process.exitCode = error instanceof UsageError ? 2 : 1;
  // A message can quote a file name, a config file or git.
  process.stderr.write(`ironworks: ${printable(redact(messageOf(error)))}\n`);
}

// A reader such as `head` may stop early, which is no fault of ours.
process.stdout.on('error', (error: NodeJS.ErrnoException) => error.code === 'EPIPE' || fail(error));
main().catch(fail);
