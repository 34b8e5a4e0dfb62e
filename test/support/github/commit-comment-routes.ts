import { type Call, found, limited, type Route, user } from './route.js';
import type { Comment, HostedRepository } from './state.js';

type CommitComment = Comment & { sha: string };

const stored = new WeakMap<HostedRepository, CommitComment[]>();

export function commitComments(repository: HostedRepository): CommitComment[] {
  const comments = stored.get(repository) ?? [];
  stored.set(repository, comments);
  return comments;
}

function commentJson({ id, author, body, sha }: CommitComment): object {
  return { id, user: user(author), body, commit_id: sha };
}

export const commitCommentRoutes: Route[] = [
  {
    route: 'GET /commits/{commit_sha}/comments',
    scopes: [],
    handle: ({ repository, params, page }: Call) =>
      page(commitComments(repository).filter(({ sha }) => sha === params.commit_sha)).map(commentJson),
  },
  {
    route: 'POST /commits/{commit_sha}/comments',
    scopes: ['contents'],
    status: 201,
    handle({ repository, params, grant, body, nextId }: Call<{ body: string }>) {
      const sha = params.commit_sha ?? '';
      const comment = { id: nextId(), author: grant.login, body: limited(body.body, 'body'), sha };
      commitComments(repository).push(comment);
      return commentJson(comment);
    },
  },
  {
    route: 'DELETE /comments/{comment_id}',
    scopes: ['contents'],
    status: 204,
    handle({ repository, params }: Call) {
      const comments = commitComments(repository);
      comments.splice(
        comments.indexOf(found(comments.find(({ id }) => id === Number(params.comment_id)))),
        1,
      );
    },
  },
];
