import type { ChildProcess } from 'node:child_process';
import { rmSync } from 'node:fs';
import type { GitHubServer } from '../github-server.js';
import type { TestRepository } from '../repository.js';
import { type ActionName, type ActionResult, runAction } from '../runner.js';
import { ACTIONS_BOT, DEPENDABOT, type Grant, type HostedRepository, type WorkflowRun } from './state.js';
import { holds, interpolate, type Workflow } from './workflow.js';

/** What a test changes of the templates and of the repository's settings. It is read when a job starts. */
export interface Setup {
  secrets: Record<string, string>;
  /** All that a run which Dependabot starts can see. */
  dependabotSecrets?: Record<string, string>;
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
  /** Of a push's commit. */
  message?: string;
  inputs?: object;
  /** A pull request's run is filed under its branch, but checks out a merge that GitHub makes. */
  pull?: { number: number; merge: string; base: string; fork: string | undefined };
}

/** The events whose runs are restricted when Dependabot causes them. */
const DEPENDABOT_EVENTS = ['push', 'pull_request', 'pull_request_review_comment'];

/** One run of a template. Its conditions, inputs, title and permissions come from the template itself. */
export class Job {
  readonly run: WorkflowRun;
  /** Of the latest attempt. A step that did not run is absent. */
  steps: Partial<Record<ActionName, ActionResult>> = {};
  private child: ChildProcess | undefined;
  private killed = false;

  constructor(
    file: string,
    readonly workflow: Workflow,
    readonly trigger: Trigger,
    readonly repository: HostedRepository,
  ) {
    const { name: event, actor, branch, sha } = trigger;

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
      message: trigger.message,
      source: trigger.pull?.fork,
      attempt: 1,
      startedAt: new Date().toISOString(),
      status: 'queued',
      conclusion: null,
    };

    repository.runs.push(this.run);
  }

  /** A skipped job gets no runner. */
  get isSkipped(): boolean {
    return !holds(this.definition.if, this.contexts);
  }

  /** A skipped job joins no group of its own, so it displaces no waiting one. */
  get group(): string {
    if (this.workflow.concurrency === undefined && this.isSkipped) return `skipped-${this.run.id}`;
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

  /** What GitHub hands the job. A fork's run gets no secrets and cannot write, and Dependabot's has secrets of its own. */
  prepare(
    server: GitHubServer,
    setup: Setup,
  ): { checkout: TestRepository; token: string; secrets: Record<string, string> } {
    const { repository, trigger } = this;
    const { ref = '' } = this.definition.steps[0]?.with ?? {};
    const asRef = interpolate(ref, this.contexts);
    const sha = asRef ? repository.bare.git('rev-parse', asRef) : this.contexts.github.sha;
    const depth = setup.shallow ? ['--depth=1'] : [];
    const checkout = repository.bare.clone('--no-checkout', ...depth);
    checkout.git('fetch', '--quiet', ...depth, 'origin', sha);
    checkout.git(
      'checkout',
      '--quiet',
      ...(trigger.pull || asRef ? ['--detach'] : ['-B', trigger.branch]),
      sha,
    );
    checkout.git('remote', 'set-url', 'origin', `${server.url}/${repository.fullName}`);
    setup.prepare?.(checkout);

    const isFork = trigger.pull?.fork !== undefined;
    const isDependabot = trigger.actor === DEPENDABOT && DEPENDABOT_EVENTS.includes(trigger.name);
    const asked = Object.entries({ ...this.workflow.permissions, ...setup.permissions });
    const token = server.addToken({
      login: ACTIONS_BOT,
      repositories: [repository.fullName],
      permissions: Object.fromEntries(
        asked.map(([scope, level]) => [scope, level && isFork ? 'read' : level]),
      ),
      runId: this.run.id,
      kill: () => this.kill(),
    });
    return {
      checkout,
      token,
      secrets: isFork ? {} : isDependabot ? (setup.dependabotSecrets ?? {}) : setup.secrets,
    };
  }

  async execute(server: GitHubServer, setup: Setup): Promise<WorkflowRun['conclusion']> {
    this.steps = {};
    this.killed = false;
    if (this.isSkipped) return 'skipped';

    const { checkout, token, secrets } = this.prepare(server, setup);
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
      const contexts = { ...this.contexts, secrets, steps: this.steps };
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

  get contexts() {
    const { name, event, actor, branch, sha, pull, inputs = {} } = this.trigger;
    const refs = pull
      ? { sha: pull.merge, ref: `refs/pull/${pull.number}/merge`, ref_name: `${pull.number}/merge` }
      : { sha, ref: `refs/heads/${branch}`, ref_name: branch };
    const ends =
      name === 'pull_request' ? { head_ref: branch, base_ref: pull?.base } : { head_ref: '', base_ref: '' };
    const run = { event_name: name, event, actor, run_id: this.run?.id, run_attempt: this.run?.attempt };
    return { github: { repository: this.repository.fullName, ...run, ...refs, ...ends }, inputs };
  }
}
