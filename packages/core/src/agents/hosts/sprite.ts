import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import { promisify } from 'node:util';
import type { Sprite } from '@fly/sprites';
import { deadlineIn } from '../../base/deadline.js';
import { IronworksError, messageOf } from '../../base/errors.js';
import { shellWord } from '../../base/shell.js';
import type { SpriteSettings } from '../agent.js';
import type { Environment } from '../environment.js';
import { collect, type Folders, type Host, type Invocation, type Listener } from './host.js';
import { findSprite, runScript } from './sprite-shell.js';

const MAX_ARCHIVE_MB = 256;
const CHECK_SECONDS = 60;
const REMOVAL_SECONDS = 30;

/** Throws an IronworksError that says what is wrong, unless the Sprite can run agents. */
export async function checkSprite(settings: SpriteSettings): Promise<void> {
  await connectToSprite(settings, deadlineIn(CHECK_SECONDS));
}

export async function connectToSprite(settings: SpriteSettings, signal: AbortSignal): Promise<Host> {
  const sprite = await findSprite(settings);
  const script = 'for tool in npm tar; do hash $tool || exit; done; env';
  const variables = await runOrThrow(sprite, 'find npm and tar', { script }, signal);
  const environment = Object.fromEntries(
    [...variables.matchAll(/^([^=\n]+)=(.*)$/gm)].map(([, name, value]) => [name, value]),
  );
  return new SpriteHost(sprite, environment);
}

class SpriteHost implements Host {
  constructor(
    private readonly sprite: Sprite,
    readonly environment: Environment,
  ) {}

  async withFolders<T>(
    localWorkspace: string | null,
    signal: AbortSignal,
    use: (folders: Folders) => Promise<T>,
  ): Promise<T> {
    const temporary = this.environment.TMPDIR || '/tmp';
    const root = posix.join(temporary, `ironworks-run-${randomUUID()}`);
    const scratch = `${root}/scratch`;
    const workspace = localWorkspace && `${root}/workspace`;
    const input = localWorkspace ? await archive(localWorkspace) : undefined;
    const script = [
      // A job that was killed outright leaves its folder behind.
      `find ${shellWord(temporary)} -maxdepth 1 -name 'ironworks-run-*' -mtime +0 -exec rm -rf {} + 2>/dev/null`,
      `set -e; mkdir -m 700 ${shellWord(root)} ${shellWord(scratch)}`,
      workspace ? `mkdir ${shellWord(workspace)}; tar -xzf - --no-same-owner -C ${shellWord(workspace)}` : '',
    ].join('\n');
    try {
      await runOrThrow(this.sprite, 'prepare a folder', { script, input }, signal);
      return await use({ scratch, workspace });
    } finally {
      // An agent outlives a lost connection by some seconds, and would write its folder again.
      const workingThere = `find /proc -maxdepth 2 -name cwd -lname ${shellWord(`*/${posix.basename(root)}/*`)}`;
      const removal = {
        script: `kill -KILL $(${workingThere} | cut -d/ -f3); rm -rf ${shellWord(root)}`,
      };
      // Where the Sprite is out of reach, the run's own result says more, and a later run removes the folder.
      await runOrThrow(this.sprite, 'clean up', removal, deadlineIn(REMOVAL_SECONDS)).catch(() => {});
    }
  }

  run(invocation: Invocation, listener: Listener, signal: AbortSignal): Promise<number> {
    const input = Buffer.from(invocation.stdin ?? '');
    return runScript(this.sprite, { script: scriptOf(invocation), input }, listener, signal);
  }
}

/** Secrets pass through builtins only, so they show in no list of processes and touch no disk. */
function scriptOf({ argv, cwd, env, files = {} }: Invocation): string {
  return [
    'set -e',
    ...Object.entries(files).flatMap(([path, content]) => [
      `mkdir -p ${shellWord(posix.dirname(path))}`,
      typeof content === 'string'
        ? `printf %s ${shellWord(content)} > ${shellWord(path)}`
        : `ln -sf ${shellWord(content.linkTo)} ${shellWord(path)}`,
    ]),
    `cd ${shellWord(cwd)}`,
    'export -n $(compgen -e)',
    ...Object.entries(env).map(([name, value]) => `export ${shellWord(`${name}=${value}`)}`),
    `exec ${argv.map(shellWord).join(' ')}`,
  ].join('\n');
}

async function runOrThrow(
  sprite: Sprite,
  purpose: string,
  job: { script: string; input?: Buffer },
  signal: AbortSignal,
): Promise<string> {
  const { exitCode, stdout, stderr } = await collect((listener) => runScript(sprite, job, listener, signal));
  if (exitCode !== 0)
    throw new IronworksError(`Could not ${purpose} on the Sprite "${sprite.name}": ${stderr}`);
  return stdout;
}

async function archive(folder: string): Promise<Buffer> {
  const options = { encoding: 'buffer', maxBuffer: MAX_ARCHIVE_MB * 2 ** 20 } as const;
  try {
    return (await promisify(execFile)('tar', ['-czf', '-', '-C', folder, '.'], options)).stdout;
  } catch (error) {
    throw new IronworksError(
      `Could not pack the code for the Sprite, which takes up to ${MAX_ARCHIVE_MB} MB compressed: ${messageOf(error)}`,
    );
  }
}
