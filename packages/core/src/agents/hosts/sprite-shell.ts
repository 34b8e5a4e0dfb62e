import { once } from 'node:events';
import { APIError, type Sprite, SpritesClient } from '@fly/sprites';
import { WebSocket } from 'ws';
import { IronworksError, messageOf } from '../../base/errors.js';
import type { SpriteSettings } from '../agent.js';
import { GRACE_SECONDS, type Listener, readLines } from './host.js';

const FRAME_BYTES = 32 * 1024 - 1;

/**
 * The only command that is ever named to a Sprite, because commands and their variables travel in the URL.
 * The first line of its input is the script to run, in base64, and the rest is that script's input.
 * The empty lines on stderr keep the connection alive: the SDK drops it after 45 silent seconds.
 */
const SUPERVISOR = `set -m
while sleep 10; do echo >&2; done & heartbeat=$!
(read -r script && eval "$(printf %s "$script" | base64 -d)") & job=$!
trap 'kill -INT -$job; (sleep ${GRACE_SECONDS}; kill -KILL -$job) &>/dev/null & wait $job; exit' INT TERM HUP
trap 'kill -KILL -$job -$heartbeat $(jobs -p) 2>/dev/null' EXIT
disown $heartbeat
set +m
wait $job`;

export async function findSprite({ name, token, baseUrl }: SpriteSettings): Promise<Sprite> {
  // The SDK counts on the global that Node 22 brought.
  Object.assign(globalThis, { WebSocket: globalThis.WebSocket ?? WebSocket });
  try {
    return await new SpritesClient(token, { baseURL: baseUrl }).getSprite(name);
  } catch (error) {
    const status = error instanceof APIError ? error.statusCode : undefined;
    if (status === 404) {
      throw new IronworksError(`There is no Sprite named "${name}". Create it, or correct \`sprite\`.`);
    }
    if (status === 401 || status === 403) {
      throw new IronworksError(`Sprites refused the token for "${name}". Check the Sprites token.`);
    }
    throw new IronworksError(`Could not reach the Sprite "${name}": ${messageOf(error)}. Try again later.`);
  }
}

/** Runs a bash script in a process group of its own, and gives its exit code. */
export async function runScript(
  sprite: Sprite,
  { script, input = Buffer.alloc(0) }: { script: string; input?: Buffer },
  listener: Listener,
  signal: AbortSignal,
): Promise<number> {
  signal.throwIfAborted();
  const command = sprite.spawn('bash', ['-c', SUPERVISOR]);
  // The SDK reports one fault several times, and an unheard one would end the process.
  command.on('error', () => {});
  command.once('spawn', () => {
    if (!signal.aborted) {
      const bytes = Buffer.concat([Buffer.from(`${Buffer.from(script).toString('base64')}\n`), input]);
      for (let start = 0; start < bytes.length; start += FRAME_BYTES) {
        command.stdin.write(bytes.subarray(start, start + FRAME_BYTES));
      }
    }
    command.stdin.end();
  });
  const output = [readLines(command.stdout, listener.stdout), readLines(command.stderr, listener.stderr)];

  let patience: NodeJS.Timeout | undefined;
  const interrupt = (): void => {
    command.kill('SIGINT');
    patience = setTimeout(() => command.emit('error', new Error('no reply')), 2 * GRACE_SECONDS * 1000);
  };
  signal.addEventListener('abort', interrupt);
  try {
    const [exitCode] = await once(command, 'exit');
    if (exitCode < 0) throw new Error('closed before the command ended');
    await Promise.all(output);
    return exitCode;
  } catch (error) {
    const cause = messageOf(error).replace(/ \(url: .*/s, '');
    throw new IronworksError(
      `Lost the connection to the Sprite "${sprite.name}" (${cause}). Check that it is running, then run again.`,
    );
  } finally {
    clearTimeout(patience);
    signal.removeEventListener('abort', interrupt);
  }
}
