import { RFD_BRANCH, RFD_FOLDER } from '@ironworks/core/model/names.js';
import type { SynthesisRecord } from '@ironworks/core/model/record.js';
import { readRecord } from '@ironworks/core/rfd/data-block.js';
import { minimatch } from 'minimatch';
import { agentEnvironment } from './agents.js';
import { Job, type Setup, type Trigger } from './github/job.js';
import { repositoryJson, runJson } from './github/repository-routes.js';
import { ACTIONS_BOT, type HostedRepository, type Visibility, type WorkflowRun } from './github/state.js';
import { readTemplate } from './github/workflow.js';
import { type GitHubServer, startGitHub } from './github-server.js';
import { type ModelServer, type Script, startModelServer } from './model-server.js';
import type { Files, TestRepository } from './repository.js';

export const WORKFLOWS = {
  hammer: 'hammer-review.yml',
  anvil: 'anvil-review.yml',
  forge: 'forge-synthesis.yml',
};
type Stage = keyof typeof WORKFLOWS;

const NO_COMMIT = '0'.repeat(40);

export interface WorldOptions {
  /** The first commit of main, which starts no workflow. */
  files?: Files;
  script: Script;
  visibility?: Visibility;
}

/**
 * A repository with Ironworks installed: a remote, GitHub, both vendors, and a person's clone.
 * `push` and `dispatch` queue jobs; `settle` runs them as GitHub would, or `execute` one at a time.
 */
export class World {
  readonly repository: HostedRepository;
  readonly clone: TestRepository;
  readonly setup: Setup;
  /** Every job so far, oldest first. */
  readonly jobs: Job[] = [];

  private constructor(
    readonly github: GitHubServer,
    readonly models: ModelServer,
    { files, visibility }: WorldOptions,
  ) {
    this.repository = github.addRepository('acme/shop', visibility);
    for (const file of Object.values(WORKFLOWS)) this.repository.workflows.set(file, readTemplate(file).name);
    this.repository.onDispatch = (file, branch, inputs) => this.queueDispatch(file, branch, inputs);
    // What the workflow's own token pushes starts no workflow.
    this.repository.onPush = (push) => push.login !== ACTIONS_BOT && this.queuePush(push);

    const { ANTHROPIC_API_KEY = '', OPENAI_API_KEY = '', ...env } = agentEnvironment(models);
    const secrets = { ANTHROPIC_API_KEY, OPENAI_API_KEY };
    this.setup = { secrets, env, inputs: {}, permissions: {}, shallow: false };

    this.clone = this.repository.bare.clone();
    this.clone.git('symbolic-ref', 'HEAD', 'refs/heads/main');
    if (!files) return;
    this.clone.commit('Start', files);
    this.clone.git('push', '--quiet', 'origin', 'main');
  }

  static async start(options: WorldOptions): Promise<World> {
    return new World(await startGitHub(), await startModelServer(options.script), options);
  }

  /** Throws if the product broke GitHub's description, or the script threw. */
  async close(): Promise<void> {
    await this.models.close().finally(() => this.github.close());
  }

  /** Pulls the RFD commits, commits on the clone's branch and pushes. Returns the commit. */
  commitAndPush(message: string, files: Files): string {
    this.pull();
    const sha = this.clone.commit(message, files);
    this.push();
    return sha;
  }

  pull(): void {
    const branch = this.clone.git('branch', '--show-current');
    if (this.repository.tips().has(branch)) this.clone.git('pull', '--quiet', '--rebase', 'origin', branch);
  }

  /** `git push origin` with these arguments. Returns the jobs that it queued. */
  push(...args: string[]): Job[] {
    const before = this.repository.tips();
    this.clone.git('push', '--quiet', 'origin', ...(args.length > 0 ? args : ['HEAD']));
    const after = this.repository.tips();
    return [...new Set([...before.keys(), ...after.keys()])]
      .map((branch) => ({
        branch,
        before: before.get(branch) ?? NO_COMMIT,
        after: after.get(branch) ?? NO_COMMIT,
      }))
      .flatMap((push) => (push.before === push.after ? [] : this.queuePush({ ...push, login: 'person' })));
  }

  /** `gh workflow run`. */
  dispatch(stage: Stage, inputs: Record<string, string> = {}, branch = 'main'): Job {
    return this.queueDispatch(WORKFLOWS[stage], branch, inputs);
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
  async execute(job: Job, runner = () => job.execute(this.github, this.setup)): Promise<Job> {
    job.run.status = 'in_progress';
    this.complete(job, await runner());
    return job;
  }

  /** Runs jobs side by side until none is left. A concurrency group has one running and one waiting. */
  async settle(): Promise<void> {
    const running = new Map<string, Promise<unknown>>();
    while (this.queued.length > 0 || running.size > 0) {
      for (const job of this.queued) {
        if (!running.has(job.group)) {
          running.set(
            job.group,
            this.execute(job).finally(() => running.delete(job.group)),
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

  /** All that Ironworks has written where people read it. */
  published(): { rfds: string[]; markdown: string[]; plain: string[]; logs: string[] } {
    const { issues, pulls, checkRuns } = this.repository;
    const steps = this.jobs.flatMap((job) => Object.values(job.steps));
    const comments = [...issues, ...pulls].flatMap(({ comments }) => comments);
    const posts = [...issues, ...comments, ...pulls.flatMap(({ inline }) => inline)];
    return {
      rfds: [...this.repository.tips().keys()].flatMap((branch) => Object.values(this.rfds(branch))),
      markdown: [...posts.map(({ body }) => body), ...[...checkRuns, ...steps].map(({ summary }) => summary)],
      plain: [
        ...[...issues, ...checkRuns].map(({ title }) => title),
        JSON.stringify([
          checkRuns.map(({ annotations }) => annotations),
          steps.map(({ outputs }) => outputs),
        ]),
      ],
      logs: steps.map(({ log }) => log),
    };
  }

  /** The files in `docs/rfd` on a branch of the remote, by their paths within it. */
  rfds(branch = 'main'): Record<string, string> {
    if (!this.repository.tips().has(branch)) return {};
    const { bare } = this.repository;
    const paths = bare
      .git('ls-tree', '-r', '--name-only', branch, `${RFD_FOLDER}/`)
      .split('\n')
      .filter(Boolean);
    return Object.fromEntries(
      paths.map((path) => [path.slice(RFD_FOLDER.length + 1), bare.git('show', `${branch}:${path}`)]),
    );
  }

  /** The synthesis of a commit, from main or else from the RFD branch. */
  synthesis(sha: string, sealKey?: string): SynthesisRecord | undefined {
    const files = Object.entries({ ...this.rfds(RFD_BRANCH), ...this.rfds() });
    const text = files.find(([name]) => name.endsWith(`-${sha.slice(0, 7)}-synthesis.md`))?.[1];
    return text === undefined ? undefined : (readRecord(text, sealKey) as SynthesisRecord);
  }

  private queue(file: string, trigger: Trigger): Job {
    const event = { repository: repositoryJson(this.repository), ...trigger.event };
    const job = new Job(file, { ...trigger, event }, this.repository);
    this.jobs.push(job);
    return job;
  }

  private queuePush({
    branch,
    before,
    after,
    login,
  }: Record<'branch' | 'before' | 'after' | 'login', string>): Job[] {
    const deleted = after === NO_COMMIT;
    const event = { ref: `refs/heads/${branch}`, before, after, created: before === NO_COMMIT, deleted };
    const place = deleted ? this.tipOf(this.repository.defaultBranch) : { branch, sha: after };
    return Object.values(WORKFLOWS)
      .filter((file) => readTemplate(file).on.push?.branches.some((pattern) => minimatch(branch, pattern)))
      .map((file) => this.queue(file, { name: 'push', event, actor: login, ...place }));
  }

  private queueDispatch(file: string, branch: string, given: Record<string, string>): Job {
    const declared = Object.entries(readTemplate(file).on.workflow_dispatch.inputs);
    const inputs = Object.fromEntries(
      declared.map(([name, input]) => [name, given[name] ?? input.default ?? '']),
    );
    const event = { ref: `refs/heads/${branch}`, inputs };
    return this.queue(file, {
      name: 'workflow_dispatch',
      event,
      inputs,
      actor: 'person',
      ...this.tipOf(branch),
    });
  }

  private complete({ run }: Job, conclusion: WorkflowRun['conclusion']): void {
    Object.assign(run, { status: 'completed', conclusion });
    if (!readTemplate(WORKFLOWS.forge).on.workflow_run?.workflows.includes(run.name)) return;
    const event = { action: 'completed', workflow_run: runJson(this.repository, run) };
    const place = this.tipOf(this.repository.defaultBranch);
    this.queue(WORKFLOWS.forge, { name: 'workflow_run', event, actor: run.actor, ...place });
  }

  private tipOf(branch: string): { branch: string; sha: string } {
    return { branch, sha: this.repository.bare.git('rev-parse', `refs/heads/${branch}`) };
  }
}
