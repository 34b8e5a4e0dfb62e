import type { ChildProcess } from 'node:child_process';
import { rmSync } from 'node:fs';
import type { GitHubServer } from '../github-server.js';
import type { TestRepository } from '../repository.js';
import { type ActionName, type ActionResult, runAction } from '../runner.js';
import { ACTIONS_BOT, type Grant, type HostedRepository, type WorkflowRun } from './state.js';
import { holds, interpolate, readTemplate, type Workflow } from './workflow.js';

/** What a test changes of the templates and of the repository's settings. It is read when a job starts. */
export interface Setup {
  secrets: Record<string, string>;
  /** Laid over the templates' inputs. */
  inputs: Partial<Record<ActionName, Record<string, string>>>;
  /** Laid over the templates' permissions; `undefined` takes one away. */
  permissions: Grant['permissions'];
  env: Record<string, string>;
  /** Checks out one commit, as actions/checkout does by default. */
  shallow: boolean;
  /** Leaves the route step out. A reviewer comes to the same plan by itself. */
  skipsRoute?: boolean;
  /** What earlier steps do to the checkout. */
  prepare?: (checkout: TestRepository) => void;
}

export interface Trigger {
  name: string;
  event: object;
  actor: string;
  branch: string;
  sha: string;
  inputs?: object;
}

/** One run of a template. Its conditions, inputs, title and permissions come from the template itself. */
export class Job {
  readonly run: WorkflowRun;
  readonly workflow: Workflow;

  /** Of the latest attempt. A step that did not run is absent. */
  steps: Partial<Record<ActionName, ActionResult>> = {};
  private child: ChildProcess | undefined;
  private killed = false;

  constructor(
    file: string,
    readonly trigger: Trigger,
    private readonly repository: HostedRepository,
  ) {
    const { name: event, actor, branch, sha } = trigger;
    this.workflow = readTemplate(file);
    const { name } = this.workflow;
    const title = interpolate(this.workflow['run-name'], this.contexts).trim();
    const id = repository.runs.length + 1;
    this.run = {
      id,
      file,
      name,
      title,
      event,
      actor,
      branch,
      sha,
      attempt: 1,
      startedAt: new Date().toISOString(),
      status: 'queued',
      conclusion: null,
    };

    repository.runs.push(this.run);
  }

  get group(): string {
    return interpolate(
      (this.workflow.concurrency ?? this.definition.concurrency)?.group ?? '',
      this.contexts,
    );
  }

  /** The result of the job's last step. */
  get result(): ActionResult {
    const result = Object.values(this.steps).at(-1);
    if (!result) throw new Error(`${this.run.file} has run no step.`);
    return result;
  }

  kill(): void {
    this.killed = true;
    this.child?.kill('SIGKILL');
  }

  async execute(server: GitHubServer, setup: Setup): Promise<WorkflowRun['conclusion']> {
    const { repository, trigger } = this;
    this.steps = {};
    this.killed = false;
    if (!holds(this.definition.if, this.contexts)) return 'skipped';

    const checkout = repository.bare.clone('--no-checkout', ...(setup.shallow ? ['--depth=1'] : []));
    checkout.git('fetch', '--quiet', ...(setup.shallow ? ['--depth=1'] : []), 'origin', trigger.sha);
    checkout.git('checkout', '--quiet', '-B', trigger.branch, trigger.sha);
    checkout.git('remote', 'set-url', 'origin', `${server.url}/${repository.fullName}`);
    setup.prepare?.(checkout);
    const token = server.addToken({
      login: ACTIONS_BOT,
      repositories: [repository.fullName],
      permissions: { ...this.workflow.permissions, ...setup.permissions },
      runId: this.run.id,
      kill: () => this.kill(),
    });
    const github = {
      ...this.contexts.github,
      run_id: this.run.id,
      server_url: server.url,
      token,
      workspace: checkout.root,
    };

    let failed = false;
    for (const step of this.definition.steps) {
      const action = /ironworks\/actions\/(\w+)@/.exec(step.uses ?? '')?.[1] as ActionName | undefined;
      const contexts = { ...this.contexts, secrets: setup.secrets, steps: this.steps };
      if (action === 'route' && setup.skipsRoute) continue;
      if (!action || this.killed || !holds(step.if, contexts, failed)) continue;
      const given = Object.entries(step.with ?? {}).map(([name, value]) => [
        name,
        interpolate(String(value), contexts),
      ]);
      const inputs = { ...Object.fromEntries(given), ...setup.inputs[action] };
      const onStart = (child: ChildProcess): void => {
        this.child = child;
      };
      const result = await runAction(action, { github, inputs, env: setup.env, onStart });
      this.steps[action] = result;
      failed ||= result.exitCode !== 0;
    }
    rmSync(checkout.root, { recursive: true, force: true });
    return this.killed ? 'cancelled' : failed ? 'failure' : 'success';
  }

  private get definition(): Workflow['jobs'][string] {
    return Object.values(this.workflow.jobs)[0] as Workflow['jobs'][string];
  }

  private get contexts() {
    const { name, event, branch, sha, inputs = {} } = this.trigger;
    const refs = {
      sha,
      ref: `refs/heads/${branch}`,
      ref_name: branch,
      run_id: this.run?.id,
      run_attempt: this.run?.attempt,
    };
    return { github: { event_name: name, event, repository: this.repository.fullName, ...refs }, inputs };
  }
}
