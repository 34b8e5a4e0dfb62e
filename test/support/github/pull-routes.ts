import { type Call, found, limited, type Route, user } from './route.js';
import { type HostedRepository, type PullRequest, Refusal } from './state.js';

interface DraftComment {
  path: string;
  body: string;
  line: number;
  start_line?: number;
}

function addressed({ repository, params }: Call): PullRequest {
  return found(repository.pulls.find(({ number }) => number === Number(params.pull_number)));
}

/** GitHub takes a comment only on lines of one hunk of the pull request's diff. */
function isInDiff(repository: HostedRepository, range: string, comment: DraftComment): boolean {
  const { path, line, start_line: start = line } = comment;
  if (comment.start_line === line) return false;
  const diff = repository.bare.git('--literal-pathspecs', 'diff', range, '--', path);
  return [...diff.matchAll(/^@@ \S+ \+(\d+)(?:,(\d+))? @@/gm)].some(
    ([, first, count = '1']) => start >= Number(first) && line < Number(first) + Number(count),
  );
}

export const pullRoutes: Route[] = [
  {
    route: 'GET /pulls',
    scopes: ['pull-requests'],
    handle({ repository, query, page }: Call) {
      const [owner] = repository.fullName.split('/');
      const pulls = repository.pulls
        .filter(({ state }) => [state, 'all'].includes(query.state ?? 'open'))
        .filter(({ head }) => query.head === undefined || query.head === `${owner}:${head}`);
      const tips = pulls.length > 0 ? repository.tips() : undefined;
      return page(pulls).map(({ number, title, state, head, base }) => ({
        number,
        title,
        state,
        head: { ref: head, sha: tips?.get(head), repo: { full_name: repository.fullName } },
        base: { ref: base, sha: tips?.get(base) },
      }));
    },
  },
  {
    route: 'GET /pulls/{pull_number}/comments',
    scopes: ['pull-requests'],
    handle: (call: Call) =>
      call.page(addressed(call).inline).map(({ id, author, body, path, line, commit }) => ({
        id,
        node_id: `PRRC_${id}`,
        user: user(author),
        body,
        path,
        line,
        commit_id: commit,
      })),
  },
  {
    route: 'DELETE /pulls/comments/{comment_id}',
    scopes: ['pull-requests'],
    status: 204,
    handle({ repository, params }: Call) {
      const isMeant = ({ id }: { id: number }): boolean => id === Number(params.comment_id);
      const { inline } = found(repository.pulls.find((pull) => pull.inline.some(isMeant)));
      inline.splice(inline.findIndex(isMeant), 1);
    },
  },
  {
    route: 'POST /pulls/{pull_number}/reviews',
    scopes: ['pull-requests'],
    handle(call: Call<{ commit_id: string; event?: string; body?: string; comments?: DraftComment[] }>) {
      const pull = addressed(call);
      const { commit_id: commit, event, body, comments = [] } = call.body;
      if (event === 'COMMENT' && !body) throw new Refusal(422, 'Body is required for a comment review');
      for (const comment of comments) {
        limited(comment.body, 'body');
        if (!isInDiff(call.repository, `${pull.base}...${commit}`, comment)) {
          throw new Refusal(422, 'Line could not be resolved');
        }
      }
      for (const { path, body, line, start_line: startLine = null } of comments) {
        const author = call.grant.login;
        pull.inline.push({ id: call.nextId(), author, body, commit, path, line, startLine, resolved: false });
      }
      return { id: call.nextId(), state: 'COMMENTED', commit_id: commit };
    },
  },
];
