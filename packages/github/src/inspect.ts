import { IronworksError } from '@ironworks/core/base/errors.js';
import { Octokit } from '@octokit/rest';
import { type Exposure, readExposure } from './records/pages.js';
import type { Hosting } from './records/placement.js';
import { type BranchRule, readRules } from './records/rules.js';
import { causeOf, OCTOKIT_OPTIONS, statusOf } from './requests.js';

const TIMEOUT_SECONDS = 15;

type Repo = { owner: string; repo: string };

/** What GitHub says of a repository. A part is null where the token may not read it. */
export interface Inspection {
  defaultBranch: string;
  isPublic: boolean;
  hasIssues: boolean;
  actions: { enabled: boolean; allowed_actions?: string; sha_pinning_required?: boolean } | null;
  /** The paths of the workflows that are switched off. */
  disabledWorkflows: string[] | null;
  /** The names of its own secrets, and of those that its organisation shares with it. */
  secrets: string[] | null;
  /** The names of those that it keeps for Dependabot. */
  dependabotSecrets: string[] | null;
}

/** Reads GitHub for a person who is waiting: with their token, and without the actions' retries and pauses. */
export class Inspector {
  private readonly octokit: Octokit;

  constructor(token: string, baseUrl: string | undefined) {
    this.octokit = new Octokit({
      auth: token,
      ...(baseUrl && { baseUrl }),
      ...OCTOKIT_OPTIONS,
      request: {
        fetch: (url: string, init: RequestInit): Promise<Response> =>
          fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_SECONDS * 1000) }),
      },
    });
  }

  async inspect(repo: Repo): Promise<Inspection> {
    const { rest, paginate } = this.octokit;
    const { data } = await rest.repos.get(repo).catch((error: unknown) => {
      throw new IronworksError(`Could not read ${repo.owner}/${repo.repo} (${causeOf(error)}).`);
    });
    const all = { ...repo, per_page: 100 };
    const [actions, workflows, own, dependabot, shared] = await Promise.all([
      orNull(rest.actions.getGithubActionsPermissionsRepository(repo)),
      orNull(paginate(rest.actions.listRepoWorkflows, all)),
      orNull(paginate(rest.actions.listRepoSecrets, all)),
      orNull(paginate(rest.dependabot.listRepoSecrets, all)),
      data.owner.type === 'Organization'
        ? orNull(paginate(rest.actions.listRepoOrganizationSecrets, all))
        : [],
    ]);
    return {
      defaultBranch: data.default_branch,
      isPublic: !data.private,
      hasIssues: data.has_issues,
      actions: actions?.data ?? null,
      disabledWorkflows:
        workflows?.filter(({ state }) => state.startsWith('disabled')).map(({ path }) => path) ?? null,
      secrets: own && shared && [...own, ...shared].map(({ name }) => name),
      dependabotSecrets: dependabot?.map(({ name }) => name) ?? null,
    };
  }

  /** What decides where RFDs go. The rules are all that bind a workflow's token, which can bypass none. */
  hosting(repo: Repo): Hosting {
    const { octokit } = this;
    return {
      exposure: (): Promise<Exposure> => readExposure(octokit, repo),
      async rules(branch: string): Promise<BranchRule[]> {
        const rules = await readRules(octokit, repo, branch);
        const others = rules.filter(({ type }) => type !== 'creation' && type !== 'branch_name_pattern');
        if (others.length === rules.length) return rules;
        // The clone may not have fetched a branch that exists, and these two bind only a new one.
        return (await orNull(octokit.rest.git.getRef({ ...repo, ref: `heads/${branch}` }))) ? others : rules;
      },
    };
  }

  /** Null where there is no such file, as far as the token can see. */
  async readFile(repo: Repo, ref: string, path: string): Promise<string | null> {
    try {
      const { data } = await this.octokit.rest.repos.getContent({ ...repo, ref, path });
      return 'content' in data ? new TextDecoder().decode(Buffer.from(data.content, 'base64')) : null;
    } catch (error) {
      if (statusOf(error) === 404) return null;
      throw new IronworksError(`Could not read ${path} in ${repo.owner}/${repo.repo} (${causeOf(error)}).`);
    }
  }
}

function orNull<Result>(request: Promise<Result>): Promise<Result | null> {
  return request.catch(() => null);
}
