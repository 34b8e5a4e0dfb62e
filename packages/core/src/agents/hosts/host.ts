import type { Readable } from 'node:stream';
import type { Environment } from '../environment.js';

/** All that it takes to start a program, here or on a Sprite. Paths are the host's. */
export interface Invocation {
  argv: readonly [string, ...string[]];
  cwd: string;
  /** The whole environment: nothing is inherited. */
  env: Record<string, string>;
  stdin?: string;
  /** Written beforehand, by path. */
  files?: Record<string, string | { linkTo: string }>;
}

export interface Listener {
  stdout(line: string): void;
  stderr(line: string): void;
}

/** The folders of one run. */
export interface Folders {
  /** Empty, private, and removed afterwards. */
  scratch: string;
  workspace: string | null;
}

/** A machine that runs agents. It throws IronworksError when it cannot. */
export interface Host {
  /** The host's own variables, from which an invocation picks. */
  readonly environment: Environment;
  withFolders<T>(
    localWorkspace: string | null,
    signal: AbortSignal,
    use: (folders: Folders) => Promise<T>,
  ): Promise<T>;
  /** Gives the exit code. `signal` interrupts the program; either way no process of its group is left. */
  run(invocation: Invocation, listener: Listener, signal: AbortSignal): Promise<number>;
}

/** How long an interrupted program has to report what it spent, before it is killed. */
export const GRACE_SECONDS = 2;

export interface Output {
  exitCode: number;
  stdout: string;
  stderr: string;
}

/** For programs whose output matters only once they are done. */
export async function collect(run: (listener: Listener) => Promise<number>): Promise<Output> {
  const stdout: string[] = [];
  const stderr: string[] = [];
  const exitCode = await run({ stdout: (line) => stdout.push(line), stderr: (line) => stderr.push(line) });
  return { exitCode, stdout: stdout.join('\n'), stderr: stderr.join('\n') };
}

/** Passes on each line that is not empty. Node's readline also breaks at U+2028, which JSON leaves unescaped. */
export function readLines(stream: Readable, onLine: (line: string) => void): Promise<void> {
  let pending = '';
  const flush = (): void => {
    if (pending) onLine(pending);
    pending = '';
  };
  stream.setEncoding('utf8').on('data', (chunk: string) => {
    for (const [index, part] of chunk.split('\n').entries()) {
      if (index > 0) flush();
      pending += part;
    }
  });
  return new Promise<void>((resolve) => stream.on('end', resolve).on('close', resolve)).then(flush);
}
