import { gitDataRoutes } from './git-data-routes.js';
import { openPullRoute } from './open-pull-route.js';
import { type Call, found, type Route, user } from './route.js';
import { ruleRoutes } from './rules.js';
import { type HostedRepository, Refusal, type WorkflowRun } from './state.js';

/** As both the API and event payloads show it. */
export function repositoryJson({
  fullName,
  visibility,
  defaultBranch,
  hasIssues,
  pages,
}: HostedRepository): object {
  const [owner = '', name] = fullName.split('/');
  return {
    name,
    full_name: fullName,
    owner: user(owner),
    private: visibility !== 'public',
    visibility,
    default_branch: defaultBranch,
    has_issues: hasIssues,
    has_pages: pages !== null,
  };
}

/** As both the API and the `workflow_run` payload show it. */
export function runJson(repository: HostedRepository, run: WorkflowRun): object {
  return {
    id: run.id,
    // With a run-name, GitHub puts the title here too.
    name: run.title,
    path: `.github/workflows/${run.file}`,
    workflow_id: workflowsOf(repository).find(({ file }) => file === run.file)?.id,
    display_title: run.title,
    event: run.event,
    actor: user(run.actor),
    triggering_actor: user(run.actor),
    head_branch: run.branch,
    head_sha: run.sha,
    head_commit: { message: run.message ?? '' },
    run_attempt: run.attempt,
    run_started_at: run.startedAt,
    status: run.status,
    conclusion: run.conclusion,
    head_repository: { full_name: run.source ?? repository.fullName },
  };
}

function workflowsOf(
  repository: HostedRepository,
): { id: number; file: string; name: string; path: string; state: string }[] {
  return [...repository.workflows].map(([file, name], index) => ({
    id: index + 1,
    file,
    name,
    path: `.github/workflows/${file}`,
    state: repository.disabledWorkflows.has(file) ? 'disabled_manually' : 'active',
  }));
}

function addressed({ repository, params }: Call): ReturnType<typeof workflowsOf>[number] {
  return found(
    workflowsOf(repository).find(({ id, file }) => [`${id}`, file].includes(params.workflow_id ?? '')),
  );
}

function listRuns({ repository, query, page }: Call, file?: string): object {
  const runs = repository.runs.filter(
    (run) =>
      run.file === (file ?? run.file) &&
      run.sha === (query.head_sha ?? run.sha) &&
      run.branch === (query.branch ?? run.branch) &&
      run.event === (query.event ?? run.event) &&
      [run.status, run.conclusion, undefined].includes(query.status as never),
  );
  return {
    total_count: runs.length,
    workflow_runs: page(runs.toReversed()).map((run) => runJson(repository, run)),
  };
}

export const repositoryRoutes: Route[] = [
  { route: 'GET ', scopes: [], handle: ({ repository }: Call) => repositoryJson(repository) },
  {
    route: 'GET /contents/{path}',
    scopes: ['contents'],
    handle({ repository, params: { path }, query }: Call) {
      const ref = query.ref ?? repository.defaultBranch;
      try {
        const content = Buffer.from(repository.bare.git('cat-file', 'blob', `${ref}:${path}`));
        return {
          type: 'file',
          path,
          size: content.length,
          encoding: 'base64',
          content: content.toString('base64'),
        };
      } catch {
        throw new Refusal(404, 'Not Found');
      }
    },
  },
  {
    route: 'GET /activity',
    scopes: ['contents'],
    handle({ repository, query, page }: Call) {
      const pushes = repository.pushes
        .filter(({ login }) => login === (query.actor ?? login))
        .filter(({ branch }) => [undefined, branch, `refs/heads/${branch}`].includes(query.ref));
      return page(pushes.toReversed()).map(({ branch, before, after, login }) => ({
        ...{ before, after },
        ref: `refs/heads/${branch}`,
        actor: user(login),
      }));
    },
  },
  {
    route: 'GET /commits',
    scopes: ['contents'],
    handle({ repository, query, page }: Call) {
      // GitHub knows an author by their address.
      const author = query.author ? [`--author=<${query.author}@users.noreply.github.com>`] : [];
      const commits = repository.bare.git('rev-list', ...author, query.sha ?? repository.defaultBranch);
      return page(commits.split('\n').filter(Boolean)).map((sha) => ({ sha }));
    },
  },
  {
    route: 'GET /actions/permissions',
    scopes: ['administration'],
    handle: ({ repository }: Call) => ({
      enabled: repository.hasActions,
      sha_pinning_required: repository.demandsPinnedActions,
    }),
  },
  {
    route: 'GET /pages',
    scopes: ['pages'],
    handle: ({ repository }: Call) => found(repository.pages ?? undefined),
  },
  {
    route: 'GET /collaborators/{username}/permission',
    scopes: [],
    handle({ repository, params }: Call) {
      const role = repository.roles.get(params.username ?? '') ?? 'read';
      return { role_name: role, permission: { maintain: 'write', triage: 'read' }[role] ?? role };
    },
  },
  ...ruleRoutes,
  ...gitDataRoutes,
  openPullRoute,
  {
    route: 'GET /actions/secrets',
    scopes: ['secrets'],
    handle: ({ repository, page }: Call) => ({
      total_count: repository.secrets.size,
      secrets: page([...repository.secrets]).map((name) => ({ name })),
    }),
  },
  {
    route: 'GET /dependabot/secrets',
    scopes: ['secrets'],
    handle: ({ repository, page }: Call) => ({
      total_count: repository.dependabotSecrets.size,
      secrets: page([...repository.dependabotSecrets]).map((name) => ({ name })),
    }),
  },
  { route: 'GET /actions/runs', scopes: ['actions'], handle: listRuns },
  {
    route: 'GET /actions/workflows',
    scopes: ['actions'],
    handle: ({ repository, page }: Call) => ({
      total_count: repository.workflows.size,
      workflows: page(workflowsOf(repository)),
    }),
  },
  { route: 'GET /actions/workflows/{workflow_id}', scopes: ['actions'], handle: addressed },
  {
    route: 'GET /actions/workflows/{workflow_id}/runs',
    scopes: ['actions'],
    handle: (call: Call) => listRuns(call, addressed(call).file),
  },
  {
    route: 'POST /actions/workflows/{workflow_id}/dispatches',
    scopes: ['actions'],
    status: 204,
    handle(call: Call<{ ref: string; inputs?: Record<string, string> }>) {
      call.repository.onDispatch?.(addressed(call).file, call.body.ref, call.body.inputs ?? {});
    },
  },
];
