import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { mkdir, mkdtemp, realpath, rm, symlink, writeFile } from 'node:fs/promises';
import { constants, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onExit } from 'signal-exit';
import { IronworksError, messageOf } from '../../base/errors.js';
import type { Environment } from '../environment.js';
import { type Folders, GRACE_SECONDS, type Host, type Invocation, type Listener, readLines } from './host.js';

const REMOVAL = { recursive: true, force: true, maxRetries: 3 };

export class LocalHost implements Host {
  constructor(readonly environment: Environment) {
    if (process.platform === 'win32') {
      throw new IronworksError('The agents run on Linux and macOS. On Windows, use WSL or a Sprite.');
    }
  }

  async withFolders<T>(
    localWorkspace: string | null,
    signal: AbortSignal,
    use: (folders: Folders) => Promise<T>,
  ): Promise<T> {
    signal.throwIfAborted();
    // Both CLIs compare real paths when they decide what an agent may open.
    const workspace = localWorkspace && (await realpath(localWorkspace));
    const scratch = await realpath(
      await mkdtemp(join(this.environment.TMPDIR || tmpdir(), 'ironworks-agent-')),
    );
    const forget = onExit(() => rmSync(scratch, REMOVAL), { alwaysLast: true });
    try {
      return await use({ scratch, workspace });
    } finally {
      await rm(scratch, REMOVAL);
      forget();
    }
  }

  async run(invocation: Invocation, listener: Listener, signal: AbortSignal): Promise<number> {
    const { argv, cwd, env, stdin, files = {} } = invocation;
    for (const [path, content] of Object.entries(files)) {
      await mkdir(dirname(path), { recursive: true });
      // An earlier run in the same folder has left the same files.
      await rm(path, { force: true });
      await (typeof content === 'string' ? writeFile(path, content) : symlink(content.linkTo, path));
    }
    signal.throwIfAborted();

    const child = spawn(argv[0], argv.slice(1), { cwd, env, detached: true });
    const signalGroup = (name: NodeJS.Signals): void => {
      try {
        if (child.pid) process.kill(-child.pid, name);
      } catch {
        // The whole group has already gone.
      }
    };
    const timers: NodeJS.Timeout[] = [];
    const afterGrace = (action: () => void): unknown => timers.push(setTimeout(action, GRACE_SECONDS * 1000));
    const interrupt = (): void => {
      signalGroup('SIGINT');
      afterGrace(() => signalGroup('SIGKILL'));
    };
    signal.addEventListener('abort', interrupt);
    // A group of its own does not get the terminal's Ctrl-C.
    const forget = onExit(() => signalGroup('SIGKILL'));

    try {
      const output = [readLines(child.stdout, listener.stdout), readLines(child.stderr, listener.stderr)];
      // The program may exit before it has read its input; its output tells why.
      child.stdin.on('error', () => {}).end(stdin);
      const [code, killedBy] = await once(child, 'exit').catch((error) => {
        throw new IronworksError(`Could not start ${argv[0]}: ${messageOf(error)}`);
      });
      signalGroup('SIGKILL');
      // A process that left the group can hold the pipes open for ever.
      afterGrace(() => {
        child.stdout.destroy();
        child.stderr.destroy();
      });
      await Promise.all(output);
      return code ?? 128 + constants.signals[killedBy as NodeJS.Signals];
    } finally {
      timers.forEach(clearTimeout);
      signal.removeEventListener('abort', interrupt);
      forget();
    }
  }
}
