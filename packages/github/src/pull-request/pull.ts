import type { StatedGoal } from '@ironworks/core/model/change.js';
import type { RestEndpointMethodTypes } from '@octokit/rest';
import type { Client } from '../client.js';

const MOST_LINKED_ISSUES = 3;
/** The words by which GitHub links an issue of the same repository. */
const LINKED_ISSUE = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s+#(\d+)/gi;

export interface PullRequest {
  number: number;
  author: string;
  title: string;
  body: string;
  isOpen: boolean;
  isDraft: boolean;
  /** A fork's branch goes by the name of the ref under which this repository holds it. */
  branch: string;
  head: string;
  base: string;
  /** When anything was last pushed to the fork, by GitHub's clock. Null for a branch of this repository. */
  fork: { pushedAt: string | null } | null;
}

type ApiPull = RestEndpointMethodTypes['pulls']['list']['response']['data'][number];

/** From the API or from an event. */
export function asPullRequest(
  pull: Pick<ApiPull, 'number' | 'title' | 'body' | 'state' | 'draft'> & {
    user: { login: string } | null;
    head: { ref: string; sha: string; repo: { full_name: string; pushed_at?: string | null } | null };
    base: { ref: string };
  },
  fullName: string,
): PullRequest {
  const { number, head } = pull;
  // A fork that has been deleted has no repository.
  const isFork = head.repo?.full_name.toLowerCase() !== fullName.toLowerCase();
  return {
    number,
    author: pull.user?.login ?? 'ghost',
    title: pull.title,
    body: pull.body ?? '',
    isOpen: pull.state === 'open',
    isDraft: pull.draft === true,
    branch: isFork ? `pull/${number}/head` : head.ref,
    head: head.sha,
    base: pull.base.ref,
    fork: isFork ? { pushedAt: head.repo?.pushed_at ?? null } : null,
  };
}

/** The open pull requests of a branch of this repository, or of that owner's fork, oldest first. */
export async function openPullRequests(
  { octokit, repo }: Client,
  branch: string,
  owner = repo.owner,
): Promise<PullRequest[]> {
  const query = { ...repo, state: 'open', head: `${owner}:${branch}`, per_page: 100 } as const;
  const pulls = await octokit.paginate(octokit.rest.pulls.list, query);
  return pulls
    .map((pull) => asPullRequest(pull, `${repo.owner}/${repo.repo}`))
    .sort((a, b) => a.number - b.number);
}

export async function getPullRequest({ octokit, repo }: Client, number: number): Promise<PullRequest> {
  const { data } = await octokit.rest.pulls.get({ ...repo, pull_number: number });
  return asPullRequest(data, `${repo.owner}/${repo.repo}`);
}

/** What a pull request says that it is for: its title and description, and the issues that it closes. */
export async function goalOf(
  { octokit, repo }: Client,
  { number, title, body }: PullRequest,
): Promise<StatedGoal[]> {
  const linked = [...new Set([...visible(body).matchAll(LINKED_ISSUE)].map(([, issue]) => Number(issue)))];
  const issues = linked.slice(0, MOST_LINKED_ISSUES).map((issue) =>
    octokit.rest.issues.get({ ...repo, issue_number: issue }).then(
      ({ data }) => [{ source: `Issue ${issue}`, text: `${data.title}\n${visible(data.body ?? '')}` }],
      // The number may be mistyped, and the review does not depend on it.
      () => [],
    ),
  );
  return [
    { source: `Pull request ${number}`, text: `${title}\n${visible(body)}` },
    ...(await Promise.all(issues)).flat(),
  ];
}

/** What people cannot see is no part of a stated goal. */
function visible(markdown: string): string {
  return markdown.replace(/<!--[\s\S]*?(-->|$)/g, '');
}
