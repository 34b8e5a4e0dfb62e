import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { IronworksError } from '../base/errors.js';

export interface ObjectInfo {
  id: string;
  type: string;
  size: number;
}

interface GitObject extends ObjectInfo {
  content: Buffer;
}

interface Session {
  child: ChildProcessWithoutNullStreams;
  /** Gives what git wrote to stderr, once it has ended. */
  ended: Promise<string>;
}

const IDLE_MILLISECONDS = 500;

/** Looks objects up in one `git cat-file` that stays open, since starting git costs far more than a lookup. */
export class ObjectReader {
  private session: Session | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private idleTimer: NodeJS.Timeout | undefined;

  constructor(private readonly startGit: (args: string[]) => ChildProcessWithoutNullStreams) {}

  /** Null stands for a name that leads to no object. */
  async info(names: readonly string[]): Promise<(ObjectInfo | null)[]> {
    return parseAnswers(names, await this.ask('info', names), false);
  }

  async contents(names: readonly string[]): Promise<(GitObject | null)[]> {
    return parseAnswers(names, await this.ask('contents', names), true);
  }

  /** The next lookup starts git again. One that is under way is still answered. */
  close(): void {
    this.session?.child.stdin.end();
    this.session = undefined;
  }

  /** One request at a time, so that a name which ends git fails no other. */
  private ask(command: string, names: readonly string[]): Promise<Buffer> {
    if (names.length === 0) return Promise.resolve(Buffer.alloc(0));
    const reply = this.queue.then(() => this.exchange(names.map((name) => `${command} ${name}\0`).join('')));
    this.queue = reply.catch(() => {});
    return reply;
  }

  private async exchange(commands: string): Promise<Buffer> {
    clearTimeout(this.idleTimer);
    this.session ??= this.open();
    const { child, ended } = this.session;
    // The answer for a name that no file can foresee marks the end of the output.
    const last = `end-${Math.random().toString(36).slice(2)}`;
    const ending = `${last} missing\n`;
    const chunks: Buffer[] = [];
    const answered = new Promise<null>((resolve) => {
      let tail = '';
      child.stdout.on('data', (chunk: Buffer) => {
        chunks.push(chunk);
        tail = (tail + chunk.subarray(-ending.length).toString('latin1')).slice(-ending.length);
        if (tail === ending) resolve(null);
      });
    });
    keepsNodeAlive(child, true);
    child.stdin.write(`${commands}info ${last}\0flush\0`);
    const problem = await Promise.race([answered, ended]);
    child.stdout.removeAllListeners('data');
    keepsNodeAlive(child, false);
    if (problem !== null) {
      this.close();
      throw new IronworksError(`git cat-file failed: ${problem}`);
    }
    this.idleTimer = setTimeout(() => this.close(), IDLE_MILLISECONDS).unref();
    return Buffer.concat(chunks);
  }

  private open(): Session {
    const child = this.startGit(['cat-file', '--batch-command', '--buffer', '-z']);
    let stderr = '';
    child.stderr.on('data', (chunk: Buffer) => {
      stderr += chunk;
    });
    // Git may exit before it has read its input; stderr tells why.
    child.stdin.on('error', () => {});
    const ended = new Promise<string>((resolve) => {
      child.on('error', ({ message }) => resolve(message)).on('close', () => resolve(stderr.trim()));
    });
    const session = { child, ended };
    // Git may also be killed while it is idle, as by a Ctrl-C.
    child.on('exit', () => {
      if (this.session === session) this.close();
    });
    return session;
  }
}

function keepsNodeAlive(child: ChildProcessWithoutNullStreams, keeps: boolean): void {
  // The pipes are sockets, which their types do not say.
  for (const handle of [child, child.stdout, child.stderr] as unknown as NodeJS.RefCounted[]) {
    if (keeps) handle.ref();
    else handle.unref();
  }
}

function parseAnswers(names: readonly string[], output: Buffer, hasContent: boolean): (GitObject | null)[] {
  let offset = 0;
  return names.map((name) => {
    // A name may hold a line feed, so its echo cannot be read as a line.
    const missing = Buffer.from(`${name} missing\n`);
    if (missing.equals(output.subarray(offset, offset + missing.length))) {
      offset += missing.length;
      return null;
    }
    const start = output.indexOf('\n', offset) + 1;
    const [, id, type = '', size] =
      /^([\da-f]+) (\w+) (\d+)\n$/.exec(output.toString('utf8', offset, start)) ?? [];
    offset = start;
    if (id === undefined) return null;
    const end = hasContent ? start + Number(size) : start;
    if (hasContent) offset = end + 1;
    return { id, type, size: Number(size), content: output.subarray(start, end) };
  });
}
