import { type Call, commentJson, found, limited, type Route, react, since, user } from './route.js';
import { type HostedRepository, type InlineComment, type PullRequest, Refusal } from './state.js';

interface DraftComment {
  path: string;
  body: string;
  line: number;
  start_line?: number;
}

/** As both the API and event payloads show it. */
export function pullJson(repository: HostedRepository, pull: PullRequest): object {
  const { number, title, body, state, draft = false, fork, head, base } = pull;
  const source = { full_name: (fork ?? repository).fullName, ...(fork && { pushed_at: fork.pushedAt }) };
  return {
    ...{ number, title, body, state, draft },
    user: user(pull.author),
    merged_at: pull.merged ? pull.closedAt : null,
    labels: pull.labels.map((name) => ({ name })),
    head: { ref: head, sha: repository.headOf(pull), repo: source },
    base: { ref: base, sha: repository.tips().get(base), repo: { full_name: repository.fullName } },
  };
}

export function inlineJson(comment: InlineComment): object {
  const { id, path, line, commit, replyTo } = comment;
  const thread = replyTo === undefined ? {} : { in_reply_to_id: replyTo };
  return { ...commentJson(comment), node_id: `PRRC_${id}`, path, line, commit_id: commit, ...thread };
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
      const labelOf = ({ fork, head }: PullRequest): string =>
        `${(fork ?? repository).fullName.split('/')[0]}:${head}`;
      const pulls = repository.pulls
        .filter(({ state }) => [state, 'all'].includes(query.state ?? 'open'))
        .filter((pull) => query.head === undefined || query.head === labelOf(pull));
      return page(pulls).map((pull) => pullJson(repository, pull));
    },
  },
  {
    route: 'GET /commits/{commit_sha}/pulls',
    scopes: ['pull-requests'],
    handle({ repository, params, page }: Call) {
      const pulls = repository.pulls.filter((pull) => {
        const { before = pull.base, after = repository.headOf(pull) } = pull.merged ?? {};
        return repository.bare.git('rev-list', after, `^${before}`).includes(`${params.commit_sha}`);
      });
      return page(pulls).map((pull) => pullJson(repository, pull));
    },
  },
  {
    route: 'GET /pulls/{pull_number}',
    scopes: ['pull-requests', 'contents'],
    handle: (call: Call) => pullJson(call.repository, addressed(call)),
  },
  {
    route: 'GET /pulls/{pull_number}/comments',
    scopes: ['pull-requests'],
    handle: (call: Call) => call.page(since(addressed(call).inline, call)).map(inlineJson),
  },
  {
    route: 'GET /pulls/comments/{comment_id}',
    scopes: ['pull-requests'],
    handle: ({ repository, params }: Call) =>
      inlineJson(
        found(
          repository.pulls.flatMap(({ inline }) => inline).find(({ id }) => id === Number(params.comment_id)),
        ),
      ),
  },
  {
    route: 'POST /pulls/{pull_number}/comments/{comment_id}/replies',
    scopes: ['pull-requests'],
    status: 201,
    handle(call: Call<{ body: string }>) {
      const pull = addressed(call);
      const first = found(pull.inline.find(({ id }) => id === Number(call.params.comment_id)));
      if (first.replyTo !== undefined) throw new Refusal(422, 'Replies to replies are not supported');
      return inlineJson(
        call.repository.addReply(pull, first, call.grant.login, limited(call.body.body, 'body')),
      );
    },
  },
  {
    route: 'POST /pulls/comments/{comment_id}/reactions',
    scopes: ['pull-requests'],
    status: 201,
    handle: (call: Call<{ content: string }>) =>
      react(
        call.repository.pulls.flatMap(({ inline }) => inline),
        call,
      ),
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
        const comment = call.repository.newComment(call.grant.login, body);
        pull.inline.push({ ...comment, commit, path, line, startLine, resolved: false });
      }
      return { id: call.nextId(), state: 'COMMENTED', commit_id: commit };
    },
  },
];
