import type { Command } from 'commander';

/** Each module in `commands/` exports one: it adds its description, flags and action to the command it is given. */
export type DefineCommand = (command: Command) => void;

/** The flags that every command takes. */
export interface CommonOptions {
  root: string;
  json?: boolean;
}

/** Writes a command's result to stdout, as JSON when that was asked for. */
export function printResult(options: CommonOptions, result: unknown, describe: () => string): void {
  process.stdout.write(`${options.json ? JSON.stringify(result, null, 2) : describe()}\n`);
}

export function sealKey(): string | undefined {
  return process.env.IRONWORKS_SEAL_KEY || undefined;
}
