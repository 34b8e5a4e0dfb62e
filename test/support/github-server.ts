import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { checkRoutes } from './github/check-routes.js';
import { commitCommentRoutes } from './github/commit-comment-routes.js';
import { PROTECTION_HOOK, type Reply, serveGit } from './github/git-http.js';
import { answerGraphql } from './github/graphql.js';
import { issueRoutes } from './github/issue-routes.js';
import { Contract } from './github/openapi.js';
import { pullRoutes } from './github/pull-routes.js';
import { repositoryRoutes } from './github/repository-routes.js';
import { type Call, found } from './github/route.js';
import { allows, type Grant, HostedRepository, Refusal, type Visibility } from './github/state.js';
import { TestRepository } from './repository.js';

export interface GitHubRequest {
  /** The OpenAPI operation id, such as `issues/create`; or `graphql`, `git/list`, `git/fetch` or `git/push`. */
  operation: string;
  write: boolean;
  url: string;
  body: unknown;
  grant: Grant;
}

export interface Fault {
  on: string | ((request: GitHubRequest) => boolean);
  /** With `after`, GitHub has done the work and only the reply is lost. By default `before`. */
  when?: 'before' | 'after';
  /** How many matching requests pass first. */
  skip?: number;
  /** By default once. */
  times?: number;
  /** A refusal to send, the death of the job, or something that happens meanwhile. */
  effect: Refusal | 'kill' | ((request: GitHubRequest) => unknown);
}

interface Exchange extends Pick<GitHubRequest, 'operation' | 'write' | 'body'> {
  perform(): Promise<Reply> | Reply;
}

const ANONYMOUS: Grant = { login: '', repositories: [], permissions: {} };

const ROUTES = [
  ...repositoryRoutes,
  ...issueRoutes,
  ...pullRoutes,
  ...checkRoutes,
  ...commitCommentRoutes,
].map((route) => {
  const template = route.route.replace(' ', ' /repos/{owner}/{repo}');
  const pattern = template.replace(
    /\{(\w+)\}/g,
    (_, name) => `(?<${name}>${name === 'path' ? '.+' : '[^/]+'})`,
  );
  return { ...route, template, pattern: new RegExp(`^${pattern}$`) };
});

function json(status: number, body: unknown, headers: Record<string, string> = {}): Reply {
  return {
    status,
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body) ?? '',
  };
}

/** GitHub on loopback: the API, held to its published description, and git over HTTP. */
export class GitHubServer {
  url = '';
  readonly requests: GitHubRequest[] = [];
  /** Lower it to make short lists page. */
  largestPage = 100;
  private readonly repositories = new Map<string, HostedRepository>();
  private readonly grants = new Map<string, Grant>();
  private readonly faults: (Fault & { seen: number })[] = [];
  private readonly violations: string[] = [];
  private lastId = 0;
  private readonly server = createServer(async (incoming, response) => {
    const { status, headers, body } = await this.serve(incoming).catch((error) => {
      if (error instanceof Refusal) return json(error.status, { message: error.message }, error.headers);
      if (incoming.complete) this.violations.push(String(error.stack));
      return json(500, { message: String(error) });
    });
    response.writeHead(status, headers).end(body);
  });

  async listen(): Promise<void> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  /** Throws if any request or reply broke GitHub's description. */
  close(): void {
    this.server.close();
    this.server.closeAllConnections();
    if (this.violations.length > 0) throw new Error(this.violations.join('\n'));
  }

  addRepository(fullName: string, visibility: Visibility = 'private'): HostedRepository {
    const bare = TestRepository.bare();
    const settings =
      '[uploadpack]\nallowFilter = true\nallowAnySHA1InWant = true\n[receive]\nautogc = false\n';
    writeFileSync(join(bare.root, 'config'), settings, { flag: 'a' });
    mkdirSync(join(bare.root, 'hooks'), { recursive: true });
    writeFileSync(join(bare.root, 'hooks/pre-receive'), PROTECTION_HOOK, { mode: 0o755 });
    const repository = new HostedRepository(fullName, bare, visibility);
    this.repositories.set(fullName, repository);
    return repository;
  }

  addToken(grant: Grant): string {
    const token = `dummy-github-${randomBytes(12).toString('hex')}`;
    this.grants.set(token, grant);
    return token;
  }

  inject(fault: Fault): void {
    this.faults.push({ ...fault, seen: 0 });
  }

  clearFaults(): void {
    this.faults.length = 0;
  }

  /** Those that count towards the rate limit. */
  get apiRequests(): GitHubRequest[] {
    return this.requests.filter(({ operation }) => !/^git\/(list|fetch|push)$/.test(operation));
  }

  private async serve(incoming: IncomingMessage): Promise<Reply> {
    const url = new URL(incoming.url ?? '', this.url);
    const grant = this.authenticate(incoming.headers.authorization);
    const { perform, ...exchange } = this.exchangeFor(incoming, url, grant, await buffer(incoming));
    const request = { ...exchange, url: url.pathname + url.search, grant };
    this.requests.push(request);
    await this.strike('before', request);
    const reply = await perform();
    await this.strike('after', request);
    return reply;
  }

  private authenticate(header: string | undefined): Grant {
    if (header === undefined) return ANONYMOUS;
    const [scheme = '', value = ''] = header.split(' ');
    const token = /basic/i.test(scheme) ? Buffer.from(value, 'base64').toString().split(':')[1] : value;
    const grant = this.grants.get(token ?? '');
    if (!grant) throw new Refusal(401, 'Bad credentials');
    return grant;
  }

  private async strike(when: Fault['when'], request: GitHubRequest): Promise<void> {
    for (const fault of this.faults) {
      const { on, effect, skip = 0, times = 1 } = fault;
      if ((fault.when ?? 'before') !== when) continue;
      if (!(typeof on === 'string' ? on === request.operation : on(request))) continue;
      fault.seen += 1;
      if (fault.seen <= skip || fault.seen > skip + times) continue;
      if (effect === 'kill') {
        request.grant.kill?.();
        throw new Refusal(503, 'The job was killed.');
      }
      if (effect instanceof Refusal) throw effect;
      await effect(request);
    }
  }

  /** A repository that a token cannot see does not exist for it. */
  private visible(fullName: string, grant: Grant): HostedRepository {
    const repository = this.repositories.get(fullName);
    return found(repository && allows(grant, repository, null, false) ? repository : undefined);
  }

  private exchangeFor(incoming: IncomingMessage, url: URL, grant: Grant, bytes: Buffer): Exchange {
    const [, fullName, path] =
      /^\/([^/]+\/[^/]+?)(?:\.git)?(\/info\/refs|\/git-\w+-pack)$/.exec(url.pathname) ?? [];
    if (fullName && path) {
      const write = path === '/git-receive-pack';
      const perform = (): Promise<Reply> => {
        const repository = this.visible(fullName, grant);
        if (!allows(grant, repository, 'contents', url.href.includes('git-receive-pack'))) {
          throw new Refusal(403, 'Write access to repository not granted.');
        }
        return serveGit(repository, grant, { incoming, path, search: url.search, body: bytes });
      };
      const operation = path === '/info/refs' ? 'git/list' : write ? 'git/push' : 'git/fetch';
      return { operation, write, body: null, perform };
    }

    const body = bytes.length > 0 ? JSON.parse(bytes.toString()) : undefined;
    if (url.pathname !== '/graphql')
      return this.restExchange(`${incoming.method} ${url.pathname}`, url, grant, body);
    const perform = async (): Promise<Reply> => {
      const { reply, objection } = await answerGraphql(body, grant, this.repositories);
      if (objection) this.violations.push(objection);
      return json(200, reply);
    };
    return { operation: 'graphql', write: /^\s*mutation/.test(body.query), body, perform };
  }

  private restExchange(line: string, url: URL, grant: Grant, body: unknown): Exchange {
    const route = ROUTES.find(({ pattern }) => pattern.test(line));
    if (!route) throw new Error(`The stand-in does not serve ${line}.`);
    const contract = new Contract(route.template);
    const write = !line.startsWith('GET');
    const groups = Object.entries(route.pattern.exec(line)?.groups ?? {});
    const params = Object.fromEntries(groups.map(([name, value]) => [name, decodeURIComponent(value)]));
    const query = Object.fromEntries(url.searchParams);
    const headers: Record<string, string> = {};

    const page = <Item>(items: Item[]): Item[] => {
      const size = Math.min(Number(query.per_page ?? 30), this.largestPage);
      const number = Number(query.page ?? 1);
      const next = new URL(url);
      next.searchParams.set('page', `${number + 1}`);
      if (number * size < items.length) headers.link = `<${next}>; rel="next"`;
      return items.slice((number - 1) * size, number * size);
    };
    const perform = (): Reply => {
      const objection = contract.objectionTo(query, body);
      if (objection) throw new Error(objection);
      const repository = this.visible(`${params.owner}/${params.repo}`, grant);
      if (route.scopes.length > 0 && !route.scopes.some((scope) => allows(grant, repository, scope, write))) {
        throw new Refusal(403, 'Resource not accessible by integration');
      }
      const call = { repository, grant, params, query, body, page, nextId: () => ++this.lastId };
      const { status = 200 } = route;
      return json(status, contract.reply(status, route.handle(call as Call<never>)), headers);
    };
    return { operation: contract.id, write, body, perform };
  }
}

export async function startGitHub(): Promise<GitHubServer> {
  const github = new GitHubServer();
  await github.listen();
  return github;
}
