import { EventEmitter, once } from 'node:events';
import { fileURLToPath } from 'node:url';
import type { Job, Setup } from '../github/job.js';
import { Refusal } from '../github/state.js';
import type { GitHubRequest } from '../github-server.js';
import type { World } from '../world.js';
import type { Agents, Mood } from './agents.js';
import type { Diary } from './diary.js';
import type { Dice } from './dice.js';

const NO_WAITING = `--require "${fileURLToPath(new URL('no-waiting.cjs', import.meta.url))}"`;

type When = 'before' | 'after';
/** A stall is a pause until no other job can move, which gives another forge the time to open the same issue. */
type Mishap = 'none' | 'pause' | 'stall' | 'death' | '5xx' | 'rate limit';

/** In hundredths. Reads of the API run side by side, so only git and writes can hold a job still. */
function odds({ operation, url, write }: GitHubRequest, when: When): Partial<Record<Mishap, number>> {
  const limit = operation.startsWith('git/') ? 0 : 1;
  if (write && when === 'after') return { none: 74, pause: 15, death: 5, '5xx': 6 };
  if (operation === 'issues/create') return { stall: 85, death: 5, '5xx': 5, 'rate limit': 5 };
  if (write) return { none: 41 - 2 * limit, pause: 50, death: 5, '5xx': 4, 'rate limit': 2 * limit };
  if (when === 'after') return { none: 1 };
  // A push starts by asking for the tips, which may have moved since the job's last fetch.
  if (url.includes('git-receive-pack')) return { none: 49, pause: 50, '5xx': 1 };
  return operation === 'git/list'
    ? { none: 84, pause: 15, '5xx': 1 }
    : { none: 99 - limit, '5xx': 1, 'rate limit': limit };
}

interface Attempt {
  job: Job;
  dice: Dice;
  /** How many requests of each operation it has made. */
  counts: Map<string, number>;
  /** Whether something was done to it that may make it fail. */
  troubled: boolean;
  killed: boolean;
  resume: (() => void) | null;
  isStalled?: boolean;
}

/** The branch that a job is about. Forge itself runs on the default branch. */
export function branchOf({ run, trigger, repository }: Job): string {
  const { workflow_run: upstream, issue } = trigger.event;
  return (
    upstream?.head_branch ??
    repository.pulls.find(({ number }) => number === issue?.number)?.head ??
    run.branch
  );
}

export function nameOf(job: Job): string {
  const { file, id, attempt, title } = job.run;
  return `${file.split('-')[0]} ${id}.${attempt} (${branchOf(job)}, ${title.replace(/(\w{7})\w{33}/g, '$1')})`;
}

/**
 * Runs the queued jobs, and does to them what GitHub and the vendors may. A job is held still at chosen requests
 * while others go on, so that races come from the seed and not from the machine.
 */
export class Jobs {
  /** While it is false, nothing goes wrong. */
  stormy = false;
  /** The jobs that a person would rerun. */
  readonly unfinished = new Set<Job>();
  private readonly attempts = new Map<number, Attempt>();
  private readonly progress = new EventEmitter();
  private readonly personalToken: string;

  constructor(
    private readonly world: World,
    private readonly agents: Agents,
    private readonly dice: Dice,
    private readonly diary: Diary,
    private readonly onEnd: (job: Job) => void,
  ) {
    const { github, repository } = world;
    const grant = { login: 'release-bot', repositories: [repository.fullName] };
    this.personalToken = github.addToken({ ...grant, permissions: { contents: 'write' } });
    for (const when of ['before', 'after'] as const) {
      github.inject({
        on: () => true,
        when,
        times: Infinity,
        effect: (request) => this.meddle(request, when),
      });
    }
  }

  /** Those that are held still, and those queued whose concurrency group is free. */
  get ready(): Job[] {
    const attempts = [...this.attempts.values()];
    const { queued } = this.world;
    // A group keeps only its newest waiting run.
    const waiting = queued.filter((job) => queued.findLast(({ group }) => group === job.group) === job);
    const held = attempts.filter(({ resume }) => resume);
    const ready = [
      ...held.filter(({ isStalled }) => !isStalled).map(({ job }) => job),
      ...waiting.filter(({ group }) => !attempts.some(({ job }) => job.group === group)),
    ];
    return ready.length > 0 ? ready : held.map(({ job }) => job);
  }

  get moving(): number {
    return [...this.attempts.values()].filter(({ resume }) => !resume).length;
  }

  /** Until a job ends or is held still. */
  async wait(): Promise<void> {
    await once(this.progress, 'stop');
  }

  advance(job: Job): void {
    const attempt = this.attempts.get(job.run.id);
    if (attempt === undefined) this.run(job).catch((error) => this.progress.emit('error', error));
    else attempt.resume?.();
  }

  cancel(job: Job): void {
    const attempt = this.attempts.get(job.run.id);
    this.diary.note('cancelled job', nameOf(job));
    this.unfinished.add(job);
    this.world.cancel(job);
    if (attempt) Object.assign(attempt, { troubled: true, killed: true }).resume?.();
  }

  rerun(job: Job): void {
    this.unfinished.delete(job);
    this.diary.note('rerun', nameOf(this.world.rerun(job)));
  }

  private async run(job: Job): Promise<void> {
    const { world, diary } = this;
    for (const other of world.queued) if (other !== job && other.group === job.group) world.cancel(other);
    const dice = this.dice.for(job.run.id, job.run.attempt);
    const mood = this.stormy ? dice.weighted({ working: 17, 'out of quota': 2, silent: 1 }) : 'working';
    const attempt = {
      job,
      dice,
      counts: new Map(),
      troubled: mood !== 'working',
      killed: false,
      resume: null,
    };
    this.attempts.set(job.run.id, attempt);
    diary.note(mood === 'working' ? 'job' : `job with ${mood} agents`, nameOf(job));

    await world.execute(job, () => job.execute(world.github, this.setupOf(mood, dice)));
    const { conclusion } = job.run;
    const log = Object.values(job.steps).flatMap((step) => step.log.split('\n').filter(Boolean));
    diary.lines.push(`${conclusion}: ${[nameOf(job), ...log].join('\n    ')}`);
    if (log.some((line) => line.includes('closed as a duplicate')))
      diary.note('duplicate issue', nameOf(job));
    if (conclusion === 'failure' || conclusion === 'cancelled') {
      diary.demand(attempt.troubled, `${nameOf(job)} failed for no outside cause: ${log.at(-1)}`);
      this.unfinished.add(job);
    }
    // Forge does not fail with its agents, but its RFD says that they failed.
    if (mood !== 'working' && job.steps.forge?.log.includes('failed: ')) this.unfinished.add(job);
    this.onEnd(job);
    this.attempts.delete(job.run.id);
    this.progress.emit('stop');
  }

  private setupOf(mood: Mood, dice: Dice): Setup {
    const { setup } = this.world;
    const inputs = {
      ...(mood === 'silent' && { deadline: '0.2' }),
      // Unlike the workflow's own token, this one starts the reviewers with each RFD that it pushes.
      ...(this.stormy && dice.chance(0.08) && { 'commit-token': this.personalToken }),
    };
    return {
      ...setup,
      dependabotSecrets: setup.secrets,
      shallow: dice.chance(0.2),
      env: { ...setup.env, NODE_OPTIONS: NO_WAITING, IRONWORKS_CACHE: this.agents.cache(mood) },
      inputs: { hammer: inputs, anvil: inputs, forge: inputs },
    };
  }

  private async meddle(request: GitHubRequest, when: When): Promise<void> {
    const { operation, grant } = request;
    const attempt = this.attempts.get(grant.runId ?? 0);
    if (attempt === undefined) return;
    const { job, dice, counts } = attempt;
    const moment = `${when} ${operation}`;
    counts.set(moment, (counts.get(moment) ?? 0) + 1);
    const drawn = dice.for(moment, counts.get(moment) ?? 0).weighted(odds(request, when));
    const isDelay = drawn === 'pause' || drawn === 'stall';
    const mishap = this.stormy || isDelay ? drawn : 'none';
    if (mishap !== 'none')
      this.diary.note(
        `${mishap} ${when} a ${request.write ? 'write' : 'read'}`,
        `${nameOf(job)}, ${operation}`,
      );

    if (isDelay && !attempt.killed) await this.hold(attempt, mishap === 'stall');
    else if (mishap !== 'none') attempt.troubled = true;
    if (mishap === 'death') {
      attempt.killed = true;
      job.kill();
    }
    if (attempt.killed || mishap === '5xx') throw new Refusal(502, 'Bad Gateway');
    if (mishap === 'rate limit') {
      throw new Refusal(403, 'You have exceeded a secondary rate limit.', { 'retry-after': '1' });
    }
    // Forge warns of this, and a person who turns issues on again reruns it.
    const isForge = job.run.file.startsWith('forge');
    if (isForge && !this.world.repository.hasIssues && operation.startsWith('issues/'))
      this.unfinished.add(job);
  }

  private hold(attempt: Attempt, isStalled: boolean): Promise<void> {
    attempt.isStalled = isStalled;
    return new Promise((resolve) => {
      attempt.resume = () => {
        attempt.resume = null;
        resolve();
      };
      this.progress.emit('stop');
    });
  }
}
