import { type Call, commentJson, found, limited, type Route, react, since, user } from './route.js';
import { closeIssue, type Issue, Refusal, timestamp } from './state.js';

interface IssueBody {
  title?: string;
  body?: string;
  labels?: string[];
  state?: Issue['state'];
  state_reason?: Issue['stateReason'];
}

/** As both the API and event payloads show it. */
export function issueJson(issue: Issue): object {
  const links = { diff_url: null, html_url: null, patch_url: null, url: null };
  return {
    id: 1000 + issue.number,
    number: issue.number,
    title: issue.title,
    body: issue.body,
    user: user(issue.author),
    labels: issue.labels.map((name) => ({ name })),
    state: issue.state,
    state_reason: issue.stateReason,
    closed_at: issue.closedAt,
    closed_by: issue.closedBy === undefined ? null : user(issue.closedBy),
    updated_at: issue.updatedAt,
    comments: issue.comments.length,
    ...('inline' in issue ? { pull_request: links } : {}),
  };
}

function everyIssue({ repository }: Call): Issue[] {
  return [...(repository.hasIssues ? repository.issues : []), ...repository.pulls];
}

function addressed(call: Call): Issue {
  const isAsked = (issue: Issue): boolean => issue.number === Number(call.params.issue_number);
  if (call.repository.issues.some(isAsked)) requireIssues(call);
  return found(everyIssue(call).find(isAsked));
}

function requireIssues({ repository }: Call): void {
  if (!repository.hasIssues) throw new Refusal(410, 'Issues has been disabled in this repository.');
}

export const issueRoutes: Route[] = [
  {
    route: 'GET /issues',
    scopes: ['issues'],
    handle(call: Call) {
      const { state = 'open', creator, labels, direction } = call.query;
      const issues = everyIssue(call)
        .filter(
          (issue) => !call.repository.issueListLags || Date.now() - Date.parse(issue.createdAt) > 60_000,
        )
        .filter((issue) => state === 'all' || issue.state === state)
        .filter((issue) => creator === undefined || issue.author === creator)
        .filter((issue) => labels?.split(',').every((label) => issue.labels.includes(label)) ?? true)
        .sort((a, b) => (direction === 'asc' ? a.number - b.number : b.number - a.number));
      return call.page(issues).map(issueJson);
    },
  },
  {
    route: 'POST /issues',
    scopes: ['issues'],
    status: 201,
    handle(call: Call<IssueBody>) {
      requireIssues(call);
      const { title = '', body = '', labels = [] } = call.body;
      const text = { title: limited(title, 'title'), body: limited(body, 'body') };
      return issueJson(call.repository.addIssue({ author: call.grant.login, labels, ...text }));
    },
  },
  {
    route: 'GET /issues/{issue_number}',
    scopes: ['issues'],
    handle: (call: Call) => issueJson(addressed(call)),
  },
  {
    route: 'PATCH /issues/{issue_number}',
    scopes: ['issues'],
    handle(call: Call<IssueBody>) {
      const issue = addressed(call);
      const {
        title = issue.title,
        body = issue.body,
        labels = issue.labels,
        state = issue.state,
      } = call.body;
      Object.assign(issue, {
        title: limited(title, 'title'),
        body: limited(body, 'body'),
        labels,
        updatedAt: timestamp(),
      });
      if (state === issue.state) return issueJson(issue);
      if (state === 'closed') closeIssue(issue, call.body.state_reason ?? 'completed', call.grant.login);
      else Object.assign(issue, { state, stateReason: 'reopened', closedAt: null });
      return issueJson(issue);
    },
  },
  {
    route: 'POST /issues/{issue_number}/labels',
    scopes: ['issues', 'pull-requests'],
    handle(call: Call<{ labels: string[] }>) {
      const issue = addressed(call);
      issue.labels = [...new Set([...issue.labels, ...call.body.labels])];
      return issue.labels.map((name) => ({ name }));
    },
  },
  {
    route: 'GET /issues/{issue_number}/comments',
    scopes: ['issues', 'pull-requests'],
    handle: (call: Call) => call.page(since(addressed(call).comments, call)).map(commentJson),
  },
  {
    route: 'POST /issues/{issue_number}/comments',
    scopes: ['issues', 'pull-requests'],
    status: 201,
    handle: (call: Call<{ body: string }>) =>
      commentJson(
        call.repository.addComment(addressed(call), call.grant.login, limited(call.body.body, 'body')),
      ),
  },
  {
    route: 'POST /issues/comments/{comment_id}/reactions',
    scopes: ['issues', 'pull-requests'],
    status: 201,
    handle: (call: Call<{ content: string }>) =>
      react(
        everyIssue(call).flatMap(({ comments }) => comments),
        call,
      ),
  },
  {
    route: 'PATCH /issues/comments/{comment_id}',
    scopes: ['issues', 'pull-requests'],
    handle(call: Call<{ body: string }>) {
      const comments = everyIssue(call).flatMap((issue) => issue.comments);
      const comment = found(comments.find(({ id }) => id === Number(call.params.comment_id)));
      comment.body = limited(call.body.body, 'body');
      return commentJson(comment);
    },
  },
  {
    route: 'DELETE /issues/comments/{comment_id}',
    scopes: ['issues', 'pull-requests'],
    status: 204,
    handle(call: Call) {
      for (const issue of everyIssue(call)) {
        issue.comments = issue.comments.filter(({ id }) => id !== Number(call.params.comment_id));
      }
    },
  },
];
