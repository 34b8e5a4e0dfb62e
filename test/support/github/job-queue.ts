import { minimatch } from 'minimatch';
import type { GitHubServer } from '../github-server.js';
import { Job, type Setup, type Trigger } from './job.js';
import { repositoryJson, runJson } from './repository-routes.js';
import { user } from './route.js';
import type { HostedRepository, WorkflowRun } from './state.js';
import { listensTo, readTemplate, type Workflow } from './workflow.js';

export const WORKFLOWS = {
  hammer: 'hammer-review.yml',
  anvil: 'anvil-review.yml',
  forge: 'forge-synthesis.yml',
};
export type Stage = keyof typeof WORKFLOWS;

type Runner = (job: Job) => Promise<WorkflowRun['conclusion']>;

/**
 * GitHub Actions for one repository: which runs an event starts, and which the end of a run does.
 * `settle` runs them as GitHub would, or `execute` one at a time.
 */
export class JobQueue {
  /** Every job so far, oldest first. */
  readonly jobs: Job[] = [];

  constructor(
    readonly github: GitHubServer,
    readonly repository: HostedRepository,
    readonly setup: Setup,
    private readonly templates: string | undefined,
  ) {
    for (const file of Object.values(WORKFLOWS)) repository.workflows.set(file, this.template(file).name);
  }

  rerun(job: Job): Job {
    Object.assign(job.run, {
      attempt: job.run.attempt + 1,
      startedAt: new Date().toISOString(),
      status: 'queued',
      conclusion: null,
    });
    return job;
  }

  /** The same event, delivered once more. */
  repeat(job: Job): Job {
    return this.queue(job.run.file, job.trigger);
  }

  cancel(job: Job): void {
    if (job.run.status === 'in_progress') job.kill();
    else if (job.run.status === 'queued') this.complete(job, 'cancelled');
  }

  /** The newest job of a stage. */
  last(stage: Stage): Job {
    const job = this.jobs.findLast(({ run }) => run.file === WORKFLOWS[stage]);
    if (!job) throw new Error(`No ${stage} job was queued.`);
    return job;
  }

  get queued(): Job[] {
    return this.jobs.filter(({ run }) => run.status === 'queued');
  }

  /** Runs one job now, by default with this world's set-up, and queues those that its end triggers. */
  async execute(job: Job, runner: Runner = () => job.execute(this.github, this.setup)): Promise<Job> {
    job.run.status = 'in_progress';
    this.complete(job, await runner(job));
    return job;
  }

  /** Runs jobs side by side until none is left. A concurrency group has one running and one waiting. */
  async settle(runner?: Runner): Promise<void> {
    const running = new Map<string, Promise<unknown>>();
    while (this.queued.length > 0 || running.size > 0) {
      for (const job of this.queued) {
        if (!running.has(job.group)) {
          running.set(
            job.group,
            this.execute(job, runner).finally(() => running.delete(job.group)),
          );
        } else if (this.queued.findLast(({ group }) => group === job.group) !== job) {
          this.cancel(job);
        }
      }
      await Promise.race(running.values());
    }
  }

  /** Runs both reviewers and then the last forge job alone, which is all that an undisturbed push needs. */
  async review(): Promise<Job> {
    await Promise.all(this.queued.map((job) => this.execute(job)));
    for (const job of this.queued.slice(0, -1)) this.cancel(job);
    return this.execute(this.last('forge'));
  }

  /** The same for a small push, which does not call for hammer. */
  reviewThin(): Promise<Job> {
    this.cancel(this.last('hammer'));
    this.cancel(this.last('forge'));
    return this.review();
  }

  private template(file: string): Workflow {
    return readTemplate(file, this.templates);
  }

  private queue(file: string, trigger: Trigger): Job {
    const event = {
      repository: repositoryJson(this.repository),
      sender: user(trigger.actor),
      ...trigger.event,
    };
    const job = new Job(file, this.template(file), { ...trigger, event }, this.repository);
    this.jobs.push(job);
    return job;
  }

  protected onEvent(trigger: Trigger, action: string): Job[] {
    return Object.values(WORKFLOWS)
      .filter((file) => listensTo(this.template(file), trigger.name, action))
      .map((file) => this.queue(file, trigger));
  }

  protected onPush(branch: string, trigger: Trigger): Job[] {
    return Object.values(WORKFLOWS)
      .filter((file) => this.template(file).on.push?.branches.some((pattern) => minimatch(branch, pattern)))
      .map((file) => this.queue(file, trigger));
  }

  protected onDispatch(file: string, branch: string, given: Record<string, string>, actor: string): Job {
    const declared = Object.entries(this.template(file).on.workflow_dispatch.inputs);
    const inputs = Object.fromEntries(
      declared.map(([name, input]) => [name, given[name] ?? input.default ?? '']),
    );
    const event = { ref: `refs/heads/${branch}`, inputs };
    return this.queue(file, {
      name: 'workflow_dispatch',
      event,
      inputs,
      actor,
      ...this.tipOf(branch),
    });
  }

  protected complete({ run }: Job, conclusion: WorkflowRun['conclusion']): void {
    Object.assign(run, { status: 'completed', conclusion });
    // GitHub does not say that a run which awaits approval counts as completed, so nothing may depend on it.
    if (conclusion === 'action_required') return;
    if (!this.template(WORKFLOWS.forge).on.workflow_run?.workflows.includes(run.name)) return;
    const workflow = { name: run.name, path: `.github/workflows/${run.file}` };
    const event = { action: 'completed', workflow, workflow_run: runJson(this.repository, run) };
    const place = this.tipOf(this.repository.defaultBranch);
    this.queue(WORKFLOWS.forge, { name: 'workflow_run', event, actor: run.actor, ...place });
  }

  protected tipOf(branch: string): { branch: string; sha: string } {
    return { branch, sha: this.repository.bare.git('rev-parse', `refs/heads/${branch}`) };
  }
}
