import {
  ACTIONS_BOT,
  type Comment,
  type Grant,
  type HostedRepository,
  Refusal,
  type Scope,
} from './state.js';

export interface Call<Body = unknown> {
  repository: HostedRepository;
  grant: Grant;
  params: Record<string, string>;
  query: Record<string, string>;
  body: Body;
  /** The page of a list that was asked for. */
  page<Item>(items: Item[]): Item[];
  nextId(): number;
}

export interface Route {
  /** The method and the path under `/repos/{owner}/{repo}`. */
  route: string;
  /** Any one of them lets a token in. With none, seeing the repository is enough. */
  scopes: Scope[];
  status?: number;
  handle(call: Call<never>): unknown;
}

export function user(login: string): object {
  return { login, type: login.endsWith('[bot]') ? 'Bot' : 'User', id: login === ACTIONS_BOT ? 41898282 : 1 };
}

export function found<Item>(item: Item | undefined): Item {
  if (item === undefined) throw new Refusal(404, 'Not Found');
  return item;
}

export function limited(text: string, field: 'title' | 'body'): string {
  const most = field === 'title' ? 256 : 65_536;
  if (text.length > most) throw new Refusal(422, `${field} is too long (maximum is ${most} characters)`);
  return text;
}

export function commentJson({ id, author, body, createdAt }: Comment): object {
  return { id, user: user(author), body, created_at: createdAt };
}

export function since<Item extends Comment>(comments: Item[], { query }: Call): Item[] {
  return comments.filter(({ createdAt = '' }) => createdAt >= (query.since ?? ''));
}

export function react(comments: Comment[], { params, body }: Call<{ content: string }>): object {
  const comment = found(comments.find(({ id }) => id === Number(params.comment_id)));
  comment.reactions = [...new Set(comment.reactions).add(body.content)];
  return body;
}
