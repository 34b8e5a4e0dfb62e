import { RFD_BRANCH, RFD_FOLDER } from '@ironworks/core/model/names.js';
import type { SynthesisRecord } from '@ironworks/core/model/record.js';
import { readRecord } from '@ironworks/core/rfd/data-block.js';
import { agentEnvironment } from './agents.js';
import { commitComments } from './github/commit-comment-routes.js';
import { issueJson } from './github/issue-routes.js';
import type { Job, Trigger } from './github/job.js';
import { JobQueue, type Stage, WORKFLOWS } from './github/job-queue.js';
import { inlineJson, pullJson } from './github/pull-routes.js';
import { commentJson } from './github/route.js';
import {
  ACTIONS_BOT,
  type Comment,
  closeIssue,
  type InlineComment,
  type Issue,
  MERGE_QUEUE,
  type PullRequest,
  type Push,
  type Visibility,
} from './github/state.js';
import { type GitHubServer, startGitHub } from './github-server.js';
import { type ModelServer, type Script, startModelServer } from './model-server.js';
import type { Files, TestRepository } from './repository.js';

const NO_COMMIT = '0'.repeat(40);

export interface WorldOptions {
  /** The first commit of main, which starts no workflow. */
  files?: Files;
  script: Script;
  visibility?: Visibility;
  /** The folder with the three workflows, by default today's templates. */
  templates?: string;
}

type PullFields = Partial<Pick<PullRequest, 'head' | 'base' | 'title' | 'body' | 'draft' | 'fork'>>;

/** A repository with Ironworks installed: a remote, GitHub, both vendors, and a person's clone. What people do queues jobs. */
export class World extends JobQueue {
  readonly clone: TestRepository;
  /** Who acts. `repository.roles` says what they may do. */
  private actor = 'person';
  /** The pull requests that cause events. One that a test puts straight into the repository causes none. */
  private readonly opened: PullRequest[] = [];

  private constructor(
    github: GitHubServer,
    readonly models: ModelServer,
    { files, visibility, templates }: WorldOptions,
  ) {
    const { ANTHROPIC_API_KEY = '', OPENAI_API_KEY = '', ...env } = agentEnvironment(models);
    const secrets = { ANTHROPIC_API_KEY, OPENAI_API_KEY };
    const setup = { secrets, env, inputs: {}, permissions: {}, shallow: false };
    super(github, github.addRepository('acme/shop', visibility), setup, templates);
    this.repository.onDispatch = (file, branch, inputs) => this.onDispatch(file, branch, inputs, this.actor);
    // What the workflow's own token pushes starts no workflow.
    this.repository.onPush = (push) => push.login !== ACTIONS_BOT && this.queuePush(push);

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
    pull.merged = { before, after };
    this.queuePull(pull, 'closed');
    this.queuePush({ branch, before, after, login: this.actor });
    return after;
  }

  /** The merge queue merges a pull request, as the commit that `enqueue` gave. */
  mergeFromQueue(pull: PullRequest, queued: string): string {
    const { actor } = this;
    this.as(MERGE_QUEUE).merge(pull, queued);
    this.as(actor);
    return queued;
  }

  /** `gh workflow run`. */
  dispatch(stage: Stage, inputs: Record<string, string> = {}, branch = 'main'): Job {
    return this.onDispatch(WORKFLOWS[stage], branch, inputs, this.actor);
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

  private queueEvent(
    name: string,
    event: { action: string } & Record<string, unknown>,
    place: Pick<Trigger, 'branch' | 'sha' | 'pull'> & { actor?: string } = this.tipOf(
      this.repository.defaultBranch,
    ),
  ): Job[] {
    return this.onEvent({ name, event, actor: this.actor, ...place }, event.action);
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

  private queuePush({ branch, before, after, login }: Push): Job[] {
    this.repository.pushes.push({ branch, before, after, login });
    const deleted = after === NO_COMMIT;
    const place = deleted ? this.tipOf(this.repository.defaultBranch) : { branch, sha: after };
    const message = this.repository.bare.git('log', '--max-count=1', '--format=%B', place.sha);
    const event = {
      ...{ ref: `refs/heads/${branch}`, before, after, created: before === NO_COMMIT, deleted },
      head_commit: deleted ? null : { message },
    };
    const pushes = this.onPush(branch, { name: 'push', event, actor: login, message, ...place });
    const updates = this.opened
      .filter(({ head, fork, state }) => head === branch && !fork && state === 'open' && !deleted)
      .flatMap((pull) => this.queuePull(pull, 'synchronize', { before, after }, 'pull_request', login));
    return [...pushes, ...updates];
  }
}
