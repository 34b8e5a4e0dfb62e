import type { TestRepository } from '../repository.js';

export const ACTIONS_BOT = 'github-actions[bot]';
export const DEPENDABOT = 'dependabot[bot]';
export const MERGE_QUEUE = 'github-merge-queue[bot]';

export type Scope =
  | 'actions'
  | 'administration'
  | 'checks'
  | 'contents'
  | 'issues'
  | 'pages'
  | 'pull-requests'
  | 'secrets'
  | 'statuses';
export type Visibility = 'public' | 'internal' | 'private';

export interface Grant {
  login: string;
  /** Full names. Public repositories are readable with any token. */
  repositories: string[];
  permissions: Partial<Record<Scope, 'read' | 'write'>>;
  /** Both classic protection and rulesets. */
  bypassesProtection?: boolean;
  /** The workflow run that holds the token. */
  runId?: number;
  /** Ends the job that holds the token. */
  kill?: () => void;
}

export interface Comment {
  id: number;
  author: string;
  body: string;
  createdAt?: string;
  reactions?: string[];
}

export interface Issue {
  number: number;
  author: string;
  title: string;
  body: string;
  labels: string[];
  state: 'open' | 'closed';
  stateReason: 'completed' | 'not_planned' | 'duplicate' | 'reopened' | null;
  closedAt: string | null;
  closedBy?: string;
  createdAt: string;
  updatedAt: string;
  comments: Comment[];
}

export interface InlineComment extends Comment {
  commit: string;
  path: string;
  line: number;
  startLine: number | null;
  resolved: boolean;
  /** The comment that started its thread. */
  replyTo?: number;
}

/** As on GitHub, a pull request is an issue too. */
export interface PullRequest extends Issue {
  head: string;
  base: string;
  inline: InlineComment[];
  draft?: boolean;
  /** How its target moved when it was merged. */
  merged?: { before: string; after: string };
  /** Its commits are here only under `refs/pull`. */
  fork?: { fullName: string; pushedAt: string; needsApproval: boolean };
}

export interface Annotation {
  path: string;
  start_line: number;
  end_line: number;
  annotation_level: string;
  title?: string;
  message: string;
}

export interface CheckRun {
  id: number;
  name: string;
  sha: string;
  externalId: string;
  conclusion: string;
  title: string;
  summary: string;
  annotations: Annotation[];
}

export interface WorkflowRun {
  id: number;
  /** The workflow's file name. */
  file: string;
  name: string;
  title: string;
  event: string;
  actor: string;
  branch: string;
  sha: string;
  /** Of a push's commit. */
  message?: string | undefined;
  /** The fork that has the branch. */
  source?: string | undefined;
  attempt: number;
  /** Of the latest attempt. */
  startedAt: string;
  status: 'queued' | 'in_progress' | 'completed';
  conclusion: 'success' | 'failure' | 'cancelled' | 'skipped' | 'action_required' | null;
}

export interface Push {
  branch: string;
  before: string;
  after: string;
  login: string;
}

export interface Ruleset {
  /** By default all. */
  branches?: string[];
  rules: { type: string; parameters?: Record<string, unknown> }[];
}

export interface Pages {
  source: { branch: string; path: '/' | '/docs' };
  build_type: 'legacy' | 'workflow';
  public: boolean;
}

/** All that the stand-in knows of one repository. Tests read and change it freely. */
export class HostedRepository {
  hasIssues = true;
  /** Whether the list leaves out issues that are less than a minute old. */
  issueListLags = false;
  hasActions = true;
  /** Their names. */
  readonly secrets = new Set<string>();
  readonly dependabotSecrets = new Set<string>();
  readonly defaultBranch = 'main';
  /** Classic protection, which no token can read beforehand. Pushes to these over HTTP are refused. */
  readonly protectedBranches = new Set<string>();
  readonly rulesets: Ruleset[] = [];
  pages: Pages | null = null;
  demandsPinnedActions = false;
  readonly issues: Issue[] = [];
  readonly pulls: PullRequest[] = [];
  readonly checkRuns: CheckRun[] = [];
  readonly statuses: { sha: string; context: string; state: string; description: string }[] = [];
  /** Everybody else may only read. */
  readonly roles = new Map([['person', 'admin']]);
  readonly runs: WorkflowRun[] = [];
  /** Oldest first. */
  readonly pushes: Push[] = [];
  /** The names of the workflows by their file names. */
  readonly workflows = new Map<string, string>();
  /** Their file names. */
  readonly disabledWorkflows = new Set<string>();
  onDispatch?: (file: string, branch: string, inputs: Record<string, string>) => void;
  /** Told of each branch that a push over HTTP moved. */
  onPush?: (push: Push) => void;

  private lastId = 0;
  private latest = 0;

  constructor(
    readonly fullName: string,
    readonly bare: TestRepository,
    public visibility: Visibility,
  ) {}

  addIssue(fields: Pick<Issue, 'author' | 'title' | 'body'> & Partial<Issue>): Issue {
    const issue = { ...this.blankIssue(), ...fields };
    this.issues.push(issue);
    return issue;
  }

  addPullRequest(head: string, base = this.defaultBranch): PullRequest {
    const pull = { ...this.blankIssue(), title: `Merge ${head}`, head, base, inline: [] };
    this.pulls.push(pull);
    return pull;
  }

  addComment(issue: Issue, author: string, body: string): Comment {
    const comment = this.newComment(author, body);
    issue.comments.push(comment);
    return comment;
  }

  addReply(pull: PullRequest, first: InlineComment, author: string, body: string): InlineComment {
    const reply = { ...first, ...this.newComment(author, body), replyTo: first.id };
    pull.inline.push(reply);
    return reply;
  }

  newComment(author: string, body: string): Comment {
    // Far from the ids that the server hands out.
    return { id: 1_000_000 + ++this.lastId, author, body, createdAt: this.now(), reactions: [] };
  }

  /** GitHub's clock. Tests are quicker than people, so `pause` moves it on by a second. */
  now({ pause = false } = {}): string {
    const now = Math.max(this.latest, Date.now());
    this.latest = pause ? now + 1000 : now;
    return timestamp(now);
  }

  /** A pull request's newest commit, which outlives its branch. */
  headOf({ number, head, fork }: PullRequest): string {
    const refs = [...(fork ? [] : [`refs/heads/${head}`]), `refs/pull/${number}/head`];
    return this.bare.git('for-each-ref', '--count=1', '--format=%(objectname)', ...refs);
  }

  /** The status that GitHub shows on a commit: the newest. */
  status(sha: string): HostedRepository['statuses'][number] | undefined {
    return this.statuses.findLast((status) => status.sha === sha);
  }

  /** The check run that GitHub shows on a commit: the newest. */
  check(sha: string): CheckRun | undefined {
    return this.checkRuns.findLast((run) => run.sha === sha);
  }

  tips(): Map<string, string> {
    const listing = this.bare.git('for-each-ref', '--format=%(refname:lstrip=2) %(objectname)', 'refs/heads');
    return new Map(
      listing.split('\n').flatMap((line) => (line ? [line.split(' ') as [string, string]] : [])),
    );
  }

  private blankIssue(): Issue {
    const number = this.issues.length + this.pulls.length + 1;
    const unclosed = { state: 'open', stateReason: null, closedAt: null } as const;
    return {
      number,
      author: 'person',
      title: '',
      body: '',
      labels: [],
      comments: [],
      createdAt: timestamp(),
      updatedAt: timestamp(),
      ...unclosed,
    };
  }
}

export function closeIssue(issue: Issue, reason: Issue['stateReason'], closedBy = 'person'): void {
  Object.assign(issue, {
    state: 'closed',
    stateReason: reason,
    closedBy,
    closedAt: timestamp(),
    updatedAt: timestamp(),
  });
}

/** GitHub counts in whole seconds. */
export function timestamp(time = Date.now()): string {
  return new Date(time).toISOString().replace(/\.\d+/, '');
}

export function allows(
  grant: Grant,
  repository: HostedRepository,
  scope: Scope | null,
  write: boolean,
): boolean {
  const isOpen = repository.visibility === 'public' && scope !== 'secrets' && scope !== 'administration';
  if (!write && isOpen) return true;
  if (!grant.repositories.includes(repository.fullName)) return false;
  const level = scope === null ? 'read' : grant.permissions[scope];
  return level === 'write' || (level === 'read' && !write);
}

/** An answer other than success. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly headers: Record<string, string> = {},
  ) {
    super(message);
  }
}
