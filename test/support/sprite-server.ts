import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { SpriteSettings } from '@ironworks/core/agents/agent.js';
import { type WebSocket, WebSocketServer } from 'ws';
import { AGENT_CACHE } from './agents.js';
import { cleanEnvironment, temporaryFolder } from './repository.js';

const NAME = 'reviewer';
const TOKEN = 'dummy-sprites-token-7d4e';

/** Starts a command as an ordinary user who holds ambient capabilities, as on a real Sprite. Linux only. */
export const AS_SPRITE_USER = ['unshare', '--map-user=1001', '--map-group=1001', '--keep-caps'];

/** The first byte of a binary frame. */
const FRAME = { stdin: 0, stdout: 1, stderr: 2, exit: 3, endOfStdin: 4 };

export interface SpriteServer {
  settings: Required<SpriteSettings>;
  /** The Sprite's temporary folder. */
  temporary: string;
  /** Of every request, decoded. */
  urls: string[];
  readonly framesSent: number;
  /** Cuts every open connection. */
  drop(): void;
  close(): Promise<void>;
}

/** A loopback stand-in for the Sprites API. Its one Sprite runs commands on this machine, with `env` added. */
export async function startSpriteServer(
  env: Record<string, string> = {},
  launcher: readonly string[] = [],
): Promise<SpriteServer> {
  const temporary = temporaryFolder('sprite');
  const environment = cleanEnvironment({ IRONWORKS_CACHE: AGENT_CACHE, TMPDIR: temporary, ...env });
  const urls: string[] = [];
  let framesSent = 0;
  const running: Promise<unknown>[] = [];

  function statusOf(request: IncomingMessage, path: string): number {
    const url = request.url ?? '';
    urls.push(decodeURIComponent(url));
    if (request.headers.authorization !== `Bearer ${TOKEN}`) return 401;
    return url.split('?')[0] === `/v1/sprites/${NAME}${path}` ? 200 : 404;
  }

  function execute(socket: WebSocket, request: IncomingMessage): void {
    const command = new URL(request.url ?? '', 'ws://sprite').searchParams.getAll('cmd');
    const [program = '', ...args] = [...launcher, ...command];
    const child = spawn(program, args, { cwd: environment.HOME, env: environment, detached: true });
    const send = (type: number, data: Buffer) => {
      framesSent += 1;
      socket.send(Buffer.concat([Buffer.of(type), data]));
    };
    child.stdout.on('data', (data) => send(FRAME.stdout, data));
    child.stderr.on('data', (data) => send(FRAME.stderr, data));
    child.stdin.on('error', () => {});
    running.push(once(child, 'close').then(([code]) => send(FRAME.exit, Buffer.of(code ?? 137))));
    socket.on('message', (data: Buffer, isBinary) => {
      if (!isBinary) child.kill(JSON.parse(data.toString()).signal);
      else if (data[0] === FRAME.stdin) child.stdin.write(data.subarray(1));
      else if (data[0] === FRAME.endOfStdin) child.stdin.end();
    });
    // A real Sprite waits ten seconds first.
    socket.on('close', () => child.kill('SIGTERM'));
  }

  const server = createServer((request, response) => {
    const status = statusOf(request, '');
    response.writeHead(status, { 'content-type': 'application/json' });
    response.end(JSON.stringify(status === 200 ? { name: NAME, status: 'running' } : { error: 'refused' }));
  });
  const sockets = new WebSocketServer({
    server,
    verifyClient: ({ req }: { req: IncomingMessage }) => statusOf(req, '/exec') === 200,
  }).on('connection', execute);
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const drop = (): void => {
    for (const socket of sockets.clients) socket.terminate();
  };
  return {
    settings: {
      name: NAME,
      token: TOKEN,
      baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    },
    temporary,
    urls,
    get framesSent() {
      return framesSent;
    },
    drop,
    async close() {
      drop();
      server.close();
      server.closeAllConnections();
      await Promise.all(running);
    },
  };
}
