import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { anthropic } from './model-server-anthropic.js';
import { openai } from './model-server-openai.js';

/** The only credentials that the server accepts. */
export const DUMMY_KEYS = {
  claude: 'dummy-anthropic-key-4f9c2e',
  claudeOauth: 'dummy-claude-oauth-token-8a1d7b',
  codex: 'dummy-openai-key-6e3b5a',
};

export interface ModelRequest {
  vendor: 'claude' | 'codex';
  model: string;
  effort: string | null;
  /** The system prompt. */
  instructions: string;
  /** All that the user's side has said, with what the CLI adds. */
  prompt: string;
  /** The JSON schema that the answer must fit. */
  schema: JsonSchema | null;
  /** The names of the tools on offer, without the one for answering. */
  tools: string[];
  /** What the tool calls of this conversation have returned so far, in order. Empty on its first request. */
  toolResults: string[];
  /** The size of the body. */
  bytes: number;
  body: string;
}

export interface JsonSchema {
  properties?: Record<string, JsonSchema>;
  [keyword: string]: unknown;
}

/** Relative paths start at the workspace. Each vendor gets the call in the form of its own tools. */
export type ToolCall =
  | { read: string; lines?: { from: number; to: number } }
  | { search: string; path?: string }
  | { write: string; content: string }
  | { edit: string; old: string; new: string }
  | { shell: string };

export type Turn = ({ answer: unknown } | { prose: string } | { tools: ToolCall[] }) & {
  /** By default, a token for every four bytes in, and 50 out. */
  usage?: { input: number; output: number };
};

export interface ApiError {
  status: number;
  message?: string;
  /** OpenAI's name for the cause. */
  code?: string;
  /** In seconds. */
  retryAfter?: number;
}

/** What ends a stream that began well: an overload, or the vendor's safety filter. */
export type Cut = 'overload' | 'refusal';

export type Reply = (Turn | ApiError | { cut: Cut } | { stall: true }) & { delayMs?: number };

export type Script = (request: ModelRequest) => Reply | Promise<Reply>;

export interface ModelServer {
  url: string;
  /** Those that reached the script, oldest first. */
  requests: ModelRequest[];
  /** Turns each vendor's requests away for so many seconds, counted from the next one that it sends. */
  overload(seconds: number): void;
  /** The vendor of each request that an overload kept from the script. */
  turnedAway: ModelRequest['vendor'][];
  close(): Promise<void>;
}

type StreamEvent = { type: string; [field: string]: unknown };

export interface Protocol {
  path: string;
  accepts(headers: IncomingMessage['headers']): boolean;
  read(body: string): Omit<ModelRequest, 'bytes' | 'body'>;
  /** Why the real API would refuse the request. */
  objection(request: ModelRequest): string | null;
  events(request: ModelRequest, turn: Required<Turn>): StreamEvent[];
  cutEvents(request: ModelRequest, cut: Cut): StreamEvent[];
  error(error: ApiError & { message: string }): unknown;
  overloaded: ApiError;
}

/** A loopback stand-in for both vendors' APIs. `script` plays the model. */
export async function startModelServer(script: Script): Promise<ModelServer> {
  const requests: ModelRequest[] = [];
  const scriptErrors: unknown[] = [];
  const turnedAway: ModelServer['turnedAway'] = [];
  let overload: { seconds: number; since: Partial<Record<ModelRequest['vendor'], number>> } | undefined;

  function isOverloaded({ vendor }: ModelRequest): boolean {
    if (!overload) return false;
    overload.since[vendor] ??= performance.now();
    return performance.now() - overload.since[vendor] < overload.seconds * 1000;
  }

  async function serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const protocol = [anthropic, openai].find(({ path }) => incoming.url?.split('?')[0] === path);
    if (!protocol) return void response.writeHead(404).end();
    const refuse = (error: ApiError): void => {
      const advice = error.retryAfter !== undefined && { 'retry-after': error.retryAfter };
      response.writeHead(error.status, { 'content-type': 'application/json', ...advice });
      response.end(JSON.stringify(protocol.error({ message: 'Scripted failure', ...error })));
    };

    const bytes = await buffer(incoming);
    if (!protocol.accepts(incoming.headers)) {
      const sent = incoming.headers['x-api-key'] ?? incoming.headers.authorization;
      return refuse({ status: 401, message: `Incorrect API key provided: ${sent}`, code: 'invalid_api_key' });
    }
    const body = bytes.toString();
    const request = { ...protocol.read(body), bytes: bytes.length, body };
    const objection = protocol.objection(request);
    if (objection) return refuse({ status: 400, message: objection });
    if (isOverloaded(request)) {
      turnedAway.push(request.vendor);
      return refuse(protocol.overloaded);
    }
    requests.push(request);

    let reply: Reply;
    try {
      reply = await script(request);
    } catch (error) {
      scriptErrors.push(error);
      // A 500 would be tried again for minutes.
      return refuse({ status: 400, message: `The script threw: ${error}` });
    }
    if (reply.delayMs) await sleep(reply.delayMs, undefined, { ref: false });
    if ('status' in reply) return refuse(reply);
    response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
    if ('stall' in reply) return;
    const usage = { input: Math.ceil(request.bytes / 4), output: 50 };
    const events =
      'cut' in reply
        ? protocol.cutEvents(request, reply.cut)
        : protocol.events(request, { ...reply, usage: reply.usage ?? usage });
    for (const event of events) {
      response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
    }
    response.end();
  }

  const server = createServer((incoming, response) => {
    // A CLI that is killed while it sends leaves half a request.
    serve(incoming, response).catch(() => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    turnedAway,
    overload(seconds) {
      overload = { seconds, since: {} };
    },
    /** Throws what the script threw, which would else pass for a failure of the API. */
    async close() {
      server.close();
      server.closeAllConnections();
      if (scriptErrors.length > 0) throw scriptErrors[0];
    },
  };
}
