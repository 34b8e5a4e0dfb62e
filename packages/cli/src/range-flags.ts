import { MODES, type Mode } from '@ironworks/core/model/mode.js';
import { type Command, InvalidArgumentError } from 'commander';

/** The flags that say which change a command is about, and how much review it gets. */
export function addRangeFlags(command: Command): Command {
  return command
    .option('--base <ref>', 'where the change starts')
    .option('--head <ref>', 'where it ends (default: uncommitted work, or else the last commit)')
    .option('--mode <mode>', 'skip, thin, full or deep, in place of the routed mode', parseMode);
}

export function parseMode(text: string): Mode {
  const mode = MODES.find((each) => each === text || each === `${text}-mode`);
  if (mode === undefined) throw new InvalidArgumentError('Expected skip, thin, full or deep.');
  return mode;
}
