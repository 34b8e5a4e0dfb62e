import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ACTIONS_BOT } from '../github/state.js';
import { World } from '../world.js';
import { Agents } from './agents.js';
import { START } from './code.js';
import { Diary } from './diary.js';
import { Dice } from './dice.js';
import { Invariants } from './invariants.js';
import { Jobs, nameOf } from './jobs.js';
import { People, type Push } from './people.js';

export interface SimulationOptions {
  seed: number;
  pushes: number;
  /** After this many pushes the faults pause, failed jobs are rerun, and the invariants are checked. */
  pushesPerRound: number;
  /** How many jobs move at once. With one, the seed alone decides what happens. */
  lanes: number;
  /** A breach ends the simulation with its round. This folder then gets the repository and what GitHub held. */
  evidence?: string;
  onRound?: (pushes: number, diary: Diary) => void;
}

/** With more jobs than this ready to move, nobody pushes. */
const BACKLOG = 8;

class Simulation {
  readonly diary = new Diary();
  private readonly dice: Dice;
  private readonly people: People;
  private readonly jobs: Jobs;
  private readonly invariants: Invariants;

  constructor(
    private readonly world: World,
    agents: Agents,
    private readonly options: SimulationOptions,
  ) {
    const { diary } = this;
    this.dice = new Dice(`${options.seed}`);
    this.people = new People(world, this.dice.for('people'), diary);
    this.invariants = new Invariants(world, this.people, agents, diary);
    this.jobs = new Jobs(world, agents, this.dice.for('jobs'), diary, (job) => this.invariants.afterJob(job));
  }

  async run(): Promise<void> {
    const { world, dice, people, diary, options } = this;
    if (dice.chance(0.25)) world.repository.protectedBranches.add('main');
    // What the default branch holds before its first review counts as reviewed.
    people.pushPart('main');
    await this.drain();
    while (people.pushes.length < options.pushes && diary.violations.length === 0) {
      const first = people.pushes.length;
      // Lists of issues take two pages, however long they grow.
      world.github.largestPage = 1 + Math.floor(world.repository.issues.length / 2);
      // Each job clones, which is slow from loose objects. Commits that a force push replaced stay.
      world.repository.bare.git('repack', '--quiet', '-a', '-d', '--keep-unreachable');
      await this.storm(Math.min(first + options.pushesPerRound, options.pushes));
      await this.settle(first);
      this.invariants.whenSettled();
      options.onRound?.(people.pushes.length, diary);
    }
  }

  private async storm(lastPush: number): Promise<void> {
    const { dice, people, jobs } = this;
    jobs.stormy = true;
    while (people.pushes.length < lastPush) {
      const { ready } = jobs;
      const job = dice.pick(ready);
      const next = dice.weighted({
        push: ready.length > BACKLOG ? 0 : 5,
        advance: job ? 14 : 0,
        interfere: 2,
      });
      if (next === 'push') people.act();
      else if (next === 'interfere') this.interfere();
      else if (job) jobs.advance(job);
      while (jobs.moving >= this.options.lanes) await jobs.wait();
    }
    await this.drain();
    jobs.stormy = false;
  }

  private interfere(): void {
    const { world, dice, jobs, diary } = this;
    const { repository } = world;
    const ready = dice.pick(jobs.ready);
    const over = dice.pick(world.jobs.filter(({ run }) => run.status === 'completed').slice(-30));
    const what = dice.weighted({ cancel: 3, rerun: 3, repeat: 3, issues: repository.hasIssues ? 1 : 4 });
    if (what === 'cancel' && ready) jobs.cancel(ready);
    if (what === 'rerun' && over) jobs.rerun(over);
    const twice = ready ?? over;
    if (what === 'repeat' && twice) diary.note('repeated event', nameOf(world.repeat(twice)));
    if (what === 'issues') {
      repository.hasIssues = !repository.hasIssues;
      diary.note(`issues turned ${repository.hasIssues ? 'on' : 'off'}`, repository.fullName);
    }
  }

  /** Does what the failed jobs and the failing checks tell a person to do. */
  private async settle(firstPush: number): Promise<void> {
    const { world, people, jobs } = this;
    world.repository.hasIssues = true;
    for (const job of jobs.unfinished) jobs.rerun(job);
    for (const { login, branch, before, after } of people.pushes.slice(firstPush)) {
      if (login !== ACTIONS_BOT || !people.kept.get(branch)?.includes(after)) continue;
      for (const stage of ['hammer', 'anvil'] as const)
        world.dispatch(stage, { sha: after, base: before }, branch);
    }
    await this.drain();
    for (const job of this.invariants.runsOverAnotherRange()) jobs.rerun(job);
    // An event that came late may have dropped the newest run, which no later one takes on. A workflow's token starts none.
    const tips = [...people.kept].map(([branch, commits]) => {
      const started = ({ after, login }: Push): boolean => commits.includes(after) && login !== ACTIONS_BOT;
      return `${branch} ${people.pushes.findLast((push) => push.branch === branch && started(push))?.after}`;
    });
    for (const job of world.jobs.filter(
      ({ run }) => run.conclusion === 'cancelled' && tips.includes(`${run.branch} ${run.sha}`),
    )) {
      if (!job.run.file.startsWith('forge') && world.repository.check(job.run.sha)?.conclusion !== 'success')
        jobs.rerun(job);
    }
    // GitHub starts no run for a pull request that has a conflict.
    for (const pull of world.repository.pulls.filter(
      ({ state, head }) => state === 'open' && head.startsWith('fix/'),
    )) {
      const head = people.kept.get(pull.head)?.at(-1);
      if (!world.jobs.some(({ run }) => run.event === 'pull_request' && run.sha === head))
        world.comment(pull, '/ironworks review');
    }
    await this.drain();
  }

  /** Runs what is queued, in any order. */
  private async drain(): Promise<void> {
    const { jobs } = this;
    while (jobs.moving > 0 || jobs.ready.length > 0) {
      const job = jobs.moving < this.options.lanes ? this.dice.pick(jobs.ready) : undefined;
      if (job) jobs.advance(job);
      else await jobs.wait();
    }
  }
}

function keepEvidence({ repository }: World, { lines }: Diary, folder: string): void {
  const { bare, issues, pulls, checkRuns, statuses, runs } = repository;
  rmSync(folder, { recursive: true, force: true });
  cpSync(bare.root, join(folder, 'repository.git'), { recursive: true });
  const github = { issues, pulls, checkRuns, statuses, runs };
  writeFileSync(join(folder, 'github.json'), JSON.stringify(github, null, 2));
  writeFileSync(join(folder, 'diary.txt'), lines.join('\n'));
}

/** A busy repository with the built actions installed. */
export async function simulate(options: SimulationOptions): Promise<Diary> {
  const agents = await Agents.start();
  const world = await World.start({ files: START, script: () => ({ status: 500 }) });
  const simulation = new Simulation(world, agents, options);
  try {
    await simulation.run();
    const { diary } = simulation;
    if (diary.violations.length > 0 && options.evidence) keepEvidence(world, diary, options.evidence);
    return diary;
  } finally {
    for (const job of world.jobs) job.kill();
    agents.close();
    await world.close();
  }
}
