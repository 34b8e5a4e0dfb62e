import { execFileSync } from 'node:child_process';
import { createHash, createHmac } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type RequestListener } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { DUMMY_KEYS } from './model-server.js';
import { temporaryFolder } from './repository.js';

/** The only credentials that the clouds accept. */
export const CLOUD = {
  awsKeyId: 'ASIADUMMYKEYID000000',
  awsSecret: 'dummy-aws-secret-71c0de',
  awsSession: 'dummy-aws-session-5b7e11',
  bedrockKey: 'dummy-bedrock-key-90aa3f',
  /** What a runner takes for a request for its OIDC token, and that token. */
  oidcRequest: 'dummy-oidc-request-3d41aa',
  oidc: 'dummy-oidc-token-c81f02',
  google: 'dummy-google-token-27e9b4',
  azureKey: 'dummy-azure-key-e4d6a0',
  entra: 'dummy-entra-token-6f2c98',
  gateway: 'dummy-gateway-key-b3a755',
};
export const AWS_REGION = 'eu-west-1';

interface Call {
  method: string;
  url: URL;
  headers: IncomingMessage['headers'];
  body: string;
}

const json = (status: number, body: object): Response => Response.json(body, { status });
const sha256 = (data: string): string => createHash('sha256').update(data).digest('hex');

/** Signature Version 4, worked out again from the request as it arrived. */
function isSignedForBedrock({ method, url, headers, body }: Call): boolean {
  const [, keyId, scope = '', names = '', signature] =
    /^AWS4-HMAC-SHA256 Credential=(\w+)\/(\S+), SignedHeaders=(\S+), Signature=(\w+)$/.exec(
      headers.authorization ?? '',
    ) ?? [];
  const canonical = [
    method,
    url.pathname.split('/').map(encodeURIComponent).join('/'),
    url.search.slice(1),
    names
      .split(';')
      .map((name) => `${name}:${`${headers[name]}`.replace(/\s+/g, ' ')}\n`)
      .join(''),
    names,
    sha256(body),
  ].join('\n');
  const signed = ['AWS4-HMAC-SHA256', headers['x-amz-date'], scope, sha256(canonical)].join('\n');
  const expected = [...scope.split('/'), signed].reduce(
    (key, part) => createHmac('sha256', key).update(part).digest(),
    Buffer.from(`AWS4${CLOUD.awsSecret}`),
  );
  return (
    keyId === CLOUD.awsKeyId &&
    headers['x-amz-security-token'] === CLOUD.awsSession &&
    scope.endsWith(`/${AWS_REGION}/bedrock/aws4_request`) &&
    signature === expected.toString('hex')
  );
}

/** One frame of AWS's binary event stream. */
function chunkFrame(event: string): Buffer {
  const word = (value: number): Buffer => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const fields = { ':event-type': 'chunk', ':content-type': 'application/json', ':message-type': 'event' };
  const headers = Buffer.concat(
    Object.entries(fields).map(([name, value]) =>
      Buffer.from([name.length, ...Buffer.from(name), 7, 0, value.length, ...Buffer.from(value)]),
    ),
  );
  const payload = Buffer.from(JSON.stringify({ bytes: Buffer.from(event).toString('base64') }));
  const prelude = Buffer.concat([word(16 + headers.length + payload.length), word(headers.length)]);
  const frame = Buffer.concat([prelude, word(crc32(prelude)), headers, payload]);
  return Buffer.concat([frame, word(crc32(frame))]);
}

const SELF_SIGNED =
  'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=cloud -addext subjectAltName=IP:127.0.0.1';

export interface CloudServer {
  url: string;
  /** The same over https, which Google's token exchange must use. */
  tls: { host: string; certificate: string };
  /** Every request, whether or not it was accepted. */
  calls: Call[];
  close(): void;
}

/**
 * Bedrock, Vertex AI with its token exchange, Foundry and Azure OpenAI, in front of a model server. Each checks the
 * path, the credential and the body's form as its service does. With `gatewayHeader` a model's request needs that too.
 */
export async function startCloudServer(
  models: { url: string },
  gatewayHeader?: string,
): Promise<CloudServer> {
  const calls: Call[] = [];
  const forward = (path: string, key: Record<string, string>, body: object): Promise<Response> =>
    fetch(models.url + path, { method: 'POST', headers: key, body: JSON.stringify(body) });
  const claude = (body: object): Promise<Response> =>
    forward('/v1/messages', { 'x-api-key': DUMMY_KEYS.claude }, body);

  async function bedrock(call: Call, model: string): Promise<Response> {
    if (call.headers.authorization !== `Bearer ${CLOUD.bedrockKey}` && !isSignedForBedrock(call)) {
      return json(403, { message: 'The security token included in the request is expired' });
    }
    const body = JSON.parse(call.body);
    if (body.anthropic_version !== 'bedrock-2023-05-31' || 'model' in body || 'stream' in body) {
      return json(400, { message: 'Malformed input request' });
    }
    if (!/^(eu|global)\.anthropic\.|^arn:/.test(model)) {
      return json(400, { message: 'The provided model identifier is invalid.' });
    }
    const reply = await claude({ ...body, model });
    if (!reply.ok) return reply;
    const events = (await reply.text()).match(/(?<=^data: ).*/gm) ?? [];
    const headers = { 'content-type': 'application/vnd.amazon.eventstream' };
    return new Response(Buffer.concat(events.map(chunkFrame)), { headers });
  }

  async function vertex({ headers, body }: Call, model: string): Promise<Response> {
    if (headers.authorization !== `Bearer ${CLOUD.google}`) {
      return json(401, {
        error: { code: 401, message: 'Invalid authentication credentials.', status: 'UNAUTHENTICATED' },
      });
    }
    const request = JSON.parse(body);
    if (request.anthropic_version !== 'vertex-2023-10-16' || 'model' in request) {
      return json(400, { error: { code: 400, message: 'Invalid request.', status: 'INVALID_ARGUMENT' } });
    }
    return claude({ ...request, model });
  }

  async function azure({ url, headers, body }: Call): Promise<Response> {
    const sent = headers['api-key'] ?? headers['x-api-key'] ?? headers.authorization?.replace('Bearer ', '');
    if (sent !== CLOUD.azureKey && headers.authorization !== `Bearer ${CLOUD.entra}`) {
      return json(401, { error: { code: '401', message: 'Access denied due to invalid subscription key.' } });
    }
    const request = JSON.parse(body);
    if (headers['x-openai-internal-codex-responses-lite'] || body.includes('"type":"namespace"')) {
      return json(400, {
        error: { code: 'unsupported_value', param: 'tools', message: 'Unsupported tools.' },
      });
    }
    if (url.pathname.startsWith('/anthropic')) return claude(request);
    return forward('/v1/responses', { authorization: `Bearer ${DUMMY_KEYS.codex}` }, request);
  }

  async function answer(call: Call): Promise<Response> {
    const { url, headers, body } = call;
    const path = decodeURIComponent(url.pathname);
    if (path === '/oidc') {
      return headers.authorization === `Bearer ${CLOUD.oidcRequest}`
        ? json(200, { value: CLOUD.oidc })
        : json(401, {});
    }
    if (path === '/v1/token') {
      return new URLSearchParams(body).get('subject_token') === CLOUD.oidc
        ? json(200, { access_token: CLOUD.google, token_type: 'Bearer', expires_in: 3600 })
        : json(400, { error: 'invalid_grant' });
    }
    if (gatewayHeader && headers[gatewayHeader] !== CLOUD.gateway) {
      return json(401, { error: { message: `The gateway does not know ${headers[gatewayHeader]}` } });
    }
    const profile = /^\/model\/(.+)\/invoke-with-response-stream$/.exec(path)?.[1];
    if (profile) return bedrock(call, profile);
    const published =
      /^\/v1\/projects\/shop\/locations\/europe-west1\/publishers\/anthropic\/models\/(.+):streamRawPredict$/.exec(
        path,
      )?.[1];
    if (published) return vertex(call, published);
    if (path === '/anthropic/v1/messages' || path === '/openai/v1/responses') return azure(call);
    if (path === '/openai/responses' && url.searchParams.has('api-version')) return azure(call);
    return json(404, { message: 'Not found' });
  }

  const serve: RequestListener = async (incoming, response) => {
    try {
      const { method = '', headers } = incoming;
      const call = {
        method,
        headers,
        url: new URL(`http://cloud${incoming.url}`),
        body: await text(incoming),
      };
      calls.push(call);
      const reply = await answer(call);
      response.writeHead(reply.status, { 'content-type': reply.headers.get('content-type') ?? '' });
      response.end(Buffer.from(await reply.arrayBuffer()));
    } catch {
      // A CLI that is killed while it sends leaves half a request.
      response.destroy();
    }
  };
  const folder = temporaryFolder('tls');
  const [key, certificate] = [join(folder, 'key.pem'), join(folder, 'certificate.pem')];
  execFileSync('openssl', [...SELF_SIGNED.split(' '), '-keyout', key, '-out', certificate], {
    stdio: 'ignore',
  });
  const servers = [
    createServer(serve),
    createTlsServer({ key: readFileSync(key), cert: readFileSync(certificate) }, serve),
  ];
  await Promise.all(servers.map((server) => once(server.listen(0, '127.0.0.1'), 'listening')));
  const [plain, secure] = servers.map((server) => `127.0.0.1:${(server.address() as AddressInfo).port}`);
  return {
    url: `http://${plain}`,
    tls: { host: `${secure}`, certificate },
    calls,
    close() {
      for (const server of servers) server.close().closeAllConnections();
    },
  };
}
