import { RFD_BRANCH, RFD_FOLDER } from '@ironworks/core/model/names.js';
import type { SynthesisRecord } from '@ironworks/core/model/record.js';
import { readRecord } from '@ironworks/core/rfd/data-block.js';
import { minimatch } from 'minimatch';
import { agentEnvironment } from './agents.js';
import { commitComments } from './github/commit-comment-routes.js';
import { issueJson } from './github/issue-routes.js';
import { Job, type Setup, type Trigger } from './github/job.js';
import { inlineJson, pullJson } from './github/pull-routes.js';
import { repositoryJson, runJson } from './github/repository-routes.js';
import { commentJson, user } from './github/route.js';
import {
  ACTIONS_BOT,
  type Comment,
  closeIssue,
  type HostedRepository,
  type InlineComment,
  type Issue,
  type PullRequest,
  type Visibility,
  type WorkflowRun,
} from './github/state.js';
import { listensTo, readTemplate, type Workflow } from './github/workflow.js';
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
  /** The folder with the three workflows, by default today's templates. */
  templates?: string;
}

type Runner = (job: Job) => Promise<WorkflowRun['conclusion']>;
type PullFields = Partial<Pick<PullRequest, 'head' | 'base' | 'title' | 'body' | 'draft' | 'fork'>>;

/**
 * A repository with Ironworks installed: a remote, GitHub, both vendors, and a person's clone.
 * What people do queues jobs; `settle` runs them as GitHub would, or `execute` one at a time.
 */
export class World {
  readonly repository: HostedRepository;
  readonly clone: TestRepository;
  readonly setup: Setup;
  /** Every job so far, oldest first. */
  readonly jobs: Job[] = [];
  /** Who acts. `repository.roles` says what they may do. */
  private actor = 'person';
  /** The pull requests that cause events. One that a test puts straight into the repository causes none. */
  private readonly opened: PullRequest[] = [];
  private readonly templates: string | undefined;

  private constructor(
    readonly github: GitHubServer,
    readonly models: ModelServer,
    { files, visibility, templates }: WorldOptions,
  ) {
    this.templates = templates;
    this.repository = github.addRepository('acme/shop', visibility);
    for (const file of Object.values(WORKFLOWS))
      this.repository.workflows.set(file, this.template(file).name);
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
      .flatMap((push) => (push.before === push.after ? [] : this.queuePush({ ...push, login: this.actor })));
  }

  /** From now on this person acts. */
  as(login: string): this {
    this.actor = login;
    return this;
  }

  /** Puts the clone on a branch as the remote has it, or on a new one that starts at the remote's `from`. */
  switchTo(branch: string, from = branch): void {
    this.clone.git('fetch', '--quiet', 'origin');
    this.clone.git('switch', '--quiet', '--no-track', '--force-create', branch, `origin/${from}`);
  }

  /** Opens a pull request, by default from the clone's branch, which has been pushed, into main. */
  open({ head = this.clone.git('branch', '--show-current'), ...fields }: PullFields = {}): PullRequest {
    const pull = Object.assign(this.repository.addPullRequest(head), { author: this.actor }, fields);
    this.opened.push(pull);
    if (pull.fork) this.pushToFork(pull);
    this.queuePull(pull, 'opened');
    return pull;
  }

  /** Opens a pull request from the actor's fork, whose branch is the clone's. Nothing of it is pushed to origin's branches. */
  fork({ needsApproval = false, ...fields }: PullFields & { needsApproval?: boolean } = {}): PullRequest {
    return this.open({ ...fields, fork: { fullName: `${this.actor}/shop`, pushedAt: '', needsApproval } });
  }

  /** Commits on a pull request's branch and pushes. Returns the commit. */
  update(pull: PullRequest, message: string, files: Files): string {
    this.clone.git('fetch', '--quiet', 'origin', `refs/pull/${pull.number}/head`);
    this.clone.git('switch', '--quiet', '--force-create', pull.head, 'FETCH_HEAD');
    if (!pull.fork) return this.commitAndPush(message, files);
    const before = this.clone.head();
    const after = this.clone.commit(message, files);
    this.pushToFork(pull);
    this.queuePull(pull, 'synchronize', { before, after });
    return after;
  }

  retarget(pull: PullRequest, base: string): void {
    const from = { ref: { from: pull.base }, sha: { from: this.tipOf(pull.base).sha } };
    pull.base = base;
    this.queuePull(pull, 'edited', { changes: { base: from } });
  }

  retitle(pull: PullRequest, title: string): void {
    const changes = { title: { from: pull.title } };
    pull.title = title;
    this.queuePull(pull, 'edited', { changes });
  }

  ready(pull: PullRequest): void {
    pull.draft = false;
    this.queuePull(pull, 'ready_for_review');
  }

  /** In the conversation of a pull request or an issue. */
  comment(issue: Issue, body: string): Comment {
    const comment = this.repository.addComment(issue, this.actor, body);
    this.queueEvent('issue_comment', {
      action: 'created',
      issue: issueJson(issue),
      comment: commentJson(comment),
    });
    return comment;
  }

  /** In the thread that an inline comment started. */
  reply(pull: PullRequest, first: InlineComment, body: string): InlineComment {
    const reply = this.repository.addReply(pull, first, this.actor, body);
    this.queuePull(pull, 'created', { comment: inlineJson(reply) }, 'pull_request_review_comment');
    return reply;
  }

  closeIssue(issue: Issue, reason: Issue['stateReason']): void {
    closeIssue(issue, reason, this.actor);
    // The event names the closer only as its sender.
    this.queueEvent('issues', { action: 'closed', issue: { ...issueJson(issue), closed_by: undefined } });
  }

  /** Puts a pull request into the merge queue, behind the commit `ahead` if one is given. Returns the queue's commit. */
  enqueue(pull: PullRequest, ahead = this.tipOf(pull.base).sha): string {
    const sha = this.commitMerge(pull, ahead, `Merge pull request #${pull.number}`, 'merge');
    const branch = `gh-readonly-queue/${pull.base}/pr-${pull.number}-${ahead}`;
    this.repository.bare.git('update-ref', `refs/heads/${branch}`, sha);
    const group = {
      head_sha: sha,
      head_ref: `refs/heads/${branch}`,
      base_sha: ahead,
      base_ref: `refs/heads/${pull.base}`,
    };
    this.queueEvent('merge_group', { action: 'checks_requested', merge_group: group }, { branch, sha });
    return sha;
  }

  /** "Squash and merge". Returns the new commit of the target. */
  squash(pull: PullRequest): string {
    return this.merge(
      pull,
      this.commitMerge(pull, this.tipOf(pull.base).sha, `${pull.title} (#${pull.number})`, 'squash'),
    );
  }

  /** Moves a pull request's target to a commit that holds it, such as the queue's, and closes it. */
  merge(
    pull: PullRequest,
    after = this.commitMerge(pull, this.tipOf(pull.base).sha, `Merge pull request #${pull.number}`, 'merge'),
  ): string {
    const { branch, sha: before } = this.tipOf(pull.base);
    this.repository.bare.git('merge-base', '--is-ancestor', before, after);
    this.repository.bare.git('update-ref', `refs/heads/${branch}`, after);
    closeIssue(pull, null, this.actor);
    this.queuePull(pull, 'closed');
    this.queuePush({ branch, before, after, login: this.actor });
    return after;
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

  /** All that Ironworks has written where people read it. */
  published(): { rfds: string[]; markdown: string[]; plain: string[]; logs: string[] } {
    const { issues, pulls, checkRuns, statuses } = this.repository;
    const steps = this.jobs.flatMap((job) => Object.values(job.steps));
    const comments = [...issues, ...pulls].flatMap(({ comments }) => comments);
    const posts = [
      ...issues,
      ...comments,
      ...commitComments(this.repository),
      ...pulls.flatMap(({ inline }) => inline),
    ];
    return {
      rfds: [...this.repository.tips().keys()].flatMap((branch) => Object.values(this.rfds(branch))),
      markdown: [...posts.map(({ body }) => body), ...[...checkRuns, ...steps].map(({ summary }) => summary)],
      plain: [
        ...[...issues, ...checkRuns].map(({ title }) => title),
        ...statuses.map(({ description }) => description),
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

  private queueEvent(
    name: string,
    event: { action: string } & Record<string, unknown>,
    place: Pick<Trigger, 'branch' | 'sha' | 'pull'> & { actor?: string } = this.tipOf(
      this.repository.defaultBranch,
    ),
  ): Job[] {
    return Object.values(WORKFLOWS)
      .filter((file) => listensTo(this.template(file), name, event.action))
      .map((file) => this.queue(file, { name, event, actor: this.actor, ...place }));
  }

  /** A pull request that has a conflict starts no run. */
  private queuePull(
    pull: PullRequest,
    action: string,
    more: object = {},
    name = 'pull_request',
    actor = this.actor,
  ): Job[] {
    const { repository } = this;
    const { number, head: branch, base, fork } = pull;
    const sha = repository.headOf(pull);
    repository.bare.git('update-ref', `refs/pull/${number}/head`, sha);
    let merge: string;
    try {
      merge = this.commitMerge(pull, this.tipOf(base).sha, `Merge ${sha}`, 'merge');
    } catch {
      return [];
    }
    repository.bare.git('update-ref', `refs/pull/${number}/merge`, merge);
    const event = { action, number, pull_request: pullJson(repository, pull), ...more };
    const jobs = this.queueEvent(name, event, {
      branch,
      sha,
      actor,
      pull: { number, merge, base, fork: fork?.fullName },
    });
    if (fork?.needsApproval) for (const job of jobs) this.complete(job, 'action_required');
    return jobs;
  }

  /** Throws on a conflict. */
  private commitMerge(pull: PullRequest, onto: string, message: string, kind: 'merge' | 'squash'): string {
    const { bare } = this.repository;
    const head = this.repository.headOf(pull);
    const parents = ['-p', onto, ...(kind === 'merge' && head !== onto ? ['-p', head] : [])];
    return bare.git(
      'commit-tree',
      bare.git('merge-tree', '--write-tree', onto, head),
      ...parents,
      '-m',
      message,
    );
  }

  private pushToFork({ number, fork }: PullRequest): void {
    this.clone.git('push', '--quiet', '--force', 'origin', `HEAD:refs/pull/${number}/head`);
    if (fork) fork.pushedAt = this.repository.now({ pause: true });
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
    const pushes = Object.values(WORKFLOWS)
      .filter((file) => this.template(file).on.push?.branches.some((pattern) => minimatch(branch, pattern)))
      .map((file) => this.queue(file, { name: 'push', event, actor: login, ...place }));
    const updates = this.opened
      .filter(({ head, fork, state }) => head === branch && !fork && state === 'open' && !deleted)
      .flatMap((pull) => this.queuePull(pull, 'synchronize', { before, after }, 'pull_request', login));
    return [...pushes, ...updates];
  }

  private queueDispatch(file: string, branch: string, given: Record<string, string>): Job {
    const declared = Object.entries(this.template(file).on.workflow_dispatch.inputs);
    const inputs = Object.fromEntries(
      declared.map(([name, input]) => [name, given[name] ?? input.default ?? '']),
    );
    const event = { ref: `refs/heads/${branch}`, inputs };
    return this.queue(file, {
      name: 'workflow_dispatch',
      event,
      inputs,
      actor: this.actor,
      ...this.tipOf(branch),
    });
  }

  private complete({ run }: Job, conclusion: WorkflowRun['conclusion']): void {
    Object.assign(run, { status: 'completed', conclusion });
    // GitHub does not say that a run which awaits approval counts as completed, so nothing may depend on it.
    if (conclusion === 'action_required') return;
    if (!this.template(WORKFLOWS.forge).on.workflow_run?.workflows.includes(run.name)) return;
    const workflow = { name: run.name, path: `.github/workflows/${run.file}` };
    const event = { action: 'completed', workflow, workflow_run: runJson(this.repository, run) };
    const place = this.tipOf(this.repository.defaultBranch);
    this.queue(WORKFLOWS.forge, { name: 'workflow_run', event, actor: run.actor, ...place });
  }

  private tipOf(branch: string): { branch: string; sha: string } {
    return { branch, sha: this.repository.bare.git('rev-parse', `refs/heads/${branch}`) };
  }
}
